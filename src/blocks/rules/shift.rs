//! Held Left and Right. The game counts this itself, so no system's key repeat matters.

use super::{Button, Input};

/// In frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShiftTiming {
    pub delay: u8,
    pub period: u8,
}

impl ShiftTiming {
    pub const USUAL: Self = Self { delay: 16, period: 6 };

    /// The usual timing scaled by `fifths` / 5, to the nearest frame.
    pub fn scaled(fifths: u8) -> Self {
        let scale = |frames: u8| (frames * fifths + 2) / 5;
        Self { delay: scale(Self::USUAL.delay), period: scale(Self::USUAL.period) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shifter {
    /// The direction that counts: of two that are held, the later.
    way: Option<Button>,
    frames_to_wait: u8,
}

impl Shifter {
    /// Runs a frame. `shift` tries to move the piece by so many columns, and says whether it could.
    pub fn step(&mut self, input: Input, timing: ShiftTiming, mut shift: impl FnMut(i8) -> bool) {
        let columns = |way| if way == Button::Left { -1 } else { 1 };
        let ways = [Button::Left, Button::Right];
        if ways.iter().any(|&way| input.pressed.has(way)) {
            for way in ways.into_iter().filter(|&way| input.pressed.has(way)) {
                shift(columns(way));
                *self = Self { way: Some(way), frames_to_wait: timing.delay };
            }
        } else if let Some(way) = self.way.filter(|&way| input.held.has(way)) {
            // A repeat that is blocked stays due, so a held piece slips into the first gap.
            self.frames_to_wait = self.frames_to_wait.saturating_sub(1);
            if self.frames_to_wait == 0 && shift(columns(way)) {
                self.frames_to_wait = timing.period;
            }
        } else {
            *self = Self {
                way: ways.into_iter().find(|&way| input.held.has(way)),
                frames_to_wait: timing.delay,
            };
        }
    }
}
