//! Chance that is the same on every run and every machine. All results are from 0 to 1.

use tiny_skia::Rect;

/// Large odd numbers, which spread neighbouring inputs far apart. Others would do, but would change
/// the grain of every picture.
const STIR_X: u32 = 0x9E37_79B1;
const STIR_Y: u32 = 0x85EB_CA77;
const STIR_BOTH: u32 = 0x2C1B_3C6D;
const HALF_A_WORD: u32 = 16;
/// The fineness and the weight of each layer of [`cloudy`]. The weights add up to 1. Each layer is
/// a little over twice as fine as the last, so that their grids do not line up.
const OCTAVES: [(f32, f32); 3] = [(1.0, 0.55), (2.1, 0.29), (4.3, 0.16)];

/// Unrelated from each cell of a grid to the next.
pub fn of_cell(column: i32, row: i32) -> f32 {
    // A hash: multiplying stirs low bits into high ones, and shifting brings those back down.
    let mut bits = (column as u32).wrapping_mul(STIR_X) ^ (row as u32).wrapping_mul(STIR_Y);
    bits = (bits ^ (bits >> HALF_A_WORD)).wrapping_add(STIR_Y).wrapping_mul(STIR_BOTH);
    bits = (bits ^ (bits >> HALF_A_WORD)).wrapping_mul(STIR_X);
    (bits >> HALF_A_WORD) as f32 / f32::from(u16::MAX)
}

/// The cell that a coordinate lies in, and how far through it.
pub fn split(coordinate: f32) -> (i32, f32) {
    /// Keeps sums of cells far from overflowing.
    const FARTHEST: f32 = 1e6;
    let coordinate = coordinate.clamp(-FARTHEST, FARTHEST);
    let truncated = coordinate as i32;
    // The cast rounds towards zero, so a negative coordinate needs one less.
    let cell = if truncated as f32 > coordinate { truncated - 1 } else { truncated };
    (cell, coordinate - cell as f32)
}

/// Rolling hills, about one unit apart.
pub fn smooth(x: f32, y: f32) -> f32 {
    let (column, across) = split(x);
    let (row, down) = split(y);
    let top = eased(of_cell(column, row), of_cell(column + 1, row), across);
    let bottom = eased(of_cell(column, row + 1), of_cell(column + 1, row + 1), across);
    eased(top, bottom, down)
}

/// Hills with smaller hills on them.
pub fn cloudy(x: f32, y: f32) -> f32 {
    let mut sum = 0.0;
    for (fineness, weight) in OCTAVES {
        sum += smooth(x * fineness, y * fineness) * weight;
    }
    sum
}

/// From `start` to `end` along the smoothstep curve, 3t² - 2t³, which is level at both ends.
fn eased(start: f32, end: f32, share: f32) -> f32 {
    start + (end - start) * share * share * (3.0 - 2.0 * share)
}

/// A run of throws for one copy of a scattered part.
pub struct Dice {
    seed: i32,
    throws: i32,
}

impl Dice {
    pub fn new(area: Rect, copy: u16) -> Self {
        // A corner of the area seeds the throws, so that scatters in different places differ.
        let corner = of_cell(area.left() as i32, area.bottom() as i32);
        Self { seed: (corner * f32::from(u16::MAX)) as i32 + i32::from(copy), throws: 0 }
    }

    pub fn throw(&mut self) -> f32 {
        self.throws += 1;
        of_cell(self.seed, self.throws)
    }
}
