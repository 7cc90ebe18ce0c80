//! The YM3812's four waveforms.
//!
//! The chip cannot multiply. It looks up the *logarithm* of a sine, adds the attenuation to that,
//! and looks the sum up in a table of powers of two. Logarithms here are in 256ths of a halving.

use std::f64::consts::FRAC_PI_2;
use std::sync::LazyLock;

/// Both tables have this size: the points in a quarter of a wave, and the steps in one halving.
const TABLE_SIZE: usize = 256;
const POINTS: usize = 4 * TABLE_SIZE;
/// The envelope's unit of 0.188 dB, as a logarithm.
const ATTENUATION_UNIT: u32 = 8;
/// A logarithm so large that nothing is left of the wave.
const NOTHING: u16 = 0x1000;
/// The table of powers runs from just under twice this down to this.
const SMALLEST_POWER: f64 = 1024.0;

#[derive(Clone, Copy, Debug, Default)]
pub enum Waveform {
    #[default]
    Sine,
    /// The negative half is silent.
    HalfSine,
    /// The negative half is turned up.
    Rectified,
    /// Only the rising quarter, twice.
    Sawlike,
}

impl Waveform {
    const ALL: [Self; 4] = [Self::Sine, Self::HalfSine, Self::Rectified, Self::Sawlike];

    pub fn from_register(value: u8) -> Self {
        Self::ALL[usize::from(value) % Self::ALL.len()]
    }

    fn point(self, phase: usize) -> Point {
        let quarter = phase / TABLE_SIZE;
        let is_falling = quarter % 2 == 1;
        let is_second_half = quarter >= 2;
        let within = phase % TABLE_SIZE;
        let from_zero = if is_falling { TABLE_SIZE - 1 - within } else { within };
        // The chip's table holds the sine at the middle of each step, so it is never 0.
        let sine = ((from_zero as f64 + 0.5) / TABLE_SIZE as f64 * FRAC_PI_2).sin();
        let logarithm = (-sine.log2() * TABLE_SIZE as f64).round() as u16;
        match self {
            Self::Sine if is_second_half => Point { logarithm, sign: -1 },
            Self::HalfSine if is_second_half => Point { logarithm: NOTHING, sign: 0 },
            Self::Sawlike if is_falling => Point { logarithm: NOTHING, sign: 0 },
            _ => Point { logarithm, sign: 0 },
        }
    }
}

#[derive(Clone, Copy)]
struct Point {
    logarithm: u16,
    /// All ones where the wave is negative. The chip negates by inverting the bits.
    sign: i16,
}

pub struct Tables {
    waves: [[Point; POINTS]; Waveform::ALL.len()],
    /// The amplitude for each logarithm within one halving.
    powers: [u16; TABLE_SIZE],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables {
    waves: Waveform::ALL.map(|waveform| std::array::from_fn(|phase| waveform.point(phase))),
    powers: std::array::from_fn(|logarithm| {
        let exponent = (TABLE_SIZE - 1 - logarithm) as f64 / TABLE_SIZE as f64;
        2 * (SMALLEST_POWER * exponent.exp2()).round() as u16
    }),
});

impl Tables {
    /// The first call computes them.
    pub fn get() -> &'static Self {
        &TABLES
    }

    /// An operator's output, from -4,085 to 4,084. A whole wave is 1,024 steps of `phase`.
    #[inline(always)]
    pub fn output(&self, waveform: Waveform, phase: u32, attenuation: u16) -> i32 {
        let point = self.waves[waveform as usize][phase as usize % POINTS];
        let logarithm = u32::from(point.logarithm) + ATTENUATION_UNIT * u32::from(attenuation);
        let halvings = logarithm / TABLE_SIZE as u32;
        // The sum of every attenuation is under 64 halvings, so the wide shift needs no guard.
        let size = u64::from(self.powers[logarithm as usize % TABLE_SIZE]) >> halvings;
        // XOR with all ones inverts the bits, and with 0 changes nothing.
        size as i32 ^ i32::from(point.sign)
    }
}
