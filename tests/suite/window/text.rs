//! The page, the input line, and the session's words.

use retrace::ui::KeyBar;
use retrace::ui::text::SMALL;

use super::{FERRY, enter, lines, page};
use crate::support::{Player, Scratch, assert_contains, last_answer};

const FERRY_FILE: &str = "tests/samples/window/ferry.dat";
const FERRY_SOURCE: &str = include_str!("../../samples/window/ferry.dat");

/// Asks for the clipboard with `keys`, and answers as a host would.
fn paste<'a>(player: &'a mut Player, keys: &str, text: &str) -> &'a mut Player {
    let clipboard = &mut player.run(keys).0.host.pc.clipboard;
    assert!(clipboard.take_request(), "`{keys}` did not ask for the clipboard");
    clipboard.deliver(text.to_owned());
    player.run("wait 1")
}

#[test]
fn a_room_has_a_heading_with_its_accents_in_the_window_and_the_terminal() {
    let mut player = Player::new(FERRY);
    assert!(lines(enter(&mut player, "east")).contains(&"Peñón Jetty".to_owned()), "no heading");
    assert_eq!(player.get("place"), "Peñón Jetty");
    let printed = crate::support::run(&["adventure", FERRY_FILE, "--text"], "east\n").out;
    assert_contains(&printed, "\nPeñón Jetty\nThe planks");
}

#[test]
fn lines_are_broken_by_their_width() {
    let folder = Scratch::new();
    let long = format!("{}{}", "ill ".repeat(30), "mammoth ".repeat(12));
    let game = folder.file("game.dat", FERRY_SOURCE.replace("Reeds line the bank.", &long));
    let lines = lines(Player::with(["adventure", &game]).run("wait 1"));
    assert!(lines.iter().any(|line| line.len() > 80), "narrow letters leave room: {lines:?}");
    assert!(lines.iter().all(|line| SMALL.measure(line) <= 310), "a line is too wide: {lines:?}");
}

#[test]
fn a_command_typed_at_more_is_taken_whole() {
    let folder = Scratch::new();
    let game = folder.file("game.dat", FERRY_SOURCE.replace("Reeds", &"Reeds.\\n".repeat(99)));
    let mut player = Player::with(["adventure", &game]);
    assert_eq!(player.run("type go n; key Enter").get("place"), "Hut");
}

#[test]
fn pasted_text_stays_text_within_the_lines_limit() {
    let mut player = Player::new(FERRY);
    paste(&mut player, "key Ctrl+V", "north\r\n\r\ntake\tmun\u{303}eca\u{1b}\n");
    assert_eq!(player.get("input"), "north. take muñeca ");
    assert_eq!(player.get("turns"), 0);
    paste(&mut player, "down Shift; key Insert; up Shift", &"é".repeat(5000));
    assert_eq!(player.get("input").as_str().unwrap().chars().count(), 200);
}

#[test]
fn shift_and_insert_paste_though_shift_comes_up_in_the_same_frame() {
    let mut player = Player::new(FERRY);
    paste(&mut player, "down Shift; wait 1; down Insert; up Shift; wait 1", "north");
    assert_eq!(player.get("input"), "north");
}

#[test]
fn f1_does_nothing_in_a_game_with_no_book() {
    let mut player = Player::new(FERRY);
    let before = page(player.run("wait 1"));
    assert_eq!(page(player.keys("F1")), before);
}

#[test]
fn a_hint_can_be_asked_for_by_the_thing_that_it_is_about() {
    let answer = |commands| last_answer(&Scratch::new(), &[], commands);
    assert_eq!(answer("west|hint umbrella"), answer("west|hint 2"));
    assert_contains(&answer("hint umbrella"), "No puzzle before you is about that");
}

#[test]
fn the_sessions_commands_and_the_names_that_it_gives_can_be_translated() {
    let folder = Scratch::new();
    let spanish = r#"
        word save, guardar partida
        word restore, cargar
        word undo, atrás
        reply save-name-game "partida"
        reply save-done "Guardada como {name}."
        reply save-restored "Cargada."
        reply session-undone "Deshecho."
    "#;
    let game = folder.file("game.dat", format!("{FERRY_SOURCE}{spanish}"));
    let answer = |commands| last_answer(&folder, &[&game], commands);
    assert_eq!(answer("guardar partida"), "Guardada como partida.");
    assert_contains(&answer("cargar partida"), "Cargada.");
    assert_contains(&answer("north|ATRAS"), "Deshecho.");
}

#[test]
#[ignore = "needs the corpus"]
fn funadvs_status_line_names_the_room() {
    let path = crate::support::corpus("adventure/data/funadv.FUNADV.DAT");
    let mut player = Player::with(["adventure", path.to_str().unwrap()]);
    let place = enter(&mut player, "no|no").get("place");
    assert_contains(&place.as_str().unwrap().to_lowercase(), "road");
}

#[test]
fn the_bar_names_page_down_while_the_text_is_scrolled_back() {
    let names_page_down = |player: &mut Player| {
        let bar = KeyBar::drawn_by(|| {
            player.run("wait 1");
        });
        bar.unwrap().0.iter().any(|(key, _)| key == "PgDn")
    };
    let mut player = Player::new("adventure");
    enter(player.keys("Enter"), "look|look|look");
    assert!(!names_page_down(&mut player), "PgDn is named with nothing to return from");
    assert!(names_page_down(player.keys("PageUp")), "PgDn is not named while typing");
    assert!(names_page_down(player.keys("F5 PageUp")), "PgDn is not named with the lists open");
}

#[test]
fn quit_says_that_the_place_is_kept_and_the_offer_says_how_to_answer() {
    let folder = Scratch::new();
    let mut player = Player::keeping(&folder, FERRY);
    assert!(!page(enter(&mut player, "quit|yes")).contains("kept"), "nothing was played");

    let mut player = Player::keeping(&folder, FERRY);
    assert_contains(&page(enter(&mut player, "east|west. north. quit|yes")), "Your place is kept");

    let mut player = Player::keeping(&folder, FERRY);
    assert_contains(&page(player.run("wait 1")), "Continue it? Answer YES or NO.");
    assert_eq!(enter(&mut player, "yes").get("place"), "Hut");
}

#[test]
fn a_line_that_ends_in_death_keeps_its_earlier_commands() {
    let folder = Scratch::new();
    let ferry = std::fs::read_to_string("tests/samples/window/ferry.dat").unwrap();
    let deadly = format!("{ferry}\non jump\n  die \"The river has you.\"\n");
    let game = folder.file("deadly.dat", deadly);
    let start = || Player::with(["adventure", &game, "--data-dir", &folder.path("data")]);

    let mut player = start();
    assert_contains(&page(enter(&mut player, "east|west. north. jump")), "The river has you.");

    let mut player = start();
    assert_eq!(enter(player.run("wait 1"), "yes").get("place"), "Hut");
}
