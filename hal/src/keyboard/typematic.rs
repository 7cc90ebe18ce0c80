//! The delay and the rate with which a held key repeats.

use crate::clock::Frames;

const MICROS_PER_SECOND: u32 = 1_000_000;
const DELAY_STEP_MICROS: u64 = 250_000;
/// The keyboard counts its period in 240ths of a second.
const PERIOD_STEP_MICROS: u64 = 4_167;
/// A PS/2's default: a delay of 500 ms, and then 10.9 repeats a second.
const DEFAULT_PARAMETER: u8 = 0x2B;

/// How a held key repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typematic {
    delay_micros: u64,
    period_micros: u64,
}

impl Typematic {
    /// The setting for a parameter of the keyboard's command F3h. Bits 5 and 6 choose a delay of
    /// 250 to 1,000 ms, and bits 0 to 4 a rate from 30 down to 2 a second.
    pub const fn from_command(parameter: u8) -> Self {
        let parameter = parameter as u64;
        let delay_steps = ((parameter >> 5) & 0b11) + 1;
        // The period is a tiny floating-point number: 8 to 15 steps, doubled up to three times.
        let mantissa = 8 + (parameter & 0b111);
        let doublings = (parameter >> 3) & 0b11;
        Self {
            delay_micros: delay_steps * DELAY_STEP_MICROS,
            period_micros: (mantissa << doublings) * PERIOD_STEP_MICROS,
        }
    }

    /// Whether a key repeats in the frame in which it has been held for `held`.
    pub(super) fn repeats_at(self, held: Frames) -> bool {
        held > Frames(0) && self.repeats_within(held) > self.repeats_within(Frames(held.0 - 1))
    }

    /// The repeats that a key has made after being held for `held`.
    fn repeats_within(self, held: Frames) -> u64 {
        // Counting to the middle of the frame rounds each repeat to the nearest frame.
        let frame_start = held.ticks(MICROS_PER_SECOND);
        let frame_end = Frames(held.0 + 1).ticks(MICROS_PER_SECOND);
        match frame_start.midpoint(frame_end).checked_sub(self.delay_micros) {
            Some(past_delay) => 1 + past_delay / self.period_micros,
            None => 0,
        }
    }
}

impl Default for Typematic {
    /// 500 ms, then 10.9 a second.
    fn default() -> Self {
        Self::from_command(DEFAULT_PARAMETER)
    }
}
