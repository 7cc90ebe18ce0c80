//! A two-button mouse that reports VGA pixels.

use crate::switch::Switch;
use crate::vga::{HEIGHT, Point, WIDTH};

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MouseButton {
    /// The primary button.
    Left,
    /// The secondary button.
    Right,
}

/// The mouse.
#[derive(Clone, Debug, Default)]
pub struct Mouse {
    present: bool,
    position: Option<Point>,
    /// The position as the latest frame began.
    latched: Option<Point>,
    moved: bool,
    buttons: [Switch; 2],
}

impl Mouse {
    /// Whether the machine has a mouse.
    pub fn is_present(&self) -> bool {
        self.present
    }

    /// Where the pointer is, or `None` until it has moved.
    pub fn position(&self) -> Option<Point> {
        self.position
    }

    /// Whether the pointer is on another pixel than in the frame before.
    pub fn moved(&self) -> bool {
        self.moved
    }

    /// Whether `button` is held.
    pub fn is_down(&self, button: MouseButton) -> bool {
        self.buttons[button as usize].is_down()
    }

    /// Whether `button` went down since the frame before, even if it is up again.
    pub fn was_pressed(&self, button: MouseButton) -> bool {
        self.buttons[button as usize].was_pressed()
    }

    /// For hosts: there is a mouse, though it may not have moved yet.
    pub fn plug(&mut self) {
        self.present = true;
    }

    /// For hosts: moves the pointer, which stays on the screen.
    pub fn move_to(&mut self, to: Point) {
        self.plug();
        self.position = Some(Point::new(to.x.clamp(0, WIDTH - 1), to.y.clamp(0, HEIGHT - 1)));
    }

    /// For hosts: presses or releases a button.
    pub fn set_button(&mut self, button: MouseButton, down: bool) {
        self.buttons[button as usize].set(down);
    }

    pub(crate) fn release_all(&mut self) {
        self.buttons = Default::default();
    }

    /// Fixes what the program will read in the coming frame.
    pub(crate) fn latch(&mut self) {
        self.moved = self.position != self.latched;
        self.latched = self.position;
        self.buttons.iter_mut().for_each(Switch::latch);
    }
}
