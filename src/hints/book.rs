//! Reads GAME.HNT, the packed hint book of the adventure system NextDAAD ("the original"). Like
//! that, it checks only the header until a part is needed.
//!
//! | Part | Holds |
//! |---|---|
//! | Header | The signature, the key seed and the last topic's number |
//! | Directory | For each topic up to the last, its table's offset and its count of levels |
//! | Tables | For each level, its text's offset and length |
//! | Texts | |
//!
//! Offsets and lengths have two bytes, the low one first. All but the header is scrambled.
//!
//! A *topic* is one puzzle, and its *levels* are its hints in order. A game calls the book by the
//! function numbers 50 to 53, and learns of a failure from the carry flag.

use super::accents;

/// "HNT", and the format's version.
pub const SIGNATURE: &[u8; 4] = b"HNT\x01";
pub const HEADER_BYTES: usize = 6;
pub const DIRECTORY_ENTRY_BYTES: usize = 3;
pub const LEVEL_ENTRY_BYTES: usize = 4;
/// The original prints a text in pieces of this size, and only whole ones if the book is cut short.
const PIECE_BYTES: usize = 128;

/// What the byte at an offset is scrambled with. It stops spoilers by accident, and nothing more.
pub fn key(offset: usize, seed: u8) -> u8 {
    // NextDAAD's own constants.
    const FACTOR: u8 = 167;
    const ADDEND: u8 = 89;
    let [low, high, ..] = offset.to_le_bytes();
    low.wrapping_mul(FACTOR).wrapping_add(ADDEND) ^ high ^ seed
}

/// Scrambles a whole book or, done again, unscrambles it.
pub fn scramble(book: &mut [u8], seed: u8) {
    for (offset, byte) in book.iter_mut().enumerate().skip(HEADER_BYTES) {
        *byte ^= key(offset, seed);
    }
}

/// What showing a hint (function 50) printed, and why it set the carry flag if it did.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Shown {
    pub text: Option<String>,
    pub failure: Option<&'static str>,
}

pub struct Book {
    /// Unscrambled.
    bytes: Vec<u8>,
    pub(super) key_seed: u8,
    last_topic: u8,
}

struct DirectoryEntry {
    table_offset: u16,
    levels: u8,
}

impl Book {
    /// The book in `file`, if its header is a book's. This is function 52.
    pub fn open(file: &[u8]) -> Option<Self> {
        // The two bytes after the signature.
        let &[key_seed, last_topic] = file.strip_prefix(SIGNATURE)?.first_chunk()?;
        let mut bytes = file.to_vec();
        scramble(&mut bytes, key_seed);
        Some(Self { bytes, key_seed, last_topic })
    }

    /// How many levels a topic has. This is function 51.
    pub fn count(&self, topic: u8) -> u8 {
        self.directory_entry(topic).map_or(0, |entry| entry.levels)
    }

    /// The level at `index`, from 0.
    pub(super) fn level(&self, topic: u8, index: u8) -> Shown {
        const CUT_SHORT: Option<&str> = Some("the book is cut short");
        let Some((offset, length)) = self.text_offset_and_length(topic, index) else {
            return Shown { text: None, failure: CUT_SHORT };
        };
        let rest = self.bytes.get(offset..).unwrap_or_default();
        if let Some(whole) = rest.get(..length) {
            return Shown { text: Some(accents::decode(whole)), failure: None };
        }
        let whole_pieces = &rest[..rest.len() - rest.len() % PIECE_BYTES];
        Shown { text: Some(accents::decode(whole_pieces)), failure: CUT_SHORT }
    }

    fn directory_entry(&self, topic: u8) -> Option<DirectoryEntry> {
        if topic > self.last_topic {
            return None;
        }
        let offset = HEADER_BYTES + DIRECTORY_ENTRY_BYTES * usize::from(topic);
        let &[low, high, levels] = self.bytes.get(offset..)?.first_chunk()?;
        Some(DirectoryEntry { table_offset: u16::from_le_bytes([low, high]), levels })
    }

    fn text_offset_and_length(&self, topic: u8, index: u8) -> Option<(usize, usize)> {
        let table = self.directory_entry(topic)?.table_offset;
        // The original adds in 16 bits.
        let entry = usize::from(table.wrapping_add(LEVEL_ENTRY_BYTES as u16 * u16::from(index)));
        Some((self.word_at(entry)?, self.word_at(entry + size_of::<u16>())?))
    }

    fn word_at(&self, offset: usize) -> Option<usize> {
        let bytes = self.bytes.get(offset..)?.first_chunk()?;
        Some(u16::from_le_bytes(*bytes).into())
    }
}
