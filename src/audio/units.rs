//! The quantities of music.

use std::ops::Add;

use retrace_hal::speaker::Volume;

const SEMITONES_PER_OCTAVE: f32 = 12.0;
const CONCERT_A: Pitch = Pitch(69.0);
const CONCERT_A_HZ: f64 = 440.0;
/// The semitones from C up to each of the notes A to G.
const LETTER_SEMITONES: [f32; 7] = [9.0, 11.0, 0.0, 2.0, 4.0, 5.0, 7.0];

/// A time or a length in a score, in 384ths of a whole note.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticks(pub u32);

impl Ticks {
    /// It divides evenly into dotted 64th notes, and into triplets.
    pub const WHOLE_NOTE: Self = Self(384);
    pub const QUARTER_NOTE: Self = Self(Self::WHOLE_NOTE.0 / 4);
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Semitones, numbered as in MIDI: middle C is 60. A slide passes through the fractions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pitch(pub f32);

impl Pitch {
    /// Reads a name such as `c4` (middle C), `f#3` or `bb5`, in an octave from 1 to 7.
    pub fn named(name: &str) -> Option<Self> {
        let (letter, accidental, octave) = match *name.as_bytes() {
            [letter, octave] => (letter, 0.0, octave),
            [letter, b'#', octave] => (letter, 1.0, octave),
            [letter, b'b', octave] => (letter, -1.0, octave),
            _ => return None,
        };
        if !(b'a'..=b'g').contains(&letter) || !(b'1'..=b'7').contains(&octave) {
            return None;
        }
        // MIDI's numbers begin an octave below octave 0.
        let octaves = f32::from(octave - b'0' + 1);
        let semitones = LETTER_SEMITONES[usize::from(letter - b'a')] + accidental;
        Some(Self(octaves * SEMITONES_PER_OCTAVE + semitones))
    }

    pub fn hertz(self) -> f64 {
        CONCERT_A_HZ * f64::from((self.0 - CONCERT_A.0) / SEMITONES_PER_OCTAVE).exp2()
    }
}

/// A loudness beside another. 0 leaves it as it is, and less is quieter.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Decibels(pub f32);

impl Decibels {
    /// Nothing quieter than this is worth playing.
    pub const INAUDIBLE: Self = Self(-48.0);
    /// A volume's amplitude is its square, so a tenth of the volume is 40 dB down.
    const PER_DECADE_OF_VOLUME: f32 = 40.0;
    const PER_DECADE_OF_GAIN: f32 = 20.0;

    /// What a setting takes off the full volume.
    pub fn of(volume: Volume) -> Self {
        Self(Self::PER_DECADE_OF_VOLUME * (f32::from(volume.percent()) / 100.0).log10())
    }

    /// What an amplitude is multiplied by.
    pub fn gain(self) -> f32 {
        10_f32.powf(self.0 / Self::PER_DECADE_OF_GAIN)
    }

    /// `volume`, changed by this much.
    pub fn applied_to(self, volume: Volume) -> Volume {
        // The amplitude is the volume's square, so the volume changes by the gain's square root.
        Volume::from_percent((f32::from(volume.percent()) * self.gain().sqrt()).round() as u8)
    }
}

impl Add for Decibels {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
