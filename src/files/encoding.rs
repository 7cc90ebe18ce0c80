//! Text as editors really save it.

use codepage_437::{CP437_CONTROL, FromCp437};

const DOS_END_OF_FILE: char = '\x1A';
/// What Windows-1252 has in place of Latin-1's control codes 80h to 9Fh.
const WINDOWS_PUNCTUATION: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16 {
        big_endian: bool,
    },
    /// With Windows's additions.
    Latin1,
    Cp437,
}

impl Encoding {
    pub fn detect(bytes: &[u8]) -> Self {
        let zeros_from = |first| {
            bytes.iter().take(512).skip(first).step_by(2).filter(|&&byte| byte == 0).count()
        };
        let most = bytes.len().min(512) / 4;
        match bytes {
            [0xFF, 0xFE, ..] => Self::Utf16 { big_endian: false },
            [0xFE, 0xFF, ..] => Self::Utf16 { big_endian: true },
            _ if zeros_from(1) > most && zeros_from(0) <= most => Self::Utf16 { big_endian: false },
            _ if zeros_from(0) > most && zeros_from(1) <= most => Self::Utf16 { big_endian: true },
            [0xEF, 0xBB, 0xBF, ..] => Self::Utf8,
            _ if std::str::from_utf8(bytes).is_ok() => Self::Utf8,
            _ if cp437_lead(bytes) > 0 => Self::Cp437,
            _ => Self::Latin1,
        }
    }

    pub fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Self::Utf16 { big_endian } => {
                let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                String::from_utf16_lossy(
                    &bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>(),
                )
            }
            Self::Latin1 => bytes.iter().map(|&byte| windows_latin(byte)).collect(),
            Self::Cp437 => String::from_cp437(bytes.to_vec(), &CP437_CONTROL),
        }
    }

    /// The reverse of [`decode`](Self::decode), for text that came from it.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let latin = |c: char| (0..=u8::MAX).find(|&byte| windows_latin(byte) == c);
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16 { big_endian: true } => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            Self::Utf16 { big_endian: false } => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Self::Latin1 => text.chars().filter_map(latin).collect(),
            Self::Cp437 => text.chars().filter_map(|c| CP437_CONTROL.encode(c)).collect(),
        }
    }
}

fn windows_latin(byte: u8) -> char {
    let punctuation =
        byte.checked_sub(0x80).and_then(|index| WINDOWS_PUNCTUATION.chars().nth(index.into()));
    punctuation.unwrap_or(byte.into())
}

/// How much better the upper half reads as code page 437 than as Latin-1. Both keep their letters
/// in a range of their own; where Windows has quotes and dashes, DOS has the rarer letters.
fn cp437_lead(bytes: &[u8]) -> i64 {
    let is_box = |byte: u8| (0xB0..=0xDF).contains(&byte);
    let vote = |(at, &byte): (usize, &u8)| {
        let before = at.checked_sub(1).map_or(b' ', |before| bytes[before]);
        let after = bytes.get(at + 1).copied().unwrap_or(b' ');
        let in_word = before.is_ascii_alphabetic() && after.is_ascii_alphabetic();
        let touches_word = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
        match byte {
            ..0x80 => 0,
            0x93 | 0x94 if in_word => 1,
            0x80 | 0x85 | 0x91..=0x97 => 0,
            0xA0..=0xA5 if in_word => 1,
            0x81..=0x9F => 2,
            // Accented capitals stand beside plain letters, and box drawing beside more of itself.
            _ if is_box(byte) && (is_box(before) || is_box(after)) && !touches_word => 2,
            _ => -1,
        }
    };
    bytes.iter().enumerate().map(vote).sum()
}

/// The text in `bytes`, whatever its encoding, without a byte-order mark or DOS's end-of-file padding.
pub fn decode(bytes: &[u8]) -> String {
    let text = Encoding::detect(bytes).decode(bytes);
    let body = text.trim_start_matches('\u{FEFF}');
    body.trim_end_matches(['\r', '\n', '\0'])
        .strip_suffix(DOS_END_OF_FILE)
        .unwrap_or(body)
        .trim_end_matches([DOS_END_OF_FILE, '\0'])
        .to_owned()
}

/// The lines of `text`, which may end in LF, CRLF or CR, each with its number from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "Un café, señor, für die Höhle.\n";
        let utf16 = [false, true].map(|big_endian| Encoding::Utf16 { big_endian });
        for encoding in [Encoding::Utf8, Encoding::Latin1, Encoding::Cp437, utf16[0], utf16[1]] {
            assert_eq!(decode(&encoding.encode(text)), text, "{encoding:?}");
            assert_eq!(
                decode(&encoding.encode(&format!("\u{FEFF}{text}\x1A"))),
                text,
                "{encoding:?}"
            );
        }
        for (encoding, text) in [(Encoding::Cp437, "╔══╗ ░▒▓"), (Encoding::Latin1, "AÇÃO, ÉTÉ")]
        {
            assert_eq!(decode(&encoding.encode(text)), text);
        }
        assert_eq!(decode(b"\x93It\x92s\x94 \x97 so"), "“It’s” — so");
    }

    #[test]
    fn every_line_end_gives_the_same_lines() {
        for text in ["a\n\nb\n", "a\r\n\r\nb", "a\r\rb\r", "a\r\r\n\nb"] {
            assert_eq!(lines(text).collect::<Vec<_>>(), [(1, "a"), (2, ""), (3, "b")], "{text:?}");
        }
    }
}
