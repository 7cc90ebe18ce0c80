//! Fonts, and lettering with a drop shadow.

use std::fmt::Display;
use std::sync::LazyLock;

use retrace_hal::vga::{Canvas, Colour, Font, Glyph, Point, Rect};
use spleen_font::{FONT_5X8, FONT_6X12, PSF2Font};

use crate::settings::ramps::{ACCENT, BLACK, TEXT, WHITE};

/// Spleen's small sizes have no arrows or bullet.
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

fn spleen(file: &[u8], width: u8, height: u8) -> Font {
    let mut source = PSF2Font::new(file).expect("the font is part of the program");
    let pad = |rows: &[u8]| -> Glyph { std::array::from_fn(|y| rows.get(y).copied().unwrap_or(0)) };
    let latin = (' '..='~').chain('¡'..='ÿ');
    let found = latin.filter_map(|c| {
        Some((c, pad(source.get_glyph_data(c.encode_utf8(&mut [0; 4]).as_bytes())?)))
    });
    let drawn = found.filter(|(c, glyph)| *c == ' ' || *glyph != [0; 16]);
    Font::new(width, height, drawn.chain(ADDED_GLYPHS.map(|(c, rows)| (c, pad(&rows)))))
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

    pub fn measure(self, text: impl Display) -> i32 {
        self.font.measure(text)
    }

    /// Draws from `at` to the right, and returns where the text ends.
    pub fn left(self, canvas: &mut Canvas, at: Point, text: impl Display) -> Point {
        canvas.text(at.offset(1, 1), self.font, BLACK, &text);
        if self.gilded {
            for (band, shade) in (0..).zip([15, 13, 11, 9]) {
                let rows = Rect { y: at.y + 2 * band, height: 2, ..Rect::SCREEN };
                canvas
                    .clipped(rows, |canvas| canvas.text(at, self.font, ACCENT.shade(shade), &text));
            }
        } else {
            canvas.text(at, self.font, self.ink, &text);
        }
        at.offset(self.measure(text), 0)
    }

    pub fn centred(self, canvas: &mut Canvas, at: Point, text: impl Display) {
        self.left(canvas, at.offset(-self.measure(&text) / 2, 0), text);
    }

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
    let spelt = || deunicode::deunicode_char(character)?.chars().next();
    font.glyph(character).map(|_| character).or_else(spelt).unwrap_or('?')
}

/// Like [`wrap`], but ends with dots if `rows` lines do not hold it all.
pub fn wrap_within(text: &str, columns: usize, rows: usize) -> Vec<String> {
    const DOTS: &str = "...";
    let mut lines = wrap(text, columns);
    if lines.len() > rows {
        let rest = lines.split_off(rows - 1).join(" ");
        lines.push(wrap(&rest, columns - DOTS.len()).swap_remove(0) + DOTS);
    }
    lines
}

/// Breaks `text` at spaces into lines of at most `columns` characters. A longer word is split.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let (mut lines, mut used) = (vec![String::new()], 0);
    for word in text.split_whitespace() {
        for piece in word.chars().collect::<Vec<char>>().chunks(columns) {
            if used > 0 && used + 1 + piece.len() > columns {
                lines.push(String::new());
                used = 0;
            }
            let last = lines.len() - 1;
            lines[last].extend((used > 0).then_some(&' ').into_iter().chain(piece));
            used += usize::from(used > 0) + piece.len();
        }
    }
    lines
}
