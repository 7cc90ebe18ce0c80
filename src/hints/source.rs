//! Reads HINTS.TXT, in which a line such as `[7] The door` starts a topic and each paragraph
//! after it is one level.
//!
//! A *topic* is one puzzle, and its *levels* are its hints in order. "The original" is the packer
//! of NextDAAD, the adventure system whose format this is.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::latin::{from_latin_1, to_latin_1};
use super::warnings::Warnings;
use crate::files::{excerpt, printable};

/// The bytes that the original trims from each end of a line: tab, vertical tab, form feed, CR,
/// space, next line and no-break space.
const SPACES: &[u8] = b"\x09\x0B\x0C\x0D\x20\x85\xA0";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Bytes as Latin-1 and lines ending in LF, as NextDAAD reads them.
    Exact,
    /// Also UTF-8, UTF-16 and lines ending in CR.
    Tolerant,
}

pub struct Line {
    pub number: usize,
    /// In Latin-1, and trimmed.
    pub text: Vec<u8>,
}

/// One hint: a paragraph of at least one line.
pub type Level = Vec<Line>;

#[derive(Default)]
pub struct Source {
    pub topics: BTreeMap<u8, Vec<Level>>,
    pub titles: BTreeMap<u8, String>,
}

impl Source {
    pub fn parse(bytes: &[u8], reading: Reading, warnings: &mut Warnings) -> Result<Self> {
        let latin_1 = match reading {
            Reading::Exact => bytes.to_vec(),
            Reading::Tolerant => to_latin_1(bytes, warnings),
        };
        let mut source = Self::default();
        let mut topic = None;
        let mut paragraph = Level::new();
        for (number, line) in (1..).zip(latin_1.split(|&byte| byte == b'\n')) {
            let text = trim(line);
            if let Some(marker) = Marker::parse(text) {
                source.end_paragraph(topic, &mut paragraph);
                topic = Some(source.open_topic(&marker).with_context(|| format!("line {number}"))?);
            } else if is_blank(text) {
                source.end_paragraph(topic, &mut paragraph);
            } else {
                paragraph.push(Line { number, text: text.to_vec() });
            }
        }
        source.end_paragraph(topic, &mut paragraph);
        ensure!(
            !source.topics.is_empty(),
            "there is no topic in it; start each with a line such as [0]"
        );
        Ok(source)
    }

    /// A topic that is opened again keeps its levels and its first title.
    fn open_topic(&mut self, marker: &Marker<'_>) -> Result<u8> {
        let digits = from_latin_1(marker.digits);
        let topic = digits.parse().ok();
        let topic = topic
            .with_context(|| format!("topic {} is above 255; renumber it", excerpt(&digits)))?;
        self.topics.entry(topic).or_default();
        if !marker.label.is_empty() {
            self.titles.entry(topic).or_insert_with(|| printable(&from_latin_1(marker.label)));
        }
        Ok(topic)
    }

    /// Empties `paragraph` into the next level of `topic`. Before the first topic it is a comment.
    fn end_paragraph(&mut self, topic: Option<u8>, paragraph: &mut Level) {
        let level = std::mem::take(paragraph);
        if let Some(topic) = topic
            && !level.is_empty()
        {
            self.topics.entry(topic).or_default().push(level);
        }
    }
}

/// A line such as `[7] The door`.
struct Marker<'a> {
    digits: &'a [u8],
    label: &'a [u8],
}

impl<'a> Marker<'a> {
    fn parse(line: &'a [u8]) -> Option<Self> {
        let inside = line.strip_prefix(b"[")?;
        let digit_count = inside.iter().take_while(|byte| byte.is_ascii_digit()).count();
        if digit_count == 0 {
            return None;
        }
        let (digits, rest) = inside.split_at(digit_count);
        Some(Self { digits, label: trim(rest.strip_prefix(b"]")?) })
    }
}

fn trim(line: &[u8]) -> &[u8] {
    let is_text = |byte: &u8| !SPACES.contains(byte);
    match (line.iter().position(is_text), line.iter().rposition(is_text)) {
        (Some(first), Some(last)) => &line[first..=last],
        _ => &[],
    }
}

/// Whether a line ends a paragraph. The original compares it with the empty text by locale, which
/// ignores control codes and the soft hyphen (ADh).
fn is_blank(line: &[u8]) -> bool {
    line.iter()
        .all(|byte| matches!(byte, 0x00..=0x08 | 0x0E..=0x1F | 0x7F..=0x84 | 0x86..=0x9F | 0xAD))
}
