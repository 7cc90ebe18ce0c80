//! A pitch in the chip's own terms, and the writes that start and end a note.

use super::channel::{BLOCK_BITS, KEY};
use super::{RATE_HZ, register};
use crate::cards::CardWrite;

/// A note's pitch is F x the chip's rate / 2^(20 - block), and F has ten bits.
const PHASE_BITS: i32 = 20;
const LARGEST_F: f64 = 1023.0;
const HIGHEST_BLOCK: u8 = 7;

/// Registers A0h and B0h: a channel's F and block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frequency {
    low_f: u8,
    block_and_high_f: u8,
}

impl Frequency {
    /// The nearest that the chip has to a pitch. Its highest is 6,208 Hz.
    pub fn nearest(hertz: f64) -> Self {
        // The lowest block that can hold the note gives the largest F, and so the truest pitch.
        let mut f = hertz * 2_f64.powi(PHASE_BITS) / f64::from(RATE_HZ);
        let mut block = 0;
        while f > LARGEST_F && block < HIGHEST_BLOCK {
            f /= 2.0;
            block += 1;
        }
        let [high_f, low_f] = (f.min(LARGEST_F).round() as u16).to_be_bytes();
        Self { low_f, block_and_high_f: block << BLOCK_BITS.trailing_zeros() | high_f }
    }

    /// The writes that give `channel` this pitch with its key up, as a drum wants it.
    pub fn tune(self, channel: u8) -> [CardWrite; 2] {
        [self.low_bits(channel), self.release(channel)]
    }

    /// The writes that start a note on `channel`, or bend the one that it is playing.
    pub fn press(self, channel: u8) -> [CardWrite; 2] {
        let value = KEY | self.block_and_high_f;
        [self.low_bits(channel), CardWrite::Fm { register: register::KEY_BLOCK + channel, value }]
    }

    /// The write that ends the note. It keeps its pitch as it dies away.
    pub fn release(self, channel: u8) -> CardWrite {
        CardWrite::Fm { register: register::KEY_BLOCK + channel, value: self.block_and_high_f }
    }

    fn low_bits(self, channel: u8) -> CardWrite {
        CardWrite::Fm { register: register::FREQUENCY + channel, value: self.low_f }
    }
}
