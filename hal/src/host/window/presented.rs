//! What the window host tells a benchmark.

use std::time::Duration;

use crate::clock::Frames;

/// What one pass of the window's loop did, for benchmarks.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Presented {
    /// The frames run. More than one means that the others were late, and never shown.
    pub frames: Frames,
    /// The time taken to queue their sound.
    pub sound: Duration,
    /// The time taken to enlarge the VGA's picture to the window's pixels.
    pub scan_out: Duration,
    /// The time taken to hand it to the window system.
    pub present: Duration,
}
