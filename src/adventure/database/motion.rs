//! The ways to go, and how the points of the compass lie.

/// A way to go, such as north or XYZZY. Those named here have Colossal Cave's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Motion(pub u16);

impl Motion {
    /// Fits every motion. As a room's first, it sends the player on at once.
    pub const FORCED: Self = Self(1);
    pub const BACK: Self = Self(8);
    pub const OUT: Self = Self(11);
    pub const IN: Self = Self(19);
    pub const UP: Self = Self(29);
    pub const DOWN: Self = Self(30);
    pub const LOOK: Self = Self(57);
    /// Each with its name, its short form, and its way on a map whose rows run south.
    pub const COMPASS: [(Self, &str, &str, (i32, i32)); 8] = [
        (Self(45), "north", "n", (0, -1)),
        (Self(47), "northeast", "ne", (1, -1)),
        (Self(43), "east", "e", (1, 0)),
        (Self(48), "southeast", "se", (1, 1)),
        (Self(46), "south", "s", (0, 1)),
        (Self(49), "southwest", "sw", (-1, 1)),
        (Self(44), "west", "w", (-1, 0)),
        (Self(50), "northwest", "nw", (-1, -1)),
    ];

    /// The compass points, and up, down, in and out, with their names.
    pub fn directions() -> impl Iterator<Item = (Self, &'static str)> {
        let others = [(Self::UP, "up"), (Self::DOWN, "down"), (Self::IN, "in"), (Self::OUT, "out")];
        Self::COMPASS.into_iter().map(|(motion, name, ..)| (motion, name)).chain(others)
    }

    pub fn direction_name(self) -> Option<&'static str> {
        let (_, name) = Self::directions().find(|&(direction, _)| direction == self)?;
        Some(name)
    }

    pub fn is_direction(self) -> bool {
        self.direction_name().is_some()
    }

    /// For a point of the compass, the columns and rows that it moves on a map.
    pub fn compass_step(self) -> Option<(i32, i32)> {
        let (.., step) = Self::COMPASS.into_iter().find(|&(point, ..)| point == self)?;
        Some(step)
    }
}
