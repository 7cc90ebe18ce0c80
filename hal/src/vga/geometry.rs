//! Positions and areas, in pixels from the top left.

use super::{HEIGHT, WIDTH};

/// A position, which may be off the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// Pixels from the left.
    pub x: i32,
    /// Pixels from the top.
    pub y: i32,
}

impl Point {
    /// The position `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The position `dx` further right and `dy` further down.
    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }
}

/// An area. It is empty unless both its width and its height are positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
}

impl Rect {
    /// The whole screen.
    pub const SCREEN: Self = Self::new(0, 0, WIDTH, HEIGHT);

    /// The area with its top left corner at `x`, `y`.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The top left corner.
    pub const fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The middle.
    pub const fn centre(self) -> Point {
        self.origin().offset(self.width / 2, self.height / 2)
    }

    /// The first column beyond the area.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row below the area.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// The area less a margin on every side. A negative margin grows it.
    pub const fn inset(self, margin: i32) -> Self {
        let corner = self.origin().offset(margin, margin);
        let both_margins = margin.saturating_mul(2);
        let width = self.width.saturating_sub(both_margins);
        let height = self.height.saturating_sub(both_margins);
        Self::new(corner.x, corner.y, width, height)
    }

    /// Whether `point` is inside.
    pub const fn contains(self, point: Point) -> bool {
        self.x <= point.x && point.x < self.right() && self.y <= point.y && point.y < self.bottom()
    }

    /// What both areas cover, or the default if that is nothing.
    pub fn intersection(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let width = self.right().min(other.right()).saturating_sub(x);
        let height = self.bottom().min(other.bottom()).saturating_sub(y);
        if width > 0 && height > 0 { Self::new(x, y, width, height) } else { Self::default() }
    }
}
