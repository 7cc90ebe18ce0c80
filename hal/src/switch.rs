//! A button that a host changes at any time and a program reads once a frame.

/// Presses are counted, so a tap shorter than a frame is still seen, and two taps are seen twice.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Switch {
    down: bool,
    unseen_presses: u8,
    /// Whether the present frame sees a press.
    pressed: bool,
}

impl Switch {
    pub fn set(&mut self, down: bool) {
        if down && !self.down {
            self.unseen_presses = self.unseen_presses.saturating_add(1);
        }
        self.down = down;
    }

    /// Begins a frame, which takes one of the presses that wait.
    pub fn latch(&mut self) {
        self.pressed = self.unseen_presses > 0;
        self.unseen_presses = self.unseen_presses.saturating_sub(1);
    }

    pub fn is_down(self) -> bool {
        self.down
    }

    pub fn was_pressed(self) -> bool {
        self.pressed
    }
}
