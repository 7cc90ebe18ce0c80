//! Music, level colours, the landing shadow, head-to-head and the computer player.

use retrace::blocks::draw::Clearing;
use retrace::blocks::history::History;
use retrace::blocks::rules::{Buttons, Contest, GameButton, RuleSet};
use retrace::blocks::{Computer, Mode, Setup, Strength};
use retrace::settings::{Choice, Seed, ramps};
use retrace::tetris::Tetris;
use retrace::ui::scores;
use retrace_hal::vga::Rect;

use crate::block_rules::prepare;
use crate::support::{Player, Scratch};

/// The extras page, after pressing these keys on each of these options.
pub fn extras(flags: &str, changes: &[(&str, &str)]) -> Player {
    let mut player = Player::new(&format!("tetris {flags}"));
    player.keys("Space E");
    for (option, keys) in changes {
        player.point_at(option).keys(keys);
    }
    player.point_at("Play head-to-head");
    player
}

/// How often the speaker changes pitch in so many frames.
fn notes(player: &mut Player, frames: usize) -> usize {
    let mut pitches: Vec<_> =
        (0..frames).map(|_| player.run("wait 1").0.host.pc.speaker.sounding()).collect();
    pitches.dedup();
    pitches.len() - 1
}

#[test]
fn music_hurries_near_the_top() {
    let calm = notes(&mut Player::new("tetris --play"), 280);
    let hurried = notes(&mut Player::new("tetris --play --height 9"), 280);
    assert!(calm > 10, "only {calm} notes");
    assert!(hurried > calm, "{hurried} notes over a high stack, and {calm} over none");
}

#[test]
fn music_waits_in_a_pause() {
    assert_eq!(notes(Player::new("tetris --play").run("wait 50; key Esc"), 100), 0);
}

#[test]
fn music_can_be_off_while_effects_are_on() {
    let mut player = extras("", &[("Music", "Left")]);
    assert_eq!(notes(player.keys("Esc S").run("wait 10"), 100), 0);
    assert!(notes(player.run("down Space"), 10) > 0, "a drop made no sound");
}

#[test]
fn each_game_has_another_piece_of_music_than_the_last() {
    let opening = |seed: u32| notes(&mut Player::new(&format!("tetris --play --seed {seed}")), 700);
    assert_ne!(opening(0), opening(1));
    assert_ne!(opening(1), opening(2));
}

#[test]
fn level_colours_change_the_dac_once_they_are_asked_for() {
    let face = |level: u8, keys| {
        let mut player = extras(&format!("--level {level}"), &[("Level colours", keys)]);
        player.keys("Esc S").vga().dac.palette[ramps::CYAN.shade(4)]
    };
    assert_eq!(face(0, ""), face(1, ""));
    assert_ne!(face(0, "Enter"), face(1, "Enter"));
}

#[test]
fn the_landing_shadow_is_off_until_asked_for() {
    const FOOT_OF_WELL: Rect = Rect::new(105, 167, 110, 18);
    let foot = |keys| extras("", &[("Landing shadow", keys)]).keys("Esc S").pixels(FOOT_OF_WELL);
    assert_ne!(foot(""), foot("Enter"));
}

#[test]
fn the_extras_show_a_shadow_that_was_turned_on_in_the_pause_of_a_match() {
    const ROWS: Rect = Rect::new(40, 50, 240, 112);
    let mut player = extras("", &[]);
    player.keys("Enter Esc").point_at("Shadow").keys("Enter").point_at("Quit game").keys("Enter");
    let turned_on_here = extras("", &[("Landing shadow", "Enter")]);
    assert!(player.pixels(ROWS) == turned_on_here.pixels(ROWS), "the page says that it is off");
}

#[test]
fn two_three_and_four_lines_send_1_2_and_4_rows_after_a_warning() {
    const FRAMES_BETWEEN_PIECES: u32 = 10;
    for (lines, rows) in [(1, 0), (2, 1), (3, 2), (4, 4)] {
        let setup = Setup::new(Mode::Match, Clearing::Explode);
        let Contest::Match(mut the_match) = retrace::tetris::contest(setup, Seed(0)) else {
            panic!("a match's setup gave a game for one")
        };
        prepare(&mut the_match.games[0], lines);
        the_match.step([Buttons::tap(GameButton::Drop); 2]);
        assert_eq!(the_match.games[1].incoming, rows, "the warning for {lines} lines");

        let height_before = the_match.games[1].well.height();
        for _ in 0..FRAMES_BETWEEN_PIECES {
            the_match.step([Buttons::NONE; 2]);
        }
        let opponent = &the_match.games[1];
        assert_eq!(opponent.incoming, 0, "rows still to come after {lines} lines");
        assert_eq!(
            opponent.well.height() - height_before,
            rows as i8,
            "the rise for {lines} lines"
        );
    }
}

#[test]
fn a_whole_match_is_played_from_both_halves_of_the_keyboard_and_two_pads() {
    let mut player = extras("", &[("Right handicap", "Right Right"), ("Match", "Right")]);
    let games = player.keys("Enter").get("games");
    assert_eq!(games[0]["piece"], games[1]["piece"]);
    assert_eq!(games[0]["next"], games[1]["next"]);
    assert!(!games[0]["well"].to_string().contains('#'), "the left well has obstacles");
    assert!(games[1]["well"].to_string().contains('#'), "the right well has no obstacles");
    let games = player.keys("A Right").get("games");
    let column = |seat: usize| games[seat]["piece"][0][0].as_i64().unwrap();
    assert_eq!(column(1) - column(0), 2, "each piece should have moved one column outwards");
    // In each round, one player drops pieces until that well is full.
    for (round, drop) in (1..).zip([
        "key Space",
        "key Enter",
        "button 2 down; wait 1; button 2 up",
        "button2 2 down; wait 1; button2 2 up",
        "key Space",
    ]) {
        assert_eq!(player.get("round"), round);
        while player.get("games")[0]["phase"] != "over" {
            player.run(drop);
        }
        player.run("wait 180");
    }
    assert_eq!(player.get("wins"), serde_json::json!([2, 3]));
    assert_eq!(player.keys("Enter").get("screen"), "extras");
}

#[test]
fn the_comma_turns_the_right_players_piece_as_the_full_stop_does() {
    let [comma, full_stop, idle] = ["Comma", "Period", "K"].map(|key| {
        extras("", &[]).point_at("Play head-to-head").keys("Enter").keys(key).get("games")
    });
    assert_eq!(comma, full_stop);
    assert_ne!(comma[1]["piece"], idle[1]["piece"], "neither key turned the piece");
}

#[test]
fn a_friends_turn_key_does_not_quit_a_paused_match() {
    let mut player = extras("", &[]);
    player.point_at("Play head-to-head").keys("Enter Esc Q");
    assert_eq!(player.get("games")[0]["phase"], "paused");
}

#[test]
fn the_mouse_and_the_pad_reach_the_extras_and_the_help() {
    let mut player = Player::new("tetris");
    assert_eq!(player.keys("Space").run("mouse 235 195; click left").get("screen"), "extras");
    assert_eq!(player.point_at("Help").run("button 0 down; wait 2").get("screen"), "help");
}

#[test]
fn the_master_beats_a_player_who_does_nothing() {
    let mut player = extras("", &[("Opponent", "Left")]);
    assert_eq!(player.keys("Enter").run("wait 9000").get("wins"), serde_json::json!([0, 2]));
}

#[test]
fn a_rematch_after_taking_over_from_two_friends_counts_on_the_ladder() {
    let folder = Scratch::new();
    Player::keeping(&folder, "tetris").keys("Space E").point_at("Opponent").keys("Left");
    let mut player = Player::keeping(&folder, "replay tests/samples/v1/MATCH.RPL");
    player.keys("3 T R");
    while !player.get("wins").as_array().unwrap().iter().any(|wins| wins == 2) {
        player.keys("Space");
    }
    player.run("wait 40; key Enter");
    let history = History::load(&player.0.shell.context.store, Mode::Match);
    assert_eq!(history.rung(RuleSet::Classic, Strength::Master).lost, 1);
}

#[test]
fn every_strength_makes_lines_with_at_most_15_presses_a_second() {
    const FRAMES_IN_A_SECOND: usize = 71;
    for &strength in Strength::ALL {
        let mut contest = retrace::cotris::contest(retrace::cotris::SETUP, Seed(1));
        let mut computer = Computer::opponent(strength);
        let mut presses_in_each_frame = Vec::new();
        for _ in 0..5000 {
            let buttons = computer.play(contest.first_game());
            contest.step([buttons, Buttons::NONE]);
            let pressed = GameButton::ALL.into_iter().filter(|&button| buttons.pressed.has(button));
            presses_in_each_frame.push(pressed.count());
        }
        for second in presses_in_each_frame.windows(FRAMES_IN_A_SECOND) {
            let presses: usize = second.iter().sum();
            assert!(presses <= 15, "{strength:?} made {presses} presses in a second");
        }
        assert!(contest.first_game().lines > 0, "{strength:?} made no line");
    }
}

#[test]
fn the_demo_passes_the_mark_of_a_master_and_enters_no_table() {
    let mut player = Player::new("tetris --demo");
    while player.run("wait 1000").game("phase") != "over" {}
    let lines = player.number("lines");
    assert!(lines >= 130, "only {lines} lines");
    let tables = scores::peek::<Tetris>(&player.0.shell.context.store);
    assert_eq!(tables[0].len(), 0, "entries in the table");
}

#[test]
fn the_launcher_and_the_title_show_a_demo_when_left_alone() {
    for (command, screen) in [("", "menu"), ("tetris", "title")] {
        let mut player = Player::new(command);
        assert_eq!(player.run("wait 2600").get("screen"), "demo", "after the {screen}");
        assert!(player.number("pieces") > 0, "the demonstration after the {screen} stands still");
        assert_eq!(player.keys("Space").run("wait 100").get("screen"), screen);
    }
}
