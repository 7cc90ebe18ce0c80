//! One of the YM3812's nine channels: a note, and how its two operators are connected.
//!
//! An *operator* is an oscillator with an envelope. The *modulator* bends the phase of the
//! *carrier*, which is heard. A note's pitch is a ten-bit number, *F*, within an octave, the
//! *block*.

use super::envelope::Tick;
use super::operator::{Note, Operator};
use super::register;

// F's low byte is register A0h. Its high bits, the block and the key are in B0h.
const F_LOW_BITS: u16 = 0x00FF;
const F_HIGH_BITS: u8 = 0b0000_0011;
pub const BLOCK_BITS: u8 = 0b0001_1100;
pub const KEY: u8 = 0b0010_0000;
// The bits of register C0h.
const ADDITIVE: u8 = 0b0000_0001;
const FEEDBACK_BITS: u8 = 0b0000_1110;
/// The modulator's own output is shifted right by this less the feedback, so each step doubles it.
const FEEDBACK_SHIFT: u8 = 9;

#[derive(Clone, Debug, Default)]
pub struct Channel {
    pub modulator: Operator,
    pub carrier: Operator,
    pub note: Note,
    /// How much the modulator modulates itself, from 0 to 7.
    feedback: u8,
    /// Both operators are heard, side by side, and neither modulates the other.
    additive: bool,
}

impl Channel {
    /// Writes one of this channel's registers. `kind` is its number less the channel's, such as
    /// A0h.
    pub fn write(&mut self, kind: u8, value: u8) {
        match kind {
            register::FREQUENCY => self.note.f = (self.note.f & !F_LOW_BITS) | u16::from(value),
            register::KEY_BLOCK => {
                let high = u16::from(value & F_HIGH_BITS) << u8::BITS;
                self.note.f = high | (self.note.f & F_LOW_BITS);
                self.note.block = (value & BLOCK_BITS) >> BLOCK_BITS.trailing_zeros();
                self.note.key = value & KEY != 0;
            }
            register::CONNECTION => {
                self.feedback = (value & FEEDBACK_BITS) >> FEEDBACK_BITS.trailing_zeros();
                self.additive = value & ADDITIVE != 0;
            }
            _ => {}
        }
    }

    /// Runs both operators for one sample.
    #[inline(always)]
    pub fn run(&mut self, tick: Tick) {
        let feedback = match self.feedback {
            0 => 0,
            strength => self.modulator.last_two_outputs() >> (FEEDBACK_SHIFT - strength),
        };
        let modulator_output = self.modulator.run(tick, feedback);
        let modulation = if self.additive { 0 } else { modulator_output };
        self.carrier.run(tick, modulation);
    }

    /// What the channel adds to the mix when it is not a drum. The caller gives the `carrier`'s
    /// share, since in some channels that is a sample old.
    pub fn melodic_mix(&self, carrier: i32) -> i32 {
        if self.additive { carrier + self.modulator.audible() } else { carrier }
    }

    pub fn is_silent(&self) -> bool {
        // A modulator that is not heard cannot make a silent carrier sound. Its key may be a drum's.
        let is_modulator_silent =
            self.modulator.is_silent() || !(self.additive || self.modulator.is_drum);
        is_modulator_silent && self.carrier.is_silent()
    }
}
