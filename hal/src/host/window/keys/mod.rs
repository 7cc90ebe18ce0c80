//! From a system's key events to what they mean for the emulated PC.
//!
//! Nothing here calls the operating system. Which one it is comes as an argument, so every system's
//! cases are tested on any. minifb is the crate that opens the window.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::system::System;
use crate::keyboard::Key;

/// AppKit gives arrows, function keys and the like a character from Unicode's private area, and
/// minifb passes it on as text.
const APPKIT_FUNCTION_KEYS: RangeInclusive<char> = '\u{F700}'..='\u{F8FF}';

/// The letters of the usual Cyrillic and Greek layouts, each with the US letters on the same keys.
const OTHER_SCRIPTS: [(&str, &str); 2] = [
    ("йцукенгшщзфывапролдячсмитьі", "qwertyuiopasdfghjklzxcvbnms"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
];

/// The system's own number for a key. It tells left Shift from right Shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyCode(pub u32);

/// What a key is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A key that the emulated keyboard has too.
    Pc(Key),
    /// The Command key of a Mac, or the logo key of other keyboards.
    Command,
}

/// What the system reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyEvent {
    /// A key went down, or is repeating.
    Down(KeyCode, Role),
    Up(KeyCode),
    Text(char),
}

/// Whether a key's text is reported before or after the key itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    KeyFirst,
    /// As minifb does under Wayland.
    TextFirst,
}

/// What the host is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Key, Option<char>),
    Release(Key),
    Type(char),
    ToggleFullscreen,
    Close,
}

/// Turns events into actions. All that it remembers is which keys are held.
pub struct Translator {
    system: System,
    order: Order,
    held: Vec<(KeyCode, Role)>,
}

impl Translator {
    pub fn new(system: System, order: Order) -> Self {
        Self { system, order, held: Vec::new() }
    }

    /// Appends the meaning of `events` to `actions`.
    pub fn translate(&mut self, mut events: &[KeyEvent], actions: &mut Vec<Action>) {
        while let Some((&event, rest)) = events.split_first() {
            if let Some((code, role, text)) = self.key_with_text(events) {
                self.press(code, role, Some(text), actions);
                events = &rest[1..];
                continue;
            }
            match event {
                KeyEvent::Down(code, role) => self.press(code, role, None, actions),
                KeyEvent::Up(code) => self.release(code, actions),
                KeyEvent::Text(text) => self.type_alone(text, actions),
            }
            events = rest;
        }
    }

    /// Lets go of every key, since the real releases will go to another window.
    pub fn release_all(&mut self, actions: &mut Vec<Action>) {
        while let Some(&(code, _)) = self.held.last() {
            self.release(code, actions);
        }
    }

    /// The first two events, if they are a key going down and the text that it typed.
    fn key_with_text(&self, events: &[KeyEvent]) -> Option<(KeyCode, Role, char)> {
        use KeyEvent::{Down, Text};
        match (self.order, events) {
            (Order::KeyFirst, &[Down(code, role), Text(text), ..])
            | (Order::TextFirst, &[Text(text), Down(code, role), ..])
                if can_type(role) && self.is_text(text) =>
            {
                Some((code, role, text))
            }
            _ => None,
        }
    }

    fn is_text(&self, character: char) -> bool {
        let is_function_key =
            self.system == System::MacOs && APPKIT_FUNCTION_KEYS.contains(&character);
        !character.is_control() && !is_function_key
    }

    fn is_held(&self, wanted: Role) -> bool {
        self.held.iter().any(|&(_, role)| role == wanted)
    }

    /// On a Mac, whatever is pressed with Command is meant for the system.
    fn is_mac_shortcut(&self) -> bool {
        self.system == System::MacOs && self.is_held(Role::Command)
    }

    fn press(&mut self, code: KeyCode, role: Role, text: Option<char>, actions: &mut Vec<Action>) {
        let is_repeat = self.held.iter().any(|&(held, _)| held == code);
        if is_repeat {
            return;
        }
        // Left and right Shift, Ctrl or Alt are twins: one key to the PC, which is pressed once.
        let is_twin_held = self.is_held(role);
        self.held.push((code, role));
        if let Role::Pc(key) = role
            && !is_twin_held
        {
            actions.extend(self.meaning(key, text));
        }
    }

    fn meaning(&self, key: Key, text: Option<char>) -> Option<Action> {
        let alt = self.is_held(Role::Pc(Key::Alt));
        let ctrl = self.is_held(Role::Pc(Key::Ctrl));
        match key {
            _ if key.toggles_fullscreen(alt) => Some(Action::ToggleFullscreen),
            // minifb swallows the message that Windows would have turned into a request to close.
            Key::F4 if alt && self.system == System::Windows => Some(Action::Close),
            // macOS keeps F11 for itself, and its programs use Ctrl+Command+F.
            Key::F if ctrl && self.is_mac_shortcut() => Some(Action::ToggleFullscreen),
            _ if self.is_mac_shortcut() && !key.is_modifier() => None,
            _ => Some(Action::Press(key, text)),
        }
    }

    /// On macOS minifb reports both keys of every pair whenever any modifier changes. So a key that
    /// was never down may come up, and that must not release its twin.
    fn release(&mut self, code: KeyCode, actions: &mut Vec<Action>) {
        let Some(index) = self.held.iter().position(|&(held, _)| held == code) else { return };
        let (_, role) = self.held.remove(index);
        if let Role::Pc(key) = role
            && !self.is_held(role)
        {
            actions.push(Action::Release(key));
        }
    }

    fn type_alone(&self, text: char, actions: &mut Vec<Action>) {
        if !self.is_text(text) || self.is_mac_shortcut() {
            return;
        }
        // Under Wayland minifb reports no key for a letter of another script, only its text.
        if self.order == Order::TextFirst
            && let Some(key) = key_that_types(text)
        {
            actions.push(Action::Press(key, Some(text)));
            actions.push(Action::Release(key));
        } else {
            actions.push(Action::Type(text));
        }
    }
}

fn can_type(role: Role) -> bool {
    let Role::Pc(key) = role else { return false };
    let is_on_keypad = key.name().starts_with("Pad");
    key.character().is_some() || is_on_keypad
}

/// The key on which this Cyrillic or Greek letter usually lies.
fn key_that_types(letter: char) -> Option<Key> {
    let lower_case = letter.to_lowercase().next()?;
    for (script, latin) in OTHER_SCRIPTS {
        if let Some(place) = script.chars().position(|other| other == lower_case) {
            return Key::from_character(latin.chars().nth(place)?);
        }
    }
    None
}
