//! Patterns that vary a mark's brightness or opacity, flat or in perspective.
//!
//! A pattern gives each point a relief: how much brighter or darker it is, from about -1 to 1. It
//! works in cells, so that 1 along x or y is one brick, board or stone. The figures are chosen for
//! their look.

use tiny_skia::Point;

use super::colour::Rgba;
use super::noise::{cloudy, of_cell, smooth, split};

/// Textures in perspective have their written size this many pixels from the horizon's point.
const FLOOR_DISTANCE: f32 = 50.0;
const WALL_DISTANCE: f32 = 120.0;
/// Nearer the horizon than this, a texture is too fine to draw, and fades out.
const FADING_DISTANCE: f32 = 14.0;

/// The relief of the gap between two blocks, and of a block's upper edge.
const JOINT: f32 = -1.0;
const LIT_LIP: f32 = 0.45;
/// How far blocks, boards and stones differ from each other.
const VARIETY: f32 = 0.5;
/// Wood's grain: a board has so many streaks in all, and so many of them from end to end.
const STREAKS_PER_BOARD: f32 = 14.0;
const STREAKS_ALONG_BOARD: f32 = 3.0;
/// Cloudy noise keeps near its middle, and is stretched by this much.
const CLOUD_CONTRAST: f32 = 2.2;
/// How many ripples a crest wanders by.
const RIPPLE_WANDER: f32 = 2.2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    Grain,
    Mottle,
    Wisps,
    Bricks,
    Planks,
    Tiles,
    Cobbles,
    Ripples,
}

pub struct Texture {
    pub pattern: Pattern,
    /// The size of one brick, ripple or blotch.
    pub width: f32,
    pub height: f32,
    /// From 0 to 1.
    pub strength: f32,
}

/// The surface that a mark's textures lie on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Plane {
    #[default]
    Facing,
    /// A floor or a ceiling.
    Floor,
    /// A wall that runs away from the eye.
    Wall,
}

/// The piece of a textured surface that one pixel shows.
pub struct Patch {
    centre: Point,
    size: Point,
    /// How much of the texture shows, from 0 at the horizon to 1.
    clarity: f32,
}

impl Patch {
    pub fn facing(centre: Point, size: f32) -> Self {
        Self { centre, size: Point::from_xy(size, size), clarity: 1.0 }
    }

    /// `offset` is the pixel's place, measured from the horizon's point.
    pub fn of_floor(offset: Point) -> Self {
        let receding = Self::receding(offset.y, offset.x, FLOOR_DISTANCE);
        let swapped = |point: Point| Point::from_xy(point.y, point.x);
        Self { centre: swapped(receding.centre), size: swapped(receding.size), ..receding }
    }

    pub fn of_wall(offset: Point) -> Self {
        Self::receding(offset.x, offset.y, WALL_DISTANCE)
    }

    /// Depth becomes the patch's x, and the way across becomes its y.
    fn receding(towards_eye: f32, across: f32, true_distance: f32) -> Self {
        let distance = towards_eye.abs().max(1.0);
        // In perspective, depth is the inverse of the distance from the horizon. So a pixel spans
        // `shrinking` across, and the square of that in depth.
        let shrinking = true_distance / distance;
        Self {
            centre: Point::from_xy(-true_distance * shrinking, across * shrinking),
            size: Point::from_xy(shrinking * shrinking, shrinking),
            clarity: (distance / FADING_DISTANCE).min(1.0),
        }
    }
}

impl Texture {
    pub fn apply(&self, colour: Rgba, patch: &Patch) -> Rgba {
        let relief = self.relief(patch);
        // Wisps make gaps in the colour, where the others shade it.
        if self.pattern == Pattern::Wisps {
            let gap = (0.5 - relief * CLOUD_CONTRAST).clamp(0.0, 1.0);
            return colour * (1.0 - gap * self.strength);
        }
        colour.shaded(1.0 + relief * self.strength * patch.clarity)
    }

    /// From about -1 to 1.
    fn relief(&self, patch: &Patch) -> f32 {
        let x = patch.centre.x / self.width;
        let y = patch.centre.y / self.height;
        let pixel = Point::from_xy(patch.size.x / self.width, patch.size.y / self.height);
        match self.pattern {
            Pattern::Grain => signed(of_cell(split(x).0, split(y).0)),
            Pattern::Mottle => signed(cloudy(x, y)) * CLOUD_CONTRAST,
            Pattern::Wisps => signed(cloudy(x, y)),
            Pattern::Bricks => bricks(x, y, pixel),
            // Planks run along the longer side of their cell.
            Pattern::Planks if self.width > self.height => {
                planks(y, x, Point::from_xy(pixel.y, pixel.x))
            }
            Pattern::Planks => planks(x, y, pixel),
            Pattern::Tiles => tiles(x, y),
            Pattern::Cobbles => cobbles(x, y),
            Pattern::Ripples => ripples(x, y),
        }
    }
}

/// Stretches 0 to 1 into -1 to 1.
fn signed(chance: f32) -> f32 {
    chance * 2.0 - 1.0
}

/// How much of a pixel is taken up by a joint, which lies at the start of each cell.
fn joint(through_cell: f32, pixel: f32) -> f32 {
    /// Joints that crowd closer than this many cells to a pixel fade, or they would hide the rest.
    const CROWDED: f32 = 0.34;
    if through_cell >= pixel { 0.0 } else { (CROWDED / pixel).min(1.0) }
}

fn bricks(x: f32, y: f32, pixel: Point) -> f32 {
    let (course, down) = split(y);
    // Each course is shifted by half a brick.
    let (brick, across) = split(x + course as f32 / 2.0);
    let mortar = joint(down, pixel.y).max(joint(across, pixel.x));
    let face = signed(of_cell(brick, course)) * VARIETY + LIT_LIP * (1.0 - down);
    face + (JOINT - face) * mortar
}

/// Boards that run along y.
fn planks(x: f32, y: f32, pixel: Point) -> f32 {
    let (board, across) = split(x);
    // Each board is shifted by chance, so that their ends do not line up.
    let (length, along) = split(y + of_cell(board, 0));
    let gap = joint(across, pixel.x).max(joint(along, pixel.y));
    let grain =
        signed(smooth(x * STREAKS_PER_BOARD / STREAKS_ALONG_BOARD, y * STREAKS_ALONG_BOARD));
    let face = (signed(of_cell(board, length)) + grain) * VARIETY;
    face + (JOINT - face) * gap
}

fn tiles(x: f32, y: f32) -> f32 {
    let is_dark = (split(x).0 + split(y).0) % 2 == 0;
    if is_dark { -1.0 } else { 1.0 }
}

/// Each stone is the ground nearest to one point of a shaken grid, and is lit from above.
fn cobbles(x: f32, y: f32) -> f32 {
    /// How far into its cell a stone's middle may lie.
    const SHAKE: f32 = 0.7;
    /// How quickly a stone darkens away from its middle.
    const STEEPNESS: f32 = 3.2;
    let (column, _) = split(x);
    let (row, _) = split(y);
    let mut nearest = f32::MAX;
    let mut relief = JOINT;
    for row in row - 1..=row + 1 {
        for column in column - 1..=column + 1 {
            let chance = of_cell(column, row);
            let across = x - column as f32 - chance * SHAKE;
            let down = y - row as f32 - of_cell(row, column) * SHAKE;
            let distance_squared = across * across + down * down;
            if distance_squared < nearest {
                nearest = distance_squared;
                // The stone's own tone, darker towards its rim and towards its foot.
                relief = LIT_LIP + signed(chance) * VARIETY - distance_squared * STEEPNESS - down;
            }
        }
    }
    relief.max(JOINT)
}

/// Each ripple rises slowly and falls away steeply.
fn ripples(x: f32, y: f32) -> f32 {
    /// How far through a ripple its top lies.
    const CREST: f32 = 0.7;
    /// So many ripples in a row wander alike.
    const RIPPLES_PER_SWELL: f32 = 3.0;
    let (_, through) = split(y + smooth(x, y / RIPPLES_PER_SWELL) * RIPPLE_WANDER);
    let height = if through < CREST { through / CREST } else { (1.0 - through) / (1.0 - CREST) };
    signed(height)
}
