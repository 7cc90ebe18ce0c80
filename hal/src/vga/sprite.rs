//! Small pictures with holes in them.

use super::{Colour, Point};

// Masks with every bit set or none, to AND with a pixel.
const OPAQUE: u8 = 0xFF;
const TRANSPARENT: u8 = 0;

/// A picture whose pixels are each a colour or transparent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    width: u16,
    height: u16,
    /// Row by row, with 0 in the holes.
    colours: Vec<u8>,
    /// [`OPAQUE`] or [`TRANSPARENT`] for each pixel, so that drawing needs no branch.
    mask: Vec<u8>,
}

impl Sprite {
    /// Asks `pixel` for each position, row by row. `None` is transparent.
    pub fn from_fn(
        width: u16,
        height: u16,
        mut pixel: impl FnMut(Point) -> Option<Colour>,
    ) -> Self {
        let area = usize::from(width) * usize::from(height);
        let mut colours = Vec::with_capacity(area);
        let mut mask = Vec::with_capacity(area);
        for y in 0..i32::from(height) {
            for x in 0..i32::from(width) {
                let colour = pixel(Point::new(x, y));
                colours.push(colour.unwrap_or(Colour(0)).0);
                mask.push(if colour.is_some() { OPAQUE } else { TRANSPARENT });
            }
        }
        Self { width, height, colours, mask }
    }

    /// Columns.
    pub fn width(&self) -> i32 {
        self.width.into()
    }

    /// Rows.
    pub fn height(&self) -> i32 {
        self.height.into()
    }

    /// The pixel at a position, unless it is transparent or outside.
    pub fn get(&self, at: Point) -> Option<Colour> {
        let inside = (0..self.width()).contains(&at.x) && (0..self.height()).contains(&at.y);
        if !inside {
            return None;
        }
        let index = self.index(at);
        if self.mask[index] == OPAQUE { Some(Colour(self.colours[index])) } else { None }
    }

    /// Draws as many pixels as `target` holds, starting with the one at `from`.
    pub(super) fn draw_row(&self, from: Point, target: &mut [u8]) {
        let start = self.index(from);
        let source = self.colours[start..].iter().zip(&self.mask[start..]);
        for (pixel, (colour, mask)) in target.iter_mut().zip(source) {
            let showing_through = *pixel & !mask;
            *pixel = showing_through | colour;
        }
    }

    fn index(&self, at: Point) -> usize {
        at.y as usize * usize::from(self.width) + at.x as usize
    }
}
