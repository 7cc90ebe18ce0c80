//! The codes for accented letters in DAAD, the adventure-writing system whose hint books these are.
//!
//! There are two sets of letters. The lower is in use unless the text has switched to the upper.

/// A letter of the upper set is its code between these two bytes.
const UPPER_SET_ON: u8 = 0x0E;
const UPPER_SET_OFF: u8 = 0x0F;

/// Runs of letters, each with the code of its first.
struct Set(&'static [(u8, &'static str)]);

const LOWER_SET: Set = Set(&[(0x10, "ª¡¿«»áéíóúñÑçÇüÜ"), (0x7F, "ß")]);
const UPPER_SET: Set = Set(&[
    (0x10, "àãäâèëêìïîòõöôùû"),
    (0x20, "ÀÃÄÂÈËÊÌÏÎÒÕÖÔÙÛ"),
    (0x3A, "ýÝþÞåÅ"),
    (0x5B, "ðÐøØ"),
    (0x7B, "ÁÉÍÓÚ"),
]);

impl Set {
    fn codes_and_letters(&self) -> impl Iterator<Item = (u8, char)> {
        self.0.iter().flat_map(|&(first, letters)| (first..).zip(letters.chars()))
    }

    fn code_of(&self, wanted: char) -> Option<u8> {
        self.codes_and_letters().find(|&(_, letter)| letter == wanted).map(|(code, _)| code)
    }

    fn letter_of(&self, wanted: u8) -> Option<char> {
        self.codes_and_letters().find(|&(code, _)| code == wanted).map(|(_, letter)| letter)
    }
}

/// The packed form of a Latin-1 byte, if DAAD has that character.
pub fn encode(byte: u8) -> Option<Vec<u8>> {
    let letter = char::from(byte);
    if byte.is_ascii() {
        Some(vec![byte])
    } else if let Some(code) = UPPER_SET.code_of(letter) {
        Some(vec![UPPER_SET_ON, code, UPPER_SET_OFF])
    } else {
        LOWER_SET.code_of(letter).map(|code| vec![code])
    }
}

/// Packed text as Unicode, with no control code but the line break.
pub fn decode(packed: &[u8]) -> String {
    let mut text = String::new();
    let mut set = &LOWER_SET;
    for &byte in packed {
        let character = set.letter_of(byte).unwrap_or(char::from(byte));
        match byte {
            UPPER_SET_ON => set = &UPPER_SET,
            UPPER_SET_OFF => set = &LOWER_SET,
            b'\r' => text.push('\n'),
            b'\t' => text.push(' '),
            _ if character.is_control() => {}
            _ => text.push(character),
        }
    }
    text
}
