//! Positions that do not depend on a picture's size.

use retrace_hal::vga::{Point, Rect};

/// A position as shares of an area's width and height, from 0 at its top left to 1.
#[derive(Clone, Copy)]
pub struct Share {
    pub across: f32,
    pub down: f32,
}

impl Share {
    pub fn of(area: Rect, at: Point) -> Self {
        Self {
            across: (at.x - area.x) as f32 / area.width as f32,
            down: (at.y - area.y) as f32 / area.height as f32,
        }
    }
}
