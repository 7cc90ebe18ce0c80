//! The games under other keyboard layouts: keys go by their places, and are labelled by their caps.

use retrace::ui::KeyLabel;
use retrace_hal::keyboard::{Key, Layout};
use retrace_hal::vga::Rect;

use crate::support::{Player, Scratch};

/// The three rows of letters. Each is as long as the US row beneath the same fingers.
type Rows = [&'static str; 3];

const US: Rows = ["qwertyuiop[", "asdfghjkl;'", "zxcvbnm,./"];
const GERMAN: Rows = ["qwertzuiopü", "asdfghjklöä", "yxcvbnm,.-"];
const FRENCH: Rows = ["azertyuiop^", "qsdfghjklmù", "wxcvbn,;:!"];
const DVORAK: Rows = ["',.pyfgcrl/", "aoeuidhtns-", ";qjkxbmwvz"];

/// Files that the first release wrote: as it began, and with Left bound to A.
const V1_DEFAULTS: &[u8] = include_bytes!("../samples/keys/v1-defaults.cfg");
const V1_LEFT_IS_A: &[u8] = include_bytes!("../samples/keys/v1-left-is-a.cfg");
/// Version 2, with Left bound to the place of a US keyboard's A.
const V2_LEFT_IS_A: &[u8] = include_bytes!("../samples/keys/v2-left-is-a.cfg");

fn layout(rows: Rows) -> Layout {
    let cap = |key: Key| {
        let us_cap = key.character()?;
        match US.concat().find(us_cap) {
            Some(place) => rows.concat().chars().nth(place),
            None => Some(us_cap),
        }
    };
    Layout::latin(cap).unwrap()
}

/// Gives a player who has not yet begun this keyboard.
fn with(rows: Rows, mut player: Player) -> Player {
    player.0.host.pc.keyboard.layout = layout(rows);
    player.0.host.pc.keyboard.first_layout = layout(rows);
    player
}

/// Taps the key in this place, which types its cap.
fn tap(player: &mut Player, key: Key) -> &mut Player {
    let keyboard = &mut player.0.host.pc.keyboard;
    keyboard.press(key, keyboard.layout.cap(key));
    keyboard.release(key);
    player.run("wait 2")
}

fn stored(config: &[u8]) -> Scratch {
    let folder = Scratch::new();
    folder.file("TETRIS.CFG", config);
    folder
}

/// Whether the key in this place moves the piece left, with the configuration in `folder`.
fn moves_left(rows: Rows, folder: &Scratch, key: Key) -> bool {
    let mut player = with(rows, Player::keeping(folder, "tetris --play"));
    let start = player.run("wait 1").column();
    tap(&mut player, key).column() == start - 1
}

#[test]
fn the_bottom_left_keys_turn_the_piece_in_every_layout() {
    for (game, turn_right) in [("tetris --play", Key::X), ("cotris --play", Key::C)] {
        for key in [Key::Z, turn_right] {
            let expected = tap(&mut Player::new(game), key).cells();
            assert_ne!(expected, Player::new(game).run("wait 2").cells(), "{game}: {key:?}");
            for rows in [GERMAN, FRENCH, DVORAK] {
                let mut player = with(rows, Player::new(game));
                assert_eq!(tap(&mut player, key).cells(), expected, "{game}: {key:?} in {rows:?}");
            }
        }
    }
}

#[test]
fn a_key_is_labelled_with_its_cap() {
    let label = |rows, key| KeyLabel::short(key, &layout(rows)).to_string();
    assert_eq!(label(GERMAN, Key::Z), "Y");
    assert_eq!(label(GERMAN, Key::Semicolon), "Ö");
    assert_eq!(label(FRENCH, Key::Period), ":");
    assert_eq!(label(US, Key::Period), "Period");
    assert_eq!(label(US, Key::Semicolon), ";");
    assert_eq!(label(DVORAK, Key::Space), "Space");
}

#[test]
fn every_screen_that_names_the_keys_follows_a_change_of_layout() {
    let screens = [
        ("tetris --play", ""),
        ("cotris --play", ""),
        ("tetris", "Space Right Up Up Up Up"),
        ("tetris", "Space Right Down Enter"),
        ("tetris", "Space E Enter"),
    ];
    for (args, keys) in screens {
        let picture_after_switching_to = |rows| {
            let mut player = Player::new(args);
            player.keys(keys).run("wait 1");
            with(rows, player).run("wait 1").pixels(Rect::SCREEN)
        };
        let has_changed = picture_after_switching_to(FRENCH) != picture_after_switching_to(US);
        assert!(has_changed, "{args}, after {keys:?}");
    }
}

#[test]
fn commands_go_by_the_caps() {
    let mut tetris = with(FRENCH, Player::new("tetris --play"));
    assert_eq!(tap(&mut tetris, Key::Q).get("screen"), "play");
    assert_eq!(tap(&mut tetris, Key::A).get("screen"), "menu");

    // Dvorak has its P where a US keyboard has R.
    let mut cotris = with(DVORAK, Player::new("cotris --play"));
    assert_eq!(tap(cotris.run("down Alt"), Key::R).game("phase"), "paused");
}

#[test]
fn a_greek_q_quits_although_it_types_a_semicolon() {
    let mut player = Player::new("tetris --play");
    player.0.host.pc.keyboard.press(Key::Q, Some(';'));
    assert_eq!(player.run("wait 1").get("screen"), "menu");
}

#[test]
fn the_default_keys_that_version_1_stored_go_by_their_places() {
    let folder = stored(V1_DEFAULTS);
    let mut player = with(GERMAN, Player::keeping(&folder, "tetris --play"));
    let turned = tap(&mut Player::new("tetris --play"), Key::Z).cells();
    assert_eq!(tap(&mut player, Key::Z).cells(), turned);
}

#[test]
fn a_key_that_was_bound_in_version_1_stays_where_it_was_through_a_save() {
    // The French A is where a US keyboard has Q. Version 1 went by that only on Linux.
    let place = if cfg!(any(windows, target_os = "macos")) { Key::A } else { Key::Q };
    let folder = stored(V1_LEFT_IS_A);
    assert!(moves_left(FRENCH, &folder, place), "as it was stored");

    let mut player = with(FRENCH, Player::keeping(&folder, "tetris"));
    player.keys("Space").point_at("Save configuration").keys("Enter");
    assert_ne!(folder.read("TETRIS.CFG"), V1_LEFT_IS_A);
    assert!(moves_left(FRENCH, &folder, place), "after a save");
}

#[test]
fn version_2_keeps_a_bound_key_in_its_place() {
    assert!(moves_left(FRENCH, &stored(V2_LEFT_IS_A), Key::A));
}
