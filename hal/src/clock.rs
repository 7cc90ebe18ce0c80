//! Emulated time.
//!
//! The VGA's 320x200 mode draws 449 lines of 800 dots at 25.175 MHz, so a frame lasts exactly
//! 14,368 / 1,007,000 s. Everything else is derived from the frame count, which keeps rounding
//! errors from adding up.

use std::time::Duration;

/// A frame lasts this over [`FRAME_DENOMINATOR`] seconds.
const FRAME_NUMERATOR: u128 = 14_368;
const FRAME_DENOMINATOR: u128 = 1_007_000;
const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// Frames in a second, for display. Use [`Frames`] to compute with.
pub const FRAME_RATE_HZ: f64 = FRAME_DENOMINATOR as f64 / FRAME_NUMERATOR as f64;

/// A number of frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Frames(pub u64);

impl Frames {
    /// The whole frames that fit in `time`.
    pub fn within(time: Duration) -> Self {
        Self((time.as_nanos() * FRAME_DENOMINATOR / (FRAME_NUMERATOR * NANOS_PER_SECOND)) as u64)
    }

    /// How long these frames last, rounded up to a nanosecond.
    pub fn duration(self) -> Duration {
        let nanos = u128::from(self.0) * FRAME_NUMERATOR * NANOS_PER_SECOND;
        Duration::from_nanos(nanos.div_ceil(FRAME_DENOMINATOR) as u64)
    }

    /// The whole ticks that a clock of `rate_hz` makes in these frames.
    pub fn ticks(self, rate_hz: u32) -> u64 {
        (u128::from(self.0) * FRAME_NUMERATOR * u128::from(rate_hz) / FRAME_DENOMINATOR) as u64
    }
}

/// What a [`Pacer`] asks of its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Due {
    /// The frames to run before presenting.
    pub frames: Frames,
    /// So much time was lost that the program should be told.
    pub stalled: bool,
}

/// Turns readings of a real clock into a fixed timestep.
#[derive(Clone, Debug, Default)]
pub struct Pacer {
    /// Frames run or given up so far.
    accounted: u64,
}

impl Pacer {
    /// The most frames run in one go, as in Wolfenstein 3D. Time beyond them is given up.
    pub const MAX_CATCH_UP: Frames = Frames(10);
    /// A gap of half a second is a stall: nothing is caught up.
    pub const STALL: Frames = Frames(35);

    /// The frames that are due `elapsed` after the start. The first is due at once.
    pub fn due(&mut self, elapsed: Duration) -> Due {
        let begun = Frames::within(elapsed).0 + 1;
        let behind = begun.saturating_sub(self.accounted);
        self.accounted += behind;
        let stalled = Frames(behind) >= Self::STALL;
        let frames = if stalled { Frames(1) } else { Frames(behind).min(Self::MAX_CATCH_UP) };
        Due { frames, stalled }
    }

    /// When the next frame falls due, counted from the start.
    pub fn next_deadline(&self) -> Duration {
        Frames(self.accounted).duration()
    }
}
