//! Calibration, and the faults that players report with sticks and pads.

use serde_json::json;

use crate::support::{Player, Scratch};

fn calibrate<'a>(player: &'a mut Player, positions: &[&str]) -> &'a mut Player {
    positions.iter().fold(player, |player, at| player.run(&format!("stick {at}")).pad("0"))
}

const LOPSIDED: [&str; 3] = ["0.2 0", "-0.8 -0.5", "0.6 0.5"];

#[test]
fn calibration_waits_for_a_stick_and_then_takes_three_points_and_a_test() {
    let mut player = Player::new("calibrate");
    assert_eq!(
        [player.keys("Enter").get("screen"), player.get("stick")],
        [json!("waiting"), json!(null)]
    );
    assert_eq!(
        LOPSIDED.map(|at| calibrate(&mut player, &[at]).get("screen")),
        ["upper-left", "lower-right", "test"]
    );
    assert_eq!(player.run("stick 0.2 0.5; wait 1").get("stick"), json!([0, 127]));
    assert!(player.keys("Enter").0.has_ended());
}

#[test]
fn p12_a_lopsided_stick_acts_alike_both_ways_in_every_game() {
    let folder = Scratch::new();
    calibrate(&mut Player::keeping(&folder, "calibrate"), &LOPSIDED).pad("0");
    for game in ["tetris --play", "cotris --play"] {
        let start = Player::new(game).column();
        let moved = ["-0.25", "0.38", "-0.35", "0.42"].map(|x| {
            Player::keeping(&folder, game).run(&format!("stick {x} 0; wait 2")).column() - start
        });
        assert_eq!(moved, [0, 0, -1, 1]);
    }
    assert_eq!(Player::keeping(&folder, "").run("stick 0.6 -0.5").get("stick"), json!([127, -127]));
    assert_eq!(
        Player::keeping(&folder, "cotris --play").run("stick2 0.42 0; wait 2").column(),
        Player::new("cotris --play").column(),
        "another model has its own"
    );
}

#[test]
fn p12_an_axis_that_did_not_move_is_refused_and_esc_changes_nothing() {
    assert_eq!(
        calibrate(&mut Player::new("calibrate"), &["0 0", "-1 0"]).get("screen"),
        "upper-left"
    );
    assert_eq!(
        calibrate(&mut Player::new("calibrate"), &["0 0", "-1 -1", "1 -1"]).get("screen"),
        "lower-right"
    );
    for steps in 0..=3 {
        let folder = Scratch::new();
        assert!(
            calibrate(&mut Player::keeping(&folder, "calibrate"), &LOPSIDED[..steps])
                .keys("Esc")
                .0
                .has_ended()
                && !folder.has("JOYSTICK.CFG")
        );
    }
}

#[test]
fn p11_a_stick_resting_off_centre_moves_nothing_and_is_never_bound() {
    assert_eq!(
        Player::new("tetris --play").run("stick 0.15 0.15; wait 200").get("game"),
        Player::new("tetris --play").run("wait 200").get("game")
    );
    let mut player = Player::new("tetris");
    player
        .keys("Space")
        .point_at("Keyboard control")
        .run("key Enter; stick -0.15 0.15; wait 99; key J; key S; key J");
    assert_eq!(player.column(), Player::new("tetris --play").column() - 1);
}

#[test]
fn p13_a_rocking_thumb_drops_nothing_and_one_press_drops_one_piece() {
    let mut player = Player::new("tetris --play --drops quick");
    for at in ["-1 0", "-1 1", "0 1", "1 1", "1 0", "1 1", "0 1", "0 0", "1 1", "0 0"] {
        assert_eq!(player.run(&format!("stick {at}; wait 3")).number("pieces"), 0);
    }
    assert_eq!(
        player.run("stick 0 1; wait 40; stick 1 1; wait 3; stick 0 1; wait 40").number("pieces"),
        1
    );
}

#[test]
fn p14_unplugging_pauses_and_the_pad_returns_with_its_calibration() {
    let folder = Scratch::new();
    calibrate(&mut Player::keeping(&folder, "calibrate"), &LOPSIDED).pad("0");
    let mut player = Player::keeping(&folder, "tetris --play");
    let column = player.run("stick 0.6 0; wait 2").column();
    assert_eq!(player.run("unplug; wait 50").game("phase"), "paused");
    assert_eq!(player.run("stick 0.2 0").pad("3").run("wait 40").column(), column);
    assert_eq!(player.get("stick"), json!([0, 0]));
}

#[test]
fn p22_the_pad_alone_reaches_plays_names_and_leaves_both_games() {
    let mut player = Player::new("");
    for (way_in, way_out) in [("0 0 0", "0 back"), ("right 0 0 0", "0 up 0")] {
        assert_eq!(player.pad(way_in).get("screen"), "play");
        while player.await_piece().game("phase") != "over" {
            player.pad("2");
        }
        assert_eq!(player.run("wait 40").pad("0 up up right down right left").get("name"), "B!");
        assert_eq!(player.pad("0").pad(way_out).get("program"), "launcher");
    }
    assert!(player.pad("back").0.has_ended());
}
