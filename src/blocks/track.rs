//! One player's buttons over time, at about a byte for each change.
//!
//! A byte below 240 is `24 x wait + 4 x button + state`: wait 0 to 9 frames, then give a button a
//! state, whose bit 0 is "held" and bit 1 "pressed". A byte `240 + n` only waits, `10 x (n + 1)` frames.

use super::rules::{Buttons, GameButton};

const STATES: u8 = 4;
const CHANGES: u8 = STATES * GameButton::ALL.len() as u8;
const SHORT_WAITS: u8 = 10;
const FIRST_LONG_WAIT: u8 = CHANGES * SHORT_WAITS;
const LONG_WAITS: u32 = 256 - FIRST_LONG_WAIT as u32;
/// Hours of play, so that recording a frame does not allocate.
const RESERVED_BYTES: usize = 256 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    bytes: Vec<u8>,
    last: Buttons,
    frames_since_change: u32,
}

impl Default for Track {
    fn default() -> Self {
        Self::from_bytes(Vec::with_capacity(RESERVED_BYTES))
    }
}

impl Track {
    /// A track to play back. To add to it, record what it plays into a new one.
    pub fn from_bytes(bytes: Vec<u8>) -> Self {
        Self { bytes, last: Buttons::NONE, frames_since_change: 0 }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn push(&mut self, input: Buttons) {
        for (number, button) in (0..).zip(GameButton::ALL) {
            let (held, pressed) = (input.held.has(button), input.pressed.has(button));
            if pressed || held != self.last.held.has(button) {
                let wait = self.write_long_waits();
                self.bytes.push(
                    CHANGES * wait + STATES * number + u8::from(held) + 2 * u8::from(pressed),
                );
            }
        }
        self.last = input;
        self.frames_since_change += 1;
    }

    /// Returns the short wait that is left.
    fn write_long_waits(&mut self) -> u8 {
        let mut wait = std::mem::take(&mut self.frames_since_change);
        while wait >= SHORT_WAITS.into() {
            let tens = (wait / u32::from(SHORT_WAITS)).min(LONG_WAITS);
            self.bytes.push(FIRST_LONG_WAIT + (tens - 1) as u8);
            wait -= tens * u32::from(SHORT_WAITS);
        }
        wait as u8
    }
}

/// A place in a [`Track`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playhead {
    next_byte: usize,
    waited: u32,
    last: Buttons,
}

impl Playhead {
    /// The next frame's buttons. Past the end they stay as they were.
    pub fn read(&mut self, track: &Track) -> Buttons {
        let mut input = Buttons { held: self.last.held, ..Buttons::NONE };
        while let Some(&byte) = track.bytes.get(self.next_byte) {
            let long_wait = byte.checked_sub(FIRST_LONG_WAIT).map(|tens| (tens + 1) * SHORT_WAITS);
            if self.waited < long_wait.unwrap_or(byte / CHANGES).into() {
                break;
            }
            (self.next_byte, self.waited) = (self.next_byte + 1, 0);
            if long_wait.is_none() {
                let button = GameButton::ALL[usize::from(byte % CHANGES / STATES)];
                input.held.set(button, byte & 1 != 0);
                input.pressed.set(button, byte & 2 != 0);
            }
        }
        (self.last, self.waited) = (input, self.waited + 1);
        input
    }
}
