//! One player's buttons over time, at about a byte for each change.
//!
//! Under the classic rules a byte below 240 is `24 x wait + 4 x button + state`: wait 0 to 9 frames,
//! then give a button a state, whose bit 0 is "held" and bit 1 "pressed". A byte `240 + n` only
//! waits, `10 x (n + 1)` frames. The modern rules have a seventh button, so there the numbers 24, 240
//! and 10 are 28, 252 and 9.

use super::rules::{Buttons, GameButton, RuleSet};

const HELD_BIT: u8 = 0b01;
const PRESSED_BIT: u8 = 0b10;
/// The combinations of those two bits.
const STATES: u8 = 4;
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

/// How entries are written as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Code {
    /// It records so many of [`GameButton::ALL`].
    buttons: u8,
    /// Long waits come in units of this many frames, and a change can wait for any fewer.
    wait_unit: u8,
}

impl Code {
    fn of(rule_set: RuleSet) -> Self {
        match rule_set {
            RuleSet::Classic => Self { buttons: 6, wait_unit: 10 },
            RuleSet::Modern => Self { buttons: 7, wait_unit: 9 },
        }
    }

    /// Each button in each state.
    fn changes(self) -> u8 {
        STATES * self.buttons
    }

    fn first_wait_byte(self) -> u8 {
        self.changes() * self.wait_unit
    }

    /// The most units that one byte can wait.
    fn most_wait_units(self) -> u8 {
        u8::MAX - self.first_wait_byte() + 1
    }

    fn encode(self, entry: Entry) -> u8 {
        let Some(change) = entry.change else {
            let units = entry.wait / self.wait_unit;
            return self.first_wait_byte() + (units - 1);
        };
        let mut state = 0;
        if change.held {
            state |= HELD_BIT;
        }
        if change.pressed {
            state |= PRESSED_BIT;
        }
        self.changes() * entry.wait + STATES * change.button as u8 + state
    }

    fn decode(self, byte: u8) -> Entry {
        if byte >= self.first_wait_byte() {
            let units = byte - self.first_wait_byte() + 1;
            return Entry { wait: units * self.wait_unit, change: None };
        }
        let button_number = byte % self.changes() / STATES;
        let state = byte % STATES;
        let change = Change {
            button: GameButton::ALL[usize::from(button_number)],
            held: state & HELD_BIT != 0,
            pressed: state & PRESSED_BIT != 0,
        };
        Entry { wait: byte / self.changes(), change: Some(change) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    bytes: Vec<u8>,
    code: Code,
    /// The latest frame's.
    last_buttons: Buttons,
    /// The wait that has passed and is not yet written.
    frames_since_entry: u32,
}

impl Track {
    pub fn new(rule_set: RuleSet) -> Self {
        Self::from_bytes(Vec::with_capacity(RESERVED_BYTES), rule_set)
    }

    /// A track to play back. Unless `bytes` is empty, add to it only by recording what it plays into
    /// a new one.
    pub fn from_bytes(bytes: Vec<u8>, rule_set: RuleSet) -> Self {
        Self { bytes, code: Code::of(rule_set), last_buttons: Buttons::NONE, frames_since_entry: 0 }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Adds a frame.
    pub fn push(&mut self, buttons: Buttons) {
        for &button in &GameButton::ALL[..usize::from(self.code.buttons)] {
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
        let wait_unit = self.code.wait_unit;
        // Whole units of the wait go into bytes of their own, and the rest goes with the change.
        while self.frames_since_entry >= u32::from(wait_unit) {
            let units_left = self.frames_since_entry / u32::from(wait_unit);
            let units = units_left.min(self.code.most_wait_units().into()) as u8;
            self.write_entry(Entry { wait: units * wait_unit, change: None });
        }
        self.write_entry(Entry { wait: self.frames_since_entry as u8, change: Some(change) });
    }

    fn write_entry(&mut self, entry: Entry) {
        self.bytes.push(self.code.encode(entry));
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
            let entry = track.code.decode(byte);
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
