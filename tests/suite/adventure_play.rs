//! A plain world in play: travel, Retrace's own commands and the window.

use retrace::settings::ramps::TEXT;

use crate::support::{PLAIN_GAME, Player, Scratch, assert_contains, last_answer, run};

/// The plain game's answer to the last of `commands`, which have bars between them.
fn answer(commands: &str) -> String {
    let folder = Scratch::new();
    last_answer(&folder, &[&folder.file("game.dat", PLAIN_GAME)], commands)
}

fn in_window(folder: &Scratch, text: &str) -> Player {
    Player::with(["adventure", &folder.file("game.dat", text), "--data-dir", &folder.path("data")])
}

fn enter<'a>(player: &'a mut Player, lines: &str) -> &'a mut Player {
    for line in lines.split('|') {
        player.run(&format!("type {line}; key Enter"));
    }
    player
}

#[test]
fn every_travel_condition_light_hints_and_ranks_work_with_no_rules() {
    let cases = [
        ("up", "cannot manage"),
        ("get lantern|up", "roof"),
        ("east", "cannot manage"),
        ("get lantern|up|get ladder|no|down|drop ladder|east", "vault"),
        ("west", "cannot manage"),
        ("light lantern|west", "vault"),
        ("slide", "chute. It is too dark"),
        ("get lantern|light lantern|down", "Gold glitters"),
        ("xyzzy", "No magic"),
        ("pour", "Nothing to pour"),
        ("get lantern|up|look", "Are you lost?"),
        ("get lantern|up|look|yes|yes", "Try going down"),
        (
            "get lantern|up|look|yes|yes|quit|yes",
            "-3 of 12, after 3 turns. Beginner. The next rank is 9 points away",
        ),
    ];
    for (commands, wanted) in cases {
        assert!(answer(commands).contains(wanted), "{commands}: {}", answer(commands));
    }
}

#[test]
fn an_exit_with_an_even_chance_is_taken_about_half_the_time() {
    let folder = Scratch::new();
    let path = folder.file("game.dat", PLAIN_GAME);
    let climbs = (0..40).filter(|seed| {
        run(&["adventure", &path, "--text", "--seed", &seed.to_string()], "north")
            .out
            .contains("roof")
    });
    let climbs = climbs.count();
    assert!((12..=28).contains(&climbs), "it was taken {climbs} times in 40");
}

#[test]
fn a_room_is_described_in_full_when_it_is_first_seen_by_a_light() {
    let folder = Scratch::new();
    let game = PLAIN_GAME.replace("1,You're in the yard.", "2,Cellar again.");
    let path = folder.file("game.dat", game);
    let first_sight = "get lantern|down|up|save|restore|light lantern|down";
    assert_contains(&last_answer(&folder, &[&path], first_sight), "You are in");
    let second_sight = format!("{first_sight}|up|down");
    assert_contains(&last_answer(&folder, &[&path], &second_sight), "Cellar again");
}

#[test]
fn the_added_commands_cost_no_turn_and_work_at_a_question_and_after_the_end() {
    let cases = [
        ("get lantern|up|undo|undo|i", "empty"),
        ("undo", "nothing to undo"),
        ("get lantern. up then down|quit|yes", "after 3 turns"),
        ("get lantern|quit|undo|i", "Lantern"),
        ("quit|yes|restart|look", "yard"),
        ("xyzzy|again", "No magic"),
        ("get lantern|save ../../My Zoë|drop it|quit|yes|restore ../../my zoë|i", "Lantern"),
        ("restore x", "no save called"),
        ("get lantern|up|map", "Roof (here): down to Yard. Yard: up to Roof;"),
        ("save|saves", "\"game\" (turn 0)"),
        ("look, save St. Mary; then and now|saves", "\"st. mary; then and now\" (turn 1)."),
        ("save then look|saves", "\"game\" (turn 0)"),
        ("save previous", "Choose another"),
        ("get lantern|save|up|restore|undo|map", "Yard: up to Roof;"),
        ("get lantern|down|light lantern|map", "Yard: down to Cellar;"),
        ("get lantern|up|look. n|yes|yes", "Try going down"),
    ];
    for (commands, wanted) in cases {
        assert!(answer(commands).contains(wanted), "{commands}: {}", answer(commands));
    }
}

#[test]
fn the_window_keeps_every_turn_and_offers_to_continue_but_a_pipe_does_not() {
    let folder = Scratch::new();
    enter(&mut in_window(&folder, PLAIN_GAME), "get lantern|up");
    assert_contains(&last_answer(&folder, &[&folder.path("game.dat")], "look"), "yard");
    assert_eq!(
        enter(&mut in_window(&folder, &PLAIN_GAME.replace("the roof", "the tiles")), "yes")
            .get("place"),
        "Tiles"
    );
    assert_eq!(
        enter(&mut in_window(&folder, PLAIN_GAME), "no|restore previous").get("place"),
        "Roof"
    );
}

#[test]
fn the_line_has_editing_history_and_completion_that_gives_nothing_away() {
    let folder = Scratch::new();
    let mut player = in_window(&folder, PLAIN_GAME);
    assert_eq!(
        player.run("type gt lan; key Tab; key Home; key Right; type e").get("input"),
        "get lantern"
    );
    assert_eq!(player.run("key Enter; type gol; key Tab").get("input"), "gol");
    assert_eq!(player.keys("Up").get("input"), "get lantern");
    assert_eq!(player.keys("Down").get("input"), "gol");
}

#[test]
fn long_text_waits_behind_more_and_can_be_scrolled_back_to() {
    let folder = Scratch::new();
    let long: String = (1..=30).map(|line| format!("1,  LINE {line}\n")).collect();
    let mut player = in_window(&folder, &PLAIN_GAME.replace("1,is shut.\n", &long));
    let page = |player: &Player| player.get("text").to_string();

    assert_eq!(player.run("wait 1").get("more"), true, "the long text did not wait");
    assert_contains(&page(&player), "yard");
    assert!(!page(&player).contains("LINE 30"), "the end is on the first page");

    assert_eq!(player.keys("F3").get("more"), true, "large print ended the wait");
    assert_contains(&page(&player), "yard");

    assert_eq!(player.keys("F3 Space").get("more"), false, "Space did not end the wait");
    assert_contains(&page(&player), "LINE 30");
    assert_contains(&page(player.keys("PageUp")), "yard");
    assert_eq!(player.keys("F3").get("text").as_array().unwrap().len(), 11);
}

#[test]
fn state_names_a_place_in_full_even_if_it_is_too_long_for_the_status_line() {
    let game = PLAIN_GAME.replace("the roof", "the highest ridge of the steepest roof in the town");
    let folder = Scratch::new();
    let mut player = in_window(&folder, &game);
    assert_eq!(
        enter(&mut player, "get lantern|up").get("place"),
        "Highest ridge of the steepest roof in the town"
    );
}

#[test]
fn the_dac_dims_in_the_dark() {
    let folder = Scratch::new();
    let mut player = in_window(&folder, PLAIN_GAME);
    let ink =
        |player: &mut Player| player.run("wait 2").vga().dac.palette[TEXT.shade(14)].levels()[0];
    let by_day = ink(&mut player);
    let in_the_dark = ink(enter(&mut player, "down"));
    assert!(by_day > in_the_dark + 20, "the ink went only from {by_day} to {in_the_dark}");
}

#[test]
fn f2_opens_the_map() {
    let folder = Scratch::new();
    assert_eq!(in_window(&folder, PLAIN_GAME).run("wait 2").keys("F2").get("screen"), "map");
}

#[test]
fn rooms_that_read_alike_are_one_place_on_the_map() {
    let folder = Scratch::new();
    let maze = folder.file("maze.dat", PLAIN_GAME.replace("in the vault", "on the roof"));
    let map = last_answer(&folder, &[&maze], "get lantern|up|down|light lantern|west|map");
    let places = map.matches('.').count();
    assert_eq!(places, 2, "in {map}");
}

#[test]
fn an_installed_game_stays_on_the_launcher_when_its_file_is_gone() {
    let folder = Scratch::new();
    let path = folder.file("game.dat", PLAIN_GAME);
    let ran = run(&["adventure", "--install", &path, "--data-dir", &folder.path("")], "");
    assert_eq!(ran.status, 0, "installing failed with: {}", ran.err);
    std::fs::remove_file(folder.path("game.dat")).unwrap();
    assert_eq!(Player::keeping(&folder, "").keys("Down Enter Enter").get("place"), "Yard");
}
