//! The shapes of which a title picture is painted.

use retrace_hal::vga::{Point, Rect};

use crate::settings::ramps::Ramp;

pub enum Outline {
    Box(Rect),
    Oval(Rect),
    /// Points scattered over the rectangle.
    Stars(Rect),
    Polygon(Vec<Point>),
}

pub struct Shape {
    pub outline: Outline,
    /// The run of shades of one colour that it is painted in.
    pub ramp: Ramp,
    /// At the top and at the bottom, each a percentage of the way along the ramp.
    pub brightness: [i32; 2],
}
