//! Palette fades, computed as Wolfenstein 3D does, on levels from 0 to 63. A fade rewrites the DAC
//! (the VGA's table of 256 colours), and changes no pixel.

use std::ops::RangeInclusive;

use super::{Colour, Dac, Palette};

const EVERY_ENTRY: RangeInclusive<u8> = 0..=u8::MAX;

/// A fade in progress. Call [`step`](Self::step) once a frame.
#[derive(Clone, Debug)]
pub struct Fade {
    start: Palette,
    target: Palette,
    range: RangeInclusive<u8>,
    step: u16,
    steps: u16,
}

impl Fade {
    /// From what the DAC holds now to `target`, in `steps` frames.
    pub fn to(dac: &Dac, target: Palette, steps: u16) -> Self {
        Self { start: dac.palette.clone(), target, range: EVERY_ENTRY, step: 0, steps }
    }

    /// From what the DAC holds now to black.
    pub fn to_black(dac: &Dac, steps: u16) -> Self {
        Self::to(dac, Palette::BLACK, steps)
    }

    /// From black to `target`.
    pub fn from_black(target: Palette, steps: u16) -> Self {
        Self { start: Palette::BLACK, target, range: EVERY_ENTRY, step: 0, steps }
    }

    /// Leaves every entry outside `range` alone.
    pub fn over(self, range: RangeInclusive<u8>) -> Self {
        Self { range, ..self }
    }

    /// Loads the next step. A fade of n steps takes n + 1 calls: the first loads the starting
    /// colours, and the last the target. Later calls load the target again, so stop once the fade
    /// [is done](Self::is_done).
    pub fn step(&mut self, dac: &mut Dac) {
        for colour in self.range.clone().map(Colour) {
            dac.palette[colour] =
                self.start[colour].towards(self.target[colour], self.step, self.steps);
        }
        self.step = self.step.saturating_add(1);
    }

    /// Whether the target has been loaded.
    pub fn is_done(&self) -> bool {
        // The longest possible fade has no step number after its last.
        self.step > self.steps || self.step == u16::MAX
    }
}
