//! A real pointer and its clicks.

use retrace::blocks::rules::GameButton::{RotateLeft, RotateRight};

use super::game::{OUTLAST_COUNT_IN, play};
use crate::support::x11::{Desktop, eventually};

/// Pixels of the window at its usual size.
const OVER_THE_WELL: &str = "440 300";
const OVER_QUIT_IN_THE_PAUSE: &str = "440 350";

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn full_screen_is_no_movement_of_the_mouse() {
    let desktop = Desktop::start();
    let played =
        play(&desktop, "cotris", |_| desktop.xdotool("key F11 sleep 0.7 key F11 sleep 0.4"));
    assert_eq!(played.presses, []);
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn the_click_that_brings_the_focus_back_chooses_nothing() {
    let desktop = Desktop::start();
    let played = play(&desktop, "tetris", |window| {
        let _other = desktop.spawn("display -geometry +0+0 -title Other -size 40x40 xc:red");
        eventually("the other window", || desktop.tool("wmctrl -a Other"));
        desktop.xdotool(&format!("sleep 0.5 mousemove --window {window} {OVER_QUIT_IN_THE_PAUSE}"));
        desktop.xdotool("click 1 sleep 0.5");
        // The game is still there to be resumed, and to drop a piece.
        desktop.xdotool(&format!("key Escape {OUTLAST_COUNT_IN} key space sleep 0.2"));
    });
    assert_eq!(played.game.pieces, 1);
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn a_click_shorter_than_a_frame_counts() {
    let desktop = Desktop::start();
    let played = play(&desktop, "cotris", |window| {
        desktop.xdotool(&format!("mousemove --window {window} {OVER_THE_WELL}"));
        desktop.xdotool("click --repeat 3 --delay 200 1");
    });
    let turns = played.presses.iter().filter(|press| matches!(press, RotateLeft | RotateRight));
    assert_eq!(turns.count(), 3);
}
