//! All that the rules know of a player: seven buttons, whichever keys, stick or mouse work them.

use std::ops::BitOr;

use super::shape::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameButton {
    Left,
    Right,
    Down,
    RotateLeft,
    RotateRight,
    Drop,
    /// Only the modern rules have it.
    Hold,
}

impl GameButton {
    /// Replays and key maps number the buttons in this order.
    pub const ALL: [Self; 7] = [
        Self::Left,
        Self::Right,
        Self::Down,
        Self::RotateLeft,
        Self::RotateRight,
        Self::Drop,
        Self::Hold,
    ];

    fn bit(self) -> u8 {
        1 << (self as u8)
    }
}

/// Any number of buttons, as a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ButtonSet(u8);

impl ButtonSet {
    pub fn has(self, button: GameButton) -> bool {
        self.0 & button.bit() != 0
    }

    pub fn set(&mut self, button: GameButton, on: bool) {
        if on {
            self.0 |= button.bit();
        } else {
            self.0 &= !button.bit();
        }
    }

    pub fn any(self) -> bool {
        self.0 != 0
    }
}

/// One player's buttons in one frame. One that is pressed but not held was tapped within the frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    /// Those that are down at the end of the frame.
    pub held: ButtonSet,
    /// Those that went down during the frame.
    pub pressed: ButtonSet,
}

impl Buttons {
    /// Nothing is held or pressed.
    pub const NONE: Self = Self { held: ButtonSet(0), pressed: ButtonSet(0) };

    /// One button in this state, and no other held or pressed.
    pub fn of(button: GameButton, held: bool, pressed: bool) -> Self {
        let mut buttons = Self::NONE;
        buttons.held.set(button, held);
        buttons.pressed.set(button, pressed);
        buttons
    }

    /// One button pressed and let go within the frame.
    pub fn tap(button: GameButton) -> Self {
        Self { pressed: ButtonSet(button.bit()), ..Self::NONE }
    }

    /// Both turning buttons at once turn the piece clockwise, so one key can be bound to both.
    pub(super) fn turn(self) -> Option<Turn> {
        if self.pressed.has(GameButton::RotateRight) {
            Some(Turn::Clockwise)
        } else if self.pressed.has(GameButton::RotateLeft) {
            Some(Turn::Anticlockwise)
        } else {
            None
        }
    }

    pub fn without(mut self, button: GameButton) -> Self {
        self.held.set(button, false);
        self.pressed.set(button, false);
        self
    }
}

/// Joins the buttons of two devices.
impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            held: ButtonSet(self.held.0 | other.held.0),
            pressed: ButtonSet(self.pressed.0 | other.pressed.0),
        }
    }
}
