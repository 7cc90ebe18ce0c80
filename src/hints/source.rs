//! HINTS.TXT.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use crate::files::{self, Encoding};

/// The bytes that the original trims from each end of a line.
const SPACES: &[u8] = b"\x09\x0B\x0C\x0D\x20\x85\xA0";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Bytes as Latin-1 and lines ending in LF, as NextDAAD reads them.
    Exact,
    /// Also UTF-8, UTF-16 and lines ending in CR.
    Tolerant,
}

/// A level's lines in Latin-1, trimmed, each with its number.
pub type Level = Vec<(usize, Vec<u8>)>;

#[derive(Default)]
pub struct Source {
    pub topics: BTreeMap<u8, Vec<Level>>,
    pub titles: BTreeMap<u8, String>,
    pub warnings: Vec<String>,
}

fn trim(line: &[u8]) -> &[u8] {
    let start = line.iter().position(|byte| !SPACES.contains(byte)).unwrap_or(line.len());
    &line
        [start..line.iter().rposition(|byte| !SPACES.contains(byte)).map_or(start, |last| last + 1)]
}

/// The original compares by locale, to which these bytes are nothing at all.
fn is_blank(line: &[u8]) -> bool {
    line.iter()
        .all(|byte| matches!(byte, 0x00..=0x08 | 0x0E..=0x1F | 0x7F..=0x84 | 0x86..=0x9F | 0xAD))
}

/// The digits and the label of a line such as `[7] The door`.
fn marker(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let inside = line.strip_prefix(b"[")?;
    let (digits, rest) =
        inside.split_at(inside.iter().take_while(|byte| byte.is_ascii_digit()).count());
    Some((digits, rest.strip_prefix(b"]")?)).filter(|_| !digits.is_empty())
}

impl Source {
    pub fn parse(bytes: &[u8], reading: Reading) -> Result<Self> {
        let mut source = Self::default();
        let latin =
            if reading == Reading::Exact { bytes.to_vec() } else { source.transcribe(bytes) };
        let (mut topic, mut is_in_level) = (None, false);
        for (number, line) in (1..).zip(latin.split(|&byte| byte == b'\n').map(trim)) {
            let was_in_level = std::mem::replace(&mut is_in_level, false);
            if let Some((digits, label)) = marker(line) {
                let digits = String::from_utf8_lossy(digits);
                let found: u8 = digits.parse().ok().with_context(|| {
                    format!(
                        "line {number}: topic {} is above 255; renumber it",
                        files::excerpt(&digits)
                    )
                })?;
                source.topics.entry(found).or_default();
                if !trim(label).is_empty() {
                    source
                        .titles
                        .entry(found)
                        .or_insert_with(|| files::printable(&Encoding::Latin1.decode(trim(label))));
                }
                topic = Some(found);
            } else if let Some(levels) =
                topic.and_then(|topic| source.topics.get_mut(&topic)).filter(|_| !is_blank(line))
            {
                levels.resize_with(levels.len() + usize::from(!was_in_level), Level::new);
                if let Some(level) = levels.last_mut() {
                    level.push((number, line.to_vec()));
                }
                is_in_level = true;
            }
        }
        ensure!(
            !source.topics.is_empty(),
            "there is no topic in it; start each with a line such as [0]"
        );
        Ok(source)
    }

    /// The text in Latin-1 with LF line ends. What Latin-1 lacks is spelt in ASCII.
    fn transcribe(&mut self, bytes: &[u8]) -> Vec<u8> {
        let text = match Encoding::detect(bytes) {
            Encoding::Latin1 | Encoding::Cp437 => bytes.iter().copied().map(char::from).collect(),
            unicode => unicode.decode(bytes),
        };
        let mut latin = Vec::with_capacity(text.len());
        for (number, line) in files::lines(text.trim_start_matches('\u{FEFF}')) {
            for character in line.chars() {
                if let Ok(byte) = u8::try_from(character) {
                    latin.push(byte);
                } else {
                    let spelt =
                        deunicode::deunicode_char(character).unwrap_or("?").replace('\n', " ");
                    self.warnings.push(format!("line {number}: {character:?} is not in Latin-1, and was packed as {spelt:?}"));
                    latin.extend(spelt.bytes());
                }
            }
            latin.push(b'\n');
        }
        latin
    }
}
