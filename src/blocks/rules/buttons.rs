//! All that the rules know of a player.

use std::ops::BitOr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Down,
    RotateLeft,
    RotateRight,
    Drop,
}

impl Button {
    pub const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::Down, Self::RotateLeft, Self::RotateRight, Self::Drop];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(u8);

impl Buttons {
    pub fn has(self, button: Button) -> bool {
        self.0 & 1 << button as u8 != 0
    }

    pub fn set(&mut self, button: Button, on: bool) {
        self.0 = self.0 & !(1 << button as u8) | u8::from(on) << button as u8;
    }

    pub fn any(self) -> bool {
        self.0 != 0
    }
}

/// One frame's buttons. One that is pressed but not held was tapped within the frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub held: Buttons,
    pub pressed: Buttons,
}

impl Input {
    pub fn of(button: Button, held: bool, pressed: bool) -> Self {
        let mut input = Self::default();
        input.held.set(button, held);
        input.pressed.set(button, pressed);
        input
    }

    pub fn tap(button: Button) -> Self {
        Self::of(button, false, true)
    }

    pub fn without(mut self, button: Button) -> Self {
        self.held.set(button, false);
        self.pressed.set(button, false);
        self
    }
}

impl BitOr for Input {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            held: Buttons(self.held.0 | other.held.0),
            pressed: Buttons(self.pressed.0 | other.pressed.0),
        }
    }
}
