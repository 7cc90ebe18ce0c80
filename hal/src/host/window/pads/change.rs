//! What a player can do to a pad, whatever its make and whatever the system.

use crate::joystick::Button;

/// Which way an axis runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Horizontal,
    Vertical,
}

/// An arm of a D-pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arm {
    Left,
    Right,
    Up,
    Down,
}

impl Arm {
    /// The arms at the negative and the positive end of the same axis as this one.
    pub fn pair(self) -> [Self; 2] {
        match self {
            Self::Left | Self::Right => [Self::Left, Self::Right],
            Self::Up | Self::Down => [Self::Up, Self::Down],
        }
    }
}

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// The stick moved, from -1 to 1, right and down positive.
    Stick(Line, f32),
    /// An arm of the D-pad went down (true) or up.
    Arm(Arm, bool),
    /// One axis stands for two opposite `arms` of the D-pad. `held` is the one that is down, if
    /// any.
    Rocker { arms: [Arm; 2], held: Option<Arm> },
    /// A button went down (true) or up.
    Button(Button, bool),
}
