//! From the bytes of a text file to its text and its lines.

mod encoding;
mod guess;

use std::fmt::Display;

pub use encoding::Encoding;
use guess::guess_as_first_released;

/// How a user names an encoding. A page has an address where a program has a command line.
pub const ENCODING_OPTION: &str =
    if cfg!(target_family = "wasm") { "?encoding= in the address" } else { "--encoding" };
const BYTE_ORDER_MARK: char = '\u{FEFF}';
const DOS_END_OF_FILE: char = '\x1A';

/// Why a file's text may not be what its writer meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Nothing said what its encoding is, and it was taken for an 8-bit one.
    Guessed,
    /// Some bytes are impossible in its encoding, and have become U+FFFD.
    Malformed,
}

/// A file's text, and how it was read.
#[derive(Clone, Debug)]
pub struct Decoded {
    /// Without the byte-order mark, but with any padding at the end.
    padded_text: String,
    /// The file began with a byte-order mark.
    is_marked: bool,
    pub encoding: Encoding,
    pub doubt: Option<Doubt>,
}

/// Goes by the byte-order mark, or else by the encoding that the user `named`, or else by the first
/// release's guess. The caller must pass [`Decoded::notice`] on to the user.
pub fn decode(bytes: &[u8], named: Option<Encoding>) -> Decoded {
    let marked = Encoding::marked_in(bytes);
    let known = marked.or(named);
    let encoding = known.unwrap_or_else(|| guess_as_first_released(bytes));
    let (padded_text, is_malformed) = encoding.decode(bytes);
    let is_8_bit = encoding != Encoding::UTF_8 && !encoding.is_utf_16();
    let doubt = if is_malformed {
        Some(Doubt::Malformed)
    } else if known.is_none() && is_8_bit {
        Some(Doubt::Guessed)
    } else {
        None
    };
    Decoded { padded_text, is_marked: marked.is_some(), encoding, doubt }
}

impl Decoded {
    /// The text, without the end-of-file bytes and zeros that DOS and CP/M left after it.
    pub fn text(&self) -> &str {
        // Decoding took off one byte-order mark, but some tools add a second.
        let text = self.padded_text.trim_start_matches(BYTE_ORDER_MARK);
        // The end-of-file byte may have a line end after it. Without that byte, line ends stay.
        let last_line = text.trim_end_matches(['\r', '\n', '\0']);
        let text = last_line.strip_suffix(DOS_END_OF_FILE).unwrap_or(text);
        text.trim_end_matches([DOS_END_OF_FILE, '\0'])
    }

    /// What to tell the user about the file called `name`, if its text is in doubt.
    pub fn notice(&self, name: impl Display) -> Option<String> {
        let encoding = self.encoding;
        Some(match self.doubt? {
            Doubt::Guessed => {
                format!(
                    "{name} is not UTF-8, and was read as {encoding}; {ENCODING_OPTION} changes that"
                )
            }
            Doubt::Malformed if self.is_marked => {
                format!("{name} is marked as {encoding}, but has bytes that are not; save it again")
            }
            Doubt::Malformed => {
                format!(
                    "{name} has bytes that are not {encoding}; name another with {ENCODING_OPTION}"
                )
            }
        })
    }

    /// The same file with `text` in place of its own: the encoding, the mark and the padding stay.
    pub fn bytes_with(&self, text: &str) -> Vec<u8> {
        let unmarked = self.padded_text.trim_start_matches(BYTE_ORDER_MARK);
        let padding = &unmarked[self.text().len()..];
        let mut whole = String::new();
        if self.is_marked {
            whole.push(BYTE_ORDER_MARK);
        }
        whole.extend([text, padding]);
        self.encoding.encode(&whole)
    }

    /// The text as UTF-8 with a byte-order mark, which reads rightly with no encoding named.
    pub fn to_marked_utf_8(&self) -> Vec<u8> {
        format!("{BYTE_ORDER_MARK}{}", self.text()).into_bytes()
    }
}

/// The lines of `text`, which may end in LF, CRLF or CR, each with its number from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "Un café, señor, für die Höhle.\n";
    const UNICODE: [Encoding; 3] = [Encoding::UTF_8, Encoding::UTF_16LE, Encoding::UTF_16BE];

    #[test]
    fn a_named_encoding_is_read_without_doubt() {
        let files: [(&str, &[u8], &str); 5] = [
            ("CP437", b"c\x9Cur", "c£ur"),
            ("latin1", b"c\x9Cur", "cœur"),
            ("koi8-r", b"\xC4\xC1", "да"),
            ("shift_jis", b"\x93\xB4", "洞"),
            ("utf-16be", b"\x04\x34", "д"),
        ];
        for (label, bytes, text) in files {
            let decoded = decode(bytes, Some(label.parse().unwrap()));
            assert_eq!(decoded.text(), text, "{label}");
            assert_eq!(decoded.doubt, None, "{label}");
        }
    }

    #[test]
    fn a_byte_order_mark_outranks_the_named_encoding() {
        for encoding in UNICODE {
            let bytes = encoding.encode(&format!("\u{FEFF}{TEXT}"));
            assert_eq!(decode(&bytes, Some(Encoding::Cp437)).text(), TEXT, "{encoding}");
        }
    }

    #[test]
    fn only_a_guess_at_an_8_bit_encoding_gives_a_notice() {
        for encoding in UNICODE {
            assert_eq!(decode(&encoding.encode(TEXT), None).notice("A"), None, "{encoding}");
        }
        for encoding in [Encoding::Cp437, Encoding::WINDOWS_1252] {
            let decoded = decode(&encoding.encode(TEXT), None);
            let notice =
                format!("A is not UTF-8, and was read as {encoding}; --encoding changes that");
            assert_eq!(decoded.text(), TEXT, "{encoding}");
            assert_eq!(decoded.notice("A"), Some(notice));
        }
    }

    #[test]
    fn a_stray_byte_in_named_utf_8_costs_one_character_and_raises_a_doubt() {
        let decoded = decode(b"caf\xC3\xA9 na\xEFve", Some(Encoding::UTF_8));
        assert_eq!(decoded.text(), "café na\u{FFFD}ve");
        assert_eq!(decoded.doubt, Some(Doubt::Malformed));
    }

    #[test]
    fn the_mark_and_the_padding_are_no_text_but_survive_a_rewrite() {
        for encoding in UNICODE {
            let decoded = decode(&encoding.encode("\u{FEFF}old\n\x1A\0\0"), None);
            assert_eq!(decoded.text(), "old\n", "{encoding}");
            assert_eq!(decoded.bytes_with("new\n"), encoding.encode("\u{FEFF}new\n\x1A\0\0"));
        }
    }

    #[test]
    fn every_line_end_gives_the_same_lines() {
        for text in ["a\n\nb\n", "a\r\n\r\nb", "a\r\rb\r", "a\r\r\n\nb"] {
            assert_eq!(lines(text).collect::<Vec<_>>(), [(1, "a"), (2, ""), (3, "b")], "{text:?}");
        }
    }
}
