//! Bitmap fonts.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::sync::LazyLock;

use ibm437::{CHARS_PER_ROW, IBM437_8X8_BOLD_DATA, char_offset_impl};

/// A character's rows from the top, with the leftmost pixel in each row's top bit.
pub type Glyph = [u8; 16];

/// A font whose cells are up to 8 pixels wide and 16 high.
#[derive(Clone, Debug)]
pub struct Font {
    width: u8,
    height: u8,
    /// Each shape, and how far it moves the pen.
    glyphs: BTreeMap<char, (Glyph, u8)>,
}

impl Font {
    /// A font of these glyphs. Characters that it lacks are drawn as its `?`.
    pub fn new(width: u8, height: u8, glyphs: impl IntoIterator<Item = (char, Glyph)>) -> Self {
        let (width, height) = (width.min(8), height.min(16));
        let glyphs = glyphs.into_iter().map(|(character, glyph)| (character, (glyph, width)));
        Self { width, height, glyphs: glyphs.collect() }
    }

    /// This font with each character only as wide as its shape. Digits still line up.
    pub fn proportional(&self) -> Self {
        let mut font = self.clone();
        for (_, (glyph, advance)) in font.glyphs.iter_mut().filter(|(c, _)| !c.is_ascii_digit()) {
            let ink = glyph.iter().fold(0, |ink, row| ink | row);
            if ink == 0 {
                *advance = self.width.div_ceil(2);
            } else {
                *glyph = glyph.map(|row| row << ink.leading_zeros());
                *advance = (9 - ink.leading_zeros() - ink.trailing_zeros()) as u8;
            }
        }
        font
    }

    /// The BIOS's 8x8 font, with all of code page 437.
    pub fn bios() -> &'static Self {
        static BIOS: LazyLock<Font> = LazyLock::new(|| {
            let unknown = char_offset_impl('?');
            let known = (' '..='♫').filter(|&c| c == '?' || char_offset_impl(c) != unknown);
            Font::new(8, 8, known.map(|c| (c, bios_glyph(char_offset_impl(c)))))
        });
        &BIOS
    }

    /// The width of a cell.
    pub fn width(&self) -> i32 {
        self.width.into()
    }

    /// The height of a cell.
    pub fn height(&self) -> i32 {
        self.height.into()
    }

    /// The shape of `character`, if the font has it.
    pub fn glyph(&self, character: char) -> Option<&Glyph> {
        self.glyphs.get(&character).map(|(glyph, _)| glyph)
    }

    /// What is drawn for `character`, and how far that moves the pen.
    pub(super) fn shape(&self, character: char) -> (&Glyph, i32) {
        let found = self.glyphs.get(&character).or_else(|| self.glyphs.get(&'?'));
        found.map_or((&[0; 16], self.width()), |(glyph, advance)| (glyph, i32::from(*advance)))
    }

    /// How many pixels wide `text` is.
    pub fn measure(&self, text: impl Display) -> i32 {
        let mut width: i32 = 0;
        for_each_char(text, |character| width = width.saturating_add(self.shape(character).1));
        width
    }
}

fn bios_glyph(offset: usize) -> Glyph {
    let (sheet_row, sheet_column) = (offset / CHARS_PER_ROW, offset % CHARS_PER_ROW);
    let row = |y: usize| IBM437_8X8_BOLD_DATA[(sheet_row * 8 + y) * CHARS_PER_ROW + sheet_column];
    std::array::from_fn(|y| if y < 8 { row(y) } else { 0 })
}

/// Formats `text` a character at a time, so that drawing a number allocates nothing.
pub(super) fn for_each_char(text: impl Display, visit: impl FnMut(char)) {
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
