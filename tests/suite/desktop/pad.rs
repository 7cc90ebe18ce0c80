//! A virtual pad, and the desktop around it.

use std::io::{BufRead, BufReader};
use std::thread::sleep;
use std::time::Duration;

use retrace::blocks::rules::GameButton::{Left, Right};

use super::game::{Played, recorded};
use crate::support::virtual_pad::{
    self, AXIS, Device, Event, KEY, SNES_PAD, TAP_LEFT, TAP_RIGHT, TRIGGER, UNKNOWN, X, Y,
};
use crate::support::x11::{Desktop, eventually};

const PULL_TRIGGER: [Event; 2] = [(KEY, TRIGGER, 1), (KEY, TRIGGER, 0)];

#[test]
#[ignore = "needs Xvfb, a window manager and umockdev"]
fn a_worn_stick_steers_once_it_has_been_calibrated() {
    const CENTRE: i32 = 127;
    /// The stick moves only this far, of 127.
    const REACH: i32 = 50;
    /// This is past the dead zone only by the calibration.
    const NUDGE: i32 = 38;
    let corner = |offset| [(AXIS, X, CENTRE + offset), (AXIS, Y, CENTRE + offset)];
    let push = |offset| [(AXIS, X, CENTRE + offset), (AXIS, X, CENTRE)];
    let desktop = Desktop::start();

    let steps =
        [PULL_TRIGGER, corner(-REACH), PULL_TRIGGER, corner(REACH), PULL_TRIGGER, PULL_TRIGGER];
    let stick = Device::new(UNKNOWN, &steps);
    virtual_pad::open(&desktop, &[stick], "calibrate /f --mute").0.assert_ends_quietly();

    let stick = Device::new(UNKNOWN, &[push(-REACH), push(NUDGE)]);
    let duration = stick.duration();
    let args = recorded(&desktop, "tetris --play --mute");
    let (running, window) = virtual_pad::open(&desktop, &[stick], &args);
    sleep(duration);
    desktop.close(&window);
    running.assert_ends_quietly();
    assert_eq!(Played::read(&desktop).presses, [Left, Right]);
}

/// A pad that is worked to and fro for twelve seconds.
fn busy_pad() -> Device {
    Device::new(SNES_PAD, &[TAP_LEFT, TAP_RIGHT].repeat(30))
}

#[test]
#[ignore = "needs Xvfb, a window manager and umockdev"]
fn the_x_servers_screen_saver_waits_until_the_pad_is_put_down() {
    let desktop = Desktop::start();
    // The screen saver is a window of its own, which would show in a picture of the screen.
    desktop.tool("xset s noblank").unwrap();
    let (running, window) = virtual_pad::open(&desktop, &[busy_pad()], "tetris --play /f --mute");
    let shows_the_game = || {
        let colours = desktop.tool("import -silent -window root -format %k info:").unwrap();
        String::from_utf8(colours).unwrap().trim().parse::<u32>().unwrap() > 2
    };
    sleep(Duration::from_secs(3));
    desktop.tool("xset s 2").unwrap();
    sleep(Duration::from_secs(4));
    assert!(shows_the_game(), "the screen saver has covered a game in play");
    eventually("the screen saver", || if shows_the_game() { None } else { Some(()) });
    desktop.close(&window);
    running.assert_ends_quietly();
}

#[test]
#[ignore = "needs Xvfb, a window manager, umockdev and D-Bus"]
fn the_sessions_screen_saver_is_inhibited_while_a_pad_is_in_use() {
    let desktop = Desktop::start();
    let _bus = desktop.session_bus();
    let mut monitor =
        desktop.spawn("timeout 30 dbus-monitor interface=org.freedesktop.ScreenSaver");
    let (running, window) = virtual_pad::open(&desktop, &[busy_pad()], "tetris --play /f --mute");
    let heard = BufReader::new(monitor.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let call: Vec<String> =
        heard.skip_while(|line| !line.contains("member=Inhibit")).take(2).collect();
    desktop.close(&window);
    running.assert_ends_quietly();
    assert_eq!(call.len(), 2, "Inhibit was never called");
    assert!(call[0].contains("path=/org/freedesktop/ScreenSaver;"), "{call:?}");
    assert_eq!(call[1].trim(), "string \"retrace\"");
}
