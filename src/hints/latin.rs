//! Brings a hint source into Latin-1, which is the format's own encoding.

use std::fmt::Display;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::book::SIGNATURE;
use super::warnings::Warnings;
use crate::files::{self, Doubt, ENCODING_OPTION, Encoding};
use crate::settings::Notices;

/// No text in Latin-1 has these, but DOS keeps letters there and Windows its punctuation.
const UPPER_CONTROL_CODES: RangeInclusive<u8> = 0x80..=0x9F;

/// A book, packed or as source, as bytes that read rightly with no encoding named. If a source's
/// encoding is in doubt, the user is told so of the file called `name`.
pub fn in_known_encoding(
    bytes: &[u8],
    name: impl Display,
    named: Option<Encoding>,
    notices: &Notices,
) -> Vec<u8> {
    if bytes.starts_with(SIGNATURE) {
        return bytes.to_vec();
    }
    let decoded = files::decode(bytes, named);
    // An 8-bit source is read as Latin-1 whatever the guess was, so the usual notice would mislead.
    if decoded.doubt == Some(Doubt::Guessed) {
        if bytes.iter().any(|byte| UPPER_CONTROL_CODES.contains(byte)) {
            notices.warn(&format!(
                "{name} is not UTF-8, and was read as Latin-1, which lacks some of its characters; \
                 {ENCODING_OPTION} changes that"
            ));
        }
    } else if let Some(notice) = decoded.notice(name) {
        notices.warn(&notice);
    }
    if named.is_some() { decoded.to_marked_utf_8() } else { bytes.to_vec() }
}

pub fn from_latin_1(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

/// A source in Latin-1 with LF line ends. What Latin-1 lacks is spelt in ASCII, with a warning.
pub fn to_latin_1(bytes: &[u8], warnings: &mut Warnings) -> Vec<u8> {
    // No encoding is named here: `in_known_encoding` has turned a named one into marked UTF-8.
    let decoded = files::decode(bytes, None);
    let text = match decoded.doubt {
        Some(Doubt::Guessed) => &from_latin_1(bytes),
        _ => decoded.text(),
    };
    let mut latin_1 = Vec::with_capacity(text.len());
    for (number, line) in files::lines(text) {
        // Some editors store é as an e and an accent, which Latin-1 has only as one letter.
        for character in line.nfc() {
            match u8::try_from(character) {
                Ok(byte) => latin_1.push(byte),
                Err(_) => latin_1.extend(spell_in_ascii(character, number, warnings).bytes()),
            }
        }
        latin_1.push(b'\n');
    }
    latin_1
}

fn spell_in_ascii(character: char, line: usize, warnings: &mut Warnings) -> String {
    let spelt = deunicode::deunicode_char(character).unwrap_or("?").replace('\n', " ");
    warnings
        .add(line, format_args!("{character:?} is not in Latin-1, and was packed as {spelt:?}"));
    spelt
}
