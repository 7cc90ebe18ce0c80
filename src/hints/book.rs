//! GAME.HNT. Like the original, this checks only the header until a part is needed.

use super::{Shown, accents};

/// "HNT", and the format's version.
pub const SIGNATURE: &[u8; 4] = b"HNT\x01";
pub const HEADER_BYTES: usize = 6;
pub const DIRECTORY_ENTRY_BYTES: usize = 3;
pub const LEVEL_ENTRY_BYTES: usize = 4;
/// The original prints a text in pieces of this size, and only whole ones if the book is cut short.
const PIECE_BYTES: usize = 128;

/// What the byte at an offset is scrambled with. It stops spoilers by accident, and nothing more.
pub fn key(offset: usize, seed: u8) -> u8 {
    (167 * offset + 89) as u8 ^ (offset / 256) as u8 ^ seed
}

pub struct Book {
    /// Unscrambled.
    bytes: Vec<u8>,
    pub(super) key_seed: u8,
    last_topic: u8,
}

impl Book {
    /// Function 52.
    pub fn open(file: &[u8]) -> Option<Self> {
        let &[key_seed, last_topic] = file.strip_prefix(SIGNATURE)?.first_chunk()?;
        let plain = |(offset, &byte): (usize, &u8)| {
            if offset < HEADER_BYTES { byte } else { byte ^ key(offset, key_seed) }
        };
        Some(Self { bytes: file.iter().enumerate().map(plain).collect(), key_seed, last_topic })
    }

    fn read<const BYTES: usize>(&self, offset: usize) -> Option<[u8; BYTES]> {
        self.bytes.get(offset..)?.first_chunk().copied()
    }

    /// Where a topic's table is, and how many levels it has.
    fn entry(&self, topic: u8) -> Option<(u16, u8)> {
        let [low, high, count] = self
            .read(HEADER_BYTES + DIRECTORY_ENTRY_BYTES * usize::from(topic))
            .filter(|_| topic <= self.last_topic)?;
        Some((u16::from_le_bytes([low, high]), count))
    }

    /// Function 51: flag 243.
    pub fn count(&self, topic: u8) -> u8 {
        self.entry(topic).map_or(0, |(_, count)| count)
    }

    /// The level at `index`, from 0.
    pub(super) fn level(&self, topic: u8, index: u8) -> Shown {
        const CUT_SHORT: Option<&str> = Some("the book is cut short");
        let table = self
            .entry(topic)
            .map(|(table, _)| table.wrapping_add(LEVEL_ENTRY_BYTES as u16 * u16::from(index)));
        let Some([a, b, c, d]) = table.and_then(|offset| self.read(offset.into())) else {
            return Shown { text: None, failure: CUT_SHORT };
        };
        let rest = self.bytes.get(usize::from(u16::from_le_bytes([a, b]))..).unwrap_or_default();
        match rest.get(..usize::from(u16::from_le_bytes([c, d]))) {
            Some(whole) => Shown { text: Some(accents::decode(whole)), failure: None },
            None => Shown {
                text: Some(accents::decode(&rest[..rest.len() / PIECE_BYTES * PIECE_BYTES])),
                failure: CUT_SHORT,
            },
        }
    }
}
