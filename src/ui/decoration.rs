//! The movement that every screen gets by changing the palette alone: rolling shades in logos, and
//! a pulsing cursor.
//!
//! A ramp is one colour's run of shades, numbered from the darkest. The speeds and the shades are
//! chosen for their look.

use retrace_hal::clock::Frames;
use retrace_hal::vga::Palette;

use crate::settings::ramps::{CYCLE, PULSE, PULSING};

const CYCLE_SHADES: i32 = 16;
const FRAMES_PER_CYCLE_STEP: u64 = 6;
const FRAMES_PER_PULSE_STEP: u64 = 4;
const DIMMEST_PULSE: i32 = 1;
/// The steps from the dimmest shade of a pulse to the brightest.
const PULSE_STEPS: i32 = 6;
const STEADY_PULSE: i32 = 5;

#[derive(Clone, Copy)]
pub enum Decoration {
    /// As it is this long after the start.
    Moving(Frames),
    /// The logos stay as they were at this time, and the cursor is steady.
    Stopped(Frames),
}

impl Decoration {
    pub fn time(self) -> Frames {
        let (Self::Moving(time) | Self::Stopped(time)) = self;
        time
    }

    pub fn apply(self, palette: &mut Palette) {
        let plain = palette.clone();
        // The ramp is folded to run up and down again, so that it has no seam when it is rolled.
        for step in 0..CYCLE_SHADES {
            let shade = 2 * there_and_back(step, CYCLE_SHADES / 2);
            palette[CYCLE.shade(step)] = plain[CYCLE.shade(shade)];
        }
        palette.cycle(CYCLE.entries(), (self.time().0 / FRAMES_PER_CYCLE_STEP) as usize);
        palette[PULSING] = plain[PULSE.shade(self.pulse_shade())];
    }

    fn pulse_shade(self) -> i32 {
        let Self::Moving(time) = self else { return STEADY_PULSE };
        let step = time.0 / FRAMES_PER_PULSE_STEP % (2 * PULSE_STEPS as u64);
        DIMMEST_PULSE + there_and_back(step as i32, PULSE_STEPS)
    }
}

/// Rises from 0 to `top` as `step` does, and is back at 0 after as many steps again.
fn there_and_back(step: i32, top: i32) -> i32 {
    top - (step - top).abs()
}
