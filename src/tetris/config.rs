//! The menu's choices, and the keys and buttons of play.

use retrace_hal::keyboard::{Key, Keyboard};

use super::board::Tetris;
use crate::blocks::draw::Clearing;
use crate::blocks::keeping::Keeper;
use crate::blocks::{KeyMap, Mode, PadMap, Setup};

pub const GAMES: [Mode; 3] = [Mode::A, Mode::B, Mode::C];
pub const CLEARINGS: [Clearing; 4] =
    [Clearing::Disintegrate, Clearing::Explode, Clearing::Shrink1, Clearing::Shrink2];

const DEFAULT_KEYS: KeyMap =
    KeyMap([Key::Left, Key::Right, Key::Down, Key::Z, Key::X, Key::Space, Key::C]);
const DEFAULT_HALVES: [KeyMap; 2] = [
    KeyMap([Key::A, Key::D, Key::S, Key::Q, Key::W, Key::Space, Key::E]),
    KeyMap([Key::Left, Key::Right, Key::Down, Key::Period, Key::Up, Key::Enter, Key::Slash]),
];

/// Whose keys are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyOwner {
    Alone,
    LeftFriend,
    RightFriend,
}

/// Everything that the menu sets, and that "Save configuration" keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    pub setup: Setup,
    pub keys: KeyMap,
    /// `keys` are still named by their caps, and wait for `place_keys`.
    pub keys_are_caps: bool,
    /// Each friend's half of the keyboard.
    pub halves: [KeyMap; 2],
    pub buttons: PadMap,
    /// How often the page of keys had stored new bindings when these were read. Several screens
    /// hold a copy of the configuration, and this tells each when its own is out of date.
    pub bindings_edition: u32,
    pub sound: bool,
    pub joystick: bool,
    pub quick_drop_key: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            setup: Setup::new(Mode::A, Clearing::Disintegrate),
            keys: DEFAULT_KEYS,
            keys_are_caps: false,
            halves: DEFAULT_HALVES,
            buttons: PadMap::USUAL,
            bindings_edition: 0,
            sound: true,
            joystick: true,
            quick_drop_key: true,
        }
    }
}

impl Config {
    pub(super) fn keys_of(&self, owner: KeyOwner) -> KeyMap {
        match owner {
            KeyOwner::Alone => self.keys,
            KeyOwner::LeftFriend => self.halves[0],
            KeyOwner::RightFriend => self.halves[1],
        }
    }

    pub(super) fn keys_of_mut(&mut self, owner: KeyOwner) -> &mut KeyMap {
        match owner {
            KeyOwner::Alone => &mut self.keys,
            KeyOwner::LeftFriend => &mut self.halves[0],
            KeyOwner::RightFriend => &mut self.halves[1],
        }
    }

    pub(super) fn take_bindings_of(&mut self, other: Self) {
        self.keys = other.keys;
        self.keys_are_caps = other.keys_are_caps;
        self.halves = other.halves;
        self.buttons = other.buttons;
    }

    /// Finds the places of keys that were stored by their caps. This cannot be done on loading,
    /// since the layout is known only once the window is open.
    pub(super) fn place_keys(&mut self, keyboard: &Keyboard) {
        if !self.keys_are_caps {
            return;
        }
        self.keys_are_caps = false;
        // The files that named keys by their caps had no key for holding.
        let [stored @ .., _hold] = &mut self.keys.0;
        for key in stored {
            if let Some(cap) = key.character()
                && let Some(place) = keyboard.first_layout.key_with_cap(cap)
            {
                *key = place;
            }
        }
    }

    /// The index of the chosen game's table.
    pub(super) fn table(self) -> usize {
        Tetris::table_for(self.setup).unwrap_or(0)
    }
}

/// The manual keeps Esc, F11, F12 and the modifiers for other uses.
pub fn is_bindable(key: Key) -> bool {
    !key.is_modifier() && !matches!(key, Key::Esc | Key::F11 | Key::F12)
}
