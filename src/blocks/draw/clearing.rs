//! The clearing sequences, as what each does to one block.

use retrace_hal::vga::{Canvas, Colour, Point, Sprite};

use super::{CELL, Clearing};
use crate::blocks::rules::CLEARING_FRAMES;
use crate::settings::ramps::{ACCENT, Ramp, dimmed};
use crate::ui::noise;

const LENGTH: i32 = CLEARING_FRAMES as i32;

pub(super) struct Block<'a> {
    pub tile: &'a Sprite,
    pub at: Point,
    /// In half cells from the middle of the well, negative on the left.
    pub from_middle: i32,
    /// Leaves out the sparks, and keeps fragments close.
    pub calm: bool,
}

impl Block<'_> {
    pub fn draw(&self, canvas: &mut Canvas, sequence: Clearing, frame: i32) {
        for within in (0..CELL.y).flat_map(|y| (0..CELL.x).map(move |x| Point::new(x, y))) {
            let Some(colour) = self.tile.get(within) else { continue };
            let pixel = self.at.offset(within.x, within.y);
            let fate = match sequence {
                Clearing::Disintegrate => self.fading(
                    pixel,
                    colour,
                    frame,
                    3 + noise(pixel.x, pixel.y) * (LENGTH - 4) / 256,
                ),
                Clearing::Shrink1 => {
                    self.fading(pixel, colour, frame, 4 + within.y * (LENGTH - 4) / CELL.y)
                }
                Clearing::Shrink2 => {
                    let depth = within
                        .x
                        .min(CELL.x - 1 - within.x)
                        .min(within.y)
                        .min(CELL.y - 1 - within.y);
                    self.fading(pixel, colour, frame, 6 + depth * (LENGTH - 7) / (CELL.y / 2))
                }
                Clearing::Explode => self.flying(within, colour, frame),
                Clearing::Dominoes => self.flipping(within, colour, frame),
            };
            if let Some((at, colour)) = fate {
                canvas.plot(at, colour);
            }
        }
    }

    /// A pixel that stays in place, glows, and is gone from frame `end`.
    fn fading(
        &self,
        pixel: Point,
        colour: Colour,
        frame: i32,
        end: i32,
    ) -> Option<(Point, Colour)> {
        let glowing = end - frame <= 3 && !self.calm;
        (frame < end).then(|| (pixel, if glowing { Ramp::of(colour).shade(7) } else { colour }))
    }

    /// The block breaks into nine fragments, which fly out, cool and fall.
    fn flying(&self, within: Point, colour: Colour, frame: i32) -> Option<(Point, Colour)> {
        let fragment = Point::new(within.x * 3 / CELL.x - 1, within.y * 3 / CELL.y - 1);
        let luck = |salt: i32| noise(self.at.x + fragment.x + salt, self.at.y + fragment.y);
        let time = (frame - 2).max(0);
        // In 64ths of a pixel a frame.
        let speed = Point::new(
            self.from_middle * 9 + fragment.x * 30 + luck(400) / 3 - 42,
            fragment.y * 30 - 50 - luck(800) * 2 / 3,
        );
        let scale = if self.calm { 256 } else { 64 };
        let at = self.at.offset(
            within.x + speed.x * time / scale,
            within.y + (speed.y * time + 7 * time * time) / scale,
        );
        let life = LENGTH - luck(1200) / 24;
        let colour = if frame < 4 && !self.calm {
            ACCENT.shade(15 - frame)
        } else {
            dimmed(colour, (life - frame).min(8))
        };
        (frame < life).then_some((at, colour))
    }

    /// From the middle outwards, each block spins on its upright axis until it is edge on.
    fn flipping(&self, within: Point, colour: Colour, frame: i32) -> Option<(Point, Colour)> {
        // The block's width in elevenths through one and a half turns. Negative shows its back.
        const WIDTHS: [i32; 16] = [11, 9, 7, 4, 1, -3, -7, -10, -11, -9, -5, -1, 3, 5, 3, 1];
        let time = (frame - self.from_middle.abs()).max(0);
        let width = *WIDTHS.get(time as usize)?;
        let at = self.at.offset(CELL.x / 2 + (within.x - CELL.x / 2) * width / CELL.x, within.y);
        Some((at, if width < 0 && !self.calm { ACCENT.shade(13 - within.y) } else { colour }))
    }
}
