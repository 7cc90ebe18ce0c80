//! A program for the bare FM chip: lines of `SAMPLE REGISTER VALUE`, the last two in hexadecimal.
//!
//! Each line writes a value to a register just before the sample with that number is made.

use retrace_hal::cards::ym3812::{RATE_HZ, Ym3812};

use super::notation::{self, Cause, NotationError, Words};
use crate::files::excerpt;

/// An hour.
const LAST_SAMPLE: u32 = 3600 * RATE_HZ;

struct TimedWrite {
    /// The write acts before this sample is made.
    sample: u32,
    register: u8,
    value: u8,
}

pub struct RegisterProgram(Vec<TimedWrite>);

impl std::str::FromStr for RegisterProgram {
    type Err = NotationError;

    fn from_str(source: &str) -> Result<Self, NotationError> {
        let mut writes: Vec<TimedWrite> = Vec::new();
        for statement in notation::statements(&source.replace([',', ';'], " ")) {
            let write =
                read_timed_write(statement.words()).map_err(|cause| statement.error(cause))?;
            if writes.last().is_some_and(|last| last.sample > write.sample) {
                return Err(statement.error("this write is earlier than the one above it".into()));
            }
            writes.push(write);
        }
        if writes.is_empty() {
            return Err(NotationError { line: 1, cause: "there is no write".into() });
        }
        Ok(Self(writes))
    }
}

impl RegisterProgram {
    /// What a chip that has just been switched on makes of it, through the last write's sample.
    pub fn samples(&self) -> impl Iterator<Item = i16> {
        let length = self.0.last().map_or(0, |last| last.sample + 1);
        let mut writes = self.0.iter().peekable();
        let mut chip = Ym3812::new();
        (0..length).map(move |sample| {
            while let Some(write) = writes.next_if(|write| write.sample == sample) {
                chip.write(write.register, write.value);
            }
            chip.sample()
        })
    }
}

fn read_timed_write(mut words: Words<'_>) -> Result<TimedWrite, Cause> {
    let sample = words.number("the sample", 0..=LAST_SAMPLE)?;
    let register = read_byte(&mut words, "the register")?;
    let value = read_byte(&mut words, "the value")?;
    words.end()?;
    Ok(TimedWrite { sample, register, value })
}

fn read_byte(words: &mut Words<'_>, what: &str) -> Result<u8, Cause> {
    const HEXADECIMAL: u32 = 16;
    let word = words.word(what)?;
    u8::from_str_radix(word.trim_start_matches("0x"), HEXADECIMAL).map_err(|_| {
        format!("{what} must be from 00 to FF in hexadecimal, and not {}", excerpt(word))
    })
}
