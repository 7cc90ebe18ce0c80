//! The sprite of each kind of cell.

use retrace_hal::vga::{Point, Sprite};

use super::{BlockSet, CELL};
use crate::blocks::rules::{Cell, Shape};
use crate::settings::ramps;

/// A 5x3 mark for each shape, and a last for obstacles, so that none depends on its colour.
const PATTERNS: [[u8; 3]; Shape::COUNT + 1] = [
    [0b00000, 0b11111, 0b00000],
    [0b00011, 0b01110, 0b11000],
    [0b11000, 0b01110, 0b00011],
    [0b11111, 0b10001, 0b11111],
    [0b10101, 0b10101, 0b10101],
    [0b11111, 0b01110, 0b00100],
    [0b11011, 0b00100, 0b11011],
    [0b01110, 0b01110, 0b01110],
    [0b10001, 0b10001, 0b11111],
    [0b11111, 0b00000, 0b11111],
    [0b00100, 0b01110, 0b11111],
    [0b00100, 0b11111, 0b00100],
    [0b00000, 0b00000, 0b00000],
];

pub(super) struct Tiles([Sprite; Shape::COUNT + 1]);

impl Tiles {
    pub fn new(set: BlockSet, patterned: bool) -> Self {
        Self(std::array::from_fn(|kind| {
            Sprite::from_fn(CELL.x as u16, CELL.y as u16, |at| {
                let shade = if set == BlockSet::Squares { Some(square(at)) } else { sphere(at) }?;
                let is_mark = (3..8).contains(&at.x)
                    && (3..6).contains(&at.y)
                    && PATTERNS[kind][at.y as usize - 3] >> (7 - at.x) & 1 != 0;
                Some(match (patterned, is_mark) {
                    (true, true) => ramps::BLACK,
                    (true, false) => ramps::piece(kind as u8).shade(shade + 1),
                    (false, _) => ramps::piece(kind as u8).shade(shade),
                })
            })
        }))
    }

    pub fn of(&self, cell: Cell) -> &Sprite {
        match cell {
            Cell::Block(shape) => &self.0[shape as usize],
            Cell::Obstacle => &self.0[Shape::COUNT],
        }
    }
}

/// A lit edge at the top and left, a shaded one opposite, and a face with a sheen.
fn square(Point { x, y }: Point) -> i32 {
    match (x.min(y), (CELL.x - 1 - x).min(CELL.y - 1 - y)) {
        (_, 0) => 0,
        (0, _) => 6 + i32::from(x + y == 0),
        (_, 1) => 2,
        (1, _) => 5,
        _ => 4 - i32::from(x + y > 11),
    }
}

fn sphere(at: Point) -> Option<i32> {
    let (x, y) = ((at.x - CELL.x / 2) as f32 / 5.6, (at.y - CELL.y / 2) as f32 / 4.6);
    let towards_viewer = Some(1.0 - x * x - y * y).filter(|squared| *squared > 0.0)?.sqrt();
    let lit = (0.75 * towards_viewer - 0.45 * x - 0.5 * y).max(0.0);
    Some((1.0 + 3.7 * lit + 2.8 * lit.powi(14)) as i32)
}
