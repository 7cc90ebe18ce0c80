//! Held Left and Right. The game counts this itself, so no system's key repeat matters.

use std::ops::RangeInclusive;

use super::buttons::{Buttons, GameButton};

const DIRECTIONS: [GameButton; 2] = [GameButton::Left, GameButton::Right];

/// How a held direction repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShiftTiming {
    /// Frames from the press to the first repeat.
    pub delay: u8,
    /// Frames from one repeat to the next. With none, the piece goes as far as it can at once.
    pub period: u8,
}

impl ShiftTiming {
    /// The classic rules' timing at the middle sensitivity.
    pub const USUAL: Self = Self { delay: 16, period: 6 };
    /// The modern rules' default. There the player can set each figure, within the ranges below.
    pub const BRISK: Self = Self { delay: 12, period: 2 };
    pub const DELAYS: RangeInclusive<u8> = 3..=24;
    pub const PERIODS: RangeInclusive<u8> = 0..=8;

    /// The usual timing scaled by `fifths` / 5, to the nearest frame.
    pub fn scaled(fifths: u8) -> Self {
        const WHOLE: u8 = 5;
        let scale = |frames: u8| (frames * fifths + WHOLE / 2) / WHOLE;
        Self { delay: scale(Self::USUAL.delay), period: scale(Self::USUAL.period) }
    }
}

/// Decides in which frames Left and Right move the piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shifter {
    /// The direction that repeats: of two that are held, the one pressed later.
    direction: Option<GameButton>,
    frames_to_wait: u8,
}

impl Shifter {
    /// Runs a frame. `shift` tries to move the piece by so many columns, and says whether it could.
    pub fn step(
        &mut self,
        buttons: Buttons,
        timing: ShiftTiming,
        mut shift: impl FnMut(i8) -> bool,
    ) {
        let mut is_fresh_press = false;
        for direction in DIRECTIONS {
            if buttons.pressed.has(direction) {
                is_fresh_press = true;
                shift(columns(direction));
                self.direction = Some(direction);
                self.frames_to_wait = timing.delay;
            }
        }
        if is_fresh_press {
            return;
        }
        match self.direction {
            Some(direction) if buttons.held.has(direction) => {
                self.frames_to_wait = self.frames_to_wait.saturating_sub(1);
                // A repeat that is blocked stays due, so a held piece slips into the first gap.
                while self.frames_to_wait == 0 && shift(columns(direction)) {
                    self.frames_to_wait = timing.period;
                }
            }
            _ => {
                // The other direction takes over, if it was held all along.
                self.direction = DIRECTIONS.into_iter().find(|&other| buttons.held.has(other));
                self.frames_to_wait = timing.delay;
            }
        }
    }

    /// Counts a frame in which nothing can move, so that a held direction is ready for the next piece.
    pub fn step_without_piece(&mut self, buttons: Buttons, timing: ShiftTiming) {
        self.step(buttons, timing, |_| false);
    }
}

fn columns(direction: GameButton) -> i8 {
    if direction == GameButton::Left { -1 } else { 1 }
}
