//! The sprite of each kind of cell: a bevelled square or a lit sphere, in its shape's colour.
//!
//! A shade here is a step along that colour's ramp, from 0, the darkest, to 7.
//!
//! A mark is a small black pattern that tells the shapes apart without their colours. The figures
//! of the lighting are chosen for their look.

use retrace_hal::vga::{Colour, Point, Rect, Sprite};

use super::geometry::CELL;
use super::look::BlockSet;
use crate::blocks::rules::{Cell, Shape};
use crate::settings::ramps::{self, BLACK, Ramp};

/// Sprites, ramps and marks are numbered as the shapes are, and obstacles come after those.
const OBSTACLE: usize = Shape::COUNT;
const KINDS: usize = Shape::COUNT + 1;

/// Where on a tile its mark goes.
const MARK_AREA: Rect = Rect::new(3, 3, 5, 3);
/// For players who cannot tell the colours apart: three rows for each kind, in which `#` is black.
const MARKS: [[&[u8; 5]; 3]; KINDS] = [
    [b".....", b"#####", b"....."],
    [b"...##", b".###.", b"##..."],
    [b"##...", b".###.", b"...##"],
    [b"#####", b"#...#", b"#####"],
    [b"#.#.#", b"#.#.#", b"#.#.#"],
    [b"#####", b".###.", b"..#.."],
    [b"##.##", b"..#..", b"##.##"],
    [b".###.", b".###.", b".###."],
    [b"#...#", b"#...#", b"#####"],
    [b"#####", b".....", b"#####"],
    [b"..#..", b".###.", b"#####"],
    [b"..#..", b"#####", b"..#.."],
    [b".....", b".....", b"....."],
];

pub(super) fn ramp_of(shape: Shape) -> Ramp {
    ramps::piece(shape as u8)
}

pub(super) fn ramp_of_cell(cell: Cell) -> Ramp {
    ramps::piece(kind_of(cell) as u8)
}

fn kind_of(cell: Cell) -> usize {
    match cell {
        Cell::Block(shape) => shape as usize,
        Cell::Obstacle => OBSTACLE,
    }
}

pub(super) struct Tiles([Sprite; KINDS]);

impl Tiles {
    /// `patterned` tiles carry marks.
    pub fn new(set: BlockSet, patterned: bool) -> Self {
        Self(std::array::from_fn(|kind| {
            Sprite::from_fn(CELL.x as u16, CELL.y as u16, |at| pixel(set, patterned, kind, at))
        }))
    }

    pub fn of(&self, cell: Cell) -> &Sprite {
        &self.0[kind_of(cell)]
    }
}

/// `None` where the tile is clear.
fn pixel(set: BlockSet, patterned: bool, kind: usize, at: Point) -> Option<Colour> {
    let shade = match set {
        BlockSet::Squares => square_shade(at),
        BlockSet::Circles => sphere_shade(at)?,
    };
    let ramp = ramps::piece(kind as u8);
    if !patterned {
        Some(ramp.shade(shade))
    } else if is_on_mark(kind, at) {
        Some(BLACK)
    } else {
        // A shade lighter, for the mark to stand out against.
        Some(ramp.shade(shade + 1))
    }
}

fn is_on_mark(kind: usize, at: Point) -> bool {
    if !MARK_AREA.contains(at) {
        return false;
    }
    let row = MARKS[kind][(at.y - MARK_AREA.y) as usize];
    row[(at.x - MARK_AREA.x) as usize] == b'#'
}

/// A lit edge two pixels deep at the top and left, a dark one opposite, and a face with a sheen.
fn square_shade(at: Point) -> i32 {
    const GLINT: i32 = 7;
    const OUTER_LIT_EDGE: i32 = 6;
    const INNER_LIT_EDGE: i32 = 5;
    const SHEEN: i32 = 4;
    const FACE: i32 = 3;
    const INNER_DARK_EDGE: i32 = 2;
    const OUTER_DARK_EDGE: i32 = 0;

    let from_lit_edge = at.x.min(at.y);
    let from_dark_edge = (CELL.x - 1 - at.x).min(CELL.y - 1 - at.y);
    let from_top_left = at.x + at.y;
    if from_top_left == 0 {
        GLINT
    } else if from_dark_edge == 0 {
        OUTER_DARK_EDGE
    } else if from_lit_edge == 0 {
        OUTER_LIT_EDGE
    } else if from_dark_edge == 1 {
        INNER_DARK_EDGE
    } else if from_lit_edge == 1 {
        INNER_LIT_EDGE
    } else if from_top_left <= CELL.x {
        SHEEN
    } else {
        FACE
    }
}

/// A ball that is lit from above, on the viewer's left. `None` outside it.
fn sphere_shade(at: Point) -> Option<i32> {
    // In pixels. They are a little over half a cell, so that neighbours touch.
    const RADIUS_X: f32 = 5.6;
    const RADIUS_Y: f32 = 4.6;
    // The way to the light.
    const LIGHT_LEFT: f32 = 0.45;
    const LIGHT_UP: f32 = 0.5;
    const LIGHT_FRONT: f32 = 0.75;
    // The shade where no light falls, and what full light and its highlight add.
    const UNLIT: f32 = 1.0;
    const LIT: f32 = 3.7;
    const HIGHLIGHT: f32 = 2.8;
    // A higher power makes a smaller highlight.
    const GLOSS: i32 = 14;

    // On a ball of radius 1, a point's place is also the way that its surface faces.
    let right = (at.x - CELL.x / 2) as f32 / RADIUS_X;
    let down = (at.y - CELL.y / 2) as f32 / RADIUS_Y;
    let front_squared = 1.0 - right * right - down * down;
    if front_squared <= 0.0 {
        return None;
    }
    // How squarely the surface faces the light: the dot product of the two directions.
    let facing_light = LIGHT_FRONT * front_squared.sqrt() - LIGHT_LEFT * right - LIGHT_UP * down;
    let light = facing_light.max(0.0);
    Some((UNLIT + LIT * light + HIGHLIGHT * light.powi(GLOSS)) as i32)
}
