//! The first release's guess at the encoding of a file with no byte-order mark.
//!
//! It is frozen: never tune or extend it. Installed games hold their files' raw bytes, so another
//! guess would change their text. A new kind of file is UTF-8 unless it is marked or named.

use super::encoding::Encoding;

pub fn guess_as_first_released(bytes: &[u8]) -> Encoding {
    const SAMPLE_BYTES: usize = 512;

    // In UTF-16, every other byte of English text is zero.
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    // Every other byte is half of the sample, so a quarter of it is half of those.
    let has_many_zeros_from = |first: usize| {
        let every_other = sample.iter().skip(first).step_by(2);
        every_other.filter(|&&byte| byte == 0).count() > sample.len() / 4
    };
    match (has_many_zeros_from(0), has_many_zeros_from(1)) {
        (false, true) => return Encoding::UTF_16LE,
        (true, false) => return Encoding::UTF_16BE,
        _ => {}
    }
    if std::str::from_utf8(bytes).is_ok() {
        return Encoding::UTF_8;
    }

    // Each byte above ASCII votes for DOS's code page 437 or against it, for Windows-1252. The
    // weights are rules of thumb.
    let is_box_drawing = |byte: u8| (0xB0..=0xDF).contains(&byte);
    let mut votes_for_dos: i64 = 0;
    for (at, &byte) in bytes.iter().enumerate() {
        let before = if at == 0 { b' ' } else { bytes[at - 1] };
        let after = bytes.get(at + 1).copied().unwrap_or(b' ');
        let is_in_word = before.is_ascii_alphabetic() && after.is_ascii_alphabetic();
        let touches_word = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
        let touches_box = is_box_drawing(before) || is_box_drawing(after);
        votes_for_dos += match byte {
            ..0x80 => 0,
            // Windows's double quotes are DOS's ô and ö, and no quote stands inside a word.
            0x93 | 0x94 if is_in_word => 1,
            // Windows's common punctuation.
            0x80 | 0x85 | 0x91..=0x97 => 0,
            // DOS's á í ó ú ñ Ñ.
            0xA0..=0xA5 if is_in_word => 1,
            // DOS's other accented letters, where Windows has rare signs.
            0x81..=0x9F => 2,
            // Windows's accented capitals stand beside letters, and DOS's boxes beside more boxes.
            _ if is_box_drawing(byte) && touches_box && !touches_word => 2,
            _ => -1,
        };
    }
    if votes_for_dos > 0 { Encoding::Cp437 } else { Encoding::WINDOWS_1252 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guess_is_the_first_releases_even_where_that_is_wrong() {
        let guesses: [(&[u8], Encoding); 10] = [
            (b"", Encoding::UTF_8),
            ("café".as_bytes(), Encoding::UTF_8),
            (b"a\0b\0", Encoding::UTF_16LE),
            (b"\0a\0b", Encoding::UTF_16BE),
            (b"caf\x82", Encoding::Cp437),
            (b"\xC9\xCD\xCD\xBB", Encoding::Cp437),
            (b"A\xC7\xC3O", Encoding::WINDOWS_1252),
            (b"\x93It\x92s\x94", Encoding::WINDOWS_1252),
            // Both are really Windows's: "cœur", and a no-break space.
            (b"c\x9Cur", Encoding::Cp437),
            (b"A\xA0porch", Encoding::Cp437),
        ];
        for (bytes, encoding) in guesses {
            assert_eq!(guess_as_first_released(bytes), encoding, "{}", bytes.escape_ascii());
        }
    }
}
