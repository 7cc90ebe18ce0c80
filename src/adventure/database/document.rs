//! A database as its file has it: sections of records, each a line that starts with a number.

use super::content::{Content, Layout, WORDS_SECTION};
use super::dialect::Dialect;

/// The number on the line that ends a section.
pub const END_OF_SECTION: i32 = -1;
/// The number on the line that ends the database, where the next section's would stand.
pub const END_OF_FILE: i32 = 0;

/// A word's number is this times its class, plus its motion, object, verb or message. So 1002 is
/// object 2.
pub const WORDS_PER_CLASS: i32 = 1000;
pub const MOTION_CLASS: i32 = 0;
pub const OBJECT_CLASS: i32 = 1;
pub const VERB_CLASS: i32 = 2;

/// The game FunAdv has fewer sections than Colossal Cave, and numbers them in its own way.
const LAST_FUNADV_SECTION: i32 = 10;

#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    pub line: usize,
    /// `None` for a line that lacks one, blank lines included.
    pub number: Option<i32>,
    /// What follows the number and its separator, without trailing spaces.
    pub rest: &'a str,
}

impl<'a> Record<'a> {
    pub fn fields(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.rest.split(is_separator).filter(|field| !field.is_empty())
    }

    pub fn is_blank(&self) -> bool {
        self.number.is_none() && self.rest.is_empty()
    }
}

fn is_separator(character: char) -> bool {
    character == ',' || character.is_whitespace()
}

pub struct Section<'a> {
    pub number: i32,
    pub records: Vec<Record<'a>>,
    /// What follows the number on the line that ends it.
    pub closing_note: &'a str,
}

pub struct Document<'a> {
    pub dialect: Dialect,
    /// The lines above the first section.
    pub title: Vec<&'a str>,
    pub sections: Vec<Section<'a>>,
    /// [`END_OF_FILE`] was reached.
    pub is_complete: bool,
    /// The lines below that.
    pub notes: Vec<&'a str>,
}

impl<'a> Document<'a> {
    /// The records of every section with this number.
    pub fn records(&self, number: i32) -> impl Iterator<Item = &Record<'a>> {
        let sections = self.sections.iter().filter(move |section| section.number == number);
        sections.flat_map(|section| &section.records)
    }

    pub fn has_section(&self, number: i32) -> bool {
        self.sections.iter().any(|section| section.number == number)
    }

    /// The sections whose numbers mean something, with what each holds.
    pub fn known_sections(&self) -> impl Iterator<Item = (Content, &Section<'a>)> {
        let layout = self.layout();
        let sections = self.sections.iter();
        sections.filter_map(move |section| Some((Content::of(section.number, layout)?, section)))
    }

    /// How the sections are numbered. FunAdv's way shows in that an object's word is followed by
    /// its home, the room that it starts in.
    pub fn layout(&self) -> Layout {
        if self.sections.iter().any(|section| section.number > LAST_FUNADV_SECTION) {
            return Layout::Woods;
        }
        let mut object_words = 0;
        let mut with_homes = 0;
        for word in self.records(WORDS_SECTION) {
            if word.number.is_some_and(|number| number / WORDS_PER_CLASS == OBJECT_CLASS) {
                object_words += 1;
                if word.fields().nth(1).is_some_and(|field| field.parse::<i32>().is_ok()) {
                    with_homes += 1;
                }
            }
        }
        // Synonyms need not repeat their object's home, so more than a quarter is enough.
        const WORDS_PER_HOME: usize = 4;
        if WORDS_PER_HOME * with_homes > object_words { Layout::FunAdv } else { Layout::Woods }
    }
}

/// A record of a text section, with the number of the text that it belongs to.
#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    /// `None` if no numbered line comes before it.
    pub number: Option<i32>,
    pub record: Record<'a>,
}

/// Gives each unnumbered line of a text section the number of the line before it. Blank lines count
/// only among unnumbered text, where they are an animation's pauses; elsewhere they are left out.
pub fn text_lines<'a>(records: &[Record<'a>]) -> Vec<TextLine<'a>> {
    let mut lines = Vec::new();
    let mut number = None;
    for run in records.chunk_by(|a, b| a.number.is_none() && b.number.is_none()) {
        if run.iter().all(Record::is_blank) {
            continue;
        }
        for &record in run {
            number = record.number.or(number);
            lines.push(TextLine { number, record });
        }
    }
    lines
}

/// The runs of lines that share a number. Each is one text.
pub fn texts<'l, 'a>(lines: &'l [TextLine<'a>]) -> impl Iterator<Item = &'l [TextLine<'a>]> {
    lines.chunk_by(|a, b| a.number == b.number)
}
