//! The music on a line of a score: a voice's notes, such as `c5/4 e5/8 g5 c6+e5/2 | % |`, or a
//! drum's strokes, such as `x..xx.x. | % |`.
//!
//! `c5/4` is a C in octave 5 that lasts a quarter note, `+` joins a chord, `|` ends a bar and `%`
//! repeats one. For a drum `x` is a stroke, `o` a soft one and `.` a rest. `docs/music.md` has it
//! all.

use super::sheet::{MOST_EVENTS, Part, Pattern, WrittenNote};
use crate::audio::instruments::InstrumentId;
use crate::audio::notation::{Cause, Words};
use crate::audio::units::{Decibels, Pitch, Ticks};
use crate::files::excerpt;

const BAR_LINE: &str = "|";
const SAME_BAR_AGAIN: &str = "%";
const REST: &str = "r";
const STACCATO: char = '\'';
const ACCENT: char = '>';
const TIE: char = '~';
const ACCENT_LEVEL: Decibels = Decibels(2.5);
const SOFT_STROKE_LEVEL: Decibels = Decibels(-6.0);
const DYNAMICS: [(&str, Decibels); 5] = [
    ("!pp", Decibels(-9.0)),
    ("!p", Decibels(-5.0)),
    ("!mp", Decibels(-2.5)),
    ("!mf", Decibels(0.0)),
    ("!f", Decibels(2.0)),
];
/// A key is lifted before its note ends, so that the next is struck anew. The gap is a fifth of the
/// note, and a 32nd note at most.
const GAP_DIVISOR: u32 = 5;
const LONGEST_GAP: Ticks = Ticks(Ticks::WHOLE_NOTE.0 / 32);

/// Reads one voice's lines in one section. Lengths, dynamics and ties carry on from line to line.
#[derive(Default)]
pub struct PartReader {
    part: Part,
    /// The length of a note that gives none.
    length: Option<Ticks>,
    level: Decibels,
    instrument: Option<InstrumentId>,
    /// The first of the notes that wait to be tied to the next chord. They are the part's last.
    tied_from: Option<usize>,
    /// The words of the latest bar.
    last_bar: Vec<String>,
}

impl PartReader {
    /// Reads whole bars of `bar` ticks, or anything in free time. A chord may have `most_notes`.
    pub fn read(
        &mut self,
        words: Words<'_>,
        bar: Option<Ticks>,
        most_notes: usize,
    ) -> Result<(), Cause> {
        for (index, written) in split_bars(words).into_iter().enumerate() {
            let words = expand_repeat(&written, &mut self.last_bar)?;
            let start = self.part.length;
            for word in &words {
                self.read_word(word, most_notes)?;
            }
            let length = Ticks(self.part.length.0 - start.0);
            if let Some(bar) = bar
                && length != bar
            {
                let quarters = |ticks: Ticks| f64::from(ticks.0) / f64::from(Ticks::QUARTER_NOTE.0);
                return Err(format!(
                    "bar {} of this line lasts {:.2} quarter notes, and should last {}",
                    index + 1,
                    quarters(length),
                    quarters(bar)
                ));
            }
        }
        Ok(())
    }

    pub fn part(&self) -> &Part {
        &self.part
    }

    fn read_word(&mut self, word: &str, most_notes: usize) -> Result<(), Cause> {
        if let Some(name) = word.strip_prefix('@') {
            self.instrument = Some(InstrumentId::named(name)?);
        } else if let Some(&(_, level)) = DYNAMICS.iter().find(|(name, _)| *name == word) {
            self.level = level;
        } else {
            self.read_chord(word, most_notes)?;
        }
        if self.part.notes.len() > MOST_EVENTS {
            return Err(format!("this voice has more than the limit of {MOST_EVENTS} notes"));
        }
        Ok(())
    }

    /// Reads a rest, a note or a chord, with its length and its marks.
    fn read_chord(&mut self, word: &str, most_notes: usize) -> Result<(), Cause> {
        let unmarked = word.trim_end_matches([STACCATO, ACCENT, TIE]);
        let marks = &word[unmarked.len()..];
        let pitches = match unmarked.split_once('/') {
            Some((pitches, length)) => {
                self.length = Some(read_length(length)?);
                pitches
            }
            None => unmarked,
        };
        let Some(length) = self.length else {
            return Err(format!(
                "{} needs a length, as in c4/8, since it is the first",
                excerpt(word)
            ));
        };
        let at = self.part.length;
        self.part.length = at + length;
        let gap = if marks.contains(STACCATO) {
            length.0 / 2
        } else {
            (length.0 / GAP_DIVISOR).min(LONGEST_GAP.0)
        };
        let lifted = Ticks(self.part.length.0 - gap.max(1));

        let mut chord = Vec::new();
        if pitches != REST {
            for (rank, name) in pitches.split('+').enumerate() {
                if rank == most_notes {
                    return Err(format!(
                        "{} has too many notes; give its voice more with `notes`",
                        excerpt(word)
                    ));
                }
                let (pitch, slides_to) = read_pitch(name)?;
                let level =
                    if marks.contains(ACCENT) { self.level + ACCENT_LEVEL } else { self.level };
                let held = Ticks(lifted.0 - at.0);
                chord.push(WrittenNote {
                    at,
                    held,
                    rank,
                    pitch,
                    slides_to,
                    instrument: self.instrument,
                    level,
                });
            }
        }
        let first =
            self.add_chord(chord, lifted).map_err(|cause| format!("{} {cause}", excerpt(word)))?;
        self.tied_from = if marks.contains(TIE) { Some(first) } else { None };
        Ok(())
    }

    /// Adds a chord, or lengthens the one that is tied to it. `lifted` is when its keys come up.
    /// Returns the index of its first note.
    fn add_chord(&mut self, chord: Vec<WrittenNote>, lifted: Ticks) -> Result<usize, &'static str> {
        let Some(first) = self.tied_from else {
            let first = self.part.notes.len();
            self.part.notes.extend(chord);
            return Ok(first);
        };
        let tied = &mut self.part.notes[first..];
        if !tied.iter().map(|note| note.pitch).eq(chord.iter().map(|note| note.pitch)) {
            return Err("follows a tie, and so must have the same pitch");
        }
        for note in tied {
            note.held = Ticks(lifted.0 - note.at.0);
        }
        Ok(first)
    }
}

/// Reads one drum's lines in one section.
#[derive(Default)]
pub struct PatternReader {
    pattern: Pattern,
    last_bar: Vec<String>,
}

impl PatternReader {
    /// Each bar's characters share it equally. In free time each lasts a 32nd note.
    pub fn read(&mut self, words: Words<'_>, bar: Option<Ticks>) -> Result<(), Cause> {
        const FREE_STEP: u32 = Ticks::WHOLE_NOTE.0 / 32;
        for written in split_bars(words) {
            let strokes = expand_repeat(&written, &mut self.last_bar)?.concat();
            let count = strokes.chars().count() as u32;
            let step = match bar {
                None => FREE_STEP,
                Some(bar) if bar.0.is_multiple_of(count) => bar.0 / count,
                Some(_) => {
                    return Err(format!("{} does not divide a bar evenly", excerpt(&strokes)));
                }
            };
            for stroke in strokes.chars() {
                let at = self.pattern.length;
                match stroke {
                    'x' => self.pattern.hits.push((at, Decibels(0.0))),
                    'o' => self.pattern.hits.push((at, SOFT_STROKE_LEVEL)),
                    '.' => {}
                    _ => {
                        return Err(format!(
                            "in {}, a drum takes only x, o and .",
                            excerpt(&strokes)
                        ));
                    }
                }
                self.pattern.length = at + Ticks(step);
            }
            if self.pattern.hits.len() > MOST_EVENTS {
                return Err(format!("this drum has more than the limit of {MOST_EVENTS} strokes"));
            }
        }
        Ok(())
    }

    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }
}

/// Reads a length such as `4` (a quarter note), `8.` (a dotted eighth) or `12` (a triplet eighth).
pub fn read_length(written: &str) -> Result<Ticks, Cause> {
    const SHORTEST: u32 = 64;
    let plain = written.strip_suffix('.');
    let ticks = match plain.unwrap_or(written).parse::<u32>() {
        Ok(divisor @ 1..=SHORTEST) if Ticks::WHOLE_NOTE.0.is_multiple_of(divisor) => {
            Ticks::WHOLE_NOTE.0 / divisor
        }
        _ => {
            return Err(format!(
                "{} is no length; use 1, 2, 4, 8 and so on to 64, or 6, 12 or 24 for triplets",
                excerpt(written)
            ));
        }
    };
    Ok(Ticks(if plain.is_some() { ticks + ticks / 2 } else { ticks }))
}

/// Reads a pitch, and where it slides to if it is written as `c5\c4`.
fn read_pitch(written: &str) -> Result<(Pitch, Option<Pitch>), Cause> {
    let named = |name: &str| {
        Pitch::named(name).ok_or_else(|| {
            format!("{} is no note; write one as c4, f#3 or bb5, or r for a rest", excerpt(name))
        })
    };
    match written.split_once('\\') {
        Some((from, to)) => Ok((named(from)?, Some(named(to)?))),
        None => Ok((named(written)?, None)),
    }
}

fn split_bars(words: Words<'_>) -> Vec<Vec<&str>> {
    let words: Vec<&str> = words.collect();
    words
        .split(|word| *word == BAR_LINE)
        .filter(|bar| !bar.is_empty())
        .map(<[&str]>::to_vec)
        .collect()
}

/// The words of a bar, which are those of the `last` if it is only a repeat sign. They become the
/// new `last`.
fn expand_repeat(written: &[&str], last: &mut Vec<String>) -> Result<Vec<String>, Cause> {
    /// Repeat signs would otherwise multiply a long bar's work.
    const MOST_BYTES: usize = 1024;
    if written != [SAME_BAR_AGAIN] {
        *last = written.iter().map(|&word| word.to_owned()).collect();
    }
    if last.is_empty() {
        return Err("% repeats the bar before it, and there is none".into());
    }
    if last.iter().map(String::len).sum::<usize>() > MOST_BYTES {
        return Err(format!("a bar is longer than the limit of {MOST_BYTES} characters"));
    }
    Ok(last.clone())
}
