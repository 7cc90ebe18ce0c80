//! The PC keyboard's scan codes for the keys that type. Windows and Linux number keys by them.

use crate::keyboard::Key;

/// Runs of keys with consecutive codes: the first code, and what the keys type on a US keyboard.
const RUNS: [(u8, &str); 5] = [
    (0x02, "1234567890-="),
    (0x10, "qwertyuiop[]"),
    (0x1E, "asdfghjkl;'`"),
    (0x2B, "\\zxcvbnm,./"),
    (0x39, " "),
];

/// The scan code of `key`, if it is one that types.
pub fn scan_code(key: Key) -> Option<u8> {
    let wanted = key.character()?;
    for (first, characters) in RUNS {
        if let Some(offset) = characters.find(wanted) {
            return Some(first + offset as u8);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_key_of_each_row_has_its_pc_scan_code() {
        let keys = [Key::Equal, Key::RightBracket, Key::Backquote, Key::Slash, Key::Left];
        assert_eq!(keys.map(scan_code), [Some(0x0D), Some(0x1B), Some(0x29), Some(0x35), None]);
    }
}
