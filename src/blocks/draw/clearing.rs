//! The clearing sequences, as what each does to one block of a full row.
//!
//! Nothing is remembered between frames: where a pixel is, and its colour, follow from the frame's
//! number. The sequences' chance is [`noise`], which is always the same for the same place.
//!
//! The speeds, times and shades are chosen for their look.

use std::ops::RangeInclusive;

use retrace_hal::vga::{Canvas, Colour, Point, Rect, Sprite};

use super::geometry::CELL;
use super::look::Clearing;
use crate::blocks::rules::CLEARING_FRAMES;
use crate::settings::ramps::{ACCENT, Ramp, dimmed};
use crate::ui::{NOISE_RANGE, noise};

/// Of every sequence, in frames.
const LENGTH: i32 = CLEARING_FRAMES as i32;

/// The frames over which the pixels of a disintegrating block vanish.
const DISINTEGRATE_FRAMES: RangeInclusive<i32> = 3..=LENGTH - 1;
/// A block shrinks to nothing in this long. Each starts a frame after its neighbour, so that some
/// part of a row moves in every frame, and the whole never jumps.
const SHRINKING_FRAMES: i32 = LENGTH - 5;
/// Before it vanishes, a pixel glows for this long in the lightest shade of its colour.
const GLOW_FRAMES: i32 = 3;
const GLOW_SHADE: i32 = 7;

/// An exploding block breaks into this many fragments across, and as many down.
const FRAGMENTS_ACROSS: i32 = 3;
/// It stays whole for this long.
const FUSE_FRAMES: i32 = 2;
/// It flashes for this long, a shade darker in each frame.
const FLASH_FRAMES: i32 = 4;
const FLASH_SHADE: i32 = 15;
/// A fragment darkens over its last frames, by an eighth in each.
const COOLING_FRAMES: i32 = 8;
/// Chance shortens a fragment's life by 0 to 10 frames.
const NOISE_PER_FRAME_LOST: i32 = 24;
/// Speeds are in steps a frame. Calm explosions take shorter steps, and so stay close.
const STEPS_PER_PIXEL: i32 = 64;
const CALM_STEPS_PER_PIXEL: i32 = 256;
/// Away from the middle of the well, for each half cell that the block is from it.
const BLAST_SPEED: i32 = 9;
/// Away from the middle of the block.
const SCATTER_SPEED: i32 = 30;
/// The least speed with which a fragment is thrown up.
const LIFT_SPEED: i32 = 50;
/// A fragment has fallen this many steps, times the square of its frames in flight.
const GRAVITY: i32 = 7;
/// Chance adds up to about this much sideways, either way.
const SIDEWAYS_CHANCE: i32 = 42;
/// Each use of chance reads the noise this far to the right, so that the three are unrelated.
const SIDEWAYS_NOISE: i32 = 400;
const LIFT_NOISE: i32 = 800;
const LIFE_NOISE: i32 = 1200;

/// A domino's width in pixels in each frame of its spin. A negative width shows its back.
const DOMINO_WIDTHS: [i32; 16] = [11, 9, 7, 4, 1, -3, -7, -10, -11, -9, -5, -1, 3, 5, 3, 1];
/// The shade at the top of a domino's back, which darkens downwards.
const DOMINO_BACK_SHADE: i32 = 13;

/// One block of a full row, in one frame of its clearing.
pub(super) struct ClearingBlock<'a> {
    pub tile: &'a Sprite,
    pub top_left: Point,
    /// In half cells from the middle of the well, negative on the left.
    pub from_middle: i32,
    /// Leaves out the sparks, and keeps fragments close.
    pub calm: bool,
    /// Counted from the start of the sequence.
    pub frame: i32,
}

/// A pixel of a block. Its place is counted from the block's top left corner.
#[derive(Clone, Copy)]
struct Pixel {
    at: Point,
    colour: Colour,
}

impl ClearingBlock<'_> {
    pub fn draw(&self, canvas: &mut Canvas, sequence: Clearing) {
        match sequence {
            Clearing::Disintegrate => self.animate(canvas, Self::crumble),
            Clearing::Explode => self.animate(canvas, Self::fly),
            Clearing::Dominoes => self.animate(canvas, Self::spin),
            Clearing::Shrink1 => {
                let height = self.shrunk(CELL.y);
                self.draw_scaled(canvas, Rect::new(0, CELL.y - height, CELL.x, height));
            }
            Clearing::Shrink2 => {
                let width = self.shrunk(CELL.x);
                let height = self.shrunk(CELL.y);
                let margin = Point::new((CELL.x - width) / 2, (CELL.y - height) / 2);
                self.draw_scaled(canvas, Rect::new(margin.x, margin.y, width, height));
            }
        }
    }

    /// What is left in this frame of one of the block's lengths.
    fn shrunk(&self, length: i32) -> i32 {
        let first_frame = self.from_middle.abs() / 2;
        let frames_shrunk = (self.frame - first_frame).clamp(0, SHRINKING_FRAMES);
        length - length * frames_shrunk / SHRINKING_FRAMES
    }

    /// Draws the whole tile, squeezed into this part of its cell.
    fn draw_scaled(&self, canvas: &mut Canvas, part: Rect) {
        let corner = self.on_screen(part.origin());
        canvas.paint(Rect { x: corner.x, y: corner.y, ..part }, |at, behind| {
            // Each pixel takes the colour that lies under its middle.
            let x = (2 * (at.x - corner.x) + 1) * CELL.x / (2 * part.width);
            let y = (2 * (at.y - corner.y) + 1) * CELL.y / (2 * part.height);
            self.tile.get(Point::new(x, y)).unwrap_or(behind)
        });
    }

    /// `fate` says what has become of a pixel of the tile by this frame, or `None` if it is gone.
    fn animate(&self, canvas: &mut Canvas, fate: impl Fn(&Self, Pixel) -> Option<Pixel>) {
        for y in 0..CELL.y {
            for x in 0..CELL.x {
                let at = Point::new(x, y);
                if let Some(colour) = self.tile.get(at)
                    && let Some(pixel) = fate(self, Pixel { at, colour })
                {
                    canvas.plot(self.on_screen(pixel.at), pixel.colour);
                }
            }
        }
    }

    fn on_screen(&self, at: Point) -> Point {
        self.top_left.offset(at.x, at.y)
    }

    /// Each pixel stays in place until a frame of its own, and glows before it goes.
    fn crumble(&self, mut pixel: Pixel) -> Option<Pixel> {
        let at = self.on_screen(pixel.at);
        let end = part_way(DISINTEGRATE_FRAMES, noise(at.x, at.y), NOISE_RANGE);
        let frames_left = end - self.frame;
        if frames_left <= 0 {
            return None;
        }
        if frames_left <= GLOW_FRAMES && !self.calm {
            pixel.colour = Ramp::of(pixel.colour).shade(GLOW_SHADE);
        }
        Some(pixel)
    }

    /// The block breaks into fragments, which fly out, cool and fall.
    fn fly(&self, pixel: Pixel) -> Option<Pixel> {
        // Each way it is -1, 0 or 1, with 0 in the middle of the block.
        let fragment = Point::new(
            pixel.at.x * FRAGMENTS_ACROSS / CELL.x - 1,
            pixel.at.y * FRAGMENTS_ACROSS / CELL.y - 1,
        );
        let frames_lost = self.luck(fragment, LIFE_NOISE) / NOISE_PER_FRAME_LOST;
        let frames_left = LENGTH - frames_lost - self.frame;
        if frames_left <= 0 {
            return None;
        }
        let colour = if self.frame < FLASH_FRAMES && !self.calm {
            ACCENT.shade(FLASH_SHADE - self.frame)
        } else {
            dimmed(pixel.colour, frames_left.min(COOLING_FRAMES))
        };
        let flown = self.distance_flown(fragment);
        Some(Pixel { at: pixel.at.offset(flown.x, flown.y), colour })
    }

    /// In pixels, to the right and down.
    fn distance_flown(&self, fragment: Point) -> Point {
        // A third of the noise is 0 to 85, and two thirds of it 0 to 170.
        let chance_sideways = self.luck(fragment, SIDEWAYS_NOISE) / 3 - SIDEWAYS_CHANCE;
        let chance_lift = self.luck(fragment, LIFT_NOISE) * 2 / 3;
        let speed_right =
            self.from_middle * BLAST_SPEED + fragment.x * SCATTER_SPEED + chance_sideways;
        let speed_down = fragment.y * SCATTER_SPEED - LIFT_SPEED - chance_lift;

        let flight_frames = (self.frame - FUSE_FRAMES).max(0);
        let steps_right = speed_right * flight_frames;
        let steps_down = speed_down * flight_frames + GRAVITY * flight_frames * flight_frames;
        let steps_per_pixel = if self.calm { CALM_STEPS_PER_PIXEL } else { STEPS_PER_PIXEL };
        Point::new(steps_right / steps_per_pixel, steps_down / steps_per_pixel)
    }

    /// A number below [`NOISE_RANGE`] that all the pixels of one fragment share.
    fn luck(&self, fragment: Point, noise_offset: i32) -> i32 {
        let at = self.on_screen(fragment);
        noise(at.x + noise_offset, at.y)
    }

    /// From the middle of the well outwards, each block spins on its upright axis until it is edge on.
    fn spin(&self, pixel: Pixel) -> Option<Pixel> {
        const AXIS: i32 = CELL.x / 2;
        let first_frame = self.from_middle.abs();
        let frames_spun = (self.frame - first_frame).max(0);
        let width = *DOMINO_WIDTHS.get(frames_spun as usize)?;
        let x = AXIS + (pixel.at.x - AXIS) * width / CELL.x;
        let shows_back = width < 0 && !self.calm;
        let colour =
            if shows_back { ACCENT.shade(DOMINO_BACK_SHADE - pixel.at.y) } else { pixel.colour };
        Some(Pixel { at: Point::new(x, pixel.at.y), colour })
    }
}

/// The frame that lies `part` / `whole` of the way through `frames`.
fn part_way(frames: RangeInclusive<i32>, part: i32, whole: i32) -> i32 {
    frames.start() + (frames.end() - frames.start()) * part / whole
}
