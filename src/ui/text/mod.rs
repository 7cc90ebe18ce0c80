//! Pens, which draw and measure text in one of the faces.
//!
//! Every face has the same characters: Latin-1, Latin Extended-A, quotes, dashes and arrows.
//! Figures have one width. Drawing and measuring allocate nothing.

mod columns;
mod face;
mod fit;
pub mod survey;

use std::fmt::{self, Display, Write};
use std::sync::LazyLock;

use retrace_hal::vga::{Canvas, Colour, Point};
use unicode_normalization::UnicodeNormalization;

use crate::settings::ramps::{ACCENT, BLACK, TEXT, WHITE};
pub use columns::wrap;
use face::{Face, Glyph};
use survey::Mark;

pub const SMALL: Pen = Pen { face: &face::SMALL, ink: Ink::Plain(TEXT.shade(11)), shadowed: true };
pub const LARGE: Pen = Pen { face: &face::LARGE, ..SMALL };
pub const BOLD: Pen = Pen { face: &face::BOLD, ..SMALL.ink(TEXT.shade(13)) };
pub const HEADING: Pen = Pen { ink: Ink::Gilded, ..BOLD };
/// For text that is laid out in columns. Every character is 5 pixels wide.
pub const FIXED: Pen = Pen { face: &face::FIXED, ..SMALL };
/// Every character is 6 pixels wide.
pub const LARGE_FIXED: Pen = Pen { face: &face::LARGE_FIXED, ..SMALL };

/// A gilded letter is shaded in bands, from its top down. These are shades of the accent colour,
/// where a higher one is brighter.
const GILDED_SHADES: [i32; 4] = [15, 13, 11, 9];
const GILDED_BAND_ROWS: i32 = 2;

#[derive(Clone, Copy)]
enum Ink {
    Plain(Colour),
    Gilded,
}

impl Ink {
    /// The colour so many rows beneath the top of a line.
    fn in_row(self, row: i32) -> Colour {
        match self {
            Self::Plain(colour) => colour,
            Self::Gilded => {
                let band = (row.max(0) / GILDED_BAND_ROWS) as usize;
                ACCENT.shade(GILDED_SHADES[band.min(GILDED_SHADES.len() - 1)])
            }
        }
    }
}

/// A face and an ink.
#[derive(Clone, Copy)]
pub struct Pen {
    face: &'static LazyLock<Face>,
    ink: Ink,
    shadowed: bool,
}

impl Pen {
    pub const fn ink(self, ink: Colour) -> Self {
        Self { ink: Ink::Plain(ink), ..self }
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

    /// Without the drop shadow.
    pub const fn flat(self) -> Self {
        Self { shadowed: false, ..self }
    }

    /// From the top of one line to the top of the next, in pixels.
    pub fn line_height(self) -> i32 {
        self.face.line_height
    }

    /// The width of `text` in pixels.
    pub fn measure(self, text: impl Display) -> i32 {
        let mut width: i32 = 0;
        for_each_char(text, |character| width = width.saturating_add(self.advance(character)));
        width
    }

    /// The width of one character in pixels.
    pub fn advance(self, character: char) -> i32 {
        self.face.glyph(character).advance
    }

    /// Draws from `at` to the right, and returns where the text ends.
    pub fn left(self, canvas: &mut Canvas, at: Point, text: impl Display) -> Point {
        let mut end = at;
        for_each_char(&text, |character| {
            let glyph = self.face.glyph(character);
            self.draw_glyph(canvas, end, glyph);
            end = end.offset(glyph.advance, 0);
        });
        // Lets a test see where text was drawn.
        survey::note(canvas, Mark::Text { face: self.face, at, text: &text });
        end
    }

    fn draw_glyph(self, canvas: &mut Canvas, at: Point, glyph: &Glyph) {
        // The ink runs from the top down, so a shadow never falls on ink that is already drawn.
        for pixel in &glyph.ink {
            let place = at.offset(pixel.x, pixel.y);
            canvas.plot(place, self.ink.in_row(pixel.y));
            if self.shadowed {
                canvas.plot(place.offset(1, 1), BLACK);
            }
        }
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
            at.y += self.line_height();
        }
        at
    }
}

/// Whether the faces have `character`. For any other, a pen draws the letter that is most like it.
pub fn can_draw(character: char) -> bool {
    face::SMALL.has(character)
}

/// `text` with separate accents joined to their letters, and with the characters that the faces
/// lack spelt in ones that they have.
pub fn drawable(text: &str) -> String {
    let mut spelt = String::with_capacity(text.len());
    for character in text.nfc() {
        if character == '\n' || can_draw(character) {
            spelt.push(character);
        } else {
            spelt += deunicode::deunicode_char(character).unwrap_or("?");
        }
    }
    spelt
}

/// Formats `text` a character at a time, so that drawing a number allocates nothing.
fn for_each_char(text: impl Display, visit: impl FnMut(char)) {
    struct Visitor<F>(F);

    impl<F: FnMut(char)> Write for Visitor<F> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            piece.chars().for_each(&mut self.0);
            Ok(())
        }
    }

    // The visitor cannot fail, and a `Display` that does has simply ended its text.
    let _ = write!(Visitor(visit), "{text}");
}
