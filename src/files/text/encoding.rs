//! The encodings that `--encoding` can name: those of encoding_rs, and DOS's code page 437.

use std::fmt::{self, Display};
use std::str::FromStr;

use codepage_437::{BorrowFromCp437, CP437_CONTROL};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Standard(&'static encoding_rs::Encoding),
    Cp437,
}

impl Encoding {
    pub const UTF_8: Self = Self::Standard(encoding_rs::UTF_8);
    pub const UTF_16LE: Self = Self::Standard(encoding_rs::UTF_16LE);
    pub const UTF_16BE: Self = Self::Standard(encoding_rs::UTF_16BE);
    /// Latin-1, with punctuation and a few letters in place of its upper control codes.
    pub const WINDOWS_1252: Self = Self::Standard(encoding_rs::WINDOWS_1252);

    /// The encoding that a byte-order mark at the start of `bytes` announces.
    pub fn marked_in(bytes: &[u8]) -> Option<Self> {
        let (encoding, _mark_length) = encoding_rs::Encoding::for_bom(bytes)?;
        Some(Self::Standard(encoding))
    }

    pub fn is_utf_16(self) -> bool {
        self == Self::UTF_16LE || self == Self::UTF_16BE
    }

    /// The text without its byte-order mark, and whether any bytes were impossible.
    pub(super) fn decode(self, bytes: &[u8]) -> (String, bool) {
        match self {
            Self::Standard(encoding) => {
                let (text, _encoding, is_malformed) = encoding.decode(bytes);
                (text.into_owned(), is_malformed)
            }
            Self::Cp437 => (String::borrow_from_cp437(bytes, &CP437_CONTROL), false),
        }
    }

    /// The bytes of a text that came from this encoding, and so has no character that it lacks.
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            // encoding_rs reads UTF-16, but does not write it.
            _ if self == Self::UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ if self == Self::UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Standard(encoding) => {
                let (bytes, ..) = encoding.encode(text);
                bytes.into_owned()
            }
            Self::Cp437 => text.chars().filter_map(|c| CP437_CONTROL.encode(c)).collect(),
        }
    }
}

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        if label.trim().eq_ignore_ascii_case("cp437") {
            return Ok(Self::Cp437);
        }
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
            .map(Self::Standard)
            .ok_or("name an encoding such as utf-8, windows-1252, cp437, koi8-r or shift_jis")
    }
}

impl Display for Encoding {
    /// Writes a label that `--encoding` takes.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Standard(encoding) => encoding.name(),
            Self::Cp437 => "cp437",
        })
    }
}
