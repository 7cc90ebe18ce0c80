//! What defines an instrument or a drum. The head of `music/instruments.txt` explains each value.
//!
//! The FM chip makes a note from two *operators*, which are oscillators with an envelope: the
//! *modulator* bends the wave of the *carrier*, which is heard.

use crate::audio::units::{Decibels, Pitch};

#[derive(Default)]
pub struct Orchestra {
    pub instruments: Vec<Instrument>,
    /// In the order of [`Drum::ALL`].
    pub drums: [DrumSound; Drum::ALL.len()],
}

#[derive(Default)]
pub struct Instrument {
    pub name: String,
    pub patch: Patch,
    pub timbre: Timbre,
}

/// The five drums of the FM chip's rhythm mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drum {
    Kick,
    Snare,
    Tom,
    Cymbal,
    Hat,
}

impl Drum {
    pub const ALL: [Self; 5] = [Self::Kick, Self::Snare, Self::Tom, Self::Cymbal, Self::Hat];

    pub fn name(self) -> &'static str {
        match self {
            Self::Kick => "kick",
            Self::Snare => "snare",
            Self::Tom => "tom",
            Self::Cymbal => "cymbal",
            Self::Hat => "hat",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|drum| drum.name() == name)
    }
}

#[derive(Default)]
pub struct DrumSound {
    /// All but the kick are one operator, which is given as the carrier.
    pub patch: Patch,
    /// What its FM channel is tuned to, unless it shares another drum's.
    pub pitch: Option<Pitch>,
    pub stroke: Stroke,
}

/// The settings of one channel of the FM chip.
#[derive(Default)]
pub struct Patch {
    pub modulator: Operator,
    pub carrier: Operator,
    /// How much the modulator modulates itself, from 0 to 7.
    pub feedback: u8,
}

/// The fields of one FM operator's registers, as the chip counts them.
#[derive(Default)]
pub struct Operator {
    /// Its frequency over the note's. 0 is a half.
    pub ratio: u8,
    /// In steps of 0.75 dB below the loudest.
    pub level: u8,
    pub attack: u8,
    pub decay: u8,
    pub sustain: u8,
    pub release: u8,
    pub wave: u8,
    /// The note stays at its sustain level while the key is down.
    pub holds: bool,
    pub vibrato: bool,
    pub tremolo: bool,
}

/// A recipe for a pitched sample, which begins with one spectrum and settles into another.
#[derive(Default)]
pub struct Timbre {
    /// The strengths of the harmonics at first, from the lowest.
    pub strike: Vec<f32>,
    /// And once it has settled.
    pub body: Vec<f32>,
    /// The cycles that it takes to reach its full strength.
    pub swell_cycles: f32,
    /// The cycles in which the strike loses two thirds of its share.
    pub settle_cycles: f32,
    /// How fast it dies away while its key is down, and after that.
    pub fade_per_second: Decibels,
    pub release_per_second: Decibels,
    pub level: Decibels,
}

/// A recipe for a drum's sample: a falling tone, and noise.
#[derive(Default)]
pub struct Stroke {
    pub from_hz: f32,
    pub to_hz: f32,
    /// The noise's share, from 0 to 1.
    pub noise: f32,
    /// How much of the noise's low end is cut, from 0 to 1.
    pub thinness: f32,
    pub seconds: f32,
    pub level: Decibels,
    /// From 0 (left) to 15 (right).
    pub pan: u8,
}
