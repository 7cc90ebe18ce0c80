//! Small pictures with holes in them.

use super::{Colour, Point};

/// A picture whose pixels are each a colour or transparent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    width: u16,
    height: u16,
    colours: Vec<u8>,
    /// FFh where opaque, so that drawing needs no branch.
    mask: Vec<u8>,
}

impl Sprite {
    /// Asks `pixel` for each position, row by row. `None` is transparent.
    pub fn from_fn(
        width: u16,
        height: u16,
        mut pixel: impl FnMut(Point) -> Option<Colour>,
    ) -> Self {
        let (colours, mask) = (0..i32::from(height))
            .flat_map(|y| (0..i32::from(width)).map(move |x| Point::new(x, y)))
            .map(|at| pixel(at).map_or((0, 0), |colour| (colour.0, 0xFF)))
            .unzip();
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
        let index = inside.then(|| self.index(at))?;
        (self.mask[index] != 0).then(|| Colour(self.colours[index]))
    }

    /// Draws as many pixels as `target` holds, starting with the one at `from`.
    pub(super) fn draw_row(&self, from: Point, target: &mut [u8]) {
        let start = self.index(from);
        for ((pixel, colour), mask) in
            target.iter_mut().zip(&self.colours[start..]).zip(&self.mask[start..])
        {
            *pixel = *pixel & !mask | colour;
        }
    }

    fn index(&self, at: Point) -> usize {
        at.y as usize * usize::from(self.width) + at.x as usize
    }
}
