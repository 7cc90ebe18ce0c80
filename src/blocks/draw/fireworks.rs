//! Fireworks, and lights that run round a well's frame. Both follow from a frame's number alone.
//!
//! A spark only ever fades and a light only moves on, so that nothing here flashes.

use std::f32::consts::TAU;

use retrace_hal::vga::{Canvas, Point, Rect};

use crate::settings::ramps::{ACCENT, CYAN, GREEN, ORANGE, PURPLE, RED, Ramp, YELLOW};
use crate::ui::{NOISE_RANGE, noise};

pub const BURST_FRAMES: i32 = 56;
const COLOURS: [Ramp; 6] = [YELLOW, CYAN, RED, GREEN, ORANGE, PURPLE];
const SPARKS: i32 = 28;
/// How far the outer ring of sparks gets, across and down. The inner one gets half as far.
const REACH_ACROSS: f32 = 34.0;
const REACH_DOWN: f32 = 28.0;
/// How far the sparks have sunk by the end.
const SINKING: f32 = 12.0;
const TRAIL_FRAMES: i32 = 5;
const BRIGHTEST_SHADE: i32 = 7;
const FRAMES_PER_SHADE: i32 = 10;

/// The lights lie on the frame, this far outside the well.
const LIGHTS_OUTSET: i32 = 3;
const LIGHTS_WIDTH: i32 = 2;
/// From one light to the next, in pixels. At one pixel a frame, fewer than two a second go by.
const LIGHTS_PITCH: i32 = 40;
const LIGHTS_BRIGHTEST: i32 = 15;
const PIXELS_PER_SHADE: i32 = 4;

/// One rocket's burst.
pub struct Burst {
    /// Picks its colour, and its place in `sky`.
    pub number: i32,
    pub sky: Rect,
    /// Frames since it burst.
    pub age: i32,
}

impl Burst {
    /// No spark falls within any of `kept_clear`.
    pub fn draw(&self, canvas: &mut Canvas, kept_clear: &[Rect]) {
        if !(0..BURST_FRAMES).contains(&self.age) {
            return;
        }
        let ramp = COLOURS[self.number as usize % COLOURS.len()];
        for spark in 0..SPARKS {
            // The head comes last, so that it lies on top of its trail.
            for frames_ago in (0..TRAIL_FRAMES.min(self.age + 1)).rev() {
                let at = self.place(spark, self.age - frames_ago);
                let size = if frames_ago == 0 { 2 } else { 1 };
                let shade = BRIGHTEST_SHADE - self.age / FRAMES_PER_SHADE - frames_ago / 2;
                if !kept_clear.iter().any(|area| area.inset(-size).contains(at)) {
                    canvas.fill(Rect::new(at.x, at.y, size, size), ramp.shade(shade));
                }
            }
        }
    }

    fn place(&self, spark: i32, age: i32) -> Point {
        // The 1 and the 2 only make the noise across differ from the noise down.
        let centre = self.sky.origin().offset(
            noise(self.number, 1) * self.sky.width / NOISE_RANGE,
            noise(self.number, 2) * self.sky.height / NOISE_RANGE,
        );
        let time = age as f32 / BURST_FRAMES as f32;
        // The air slows a spark, so most of its way is made early.
        let spread = 1.0 - (1.0 - time).powi(3);
        // Every other spark belongs to the inner ring.
        let ring = if spark % 2 == 0 { 1.0 } else { 0.5 };
        let (down, across) = libm::sincosf(TAU * spark as f32 / SPARKS as f32);
        centre.offset(
            (across * REACH_ACROSS * ring * spread) as i32,
            (down * REACH_DOWN * ring * spread + SINKING * time * time) as i32,
        )
    }
}

/// Lights that run up both sides of a well, and so hide none of it.
pub fn running_lights(canvas: &mut Canvas, well: Rect, age: i32) {
    let frame = well.inset(-LIGHTS_OUTSET);
    for x in [frame.x, frame.right() - LIGHTS_WIDTH] {
        canvas.paint(Rect { x, width: LIGHTS_WIDTH, ..frame }, |at, _| {
            let behind_light = (at.y + age).rem_euclid(LIGHTS_PITCH);
            ACCENT.shade(LIGHTS_BRIGHTEST - behind_light / PIXELS_PER_SHADE)
        });
    }
}
