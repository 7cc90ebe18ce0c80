//! Real keys, under other layouts and input methods. A number given to xdotool is a key code.

use retrace::blocks::rules::GameButton::{Left, Right, RotateLeft, RotateRight};

use super::game::{OUTLAST_COUNT_IN, Played, play, recorded};
use crate::support::x11::{Desktop, eventually};

/// The key codes of the places of a US keyboard's letters.
const Z: u8 = 52;
const X: u8 = 53;
const Q: u8 = 24;
const W: u8 = 25;
const A: u8 = 38;
const D: u8 = 40;

fn with_layout(layout: &str) -> Desktop {
    let desktop = Desktop::start();
    desktop.tool(&format!("setxkbmap {layout}")).unwrap();
    desktop
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn the_turning_keys_keep_their_places_and_never_repeat_in_any_layout() {
    for layout in ["de", "fr", "us -variant dvorak", "ru,us", "gr"] {
        let desktop = with_layout(layout);
        let played = play(&desktop, "tetris", |_| {
            desktop.xdotool(&format!("key {Z} sleep 0.1 keydown {X} sleep 1 keyup {X}"));
        });
        assert_eq!(played.presses, [RotateLeft, RotateRight], "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn a_key_that_is_held_through_a_change_of_layout_comes_up() {
    let desktop = with_layout("us");
    let played = play(&desktop, "tetris", |_| {
        desktop.xdotool(&format!("keydown {X} sleep 0.1"));
        desktop.tool("setxkbmap gr").unwrap();
        desktop.xdotool(&format!("keyup {X} sleep 0.1 key {X}"));
    });
    assert_eq!(played.presses, [RotateRight, RotateRight]);
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn the_left_player_of_a_match_has_the_same_places_on_a_french_keyboard() {
    let desktop = with_layout("fr");
    let (running, window) = desktop.open(&recorded(&desktop, "tetris --mute"));
    let start_a_match = "space e Return";
    desktop.xdotool(&format!("sleep 0.5 key --delay 300 {start_a_match} {OUTLAST_COUNT_IN}"));
    desktop.xdotool(&format!("key --delay 300 {A} {D} {Q} {W}"));
    desktop.close(&window);
    running.assert_ends_quietly();
    assert_eq!(Played::read(&desktop).presses, [Left, Right, RotateLeft, RotateRight]);
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn an_input_method_that_is_not_running_does_no_harm() {
    for name in ["ibus", "fcitx"] {
        let mut desktop = Desktop::start();
        desktop.set_variable("XMODIFIERS", &format!("@im={name}"));
        let played = play(&desktop, "tetris", |_| desktop.xdotool("key x"));
        assert_eq!(played.presses, [RotateRight], "{name}");
    }
}

#[test]
#[ignore = "needs Xvfb, a window manager and IBus"]
fn an_input_method_that_stops_in_mid_game_does_no_harm() {
    let mut desktop = Desktop::start();
    desktop.set_variable("XMODIFIERS", "@im=ibus");
    let _bus = desktop.session_bus();
    let ibus = desktop.spawn("ibus-daemon --xim --panel=disable --config=disable");
    eventually("IBus to serve X11", || {
        let servers = desktop.tool("xprop -root XIM_SERVERS")?;
        String::from_utf8_lossy(&servers).find("ibus")
    });
    let played = play(&desktop, "tetris", |_| {
        desktop.xdotool("key z");
        drop(ibus);
        desktop.xdotool("sleep 1 key x");
    });
    assert_eq!(played.presses, [RotateLeft, RotateRight]);
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn f11_leaves_a_full_screen_that_the_window_manager_began() {
    let desktop = Desktop::start();
    let (_running, window) = desktop.open("--mute");
    desktop.tool(&format!("wmctrl -i -r {window} -b add,fullscreen")).unwrap();
    desktop.await_size(&window, "1366x768");
    desktop.xdotool("sleep 0.3 key F11");
    desktop.await_size(&window, "880x660");
}
