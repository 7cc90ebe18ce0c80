//! What a host with no command line and no keyboard relies on: starting from a page's address,
//! what screens want, the keys of their bars, and keeping a game when the page is hidden.

use retrace::blocks::Mode;
use retrace::blocks::history::History;
use retrace::blocks::keeping::recent_replays;
use retrace::script::Runner;
use retrace::settings::{Calendar, DataStore, Notices, Seed};
use retrace::tetris::Tetris;
use retrace::ui::{Context, HostKind, KeyBar, Shell, Wants, scores};
use retrace_hal::keyboard::{Key, Layout};
use retrace_saves::Store;

use crate::support::Player;

/// Starts as a page does, with fades off and with no count-in, as under a script.
fn page(query: &str) -> Player {
    let store = DataStore::new(Store::in_memory(), Notices::default());
    let mut context = Context::new(store, Seed(0), None);
    context.host = HostKind::Page;
    context.counts_in = false;
    context.settings.fades = false;
    context.narration.listen();
    let stack = retrace::start::from_query(query, &mut context);
    Player(Runner::new(Shell::new(context, stack, retrace::replay::open)))
}

fn enter_line(player: &mut Player, line: &str) {
    player.0.shell.set_line(line);
    player.keys("Enter");
}

#[test]
fn an_address_starts_what_the_same_flags_do() {
    for (query, args) in [
        ("", ""),
        ("?game=tetris", "tetris"),
        ("?game=tetris&play&seed=7", "tetris --play --seed 7"),
        ("?seed=7&play", "tetris --play --seed 7"),
        ("?game=tetris&demo&play&seed=7&fade=off", "tetris --demo --seed 7"),
        ("?GAME=CoTris&&play&seed=9", "cotris --play --seed 9"),
        ("?game=cotris&demo", "cotris --demo"),
        ("?game=adventure", "adventure"),
        ("?game=calibrate", "calibrate"),
    ] {
        let mut players = [page(query), Player::new(args)];
        let [in_page, on_desktop] = players.each_mut().map(|one| one.run("wait 200").0.state());
        assert_eq!(in_page, on_desktop, "{query}");
    }
}

#[test]
fn a_wrong_part_of_the_address_gets_advice_and_the_rest_still_counts() {
    for (part, advice) in [
        ("game=chess", "tetris, cotris"),
        ("seed=-1", "whole number"),
        ("fade=maybe", "on, off"),
        ("play=no", "no value"),
        ("date=today", "1994-12-26"),
        ("<b>é", "use game"),
    ] {
        let mut player = page(&format!("?game=cotris&{part}"));
        let notice = player.run("wait 2").get("notice").to_string();
        assert!(notice.contains(advice), "{part}: {notice}");
        assert_eq!(player.get("program"), "cotris", "{part}");
    }
}

#[test]
fn every_way_out_ends_on_the_launcher() {
    let mut player = page("?game=tetris");
    player.keys("Esc Esc Esc Esc");
    assert_eq!(player.get("program"), "launcher");
    assert!(!player.0.has_ended());
}

#[test]
fn a_told_time_is_local_for_tables_and_universal_for_the_daily_game() {
    let five_to_midnight = 788_486_100_000;
    let calendar = Calendar::told(five_to_midnight, 60);
    assert_eq!(calendar.now_in_utc().day.to_string(), "1994-12-26");
    assert_eq!(calendar.now().day.to_string(), "1994-12-27");
    assert_eq!(calendar.now().time_of_day(), "00:55");
}

#[test]
fn the_keys_that_a_game_wants_are_those_that_steer() {
    for query in ["?game=tetris&play", "?game=cotris&play"] {
        let mut player = page(query);
        let before = player.run("wait 60").column();
        let Wants::Steering(people) = player.0.shell.wants() else { panic!("{query}") };
        let [[left, ..]] = people[..] else { panic!("{query} has one player") };
        assert_eq!(player.keys(left.name()).column(), before - 1, "{query}");
    }
}

#[test]
fn an_adventure_takes_a_whole_line_and_tells_its_answer_once() {
    let mut player = page("?game=adventure");
    player.keys("Enter").run("type half a thou");
    assert_eq!(player.0.shell.wants(), Wants::Line("Your command"));
    assert!(!player.0.shell.context.narration.take().is_empty(), "The opening was not told.");
    enter_line(&mut player, "score");
    let told = player.0.shell.context.narration.take().join("\n");
    assert!(told.contains("400"), "{told}");
    assert_eq!(player.0.shell.context.narration.take(), Vec::<String>::new());
}

#[test]
fn a_game_that_is_safeguarded_again_and_again_has_one_recent_replay() {
    let mut player = page("?game=tetris&play");
    let store = player.0.shell.context.store.clone();
    for _ in 0..3 {
        player.keys("Space").run("wait 400");
        player.0.shell.safeguard();
        assert_eq!(recent_replays(&store).len(), 1);
    }
    player.0.finish().unwrap();
    assert_eq!(recent_replays(&store).len(), 1);
}

#[test]
fn a_finished_game_counts_once_from_the_moment_that_it_is_safeguarded() {
    for (query, mode) in [("?game=tetris&play", Mode::A), ("?game=cotris&play", Mode::CoTris)] {
        let mut player = page(query);
        let store = player.0.shell.context.store.clone();
        player.keys("Space").run("wait 400").0.shell.safeguard();
        assert_eq!(History::load(&store, mode).games, 0, "{query}, in play");
        player.lose();
        for _ in 0..2 {
            player.0.shell.safeguard();
            assert_eq!(History::load(&store, mode).games, 1, "{query}, at the end");
        }
        player.0.finish().unwrap();
        assert_eq!(History::load(&store, mode).games, 1, "{query}, once left");
        assert_eq!(recent_replays(&store).len(), 1, "{query}");
    }
}

#[test]
fn a_score_is_kept_before_it_has_a_name_and_then_with_as_much_as_is_typed() {
    let mut player = page("?game=tetris&play");
    let store = player.0.shell.context.store.clone();
    player.lose();
    assert_eq!(scores::peek::<Tetris>(&store)[0].len(), 1);
    while player.get("screen") != "name" {
        player.keys("Enter").run("wait 40");
    }
    player.run("type An").0.shell.safeguard();
    assert_eq!(scores::peek::<Tetris>(&store)[0][0].name, "An");
}

#[test]
fn a_bar_names_one_way_to_each_of_its_keys() {
    for (label, keys) in [
        ("← →", &[Key::Left, Key::Right][..]),
        ("N or Esc", &[Key::N]),
        ("Button or Enter", &[Key::Enter]),
        ("Alt+P/F4", &[Key::F4]),
        ("PgUp", &[Key::PageUp]),
        ("Any key", &[Key::Enter]),
        ("Ctrl+V", &[]),
        ("B0", &[]),
    ] {
        let bar = KeyBar(vec![(label.to_owned(), "Act".to_owned())]);
        let named: Vec<Key> = bar.keys(&Layout::default()).iter().map(|named| named.key).collect();
        assert_eq!(named, keys, "{label}");
    }
}

#[test]
fn the_launchers_bar_offers_no_way_to_quit_a_page() {
    let mut player = page("");
    let bar = KeyBar::drawn_by(|| {
        player.run("wait 1");
    });
    let meanings: Vec<String> = bar.unwrap().0.into_iter().map(|(_, meaning)| meaning).collect();
    assert_eq!(meanings, ["Move", "Open"]);
}

#[test]
fn an_adventures_bar_names_the_stand_in_for_a_key_and_offers_the_key_itself() {
    let mut layout = Layout::default();
    layout.set_stand_in(Key::F5, Key::F8);
    let mut player = page("?game=adventure");
    player.0.host.pc.keyboard.layout = layout.clone();
    let bar = KeyBar::drawn_by(|| {
        player.keys("Enter").run("wait 1");
    });
    let keys = bar.unwrap().keys(&layout);
    let lists = keys.iter().find(|named| named.meaning == "Lists").unwrap();
    assert_eq!(lists.cap, "F8");
    assert_eq!(lists.key, Key::F5);
}
