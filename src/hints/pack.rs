//! From HINTS.TXT to GAME.HNT.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::accents;
use super::book::{DIRECTORY_ENTRY_BYTES, HEADER_BYTES, LEVEL_ENTRY_BYTES, SIGNATURE, key};
use super::source::{Level, Reading, Source};

pub const DEFAULT_KEY_SEED: u8 = 137;
const MOST_BYTES: usize = u16::MAX as usize;

pub struct Packed {
    pub bytes: Vec<u8>,
    pub topics: usize,
    pub titles: BTreeMap<u8, String>,
    pub warnings: Vec<String>,
}

pub fn pack(source: &[u8], reading: Reading, key_seed: u64) -> Result<Packed> {
    let Source { topics, titles, mut warnings } = Source::parse(source, reading)?;
    for (topic, levels) in &topics {
        ensure!(
            levels.len() <= 255,
            "line {}: topic {topic} has {} levels, and may have 255 at most",
            levels[255][0].0,
            levels.len()
        );
    }
    let key_seed = u8::try_from(key_seed)
        .ok()
        .with_context(|| format!("the key seed {key_seed} is above 255"))?;
    let mut texts: BTreeMap<u8, Vec<Vec<u8>>> = BTreeMap::new();
    for (&topic, levels) in &topics {
        texts.insert(
            topic,
            (1..)
                .zip(levels)
                .map(|(number, level)| {
                    convert(level, &format!("topic {topic}, level {number}"), &mut warnings)
                })
                .collect(),
        );
    }
    let mut bytes = lay_out(&texts, key_seed);
    ensure!(
        bytes.len() <= MOST_BYTES,
        "the book would be {} bytes, and may be {MOST_BYTES} at most; shorten it",
        bytes.len()
    );
    (0..)
        .zip(&mut bytes)
        .skip(HEADER_BYTES)
        .for_each(|(offset, byte)| *byte ^= key(offset, key_seed));
    Ok(Packed { bytes, topics: topics.len(), titles, warnings })
}

fn convert(level: &Level, place: &str, warnings: &mut Vec<String>) -> Vec<u8> {
    let bytes =
        || level.iter().flat_map(|(line, text)| text.iter().map(move |&byte| (*line, byte)));
    if let Some((line, _)) = bytes().find(|&(_, byte)| byte == b'_') {
        warnings.push(format!(
            "line {line}: {place} has an underscore, which DAAD prints as an object's name"
        ));
    }
    if let Some((line, byte)) = bytes().find(|&(_, byte)| byte < b' ') {
        warnings.push(format!("line {line}: {place} has the control byte ${byte:02X}"));
    }
    let mut packed = Vec::new();
    for (line, text) in level {
        packed.extend((!packed.is_empty()).then_some(b' '));
        // A book with more warnings than it has room for bytes is refused anyway.
        let room = MOST_BYTES.saturating_sub(warnings.len());
        let unsupported: Vec<&u8> =
            text.iter().filter(|&&byte| !accents::encode(byte, &mut packed)).collect();
        for byte in unsupported.into_iter().take(room) {
            warnings.push(format!("line {line}: {place} has the unsupported character ${byte:02X}, which is packed as it is"));
        }
    }
    packed
}

/// The header, the directory, the level tables and the texts, not yet scrambled.
fn lay_out(topics: &BTreeMap<u8, Vec<Vec<u8>>>, key_seed: u8) -> Vec<u8> {
    let last = topics.keys().max().copied().unwrap_or(0);
    let word = |number: usize| (number as u16).to_le_bytes();
    let levels = || topics.values().flatten();
    let mut bytes = [&SIGNATURE[..], &[key_seed, last]].concat();
    let mut offset = HEADER_BYTES + DIRECTORY_ENTRY_BYTES * (usize::from(last) + 1);
    for topic in 0..=last {
        // A topic that is declared but empty still points to where its table would be.
        let (table, count) = topics.get(&topic).map_or((0, 0), |levels| (offset, levels.len()));
        bytes.extend(word(table).into_iter().chain([count as u8]));
        offset += LEVEL_ENTRY_BYTES * count;
    }
    for text in levels() {
        bytes.extend(word(offset).into_iter().chain(word(text.len())));
        offset += text.len();
    }
    bytes.extend(levels().flatten());
    bytes
}
