//! From HINTS.TXT to GAME.HNT, whose layout `book` describes.
//!
//! A *topic* is one puzzle, and its *levels* are its hints in order. The format is that of
//! NextDAAD, a version of the DAAD adventure system.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use super::accents;
use super::book::{DIRECTORY_ENTRY_BYTES, HEADER_BYTES, LEVEL_ENTRY_BYTES, SIGNATURE, scramble};
use super::source::{Level, Reading, Source};
use super::warnings::Warnings;

/// What a book is scrambled with, unless another seed is asked for.
pub const DEFAULT_KEY_SEED: u8 = 137;
/// A book's offsets have 16 bits, and its counts of levels have 8.
const MOST_BYTES: usize = u16::MAX as usize;
const MOST_LEVELS: usize = u8::MAX as usize;

pub struct Packed {
    pub bytes: Vec<u8>,
    pub topics: usize,
    pub titles: BTreeMap<u8, String>,
    pub warnings: Vec<String>,
}

/// The packed text of each level of each topic.
type Texts = BTreeMap<u8, Vec<Vec<u8>>>;

pub fn pack(source: &[u8], reading: Reading, key_seed: u64) -> Result<Packed> {
    let mut warnings = Warnings::default();
    let Source { topics, titles } = Source::parse(source, reading, &mut warnings)?;
    let mut texts = Texts::new();
    for (&topic, levels) in &topics {
        texts.insert(topic, pack_topic(topic, levels, &mut warnings)?);
    }
    let key_seed = u8::try_from(key_seed)
        .ok()
        .with_context(|| format!("the key seed {key_seed} is above 255"))?;
    let mut bytes = lay_out(&texts, key_seed);
    ensure!(
        bytes.len() <= MOST_BYTES,
        "the book would be {} bytes, and may be {MOST_BYTES} at most; shorten it",
        bytes.len()
    );
    scramble(&mut bytes, key_seed);
    Ok(Packed { bytes, topics: topics.len(), titles, warnings: warnings.into_list() })
}

fn pack_topic(topic: u8, levels: &[Level], warnings: &mut Warnings) -> Result<Vec<Vec<u8>>> {
    if let Some(first_too_many) = levels.get(MOST_LEVELS) {
        bail!(
            "line {}: topic {topic} has {} levels, and may have {MOST_LEVELS} at most",
            first_too_many[0].number,
            levels.len()
        );
    }
    let mut texts = Vec::new();
    for (number, level) in (1..).zip(levels) {
        let name = format!("topic {topic}, level {number}");
        warn_of_codes(level, &name, warnings);
        texts.push(pack_level(level, &name, warnings));
    }
    Ok(texts)
}

/// Warns of the first underscore and the first control byte, which DAAD obeys and does not print.
fn warn_of_codes(level: &Level, name: &str, warnings: &mut Warnings) {
    if let Some(line) = level.iter().find(|line| line.text.contains(&b'_')) {
        let warning = format!("{name} has an underscore, which DAAD prints as an object's name");
        warnings.add(line.number, warning);
    }
    for line in level {
        if let Some(byte) = line.text.iter().find(|&&byte| byte < b' ') {
            warnings.add(line.number, format!("{name} has the control byte ${byte:02X}"));
            break;
        }
    }
}

/// A level's lines, joined by spaces, in DAAD's codes.
fn pack_level(level: &Level, name: &str, warnings: &mut Warnings) -> Vec<u8> {
    let mut packed = Vec::new();
    for line in level {
        if !packed.is_empty() {
            packed.push(b' ');
        }
        for &byte in &line.text {
            if let Some(codes) = accents::encode(byte) {
                packed.extend(codes);
            } else {
                packed.push(byte);
                let warning = format_args!(
                    "{name} has the unsupported character ${byte:02X}, which is packed as it is"
                );
                warnings.add(line.number, warning);
            }
        }
    }
    packed
}

/// The header, the directory, the level tables and the texts, not yet scrambled.
fn lay_out(topics: &Texts, key_seed: u8) -> Vec<u8> {
    // The cast may cut an offset short, but then the book is too large, and `pack` refuses it.
    let word = |number: usize| (number as u16).to_le_bytes();
    let last_topic = topics.keys().max().copied().unwrap_or(0);
    let mut bytes = SIGNATURE.to_vec();
    bytes.extend([key_seed, last_topic]);

    let mut next_offset = HEADER_BYTES + DIRECTORY_ENTRY_BYTES * (usize::from(last_topic) + 1);
    for topic in 0..=last_topic {
        // A topic that is declared but empty still points to where its table would be.
        if let Some(levels) = topics.get(&topic) {
            bytes.extend(word(next_offset));
            bytes.push(levels.len() as u8);
            next_offset += LEVEL_ENTRY_BYTES * levels.len();
        } else {
            bytes.extend([0; DIRECTORY_ENTRY_BYTES]);
        }
    }
    for text in topics.values().flatten() {
        bytes.extend(word(next_offset));
        bytes.extend(word(text.len()));
        next_offset += text.len();
    }
    for text in topics.values().flatten() {
        bytes.extend(text);
    }
    bytes
}
