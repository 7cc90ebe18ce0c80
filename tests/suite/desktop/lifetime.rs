//! How the window opens, and the ways in which it can be lost.

use super::game::{Played, start};
use crate::support::x11::{Desktop, eventually};

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn a_window_that_is_killed_or_destroyed_ends_the_program_in_good_order() {
    for blow in ["windowkill", "windowclose"] {
        let desktop = Desktop::start();
        let (running, window) = start(&desktop, "tetris");
        desktop.xdotool(&format!("key space sleep 0.5 {blow} {window}"));
        running.assert_ends_quietly();
        assert_eq!(Played::read(&desktop).game.pieces, 1, "{blow}");
    }
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn a_window_that_is_killed_while_every_frame_is_being_sent_ends_the_program_in_good_order() {
    let desktop = Desktop::start();
    for _ in 0..8 {
        let (running, window) = desktop.open("bench --window --scene fade --frames 100000 --mute");
        desktop.xdotool(&format!("sleep 0.2 windowkill {window}"));
        running.assert_ends_quietly();
    }
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn full_screen_can_be_asked_for_from_the_start() {
    let desktop = Desktop::start();
    let (_running, window) = desktop.open("--mute --fullscreen");
    desktop.await_size(&window, "1366x768");
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn a_window_on_a_screen_of_16_bits_has_its_title_bar() {
    let desktop = Desktop::with_depth(16);
    let (_running, window) = desktop.open("--mute");
    eventually("a frame round the window", || {
        let extents = desktop.tool(&format!("xprop -id {window} _NET_FRAME_EXTENTS"))?;
        // The left, right, top and bottom.
        let top = String::from_utf8(extents).unwrap().split(", ").nth(2)?.parse::<u32>().unwrap();
        if top > 0 { Some(()) } else { None }
    });
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn x11_is_preferred_to_wayland_and_the_log_says_so() {
    let mut desktop = Desktop::start();
    desktop.set_variable("WAYLAND_DISPLAY", "wayland-test");
    desktop.set_variable("RETRACE_LOG", "info");
    let (running, window) = desktop.open("--mute");
    desktop.close(&window);
    let log = running.errors_at_good_end();
    assert!(log.contains("using X11, at depth 24"), "{log}");
    assert!(log.contains("setting WAYLAND_DISPLAY"), "{log}");
}
