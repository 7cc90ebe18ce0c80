//! The three beats before play goes on, in which the player sees the well and nothing moves.

use retrace_hal::vga::{Canvas, Point, Rect};

use crate::audio::{Audio, BlockEffect, Effect, SoundSet};
use crate::blocks::draw::BigText;

const BEATS: u32 = 3;
/// The lettering of the 3, 2 and 1.
const FIGURE: BigText = BigText { dot: Point::new(4, 3), ..BigText::GOLD };
/// From the top of the well, which leaves the rows where pieces enter in view.
const FIGURE_TOP: i32 = 30;

#[derive(Clone, Copy)]
pub struct CountIn {
    frames_per_beat: u32,
    frames_left: u32,
}

impl CountIn {
    /// A second and a half, after a pause.
    pub const BRISK: Self = Self::beating_every(35);
    /// Long enough to read the keys, before a match.
    pub const SLOW: Self = Self::beating_every(56);

    const fn beating_every(frames_per_beat: u32) -> Self {
        Self { frames_per_beat, frames_left: BEATS * frames_per_beat }
    }

    /// 3, 2 or 1.
    pub fn beat(self) -> u32 {
        self.frames_left.div_ceil(self.frames_per_beat)
    }

    /// Counts a frame, and returns what is left of the count-in.
    pub fn step(mut self, sounds: SoundSet, audio: &mut Audio) -> Option<Self> {
        if self.frames_left.is_multiple_of(self.frames_per_beat) {
            audio.play(Effect::Blocks(sounds, BlockEffect::Count));
        }
        self.frames_left -= 1;
        if self.frames_left == 0 {
            audio.play(Effect::Blocks(sounds, BlockEffect::Go));
            return None;
        }
        Some(self)
    }
}

/// Draws the 3, 2 or 1 in a well.
pub fn draw_beat(canvas: &mut Canvas, well: Rect, beat: u32) {
    FIGURE.centred(canvas, Point::new(well.centre().x, well.y + FIGURE_TOP), beat);
}
