//! The events that each system sends, and what they must mean.
//!
//! In `Press(key, text)`, the text is the character that the key typed, if any.

use super::Action::{Close, Press, Release, ToggleFullscreen, Type};
use super::KeyEvent::{Down, Text, Up};
use super::*;

/// Arbitrary codes for the right-hand key of a pair, and for Command. Every other key's code is its
/// place in [`Key::ALL`].
const TWIN: KeyCode = KeyCode(1000);
const COMMAND: KeyCode = KeyCode(1001);

fn down(key: Key) -> KeyEvent {
    Down(KeyCode(key as u32), Role::Pc(key))
}

fn up(key: Key) -> KeyEvent {
    Up(KeyCode(key as u32))
}

fn translated(system: System, order: Order, events: &[KeyEvent]) -> Vec<Action> {
    let mut actions = Vec::new();
    Translator::new(system, order).translate(events, &mut actions);
    actions
}

fn on(system: System, events: &[KeyEvent]) -> Vec<Action> {
    translated(system, Order::KeyFirst, events)
}

fn on_wayland(events: &[KeyEvent]) -> Vec<Action> {
    translated(System::Linux, Order::TextFirst, events)
}

#[test]
fn text_joins_its_key_in_either_order() {
    assert_eq!(on(System::Windows, &[down(Key::Z), Text('y')]), [Press(Key::Z, Some('y'))]);
    assert_eq!(on_wayland(&[Text('z'), down(Key::Z)]), [Press(Key::Z, Some('z'))]);
}

#[test]
fn text_does_not_join_a_key_that_types_nothing() {
    let actions = on(System::Linux, &[down(Key::Shift), Text('>')]);
    assert_eq!(actions, [Press(Key::Shift, None), Type('>')]);
}

#[test]
fn the_systems_repeat_is_dropped_with_its_text() {
    for system in System::ALL {
        let events = [down(Key::X), Text('x')].repeat(5);
        assert_eq!(on(system, &events), [Press(Key::X, Some('x'))], "{system:?}");
    }
}

#[test]
fn control_codes_are_no_text() {
    assert_eq!(on(System::Windows, &[down(Key::Enter), Text('\r')]), [Press(Key::Enter, None)]);
}

#[test]
fn under_wayland_a_letter_of_another_script_taps_its_key() {
    // These lie on the X key of the Russian and the Greek layout.
    for letter in ['ч', 'Ч', 'χ'] {
        assert_eq!(on_wayland(&[Text(letter)]), [Press(Key::X, Some(letter)), Release(Key::X)]);
    }
}

#[test]
fn f11_and_alt_enter_toggle_full_screen_and_are_no_keys() {
    for system in System::ALL {
        assert_eq!(on(system, &[down(Key::F11)]), [ToggleFullscreen], "{system:?}");
        let actions = on(system, &[down(Key::Alt), down(Key::Enter)]);
        assert_eq!(actions, [Press(Key::Alt, None), ToggleFullscreen], "{system:?}");
    }
}

#[test]
fn on_macos_arrows_and_function_keys_type_nothing() {
    // AppKit sends these characters, from Unicode's private area, with the keys.
    for (key, character) in
        [(Key::Up, '\u{F700}'), (Key::F2, '\u{F705}'), (Key::PageUp, '\u{F72C}')]
    {
        let events = [down(key), Text(character)].repeat(2);
        assert_eq!(on(System::MacOs, &events), [Press(key, None)]);
    }
}

#[test]
fn on_macos_a_left_modifier_is_held_although_the_right_one_is_reported_up() {
    for modifier in [Key::Alt, Key::Ctrl, Key::Shift] {
        let events = [down(modifier), Up(TWIN), down(Key::S), up(modifier), Up(TWIN)];
        let expected = [Press(modifier, None), Press(Key::S, None), Release(modifier)];
        assert_eq!(on(System::MacOs, &events), expected);
    }
}

#[test]
fn a_modifier_is_held_until_both_of_its_keys_are_up() {
    let right_shift = Down(TWIN, Role::Pc(Key::Shift));
    let events = [down(Key::Shift), right_shift, up(Key::Shift), down(Key::A), Up(TWIN)];
    let expected = [Press(Key::Shift, None), Press(Key::A, None), Release(Key::Shift)];
    assert_eq!(on(System::Linux, &events), expected);
}

#[test]
fn on_macos_ctrl_command_f_toggles_full_screen() {
    let events = [down(Key::Ctrl), Down(COMMAND, Role::Command), down(Key::F), Text('f')];
    assert_eq!(on(System::MacOs, &events), [Press(Key::Ctrl, None), ToggleFullscreen]);
}

#[test]
fn on_macos_a_key_with_command_does_not_reach_the_game() {
    assert_eq!(on(System::MacOs, &[Down(COMMAND, Role::Command), down(Key::N), Text('n')]), []);
}

#[test]
fn alt_f4_closes_the_window_on_windows_alone() {
    let events = [down(Key::Alt), down(Key::F4)];
    assert_eq!(on(System::Windows, &events).last(), Some(&Close));
    assert_eq!(on(System::MacOs, &events).last(), Some(&Press(Key::F4, None)));
    assert_eq!(on(System::Windows, &[down(Key::F4)]), [Press(Key::F4, None)]);
}

#[test]
fn a_key_that_was_held_when_the_focus_left_can_be_pressed_again() {
    let mut translator = Translator::new(System::MacOs, Order::KeyFirst);
    let mut actions = Vec::new();
    translator.translate(&[down(Key::Left), Down(COMMAND, Role::Command)], &mut actions);
    translator.release_all(&mut actions);
    translator.translate(&[down(Key::Left)], &mut actions);
    assert_eq!(actions, [Press(Key::Left, None), Release(Key::Left), Press(Key::Left, None)]);
}
