//! The DAAD compiler's codes for accented letters.

/// A letter of the upper set is its code between these two bytes.
const UPPER_SET_ON: u8 = 0x0E;
const UPPER_SET_OFF: u8 = 0x0F;

/// Runs of letters, each with the code of its first.
type Runs = &'static [(u8, &'static str)];

const ONE_BYTE: Runs = &[(0x10, "ª¡¿«»áéíóúñÑçÇüÜ"), (0x7F, "ß")];
const UPPER_SET: Runs = &[
    (0x10, "àãäâèëêìïîòõöôùû"),
    (0x20, "ÀÃÄÂÈËÊÌÏÎÒÕÖÔÙÛ"),
    (0x3A, "ýÝþÞåÅ"),
    (0x5B, "ðÐøØ"),
    (0x7B, "ÁÉÍÓÚ"),
];

fn pairs(runs: Runs) -> impl Iterator<Item = (u8, char)> {
    runs.iter().flat_map(|&(first, letters)| (first..).zip(letters.chars()))
}

/// Adds a Latin-1 byte's packed form to `packed`. Returns false if it has none, and went in as it is.
pub fn encode(byte: u8, packed: &mut Vec<u8>) -> bool {
    let code_in = |runs| {
        pairs(runs)
            .find(|&(_, letter)| !byte.is_ascii() && letter == char::from(byte))
            .map(|(code, _)| code)
    };
    let (upper, single) = (code_in(UPPER_SET), code_in(ONE_BYTE));
    match upper {
        Some(code) => packed.extend([UPPER_SET_ON, code, UPPER_SET_OFF]),
        None => packed.push(single.unwrap_or(byte)),
    }
    byte.is_ascii() || upper.or(single).is_some()
}

/// Packed text as Unicode, with no control code but the line break.
pub fn decode(packed: &[u8]) -> String {
    let (mut text, mut runs) = (String::new(), ONE_BYTE);
    for &byte in packed {
        match (byte, pairs(runs).find(|&(code, _)| code == byte)) {
            (_, Some((_, letter))) => text.push(letter),
            (UPPER_SET_ON, _) => runs = UPPER_SET,
            (UPPER_SET_OFF, _) => runs = ONE_BYTE,
            (b'\r', _) => text.push('\n'),
            (b'\t', _) => text.push(' '),
            _ => text.extend(Some(char::from(byte)).filter(|character| !character.is_control())),
        }
    }
    text
}
