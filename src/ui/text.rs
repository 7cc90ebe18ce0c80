//! Fonts, text with a drop shadow, and fitting text to a font and to a width.

use std::fmt::Display;
use std::sync::LazyLock;

use retrace_hal::vga::{Canvas, Colour, Font, Glyph, Point, Rect};
use spleen_font::{FONT_5X8, FONT_6X12, PSF2Font};
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use crate::settings::ramps::{ACCENT, BLACK, TEXT, WHITE};

/// Spleen's small sizes have no arrows or bullet. Each byte is a row of pixels, highest bit first.
const ADDED_GLYPHS: [(char, [u8; 7]); 5] = [
    ('←', [0x00, 0x20, 0x60, 0xF0, 0x60, 0x20, 0x00]),
    ('→', [0x00, 0x40, 0x60, 0xF0, 0x60, 0x40, 0x00]),
    ('↑', [0x00, 0x20, 0x70, 0xF8, 0x20, 0x20, 0x20]),
    ('↓', [0x00, 0x20, 0x20, 0x20, 0xF8, 0x70, 0x20]),
    ('•', [0x00, 0x00, 0x60, 0xF0, 0xF0, 0x60, 0x00]),
];

static BOLD_FONT: LazyLock<Font> = LazyLock::new(|| Font::bios().proportional());
pub static SMALL_FONT: LazyLock<Font> = LazyLock::new(|| spleen(FONT_5X8, 5, 8));
pub static LARGE_FONT: LazyLock<Font> = LazyLock::new(|| spleen(FONT_6X12, 6, 12));

pub const BOLD: Pen = Pen { font: &BOLD_FONT, ink: TEXT.shade(13), gilded: false };
pub const HEADING: Pen = Pen { gilded: true, ..BOLD };
pub const SMALL: Pen = Pen { font: &SMALL_FONT, ink: TEXT.shade(11), gilded: false };

/// A gilded letter is shaded in bands, from its top down.
const GILDED_SHADES: [i32; 4] = [15, 13, 11, 9];
const GILDED_BAND_ROWS: i32 = 2;

/// The Latin-1 characters of one size of Spleen, and the added ones.
fn spleen(file: &[u8], width: u8, height: u8) -> Font {
    let mut source = PSF2Font::new(file).expect("the font is part of the program");
    let mut glyphs = Vec::new();
    for character in (' '..='~').chain('¡'..='ÿ') {
        let Some(rows) = source.get_glyph_data(character.to_string().as_bytes()) else { continue };
        // Spleen leaves some characters blank. Without them, `spelt_for` finds a stand-in.
        let is_blank = rows.iter().all(|&row| row == 0);
        if character == ' ' || !is_blank {
            glyphs.push((character, glyph_of(rows)));
        }
    }
    for (character, rows) in ADDED_GLYPHS {
        glyphs.push((character, glyph_of(&rows)));
    }
    Font::new(width, height, glyphs)
}

fn glyph_of(rows: &[u8]) -> Glyph {
    let mut glyph = Glyph::default();
    glyph[..rows.len()].copy_from_slice(rows);
    glyph
}

/// A font and an ink.
#[derive(Clone, Copy)]
pub struct Pen {
    font: &'static LazyLock<Font>,
    ink: Colour,
    gilded: bool,
}

impl Pen {
    pub const fn ink(self, ink: Colour) -> Self {
        Self { ink, gilded: false, ..self }
    }

    pub const fn bright(self) -> Self {
        self.ink(WHITE)
    }

    pub const fn dim(self) -> Self {
        self.ink(TEXT.shade(8))
    }

    pub const fn accent(self) -> Self {
        self.ink(ACCENT.shade(11))
    }

    /// The width of `text` in pixels.
    pub fn measure(self, text: impl Display) -> i32 {
        self.font.measure(text)
    }

    /// Draws from `at` to the right, and returns where the text ends.
    pub fn left(self, canvas: &mut Canvas, at: Point, text: impl Display) -> Point {
        canvas.text(at.offset(1, 1), self.font, BLACK, &text);
        if self.gilded {
            for (band, shade) in (0..).zip(GILDED_SHADES) {
                let top = at.y + GILDED_BAND_ROWS * band;
                let rows = Rect { y: top, height: GILDED_BAND_ROWS, ..Rect::SCREEN };
                let ink = ACCENT.shade(shade);
                canvas.clipped(rows, |canvas| canvas.text(at, self.font, ink, &text));
            }
        } else {
            canvas.text(at, self.font, self.ink, &text);
        }
        at.offset(self.measure(text), 0)
    }

    /// Draws with the middle of the top edge at `at`.
    pub fn centred(self, canvas: &mut Canvas, at: Point, text: impl Display) {
        self.left(canvas, at.offset(-self.measure(&text) / 2, 0), text);
    }

    /// Draws so that the text ends at `at`.
    pub fn right(self, canvas: &mut Canvas, at: Point, text: impl Display) {
        self.left(canvas, at.offset(-self.measure(&text), 0), text);
    }

    /// Draws the lines of `text` one beneath another, and returns where a further one would start.
    pub fn lines(self, canvas: &mut Canvas, mut at: Point, text: &str) -> Point {
        for line in text.lines() {
            self.left(canvas, at, line);
            at.y += self.font.height() + 1;
        }
        at
    }
}

/// `text` with the characters that `font` lacks spelt in ones that it has.
pub fn spelt_for(font: &Font, text: &str) -> String {
    let mut spelt = String::with_capacity(text.len());
    for character in text.chars() {
        if character == '\n' || font.glyph(character).is_some() {
            spelt.push(character);
        } else {
            spelt += deunicode::deunicode_char(character).unwrap_or("?");
        }
    }
    spelt
}

/// `text` in characters that every font has.
pub fn drawable(text: &str) -> String {
    spelt_for(&SMALL_FONT, &spelt_for(&BOLD_FONT, text))
}

/// One character that `font` has, in place of one that it may lack.
pub fn nearest_in(font: &Font, character: char) -> char {
    if font.glyph(character).is_some() {
        return character;
    }
    let spelt = deunicode::deunicode_char(character).unwrap_or_default();
    spelt.chars().next().unwrap_or('?')
}

/// Like [`wrap`], but ends with dots if `rows` lines do not hold it all.
pub fn wrap_within(text: &str, columns: usize, rows: usize) -> Vec<String> {
    const DOTS: &str = "...";
    let mut lines = wrap(text, columns);
    if lines.len() > rows {
        let rest = lines.split_off(rows - 1).join(" ");
        let last_line = &wrap(&rest, columns - DOTS.len())[0];
        lines.push(format!("{last_line}{DOTS}"));
    }
    lines
}

/// Breaks `text` at spaces into one or more lines that fit `columns`. Any run of white space counts
/// as one space, and a word that is longer than a line is split.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let options = Options::new(columns)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::wrap(&words.join(" "), options).into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_never_at_hyphens() {
        assert_eq!(wrap("  a  well-kept\tcafé — open", 10), ["a", "well-kept", "café —", "open"]);
    }

    #[test]
    fn a_word_longer_than_a_line_starts_its_own_and_is_split() {
        assert_eq!(wrap("go northwestward on", 5), ["go", "north", "westw", "ard", "on"]);
    }

    #[test]
    fn an_empty_text_is_one_empty_line() {
        assert_eq!(wrap(" ", 10), [""]);
    }

    #[test]
    fn text_that_does_not_fit_its_rows_ends_with_dots() {
        assert_eq!(wrap_within("Hall of the Mountain King", 12, 2), ["Hall of the", "Mountain..."]);
    }
}
