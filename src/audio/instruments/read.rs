//! Reads `music/instruments.txt`, whose head explains each value. An FM operator's ranges are those
//! of its registers. The others are generous limits that catch a slip of typing.

use super::model::{Drum, Instrument, Operator, Orchestra, Patch, Stroke, Timbre};
use crate::audio::notation::{self, Cause, NotationError, Words};
use crate::audio::units::{Decibels, Pitch};
use crate::files::excerpt;

const FOUR_BITS: std::ops::RangeInclusive<u8> = 0..=15;
const PER_CENT: std::ops::RangeInclusive<f32> = 0.0..=100.0;
/// In decibels.
const LEVELS: std::ops::RangeInclusive<f32> = -40.0..=0.0;
const CYCLES: std::ops::RangeInclusive<f32> = 0.1..=100.0;
/// In decibels a second.
const FALLS: std::ops::RangeInclusive<f32> = 0.0..=5000.0;
const HERTZ: std::ops::RangeInclusive<f32> = 20.0..=10_000.0;
const MILLISECONDS_PER_SECOND: f32 = 1000.0;

/// What the indented lines are about.
#[derive(Clone, Copy)]
enum Subject {
    LatestInstrument,
    Drum(Drum),
}

pub fn orchestra(source: &str) -> Result<Orchestra, NotationError> {
    let mut orchestra = Orchestra::default();
    let mut subject = Subject::LatestInstrument;
    for statement in notation::statements(source) {
        read(&mut orchestra, &mut subject, statement.words())
            .map_err(|cause| statement.error(cause))?;
    }
    Ok(orchestra)
}

fn read(
    orchestra: &mut Orchestra,
    subject: &mut Subject,
    mut words: Words<'_>,
) -> Result<(), Cause> {
    match (words.word("a keyword")?, *subject) {
        ("instrument", _) => {
            let name = words.word("its name")?.to_owned();
            orchestra.instruments.push(Instrument { name, ..Instrument::default() });
            *subject = Subject::LatestInstrument;
        }
        ("drum", _) => {
            let name = words.word("its name")?;
            *subject = Subject::Drum(Drum::named(name).ok_or_else(|| unknown(name))?);
        }
        (keyword, Subject::LatestInstrument) => {
            let instrument = orchestra.instruments.last_mut().ok_or("no instrument has begun")?;
            match keyword {
                "strike" => instrument.timbre.strike = read_harmonics(&mut words)?,
                "body" => instrument.timbre.body = read_harmonics(&mut words)?,
                "sample" => read_timbre(&mut instrument.timbre, &mut words)?,
                _ => read_patch(&mut instrument.patch, keyword, &mut words)?,
            }
        }
        (keyword, Subject::Drum(drum)) => {
            let sound = &mut orchestra.drums[drum as usize];
            match keyword {
                "pitch" => {
                    let name = words.word("the note")?;
                    sound.pitch = Some(Pitch::named(name).ok_or_else(|| unknown(name))?);
                }
                "sample" => read_stroke(&mut sound.stroke, &mut words)?,
                _ => read_patch(&mut sound.patch, keyword, &mut words)?,
            }
        }
    }
    words.end()
}

fn read_patch(patch: &mut Patch, keyword: &str, words: &mut Words<'_>) -> Result<(), Cause> {
    match keyword {
        "modulator" => patch.modulator = read_operator(words)?,
        "carrier" => patch.carrier = read_operator(words)?,
        "feedback" => patch.feedback = words.number("the feedback", 0..=7)?,
        _ => return Err(unknown(keyword)),
    }
    Ok(())
}

fn read_operator(words: &mut Words<'_>) -> Result<Operator, Cause> {
    let mut operator = Operator::default();
    while let Some(field) = words.next() {
        match field {
            "ratio" => operator.ratio = words.number(field, FOUR_BITS)?,
            "level" => operator.level = words.number(field, 0..=63)?,
            "attack" => operator.attack = words.number(field, FOUR_BITS)?,
            "decay" => operator.decay = words.number(field, FOUR_BITS)?,
            "sustain" => operator.sustain = words.number(field, FOUR_BITS)?,
            "release" => operator.release = words.number(field, FOUR_BITS)?,
            "wave" => operator.wave = words.number(field, 0..=3)?,
            "hold" => operator.holds = true,
            "vibrato" => operator.vibrato = true,
            "tremolo" => operator.tremolo = true,
            _ => return Err(unknown(field)),
        }
    }
    Ok(operator)
}

fn read_harmonics(words: &mut Words<'_>) -> Result<Vec<f32>, Cause> {
    words.map(|word| notation::number(word, "a harmonic", PER_CENT)).collect()
}

fn read_timbre(timbre: &mut Timbre, words: &mut Words<'_>) -> Result<(), Cause> {
    while let Some(field) = words.next() {
        match field {
            "swell" => timbre.swell_cycles = words.number(field, CYCLES)?,
            "settle" => timbre.settle_cycles = words.number(field, CYCLES)?,
            "fade" => timbre.fade_per_second = Decibels(words.number(field, FALLS)?),
            "release" => timbre.release_per_second = Decibels(words.number(field, FALLS)?),
            "level" => timbre.level = Decibels(words.number(field, LEVELS)?),
            _ => return Err(unknown(field)),
        }
    }
    Ok(())
}

fn read_stroke(stroke: &mut Stroke, words: &mut Words<'_>) -> Result<(), Cause> {
    while let Some(field) = words.next() {
        match field {
            "from" => stroke.from_hz = words.number(field, HERTZ)?,
            "to" => stroke.to_hz = words.number(field, HERTZ)?,
            "noise" => stroke.noise = words.number(field, PER_CENT)? / PER_CENT.end(),
            "thin" => stroke.thinness = words.number(field, PER_CENT)? / PER_CENT.end(),
            "length" => {
                stroke.seconds = words.number(field, 10.0..=3000.0)? / MILLISECONDS_PER_SECOND
            }
            "level" => stroke.level = Decibels(words.number(field, LEVELS)?),
            "pan" => stroke.pan = words.number(field, FOUR_BITS)?,
            _ => return Err(unknown(field)),
        }
    }
    Ok(())
}

fn unknown(word: &str) -> Cause {
    format!("{} means nothing here", excerpt(word))
}
