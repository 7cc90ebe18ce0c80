//! A screenful of pixels, and drawing on it.

use std::fmt::Display;

use super::font::{LEFTMOST_PIXEL, for_each_char};
use super::{Colour, Font, Glyph, MEMORY_BYTES, Point, Rect, Sprite, WIDTH};

/// 320x200 pixels: video memory, or a picture kept to copy there. All drawing is clipped.
#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    pixels: Box<[u8; MEMORY_BYTES]>,
    /// Drawing changes nothing outside this area.
    clip: Rect,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { pixels: Box::new([0; MEMORY_BYTES]), clip: Rect::SCREEN }
    }
}

impl Canvas {
    /// The pixels, row by row.
    pub fn bytes(&self) -> &[u8; MEMORY_BYTES] {
        &self.pixels
    }

    /// The pixels, to write to without clipping.
    pub fn bytes_mut(&mut self) -> &mut [u8; MEMORY_BYTES] {
        &mut self.pixels
    }

    /// Confines whatever `draw` draws to `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = outer;
    }

    /// The pixel at a position, if that is on the screen.
    pub fn get(&self, at: Point) -> Option<Colour> {
        if Rect::SCREEN.contains(at) { Some(Colour(self.pixels[offset(at)])) } else { None }
    }

    /// Sets one pixel.
    pub fn plot(&mut self, at: Point, colour: Colour) {
        if self.clip.contains(at) {
            self.pixels[offset(at)] = colour.0;
        }
    }

    /// Fills a rectangle.
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.rows(area, |_, row| row.fill(colour.0));
    }

    /// Replaces each pixel of `area` by what `shade` makes of its position and its colour.
    pub fn paint(&mut self, area: Rect, mut shade: impl FnMut(Point, Colour) -> Colour) {
        self.rows(area, |start, row| {
            for (x, pixel) in (start.x..).zip(row) {
                *pixel = shade(Point::new(x, start.y), Colour(*pixel)).0;
            }
        });
    }

    /// Draws the outermost pixels of a rectangle.
    pub fn outline(&mut self, area: Rect, colour: Colour) {
        if area.width > 0 && area.height > 0 {
            self.fill(Rect { height: 1, ..area }, colour);
            self.fill(Rect { width: 1, ..area }, colour);
            self.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, colour);
            self.fill(Rect { x: area.right() - 1, width: 1, ..area }, colour);
        }
    }

    /// Draws a line, both ends included. Only the part on the screen costs time.
    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        // Stepping along the longer axis leaves no gaps.
        let is_shallow = from.x.abs_diff(to.x) >= from.y.abs_diff(to.y);
        if is_shallow {
            let left = from.x.min(to.x).max(0);
            let right = from.x.max(to.x).min(self.clip.right());
            for x in left..=right {
                self.plot(Point::new(x, y_on_line(from, to, x)), colour);
            }
        } else {
            let top = from.y.min(to.y).max(0);
            let bottom = from.y.max(to.y).min(self.clip.bottom());
            for y in top..=bottom {
                let x = y_on_line(transposed(from), transposed(to), y);
                self.plot(Point::new(x, y), colour);
            }
        }
    }

    /// Draws a sprite with its top left corner `at`.
    pub fn sprite(&mut self, at: Point, sprite: &Sprite) {
        self.rows(Rect::new(at.x, at.y, sprite.width(), sprite.height()), |start, row| {
            sprite.draw_row(Point::new(start.x - at.x, start.y - at.y), row);
        });
    }

    /// Copies all of another canvas.
    pub fn copy_from(&mut self, source: &Self) {
        self.rows(Rect::SCREEN, |start, row| {
            row.copy_from_slice(&source.pixels[offset(start)..][..row.len()]);
        });
    }

    /// Draws one line of text with its top left corner `at`. The background shows through.
    pub fn text(&mut self, mut at: Point, font: &Font, colour: Colour, text: impl Display) {
        for_each_char(text, |character| {
            let (glyph, advance) = font.shape(character);
            self.glyph(Rect::new(at.x, at.y, font.width(), font.height()), glyph, colour);
            at = at.offset(advance, 0);
        });
    }

    /// Draws one character's shape in `cell`.
    fn glyph(&mut self, cell: Rect, glyph: &Glyph, colour: Colour) {
        self.rows(cell, |start, row| {
            let clipped_columns = start.x - cell.x;
            let mut ink = glyph[(start.y - cell.y) as usize] << clipped_columns;
            // Most of a glyph is blank, so this hops from one set bit to the next.
            while ink != 0 {
                let column = ink.leading_zeros();
                ink &= !(LEFTMOST_PIXEL >> column);
                if let Some(pixel) = row.get_mut(column as usize) {
                    *pixel = colour.0;
                }
            }
        });
    }

    /// Visits the unclipped part of each row of `area`, with the position of its first pixel.
    fn rows(&mut self, area: Rect, mut visit: impl FnMut(Point, &mut [u8])) {
        let area = area.intersection(self.clip);
        for y in area.y..area.bottom() {
            let start = Point::new(area.x, y);
            visit(start, &mut self.pixels[offset(start)..][..area.width as usize]);
        }
    }
}

/// Where a pixel is in video memory.
fn offset(at: Point) -> usize {
    (at.y * WIDTH + at.x) as usize
}

fn transposed(point: Point) -> Point {
    Point::new(point.y, point.x)
}

/// The row in which the line between two points crosses column `x`, to the nearest pixel.
fn y_on_line(one: Point, other: Point, x: i32) -> i32 {
    // Always working from the left makes a line the same in both directions.
    let [left, right] = if one.x <= other.x { [one, other] } else { [other, one] };
    // The ends may be any `i32`, so the product below needs more than 64 bits.
    let run = i128::from(right.x) - i128::from(left.x);
    let rise = i128::from(right.y) - i128::from(left.y);
    let covered = i128::from(x) - i128::from(left.x);
    if run == 0 {
        return left.y;
    }
    // This is rise * covered / run, plus a half so that rounding down gives the nearest row.
    let risen = (2 * rise * covered + run).div_euclid(2 * run);
    (i128::from(left.y) + risen) as i32
}
