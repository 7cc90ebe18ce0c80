//! A score as it was written, in sections, and how those become one list of events.

use std::collections::HashMap;
use std::rc::Rc;

use retrace_hal::cards::ultrasound::Pan;

use super::model::{Action, Event, LINES, Line, Note, Score};
use crate::audio::instruments::{Drum, InstrumentId};
use crate::audio::notation::{Cause, NotationError};
use crate::audio::units::{Decibels, Pitch, Ticks};

/// The limit on a score's events. A piece of a minute and a half has about 4,000.
pub const MOST_EVENTS: usize = 200_000;
/// The ticks from one step of a slide to the next, which is about a frame at a usual tempo.
const SLIDE_STEP: usize = 3;

/// A `voice` line.
pub struct Voice {
    pub name: String,
    pub instrument: InstrumentId,
    pub level: Decibels,
    pub pan: Pan,
    /// Which of the score's `LINES` are its own. Each sounds one note of a chord.
    pub lines: std::ops::Range<usize>,
}

/// One note as written, or one note of a chord.
#[derive(Clone, Copy)]
pub struct WrittenNote {
    pub at: Ticks,
    /// How long its key is down.
    pub held: Ticks,
    /// Its place in its chord, from 0.
    pub rank: usize,
    pub pitch: Pitch,
    pub slides_to: Option<Pitch>,
    /// `None` for the voice's own.
    pub instrument: Option<InstrumentId>,
    pub level: Decibels,
}

/// What one voice plays in one section.
#[derive(Clone, Default)]
pub struct Part {
    pub notes: Vec<WrittenNote>,
    pub length: Ticks,
}

/// What one drum plays. It is repeated to fill its section.
#[derive(Clone, Default)]
pub struct Pattern {
    pub hits: Vec<(Ticks, Decibels)>,
    pub length: Ticks,
}

/// The parts are shared, so that a section that is `like` another costs next to nothing.
#[derive(Clone, Default)]
pub struct Section {
    /// By the number of the voice.
    pub parts: [Option<Rc<Part>>; LINES],
    /// By the number of the drum.
    pub patterns: [Option<Rc<Pattern>>; Drum::ALL.len()],
}

impl Section {
    /// That of its longest part or pattern.
    pub fn length(&self) -> Ticks {
        let parts = self.parts.iter().flatten().map(|part| part.length);
        let patterns = self.patterns.iter().flatten().map(|pattern| pattern.length);
        parts.chain(patterns).max().unwrap_or_default()
    }
}

/// An entry of the `order` line.
pub struct Turn {
    /// Where it stands in the text, for errors.
    pub line: usize,
    pub section: String,
    pub semitones_up: f32,
}

#[derive(Default)]
pub struct Sheet {
    pub title: String,
    pub quarters_per_minute: u16,
    /// `None` in free time, which effects use: no bars are counted, and no pattern repeats.
    pub bar: Option<Ticks>,
    pub voices: Vec<Voice>,
    pub sections: HashMap<String, Section>,
    pub order: Vec<Turn>,
}

impl Sheet {
    /// The whole piece, in its order.
    pub fn arrange(&self) -> Result<Score, NotationError> {
        let mut score = self.blank_score();
        for turn in &self.order {
            let appended = self.append(&mut score, &turn.section, turn.semitones_up);
            appended.map_err(|cause| NotationError { line: turn.line, cause })?;
        }
        if self.order.is_empty() {
            return Err(NotationError { line: 1, cause: "the score has no section".into() });
        }
        Ok(score)
    }

    /// One section alone.
    pub fn excerpt(&self, section: &str) -> Result<Score, Cause> {
        let mut score = self.blank_score();
        self.append(&mut score, section, 0.0)?;
        Ok(score)
    }

    fn blank_score(&self) -> Score {
        Score {
            title: self.title.clone(),
            quarters_per_minute: self.quarters_per_minute,
            events: Vec::new(),
            length: Ticks(0),
        }
    }

    fn append(&self, score: &mut Score, name: &str, semitones_up: f32) -> Result<(), Cause> {
        /// About ten hours at a usual tempo.
        const MOST_WHOLE_NOTES: u32 = 20_000;
        let Some(section) = self.sections.get(name) else {
            return Err(format!("there is no section {}", crate::files::excerpt(name)));
        };
        let start = score.length;
        score.length = start + section.length();
        if score.length.0 > MOST_WHOLE_NOTES * Ticks::WHOLE_NOTE.0 {
            return Err(format!(
                "the piece is longer than the limit of {MOST_WHOLE_NOTES} whole notes"
            ));
        }
        let first = score.events.len();
        for event in self.events_of(section) {
            if score.events.len() == MOST_EVENTS {
                return Err(format!("the piece has more than the limit of {MOST_EVENTS} events"));
            }
            score.events.push(Event {
                at: start + event.at,
                action: event.action.transposed(semitones_up),
            });
        }
        score.events[first..].sort_by_key(|event| event.at);
        Ok(())
    }

    /// A section's events, voice by voice and then drum by drum.
    fn events_of<'a>(&'a self, section: &'a Section) -> impl Iterator<Item = Event> + 'a {
        let length = section.length();
        let notes = self.voices.iter().zip(&section.parts).flat_map(|(voice, part)| {
            part.iter().flat_map(|part| &part.notes).flat_map(move |note| note_events(voice, *note))
        });
        let hits = Drum::ALL.into_iter().zip(&section.patterns).flat_map(move |(drum, pattern)| {
            pattern.iter().flat_map(move |pattern| self.drum_events(drum, pattern, length))
        });
        notes.chain(hits)
    }

    fn drum_events(
        &self,
        drum: Drum,
        pattern: &Pattern,
        section: Ticks,
    ) -> impl Iterator<Item = Event> {
        let repeats = if self.bar.is_some() { section.0 / pattern.length.0 } else { 1 };
        (0..repeats).flat_map(move |repeat| {
            let start = Ticks(repeat * pattern.length.0);
            pattern
                .hits
                .iter()
                .map(move |&(at, level)| Event { at: start + at, action: Action::Hit(drum, level) })
        })
    }
}

/// A note's strike, the steps of any slide, and its release.
fn note_events(voice: &Voice, written: WrittenNote) -> impl Iterator<Item = Event> + use<> {
    let line = Line(voice.lines.start + written.rank);
    let note = Note {
        pitch: written.pitch,
        instrument: written.instrument.unwrap_or(voice.instrument),
        level: voice.level + written.level,
        pan: voice.pan,
    };
    let strike = Event { at: written.at, action: Action::Strike(line, note) };
    let bends = written.slides_to.into_iter().flat_map(move |end| {
        (0..written.held.0).step_by(SLIDE_STEP).skip(1).map(move |elapsed| {
            let share = elapsed as f32 / written.held.0 as f32;
            let pitch = Pitch(note.pitch.0 + (end.0 - note.pitch.0) * share);
            Event { at: written.at + Ticks(elapsed), action: Action::Bend(line, pitch) }
        })
    });
    let release = Event { at: written.at + written.held, action: Action::Release(line) };
    std::iter::once(strike).chain(bends).chain([release])
}
