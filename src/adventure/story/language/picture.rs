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
    pub ramp: Ramp,
    /// At the top and at the bottom, each from 0 to 100.
    pub brightness: [i32; 2],
}
