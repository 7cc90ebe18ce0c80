//! Reads a score's statements: its heading, its voices, its sections and their order.
//!
//! `docs/music.md` has the notation. A voice's `lines` are the notes that it can sound at once, and
//! a plain `line` is a line's number in the text. A `Turn` is one playing of a section.

use std::rc::Rc;

use retrace_hal::cards::ultrasound::Pan;

use super::bars::{PartReader, PatternReader, read_length};
use super::model::LINES;
use super::sheet::{Part, Section, Sheet, Turn, Voice};
use crate::audio::instruments::{Drum, InstrumentId};
use crate::audio::notation::{self, Cause, NotationError, Statement, Words};
use crate::audio::units::{Decibels, Ticks};
use crate::files::{excerpt, printable};

/// In quarter notes a minute.
const USUAL_TEMPO: u16 = 120;
const TEMPOS: std::ops::RangeInclusive<u16> = 30..=400;
/// In decibels.
const LEVELS: std::ops::RangeInclusive<f32> = -40.0..=12.0;
/// In semitones.
const TRANSPOSITIONS: std::ops::RangeInclusive<i8> = -12..=12;
const BEATS: std::ops::RangeInclusive<u32> = 1..=16;

/// The section that is being read.
struct OpenSection {
    name: String,
    line: usize,
    /// What it took from the section that it is `like`.
    inherited: Section,
    parts: [Option<Written>; LINES],
    patterns: [Option<PatternReader>; Drum::ALL.len()],
}

/// How a voice's part is given. A voice is known by its place among the `voice` lines.
enum Written {
    Notes(PartReader),
    /// It repeats another voice, a little later.
    Echo {
        leader: usize,
        delay: Ticks,
    },
    Silent,
}

struct Reader {
    sheet: Sheet,
    open: Option<OpenSection>,
    /// The sections as they were written, for a score that has no `order`.
    written_order: Vec<Turn>,
}

pub fn read_sheet(source: &str) -> Result<Sheet, NotationError> {
    let sheet = Sheet {
        quarters_per_minute: USUAL_TEMPO,
        bar: Some(Ticks::WHOLE_NOTE),
        ..Sheet::default()
    };
    let mut reader = Reader { sheet, open: None, written_order: Vec::new() };
    for (index, statement) in notation::statements(source).iter().enumerate() {
        if statement.words().next() == Some("section") {
            reader.close_section()?;
        }
        reader.read(statement, index == 0).map_err(|cause| statement.error(cause))?;
    }
    reader.close_section()?;
    if reader.sheet.order.is_empty() {
        reader.sheet.order = reader.written_order;
    }
    Ok(reader.sheet)
}

impl Reader {
    fn read(&mut self, statement: &Statement<'_>, is_first: bool) -> Result<(), Cause> {
        let mut words = statement.words();
        let keyword = words.word("a keyword")?;
        match keyword {
            "title" => {
                let (_, title) = statement.text.split_once(char::is_whitespace).unwrap_or_default();
                self.sheet.title = printable(title.trim());
            }
            // The credit is for those who read the score.
            "by" => {}
            "tempo" | "time" | "voice" if !self.written_order.is_empty() => {
                return Err(format!("`{keyword}` must come before the first section"));
            }
            "tempo" => {
                self.sheet.quarters_per_minute = words.number("the tempo", TEMPOS)?;
                words.end()?;
            }
            "time" => self.sheet.bar = read_time(words)?,
            "voice" => self.read_voice(words)?,
            "section" => self.open_section(words, statement.line)?,
            "order" => {
                for word in words {
                    self.sheet.order.push(read_turn(word, statement.line)?);
                }
            }
            // People put a title on top, without the keyword.
            _ if is_first => self.sheet.title = printable(statement.text),
            name => self.read_music(name, words)?,
        }
        Ok(())
    }

    fn read_voice(&mut self, mut words: Words<'_>) -> Result<(), Cause> {
        let name = words.word("the voice's name")?;
        if self.voice_named(name).is_ok() || Drum::named(name).is_some() {
            return Err(format!("there is a voice or a drum called {} already", excerpt(name)));
        }
        let first_line = self.sheet.voices.last().map_or(0, |voice| voice.lines.end);
        let mut voice = Voice {
            name: name.to_owned(),
            instrument: InstrumentId::named(words.word("the voice's instrument")?)?,
            level: Decibels(0.0),
            pan: Pan::CENTRE,
            lines: first_line..first_line + 1,
        };
        while let Some(option) = words.next() {
            match option {
                "level" => voice.level = Decibels(words.number("the level", LEVELS)?),
                "pan" => voice.pan = Pan(words.number("the pan", 0..=Pan::RIGHT.0)?),
                "notes" => {
                    voice.lines.end = first_line + words.number("the number of notes", 1..=LINES)?
                }
                _ => return Err(format!("{} is not one of level, pan and notes", excerpt(option))),
            }
        }
        if voice.lines.end > LINES {
            return Err(format!("the voices together may play {LINES} notes at once, at most"));
        }
        self.sheet.voices.push(voice);
        Ok(())
    }

    fn open_section(&mut self, mut words: Words<'_>, line: usize) -> Result<(), Cause> {
        let name = words.word("the section's name")?.to_owned();
        if self.sheet.sections.contains_key(&name) {
            return Err(format!("there is a section {} already", excerpt(&name)));
        }
        let mut inherited = Section::default();
        if words.accept("like") {
            let model = words.word("the other section's name")?;
            let found = self.sheet.sections.get(model).cloned();
            inherited =
                found.ok_or_else(|| format!("no section {} comes before this", excerpt(model)))?;
        }
        self.written_order.push(Turn { line, section: name.clone(), semitones_up: 0.0 });
        self.open = Some(OpenSection {
            name,
            line,
            inherited,
            parts: Default::default(),
            patterns: Default::default(),
        });
        words.end()
    }

    /// Reads a line that starts with the `name` of a voice or a drum.
    fn read_music(&mut self, name: &str, mut words: Words<'_>) -> Result<(), Cause> {
        const NO_SECTION: &str = "notes must come after a `section` line";
        if let Some(drum) = Drum::named(name) {
            let open = self.open.as_mut().ok_or(NO_SECTION)?;
            return open.patterns[drum as usize]
                .get_or_insert_default()
                .read(words, self.sheet.bar);
        }
        let voice = self.voice_named(name)?;
        let whole_part = if words.accept("silent") {
            Some(Written::Silent)
        } else if words.accept("echoes") {
            let leader = self.voice_named(words.word("the voice to echo")?)?;
            Some(Written::Echo { leader, delay: read_length(words.word("the echo's delay")?)? })
        } else {
            None
        };
        let part = &mut self.open.as_mut().ok_or(NO_SECTION)?.parts[voice];
        match (part.as_mut(), whole_part) {
            (None, Some(whole_part)) => {
                *part = Some(whole_part);
                words.end()
            }
            (None | Some(Written::Notes(_)), None) => {
                let mut reader = match part.take() {
                    Some(Written::Notes(reader)) => reader,
                    _ => PartReader::default(),
                };
                reader.read(words, self.sheet.bar, self.sheet.voices[voice].lines.len())?;
                *part = Some(Written::Notes(reader));
                Ok(())
            }
            _ => Err(format!("{} has its part in this section already", excerpt(name))),
        }
    }

    fn voice_named(&self, name: &str) -> Result<usize, Cause> {
        let found = self.sheet.voices.iter().position(|voice| voice.name == name);
        found.ok_or_else(|| {
            format!("{} is no keyword, no drum, and no voice that has been declared", excerpt(name))
        })
    }

    fn close_section(&mut self) -> Result<(), NotationError> {
        let Some(open) = self.open.take() else { return Ok(()) };
        let section = open.finish();
        self.check_lengths(&section).map_err(|cause| NotationError { line: open.line, cause })?;
        self.sheet.sections.insert(open.name, section);
        Ok(())
    }

    /// Every voice must fill the section, and every drum's pattern must go into it evenly.
    fn check_lengths(&self, section: &Section) -> Result<(), Cause> {
        let length = section.length();
        if length == Ticks(0) {
            return Err("this section is empty".into());
        }
        let Some(bar) = self.sheet.bar else { return Ok(()) };
        let mismatch = |name: &str, own: Ticks| {
            Err(format!(
                "{} has {} bars, and the section has {}",
                excerpt(name),
                own.0 / bar.0,
                length.0 / bar.0
            ))
        };
        for (voice, part) in self.sheet.voices.iter().zip(&section.parts) {
            match part {
                Some(part) if part.length != length => return mismatch(&voice.name, part.length),
                _ => {}
            }
        }
        for (drum, pattern) in Drum::ALL.iter().zip(&section.patterns) {
            match pattern {
                Some(pattern) if !length.0.is_multiple_of(pattern.length.0) => {
                    return mismatch(drum.name(), pattern.length);
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl OpenSection {
    fn finish(&self) -> Section {
        let mut section = self.inherited.clone();
        for (part, written) in section.parts.iter_mut().zip(&self.parts) {
            match written {
                Some(Written::Notes(reader)) => *part = Some(Rc::new(reader.part().clone())),
                Some(Written::Silent) => *part = None,
                Some(Written::Echo { .. }) | None => {}
            }
        }
        // Echoes go last, so that one may be written above the voice that it follows.
        for (voice, written) in self.parts.iter().enumerate() {
            if let &Some(Written::Echo { leader, delay }) = written {
                section.parts[voice] =
                    section.parts[leader].as_ref().map(|part| Rc::new(echo(part, delay)));
            }
        }
        for (pattern, reader) in section.patterns.iter_mut().zip(&self.patterns) {
            if let Some(reader) = reader {
                // A line with no bars on it silences a drum that the section has inherited.
                let is_empty = reader.pattern().length == Ticks(0);
                *pattern = if is_empty { None } else { Some(Rc::new(reader.pattern().clone())) };
            }
        }
        section
    }
}

/// The top notes of `leader`, later, on the echoing voice's own instrument, and cut at the end.
fn echo(leader: &Part, delay: Ticks) -> Part {
    let last_tick = Ticks(leader.length.0.saturating_sub(1));
    let mut notes = Vec::new();
    for mut note in leader.notes.iter().copied().filter(|note| note.rank == 0) {
        note.at = note.at + delay;
        if note.at < last_tick {
            note.held = note.held.min(Ticks(last_tick.0 - note.at.0));
            note.instrument = None;
            notes.push(note);
        }
    }
    Part { notes, length: leader.length }
}

/// Reads `3/4` or the like as the length of a bar, or `free` as none.
fn read_time(mut words: Words<'_>) -> Result<Option<Ticks>, Cause> {
    let written = words.word("the time signature")?;
    words.end()?;
    if written == "free" {
        return Ok(None);
    }
    let (beats, beat) = written.split_once('/').ok_or("write the time as 4/4, 6/8 or free")?;
    Ok(Some(Ticks(notation::number(beats, "the beats in a bar", BEATS)? * read_length(beat)?.0)))
}

/// Reads a section's name, or `verse:+2` for that section two semitones higher.
fn read_turn(word: &str, line: usize) -> Result<Turn, Cause> {
    let (section, semitones) = word.split_once(':').unwrap_or((word, "0"));
    let semitones = notation::number(semitones, "the transposition", TRANSPOSITIONS)?;
    Ok(Turn { line, section: section.to_owned(), semitones_up: semitones.into() })
}
