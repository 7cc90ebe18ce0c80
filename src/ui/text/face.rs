//! The typefaces, read from the sheets in `faces/`.
//!
//! A sheet is blocks parted by empty lines. A block's first line names some characters, and the
//! lines beneath it draw them side by side, with `#` for ink and `.` for none. A glyph moves the
//! pen by its whole width, so it ends with a blank column. The sheet's first block is a comment.

use std::sync::LazyLock;

use retrace_hal::vga::Point;

/// Every block starts so many rows above the top of a line, for the accents of capitals.
const ACCENT_ROWS: i32 = 2;
const INK: char = '#';
/// Drawn for a character that has no likeness in the faces.
const STAND_IN: char = '?';

// The number after each sheet is its line height, in pixels.
pub static SMALL: LazyLock<Face> = LazyLock::new(|| Face::read(include_str!("faces/small.txt"), 9));
pub static BOLD: LazyLock<Face> = LazyLock::new(|| Face::read(include_str!("faces/bold.txt"), 9));
pub static FIXED: LazyLock<Face> = LazyLock::new(|| Face::read(include_str!("faces/fixed.txt"), 9));
pub static LARGE: LazyLock<Face> =
    LazyLock::new(|| Face::read(include_str!("faces/large.txt"), 14));
pub static LARGE_FIXED: LazyLock<Face> =
    LazyLock::new(|| Face::read(include_str!("faces/large-fixed.txt"), 14));

pub struct Face {
    /// In the order of their characters.
    glyphs: Vec<Glyph>,
    /// From the top of one line to the top of the next.
    pub line_height: i32,
}

pub struct Glyph {
    character: char,
    /// How far it moves the pen.
    pub advance: i32,
    /// Its pixels, from the pen's place at the top of the line.
    pub ink: Vec<Point>,
}

impl Face {
    fn read(sheet: &str, line_height: i32) -> Self {
        let lines: Vec<&str> = sheet.lines().collect();
        let blocks = lines.split(|line| line.is_empty()).skip(1);
        let mut glyphs: Vec<Glyph> = blocks.flat_map(read_block).collect();
        glyphs.sort_by_key(|glyph| glyph.character);
        Self { glyphs, line_height }
    }

    pub fn has(&self, character: char) -> bool {
        self.find(character).is_some()
    }

    /// The glyph of `character`, or else of the letter that is most like it.
    pub fn glyph(&self, character: char) -> &Glyph {
        if let Some(glyph) = self.find(character) {
            return glyph;
        }
        let spelt = deunicode::deunicode_char(character).unwrap_or_default();
        let likeness = spelt.chars().next().and_then(|first| self.find(first));
        likeness.or(self.find(STAND_IN)).expect("every face has all of ASCII")
    }

    fn find(&self, character: char) -> Option<&Glyph> {
        // ASCII comes first and has no gaps, so nearly all text needs no search.
        if (' '..='~').contains(&character) {
            return self.glyphs.get(character as usize - ' ' as usize);
        }
        let index = self.glyphs.binary_search_by_key(&character, |glyph| glyph.character).ok()?;
        Some(&self.glyphs[index])
    }
}

fn read_block(block: &[&str]) -> Vec<Glyph> {
    let Some((names, rows)) = block.split_first() else { return Vec::new() };
    let blank = |name| Glyph { character: named(name), advance: 0, ink: Vec::new() };
    let mut glyphs: Vec<Glyph> = names.split_whitespace().map(blank).collect();
    for (y, row) in (-ACCENT_ROWS..).zip(rows) {
        for (glyph, pixels) in glyphs.iter_mut().zip(row.split_whitespace()) {
            glyph.advance = pixels.len() as i32;
            glyph.ink.extend(pixels.match_indices(INK).map(|(x, _)| Point::new(x as i32, y)));
        }
    }
    glyphs
}

/// A character is named by itself, or by its number as in `U+0020`.
fn named(name: &str) -> char {
    let character = match name.strip_prefix("U+") {
        Some(digits) => u32::from_str_radix(digits, 16).ok().and_then(char::from_u32),
        None => name.parse().ok(),
    };
    character.unwrap_or_else(|| panic!("`{name}` in a face's sheet names no character"))
}
