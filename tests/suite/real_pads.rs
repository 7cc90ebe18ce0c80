//! The real binary with devices that umockdev makes up, so through udev, evdev and gilrs.

use std::path::Path;

use retrace::blocks::rules::GameButton;
use retrace::blocks::{Playback, Recording, StoredRecording};

use crate::support::virtual_pad::{
    self, AXIS, Device, HAT_Y, KEY, NOTHING, SNES_PAD, TAP_DOWN, TAP_LEFT, TAP_RIGHT, TRIGGER,
    TURNED_ADAPTER, UNKNOWN, X,
};
use crate::support::x11::{Desktop, eventually};

/// Plays Tetris until the devices have finished, and returns the presses of Left, Right and Down.
/// `then` is an xdotool command for the window, as soon as that has the focus.
fn presses_with(devices: &[Device], then: &str) -> [usize; 3] {
    let desktop = Desktop::start();
    let replay = desktop.path("game.rpl");
    let args = format!("tetris --play /f --mute --size 320x240 --record {replay}");
    let (mut game, window) = virtual_pad::open(&desktop, devices, &args);
    desktop.tool(&format!("xdotool {then} {window}")).unwrap();
    std::thread::sleep(devices.iter().map(Device::duration).max().unwrap());
    desktop.tool(&format!("wmctrl -i -c {window}")).unwrap();
    eventually("the program's end", || game.0.try_wait().unwrap());
    count_presses(replay.as_ref())
}

fn count_presses(replay: &Path) -> [usize; 3] {
    let recording = Recording::from(retrace_saves::read_file::<StoredRecording>(replay).unwrap());
    let mut playback = Playback::new(retrace::tetris::contest(recording.setup, recording.seed));
    let mut pressed = Vec::new();
    while let Some(([first_player, _], _)) = playback.step(&recording) {
        pressed.push(first_player.pressed);
    }
    [GameButton::Left, GameButton::Right, GameButton::Down]
        .map(|button| pressed.iter().filter(|set| set.has(button)).count())
}

fn presses(devices: &[Device]) -> [usize; 3] {
    presses_with(devices, "windowraise")
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_d_pad_that_is_two_axes_moves_every_way() {
    let pad =
        Device::new(SNES_PAD, &[TAP_LEFT, TAP_LEFT, TAP_LEFT, TAP_RIGHT, TAP_RIGHT, TAP_DOWN]);
    assert_eq!(presses(&[pad]), [3, 2, 1]);
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_hat_that_is_mapped_sideways_is_turned_back() {
    let hat_up = [(AXIS, HAT_Y, -1), (AXIS, HAT_Y, 0)];
    assert_eq!(presses(&[Device::new(TURNED_ADAPTER, &[hat_up, hat_up])]), [0, 2, 0]);
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_pad_plays_from_behind_two_devices_that_only_look_like_joysticks() {
    let lamp = || Device::new(UNKNOWN, &[]);
    let pad = Device::new(UNKNOWN, &[TAP_LEFT, TAP_LEFT]);
    assert_eq!(presses(&[lamp(), lamp(), pad]), [2, 0, 0]);
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn pedals_that_rest_at_one_end_do_not_steer() {
    let pedals = Device::new(UNKNOWN, &[[(AXIS, X, 1), (AXIS, X, 0)]; 5]);
    let pad = Device::new(SNES_PAD, &[[NOTHING; 2], TAP_RIGHT]);
    assert_eq!(presses(&[pedals, pad]), [0, 1, 0]);
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn start_does_not_resume_a_minimised_game() {
    const START: u16 = TRIGGER + 9;
    let wait = [[NOTHING; 2]; 10];
    let moves = [[(KEY, START, 1), (KEY, START, 0)], TAP_LEFT, TAP_DOWN];
    let pad = Device::new(SNES_PAD, &[&wait[..], &moves].concat());
    assert_eq!(presses_with(&[pad], "sleep 1 windowminimize"), [0, 0, 0]);
}
