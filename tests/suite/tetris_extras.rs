//! Music, level colours, the landing shadow, head-to-head and the computer player.

use retrace::blocks::draw::Clearing;
use retrace::blocks::rules::{Buttons, Contest, GameButton};
use retrace::blocks::{Computer, Mode, Setup, Strength};
use retrace::settings::{Choice, Seed, ramps};
use retrace_hal::vga::Rect;

use crate::block_rules::prepare;
use crate::support::Player;

/// The extras page, after pressing these keys on each of these options.
pub fn extras(flags: &str, changes: &[(&str, &str)]) -> Player {
    let mut player = Player::new(&format!("tetris {flags}"));
    player.keys("Space E");
    changes
        .iter()
        .fold(&mut player, |player, (option, keys)| player.point_at(option).keys(keys))
        .point_at("Play head-to-head");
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
fn music_hurries_near_the_top_waits_in_a_pause_and_can_be_off_with_effects_on() {
    let calm = notes(&mut Player::new("tetris --play"), 280);
    assert!(calm > 10 && notes(&mut Player::new("tetris --play --height 9"), 280) > calm);
    assert_eq!(notes(Player::new("tetris --play").run("wait 50; key Esc"), 100), 0);
    let mut player = extras("", &[("Music", "Left")]);
    assert_eq!(notes(player.keys("Esc S").run("wait 10"), 100), 0);
    assert!(notes(player.run("down Space"), 10) > 0);
    let openings =
        [0, 1, 2].map(|seed| notes(&mut Player::new(&format!("tetris --play --seed {seed}")), 700));
    assert!(openings[0] != openings[1] && openings[1] != openings[2]);
}

#[test]
fn level_colours_change_the_dac_and_the_shadow_is_off_until_asked_for() {
    let face = |level: u8, keys| {
        extras(&format!("--level {level}"), &[("Level colours", keys)])
            .keys("Esc S")
            .vga()
            .dac
            .palette[ramps::CYAN.shade(4)]
    };
    assert!(face(0, "") == face(1, "") && face(0, "Enter") != face(1, "Enter"));
    let floor = |keys| {
        extras("", &[("Landing shadow", keys)]).keys("Esc S").pixels(Rect::new(105, 167, 110, 18))
    };
    assert_ne!(floor(""), floor("Enter"));
}

#[test]
fn two_three_and_four_lines_send_1_2_and_4_rows_after_a_warning() {
    for (lines, rows) in [(1, 0), (2, 1), (3, 2), (4, 4)] {
        let Contest::Match(mut pair) =
            retrace::tetris::contest(Setup::new(Mode::Match, Clearing::Explode), Seed(0))
        else {
            panic!("no match")
        };
        prepare(&mut pair.games[0], lines);
        pair.step([Buttons::tap(GameButton::Drop); 2]);
        assert_eq!(pair.games[1].incoming, rows);
        let before = pair.games[1].well.height();
        (0..10).for_each(|_| _ = pair.step(Default::default()));
        assert_eq!((pair.games[1].incoming, pair.games[1].well.height() - before), (0, rows as i8));
    }
}

#[test]
fn a_whole_match_is_played_from_both_halves_of_the_keyboard_and_two_pads() {
    let mut player = extras("", &[("Right handicap", "Right Right"), ("Match", "Right")]);
    let games = player.keys("Enter").get("games");
    assert!(games[0]["piece"] == games[1]["piece"] && games[0]["next"] == games[1]["next"]);
    assert!(
        games[1]["well"].to_string().contains('#') && !games[0]["well"].to_string().contains('#')
    );
    let games = player.keys("A Right").get("games");
    assert_eq!(games[0]["piece"][0][0].as_i64().unwrap() + 2, games[1]["piece"][0][0]);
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
    assert!(comma == full_stop && comma[1]["piece"] != idle[1]["piece"]);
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
    assert_eq!(player.keys("Space").run("mouse 225 195; click left").get("screen"), "extras");
    assert_eq!(player.point_at("Help").run("button 0 down; wait 2").get("screen"), "help");
}

#[test]
fn the_computer_is_an_opponent_and_presses_at_most_15_buttons_a_second() {
    assert_eq!(
        extras("", &[("Opponent", "Left")]).keys("Enter").run("wait 9000").get("wins"),
        serde_json::json!([0, 2])
    );
    for &strength in Strength::ALL {
        let (mut contest, mut computer) =
            (retrace::cotris::contest(Seed(1)), Computer::opponent(strength));
        let press = |_| {
            let input = computer.play(&contest.games()[0]);
            contest.step([input, Buttons::NONE]);
            GameButton::ALL.iter().filter(|&&button| input.pressed.has(button)).count()
        };
        let presses: Vec<usize> = (0..5000).map(press).collect();
        assert!(
            presses.windows(71).all(|second| second.iter().sum::<usize>() <= 15)
                && contest.games()[0].lines > 0
        );
    }
}

#[test]
fn the_demo_passes_the_mark_of_a_master_and_enters_no_table() {
    let mut player = Player::new("tetris --demo");
    while player.run("wait 1000").game("phase") != "over" {}
    assert!(player.number("lines") >= 130);
    assert!(
        retrace::ui::scores::peek::<retrace::tetris::Tetris>(&player.0.shell.context.store)[0]
            .is_empty()
    );
}

#[test]
fn the_launcher_and_the_title_show_a_demo_when_left_alone() {
    for (command, screen) in [("", "menu"), ("tetris", "title")] {
        let mut player = Player::new(command);
        assert!(player.run("wait 2600").get("screen") == "demo" && player.number("pieces") > 0);
        assert_eq!(player.keys("Space").run("wait 100").get("screen"), screen);
    }
}
