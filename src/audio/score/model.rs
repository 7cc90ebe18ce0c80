//! A score that is ready to be played.

use std::time::Duration;

use retrace_hal::cards::ultrasound::Pan;

use crate::audio::instruments::{Drum, InstrumentId};
use crate::audio::units::{Decibels, Pitch, Ticks};

/// The most notes that sound at once, drums apart. The AdLib has six channels beside its drums,
/// and one is kept for effects.
pub const LINES: usize = 5;
const SECONDS_PER_MINUTE: f64 = 60.0;

/// One of the [`LINES`], which plays a note at a time. A voice that has chords takes several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line(pub usize);

impl Line {
    /// The first voice's first note, which is all that the PC speaker plays.
    pub const MELODY: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub pitch: Pitch,
    pub instrument: InstrumentId,
    pub level: Decibels,
    pub pan: Pan,
}

/// What a musician does: starts, bends or ends the note of one line, or hits a drum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Strike(Line, Note),
    /// Moves the sounding note to another pitch, as one step of a slide.
    Bend(Line, Pitch),
    Release(Line),
    Hit(Drum, Decibels),
}

impl Action {
    /// The same, louder or quieter.
    pub fn at_level(self, change: Decibels) -> Self {
        match self {
            Self::Strike(line, note) => {
                Self::Strike(line, Note { level: note.level + change, ..note })
            }
            Self::Hit(drum, level) => Self::Hit(drum, level + change),
            Self::Bend(..) | Self::Release(_) => self,
        }
    }

    /// Whether it is worth playing. A release always is.
    pub fn can_be_heard(self) -> bool {
        match self {
            Self::Strike(_, Note { level, .. }) | Self::Hit(_, level) => {
                level > Decibels::INAUDIBLE
            }
            Self::Bend(..) | Self::Release(_) => true,
        }
    }

    /// The same, so many semitones higher.
    pub fn transposed(self, semitones: f32) -> Self {
        let raised = |pitch: Pitch| Pitch(pitch.0 + semitones);
        match self {
            Self::Strike(line, note) => {
                Self::Strike(line, Note { pitch: raised(note.pitch), ..note })
            }
            Self::Bend(line, pitch) => Self::Bend(line, raised(pitch)),
            Self::Release(_) | Self::Hit(..) => self,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub at: Ticks,
    pub action: Action,
}

#[derive(Debug, PartialEq)]
pub struct Score {
    pub title: String,
    pub quarters_per_minute: u16,
    /// In order of time. Every note is released before the end.
    pub events: Vec<Event>,
    /// Never 0.
    pub length: Ticks,
}

impl Score {
    pub fn ticks_per_second(&self) -> f64 {
        f64::from(self.quarters_per_minute) * f64::from(Ticks::QUARTER_NOTE.0) / SECONDS_PER_MINUTE
    }

    /// How long it lasts at its written tempo.
    pub fn duration(&self) -> Duration {
        Duration::from_secs_f64(f64::from(self.length.0) / self.ticks_per_second())
    }
}
