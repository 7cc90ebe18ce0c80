//! Choosing keys and buttons, the mouse beside the keys, and a stick with only two buttons.

use retrace::ui::PadMake;
use retrace_hal::joystick::{Model, Socket};
use retrace_hal::vga::Rect;

use super::{GAMES, top_out};
use crate::support::{Player, Scratch};

/// From Tetris's title: the menu, the extras, and their first row.
const START_MATCH: &str = "Enter E Enter";
/// The last column of the page of keys.
const RIGHT_FRIEND: usize = 3;
/// For half a second after a game, keys do nothing.
const OUTLAST_GUARD: &str = "wait 36";
const ANY_DEVICE_ID: [u8; 16] = [7; 16];
const KEY_BAR: Rect = Rect::new(0, 189, 320, 11);
/// Version 3, with Hold on V, the left friend's Left on F, and the pad's drop on Back.
const VERSION_3: &[u8] = include_bytes!("../../samples/keys/v3-further-bindings.cfg");

/// Opens the page of keys from the pause, with the arrow on `action`, so many columns along.
fn keys_page<'a>(player: &'a mut Player, action: &str, column: usize) -> &'a mut Player {
    player.keys("Esc").point_at("Keys and pad").keys("Enter");
    player.point_at(action).keys(&"Right ".repeat(column))
}

#[test]
fn a_key_chosen_in_the_pause_works_in_this_game_the_next_and_the_next_run() {
    let folder = Scratch::new();
    let mut player = Player::keeping(&folder, "tetris --play");
    keys_page(&mut player, "Quick drop", 0).keys("Enter J Esc Esc");
    assert_eq!(player.keys("J").number("pieces"), 1, "in this game");
    // Q quits to the menu, and S starts again.
    assert_eq!(player.keys("Q S J").number("pieces"), 1, "in the next game");
    assert_eq!(Player::keeping(&folder, "tetris --play").keys("J").number("pieces"), 1);
}

#[test]
fn a_matchs_keys_can_be_chosen() {
    let mut player = Player::new("tetris");
    keys_page(player.keys(START_MATCH), "Quick drop", RIGHT_FRIEND).keys("Enter K Esc Esc K");
    assert_eq!(player.get("games")[1]["pieces"], 1);
    assert_eq!(player.get("games")[0]["pieces"], 0);
}

#[test]
fn c_shift_and_east_hold_under_the_modern_rules_and_east_pauses_under_the_classic() {
    // A script calls a pad's East button `back`.
    for hold in ["key C", "key Shift", "button back down; wait 1"] {
        let mut player = Player::new("tetris --play --rules modern");
        assert!(player.run(hold).game("hold").is_string(), "{hold}");
        assert_eq!(player.game("phase"), "falling", "{hold}");
    }
    assert_eq!(Player::new("tetris --play").pad("back").game("phase"), "paused");
}

#[test]
fn east_can_be_bound_and_then_does_not_pause() {
    let mut player = Player::new("tetris --play");
    keys_page(&mut player, "Quick drop", 1).keys("Enter").pad("back").keys("Esc Esc");
    assert_eq!(player.pad("back").number("pieces"), 1);
    assert_ne!(player.game("phase"), "paused");
}

#[test]
fn two_actions_on_one_button_are_announced() {
    const NOTE: Rect = Rect::new(12, 170, 296, 10);
    let note_after = |button: &str| {
        let mut player = Player::new("tetris --play");
        keys_page(&mut player, "Quick drop", 1).keys("Enter").pad(button).pixels(NOTE)
    };
    let [taken_button, own_button] = ["0", "2"];
    assert!(note_after(taken_button) != note_after(own_button));
}

#[test]
fn the_delay_and_rate_of_repeat_apply_to_the_next_modern_game() {
    let mut player = Player::new("tetris --play --rules modern");
    keys_page(&mut player, "Repeat delay (DAS)", 0).keys("Left Left Down Left Left Esc R");
    let start = player.column();
    // The delay is now ten frames, after which the piece goes straight to the wall.
    assert_eq!(player.run("down Left; wait 10").column(), start - 1);
    assert_eq!(player.run("wait 1").column(), 0);
}

#[test]
fn version_3_of_the_configuration_opens() {
    let folder = Scratch::new();
    folder.file("TETRIS.CFG", VERSION_3);
    let mut player = Player::keeping(&folder, "tetris --play --rules modern");
    assert!(player.keys("V").game("hold").is_string());
    assert_eq!(player.pad("back").number("pieces"), 1);
    let before = player.keys("Q Enter E Enter").get("games")[0]["piece"].clone();
    assert_ne!(player.keys("F").get("games")[0]["piece"], before);
}

#[test]
fn the_menu_shows_that_something_is_unsaved_until_it_is_saved() {
    const CORNER: Rect = Rect::new(220, 10, 100, 12);
    let mut player = Player::new("tetris");
    let saved = player.keys("Enter").pixels(CORNER);
    player.point_at("Keyboard control").keys("Enter J");
    assert!(player.pixels(CORNER) != saved, "a new key is not marked as unsaved");
    // The wait outlasts the notice that says that it was saved.
    player.point_at("Save configuration").keys("Enter").run("wait 400");
    assert!(player.pixels(CORNER) == saved, "the mark outlived the saving");
}

#[test]
fn a_nudge_of_the_mouse_does_nothing_while_keys_or_a_pad_steer() {
    for steer in ["key Left", "stick -1 0; wait 1; stick 0 0; wait 1"] {
        let mut player = Player::new("cotris --play");
        player.run("mouse 240 100; wait 1");
        for _ in 0..5 {
            player.run(steer);
        }
        let column = player.column();
        assert_eq!(player.run("mouse 241 100; wait 20").column(), column, "{steer}");
        player.keys("Space").await_piece();
        let column = player.column();
        assert_eq!(player.run("mouse 243 90; wait 20").column(), column, "{steer}");
        assert!(player.run("mouse 80 90; wait 20").column() < 3, "a sweep did not take over");
    }
}

#[test]
fn a_pads_make_is_told_from_its_name() {
    for (name, make) in [
        ("Microsoft X-Box 360 pad", PadMake::Xbox),
        ("Xbox Wireless Controller", PadMake::Xbox),
        ("PS4 Controller", PadMake::PlayStation),
        ("Nintendo Switch Pro Controller", PadMake::Nintendo),
        ("CH Flightstick", PadMake::Plain),
    ] {
        assert_eq!(PadMake::of(name), make, "{name}");
    }
}

#[test]
fn prompts_name_the_buttons_of_the_pad_in_hand() {
    let screens = [("", "down"), ("tetris", "0"), ("tetris --play", "0"), ("cotris --play", "0")];
    for (program, press) in screens {
        let [plain, xbox] = ["Stick", "Xbox pad"].map(|name| {
            let mut player = Player::new(program);
            player.0.host.pc.game_port.plug(Socket::A, Model::new(ANY_DEVICE_ID, name));
            player.pad(press).pixels(KEY_BAR)
        });
        assert!(plain != xbox, "`{program}` tells an Xbox pad what it tells a plain stick");
    }
}

#[test]
fn a_stick_with_two_buttons_pauses_retries_and_leaves() {
    const SQUEEZE: &str = "button 0 down; button 1 down; wait 30; button 0 up; button 1 up; wait 1";
    for (game, _) in GAMES {
        let mut player = Player::new(game);
        assert_eq!(player.run(SQUEEZE).game("phase"), "paused", "{game}");
        assert_eq!(player.pad("0").game("phase"), "falling", "{game}");
        // Up at the results retries.
        assert_eq!(top_out(&mut player).run(OUTLAST_GUARD).pad("up").number("pieces"), 0, "{game}");
    }
    let mut player = Player::new("tetris");
    // Button 0 leaves the title. More games is under Play, and the way out is to its right.
    assert_eq!(player.pad("0 down 0").get("screen"), "more");
    assert!(Player::new("tetris").pad("0 down right 0").0.has_ended());
}
