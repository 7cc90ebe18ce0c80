//! Bitmap fonts.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::sync::LazyLock;

use ibm437::{CHARS_PER_ROW, IBM437_8X8_BOLD_DATA, char_offset_impl};

/// A character's rows from the top, with the leftmost pixel in each row's top bit.
pub type Glyph = [u8; 16];

/// The bit of a glyph's row that is its leftmost pixel.
pub(super) const LEFTMOST_PIXEL: u8 = 0x80;
const WIDEST_CELL: u8 = 8;
const TALLEST_CELL: u8 = 16;
const BLANK: Glyph = [0; TALLEST_CELL as usize];
/// What is drawn for a character that a font lacks.
const STAND_IN: char = '?';
/// Blank columns after each character of a proportional font.
const LETTER_GAP: u32 = 1;
/// The width and height of the BIOS's cells.
const BIOS_CELL: u8 = 8;
/// The character of code page 437, the IBM PC's character set, that comes last in Unicode.
const LAST_OF_CODE_PAGE: char = '♫';

/// A font whose cells are up to 8 pixels wide and 16 high.
#[derive(Clone, Debug)]
pub struct Font {
    width: u8,
    height: u8,
    letters: BTreeMap<char, Letter>,
}

#[derive(Clone, Debug)]
struct Letter {
    glyph: Glyph,
    /// How far it moves the pen.
    advance: u8,
}

impl Font {
    /// A font of these glyphs. Characters that it lacks are drawn as its `?`.
    pub fn new(width: u8, height: u8, glyphs: impl IntoIterator<Item = (char, Glyph)>) -> Self {
        let width = width.min(WIDEST_CELL);
        let height = height.min(TALLEST_CELL);
        let letters = glyphs
            .into_iter()
            .map(|(character, glyph)| (character, Letter { glyph, advance: width }))
            .collect();
        Self { width, height, letters }
    }

    /// This font with each character only as wide as its shape. Digits still line up.
    pub fn proportional(&self) -> Self {
        let mut font = self.clone();
        for (character, letter) in &mut font.letters {
            if !character.is_ascii_digit() {
                letter.trim(self.width);
            }
        }
        font
    }

    /// The BIOS's 8x8 font, with all of code page 437.
    pub fn bios() -> &'static Self {
        static BIOS: LazyLock<Font> = LazyLock::new(|| {
            let characters = (' '..=LAST_OF_CODE_PAGE).filter(|&character| is_in_bios(character));
            let glyphs = characters.map(|character| (character, bios_glyph(character)));
            Font::new(BIOS_CELL, BIOS_CELL, glyphs)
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
        self.letters.get(&character).map(|letter| &letter.glyph)
    }

    /// What is drawn for `character`, and how far that moves the pen.
    pub(super) fn shape(&self, character: char) -> (&Glyph, i32) {
        match self.letters.get(&character).or_else(|| self.letters.get(&STAND_IN)) {
            Some(letter) => (&letter.glyph, letter.advance.into()),
            None => (&BLANK, self.width()),
        }
    }

    /// How many pixels wide `text` is.
    pub fn measure(&self, text: impl Display) -> i32 {
        let mut width: i32 = 0;
        for_each_char(text, |character| {
            let (_, advance) = self.shape(character);
            width = width.saturating_add(advance);
        });
        width
    }
}

impl Letter {
    /// Drops the blank columns on both sides. A space keeps half of its cell.
    fn trim(&mut self, cell_width: u8) {
        let inked_columns = self.glyph.iter().fold(0, |inked, row| inked | row);
        if inked_columns == 0 {
            self.advance = cell_width.div_ceil(2);
            return;
        }
        let blank_left = inked_columns.leading_zeros();
        let blank_right = inked_columns.trailing_zeros();
        self.glyph = self.glyph.map(|row| row << blank_left);
        self.advance = (u8::BITS - blank_left - blank_right + LETTER_GAP) as u8;
    }
}

/// Whether code page 437 has `character`. The ibm437 crate gives its `?` for any that it lacks.
fn is_in_bios(character: char) -> bool {
    character == '?' || char_offset_impl(character) != char_offset_impl('?')
}

/// Cuts a glyph out of the ibm437 crate's sheet, a picture in which each cell is one byte wide.
fn bios_glyph(character: char) -> Glyph {
    let cell = char_offset_impl(character);
    let height = usize::from(BIOS_CELL);
    let top = cell / CHARS_PER_ROW * height;
    let column = cell % CHARS_PER_ROW;
    let mut glyph = BLANK;
    for (y, row) in glyph[..height].iter_mut().enumerate() {
        *row = IBM437_8X8_BOLD_DATA[(top + y) * CHARS_PER_ROW + column];
    }
    glyph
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
