//! One player's buttons over time, at about a byte for each change.
//!
//! A byte below 240 is `24 x wait + 4 x button + state`: wait 0 to 9 frames, then give a button a
//! state, whose bit 0 is "held" and bit 1 "pressed". A byte `240 + n` only waits, `10 x (n + 1)` frames.

use super::rules::{Buttons, GameButton};

const HELD_BIT: u8 = 0b01;
const PRESSED_BIT: u8 = 0b10;
const STATES: u8 = 4;
/// Each button in each state: 24.
const CHANGES: u8 = STATES * GameButton::ALL.len() as u8;
/// Long waits come in units of this many frames, and a change can wait for any fewer.
const WAIT_UNIT: u8 = 10;
/// 240.
const FIRST_WAIT_BYTE: u8 = CHANGES * WAIT_UNIT;
/// The most units that one byte can wait: 16.
const MOST_WAIT_UNITS: u8 = u8::MAX - FIRST_WAIT_BYTE + 1;
/// Hours of play, so that recording a frame does not allocate.
const RESERVED_BYTES: usize = 256 * 1024;

/// A button's new state.
#[derive(Clone, Copy)]
struct Change {
    button: GameButton,
    held: bool,
    pressed: bool,
}

/// What one byte says: wait so many frames from the byte before, and then make the change, if any.
#[derive(Clone, Copy)]
struct Entry {
    wait: u8,
    change: Option<Change>,
}

impl Entry {
    fn to_byte(self) -> u8 {
        let Some(change) = self.change else {
            let units = self.wait / WAIT_UNIT;
            return FIRST_WAIT_BYTE + (units - 1);
        };
        let mut state = 0;
        if change.held {
            state |= HELD_BIT;
        }
        if change.pressed {
            state |= PRESSED_BIT;
        }
        CHANGES * self.wait + STATES * change.button as u8 + state
    }

    fn from_byte(byte: u8) -> Self {
        if byte >= FIRST_WAIT_BYTE {
            let units = byte - FIRST_WAIT_BYTE + 1;
            return Self { wait: units * WAIT_UNIT, change: None };
        }
        let button_number = byte % CHANGES / STATES;
        let state = byte % STATES;
        let change = Change {
            button: GameButton::ALL[usize::from(button_number)],
            held: state & HELD_BIT != 0,
            pressed: state & PRESSED_BIT != 0,
        };
        Self { wait: byte / CHANGES, change: Some(change) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    bytes: Vec<u8>,
    /// The latest frame's.
    last_buttons: Buttons,
    /// The wait that has passed and is not yet written.
    frames_since_entry: u32,
}

impl Default for Track {
    fn default() -> Self {
        Self::from_bytes(Vec::with_capacity(RESERVED_BYTES))
    }
}

impl Track {
    /// A track to play back. To add to it, record what it plays into a new one.
    pub fn from_bytes(bytes: Vec<u8>) -> Self {
        Self { bytes, last_buttons: Buttons::NONE, frames_since_entry: 0 }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Adds a frame.
    pub fn push(&mut self, buttons: Buttons) {
        for button in GameButton::ALL {
            let held = buttons.held.has(button);
            let pressed = buttons.pressed.has(button);
            if pressed || held != self.last_buttons.held.has(button) {
                self.write(Change { button, held, pressed });
            }
        }
        self.last_buttons = buttons;
        self.frames_since_entry += 1;
    }

    fn write(&mut self, change: Change) {
        // Whole units of the wait go into bytes of their own, and the rest goes with the change.
        while self.frames_since_entry >= u32::from(WAIT_UNIT) {
            let units_left = self.frames_since_entry / u32::from(WAIT_UNIT);
            let units = units_left.min(MOST_WAIT_UNITS.into()) as u8;
            self.write_entry(Entry { wait: units * WAIT_UNIT, change: None });
        }
        self.write_entry(Entry { wait: self.frames_since_entry as u8, change: Some(change) });
    }

    fn write_entry(&mut self, entry: Entry) {
        self.bytes.push(entry.to_byte());
        self.frames_since_entry -= u32::from(entry.wait);
    }
}

/// A place in a [`Track`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playhead {
    next_byte: usize,
    frames_since_entry: u32,
    last_buttons: Buttons,
}

impl Playhead {
    /// The next frame's buttons. Past the end, those that were held stay held.
    pub fn read(&mut self, track: &Track) -> Buttons {
        let mut buttons = Buttons { held: self.last_buttons.held, ..Buttons::NONE };
        while let Some(&byte) = track.bytes.get(self.next_byte) {
            let entry = Entry::from_byte(byte);
            if self.frames_since_entry < u32::from(entry.wait) {
                break;
            }
            self.next_byte += 1;
            self.frames_since_entry = 0;
            if let Some(change) = entry.change {
                buttons.held.set(change.button, change.held);
                buttons.pressed.set(change.button, change.pressed);
            }
        }
        self.last_buttons = buttons;
        self.frames_since_entry += 1;
        buttons
    }
}
