//! The compiled commands of a scene or a part.
//!
//! A scene is a room's picture. `docs/pictures.md` describes the lines that these come from.

use tiny_skia::{Path, Point, Rect};

use super::colour::{Ink, Paint, Rgba};
use super::motion::Motion;
use super::texture::{Plane, Texture};
use crate::adventure::story::language::named::Id;

/// A drawing that others place. It can place only the parts above it, so none contains itself.
#[derive(Default)]
pub struct Part {
    pub commands: Vec<Command>,
}

pub enum Command {
    Mark(Box<Mark>),
    Place(Box<Placing>),
    /// `condition` is a position among the gallery's conditions.
    If {
        condition: usize,
        then: Vec<Command>,
        otherwise: Vec<Command>,
    },
    Clip {
        outline: Path,
        inside: Vec<Command>,
    },
    /// Where the light is that shades rounded marks.
    Light(Point),
    /// Where the textures of floors and walls converge.
    Horizon(Point),
}

/// One painted shape.
pub struct Mark {
    pub outline: Path,
    pub paint: Paint,
    pub finish: Finish,
}

/// All that may follow a shape's numbers.
#[derive(Default)]
pub struct Finish {
    pub blend: Blend,
    pub textures: Vec<Texture>,
    pub plane: Plane,
    /// A line round the shape, and under it.
    pub edge: Option<(Path, Paint)>,
    /// How far the edge is blurred.
    pub softness: f32,
    /// How far the edge wanders.
    pub raggedness: f32,
    /// How far in from the edge the shape curves away from the eye.
    pub roundness: f32,
    pub motion: Option<Motion>,
    pub copies: Copies,
}

/// How a mark's colour combines with what lies under it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Blend {
    #[default]
    Cover,
    /// As a coloured light does.
    Lighten,
    /// As a coloured glass does.
    Darken,
}

/// How often a mark is painted, each time moved on by `step`.
#[derive(Clone, Copy)]
pub struct Copies {
    pub count: u16,
    pub step: Point,
}

impl Default for Copies {
    fn default() -> Self {
        Self { count: 1, step: Point::zero() }
    }
}

/// A `place`, `row` or `scatter` line.
pub struct Placing {
    pub part: Id<Part>,
    pub arrangement: Arrangement,
    pub is_flipped: bool,
    /// Clockwise.
    pub degrees: f32,
    /// A colour that the part is seen through, as if far off.
    pub haze: Option<Ink>,
    /// Named colours that stand for other inks within the part.
    pub recolourings: Vec<(Id<Rgba>, Ink)>,
}

/// A scale of 1 is the size at which the part was drawn.
pub enum Arrangement {
    One { at: Point, scale_across: f32, scale_down: f32 },
    Row { count: u16, first: Station, last: Station },
    Scatter { count: u16, area: Rect, top_scale: f32, bottom_scale: f32 },
}

/// One end of a row.
#[derive(Clone, Copy)]
pub struct Station {
    pub at: Point,
    pub scale: f32,
}
