//! Calibration, and the faults that players report with sticks and pads.

use serde_json::json;

use crate::support::{Player, Scratch};

/// The centre, upper left and lower right of a stick that rests to the right and falls short.
const LOPSIDED: [&str; 3] = ["0.2 0", "-0.8 -0.5", "0.6 0.5"];

/// Moves the stick to each position, and presses a button there.
fn confirm_at<'a>(player: &'a mut Player, positions: &[&str]) -> &'a mut Player {
    for position in positions {
        player.run(&format!("stick {position}")).pad("0");
    }
    player
}

/// A data folder that holds the lopsided stick's calibration.
fn calibrated_folder() -> Scratch {
    let folder = Scratch::new();
    confirm_at(&mut Player::keeping(&folder, "calibrate"), &LOPSIDED).pad("0");
    folder
}

#[test]
fn calibration_waits_for_a_stick_and_then_takes_three_points_and_a_test() {
    let mut player = Player::new("calibrate");
    assert_eq!(player.keys("Enter").get("screen"), "waiting");
    assert_eq!(player.get("stick"), json!(null));
    let screens = LOPSIDED.map(|position| confirm_at(&mut player, &[position]).get("screen"));
    assert_eq!(screens, ["upper-left", "lower-right", "test"]);
    assert_eq!(player.run("stick 0.2 0.5; wait 1").get("stick"), json!([0, 127]));
    assert!(player.keys("Enter").0.has_ended());
}

#[test]
fn a_lopsided_stick_acts_alike_both_ways_in_every_game() {
    let folder = calibrated_folder();
    for game in ["tetris --play", "cotris --play"] {
        let start = Player::new(game).column();
        // Just short of half the travel each way, and then just past it.
        let moved = ["-0.25", "0.38", "-0.35", "0.42"].map(|x| {
            Player::keeping(&folder, game).run(&format!("stick {x} 0; wait 2")).column() - start
        });
        assert_eq!(moved, [0, 0, -1, 1], "{game}");
    }
    assert_eq!(Player::keeping(&folder, "").run("stick 0.6 -0.5").get("stick"), json!([127, -127]));
}

#[test]
fn a_calibration_does_not_apply_to_another_model() {
    let folder = calibrated_folder();
    let mut player = Player::keeping(&folder, "cotris --play");
    let start = Player::new("cotris --play").column();
    assert_eq!(player.run("stick2 0.42 0; wait 2").column(), start);
}

#[test]
fn a_corner_is_refused_if_an_axis_did_not_move_that_way() {
    let screen_after =
        |positions: &[&str]| confirm_at(&mut Player::new("calibrate"), positions).get("screen");
    assert_eq!(screen_after(&["0 0", "-1 0"]), "upper-left");
    assert_eq!(screen_after(&["0 0", "-1 -1", "1 -1"]), "lower-right");
}

#[test]
fn esc_leaves_calibration_at_any_step_and_changes_nothing() {
    for steps in 0..=LOPSIDED.len() {
        let folder = Scratch::new();
        let mut player = Player::keeping(&folder, "calibrate");
        confirm_at(&mut player, &LOPSIDED[..steps]).keys("Esc");
        assert!(player.0.has_ended(), "it went on after {steps} steps");
        assert!(!folder.has("JOYSTICK.CFG"), "it was stored after {steps} steps");
    }
}

#[test]
fn a_stick_resting_off_centre_moves_nothing() {
    let with_stick = Player::new("tetris --play").run("stick 0.15 0.15; wait 200").get("game");
    let without = Player::new("tetris --play").run("wait 200").get("game");
    assert_eq!(with_stick, without);
}

#[test]
fn a_stick_resting_off_centre_is_not_taken_for_the_key_to_bind() {
    let mut player = Player::new("tetris");
    player.keys("Space").point_at("Keyboard control").run("key Enter; stick -0.15 0.15; wait 99");
    // J is bound to Left, S starts the game, and J moves the piece.
    player.keys("J S J");
    assert_eq!(player.column(), Player::new("tetris --play").column() - 1);
}

#[test]
fn a_rocking_thumb_drops_nothing_and_one_press_drops_one_piece() {
    let mut player = Player::new("tetris --play --drops quick");
    for at in ["-1 0", "-1 1", "0 1", "1 1", "1 0", "1 1", "0 1", "0 0", "1 1", "0 0"] {
        assert_eq!(player.run(&format!("stick {at}; wait 3")).number("pieces"), 0, "at {at}");
    }
    player.run("stick 0 1; wait 40; stick 1 1; wait 3; stick 0 1; wait 40");
    assert_eq!(player.number("pieces"), 1);
}

#[test]
fn unplugging_pauses_and_the_pad_returns_with_its_calibration() {
    let folder = calibrated_folder();
    let mut player = Player::keeping(&folder, "tetris --play");
    let column = player.run("stick 0.6 0; wait 2").column();
    assert_eq!(player.run("unplug; wait 50").game("phase"), "paused");
    assert_eq!(player.run("stick 0.2 0").pad("3").run("wait 40").column(), column);
    assert_eq!(player.get("stick"), json!([0, 0]));
}

#[test]
fn the_pad_alone_reaches_plays_names_and_leaves_both_games() {
    const TETRIS: (&str, &str) = ("0 0 0", "0 back");
    const COTRIS: (&str, &str) = ("right 0 0 0", "0 back");
    let mut player = Player::new("");
    for (way_in, way_out) in [TETRIS, COTRIS] {
        assert_eq!(player.pad(way_in).get("screen"), "play");
        while player.await_piece().game("phase") != "over" {
            player.pad("2");
        }
        assert_eq!(player.run("wait 40").pad("0 up up right down right left").get("name"), "B!");
        assert_eq!(player.pad("0").pad(way_out).get("program"), "launcher");
    }
    assert!(player.pad("back").0.has_ended());
}
