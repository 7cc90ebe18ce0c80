//! The stages of a frame, and a stopwatch for them.

use std::time::Duration;

use web_time::Instant;

/// The time that one frame spent in each stage.
#[derive(Clone, Copy, Debug, Default)]
pub struct Times {
    pub game: Duration,
    pub drawing: Duration,
    /// Enlarging the 320x200 picture to the window's pixels.
    pub scan_out: Duration,
    pub sound: Duration,
    /// Handing the picture to the window system. It is zero when there is no window.
    pub present: Duration,
}

impl Times {
    /// The names of [`stages`](Self::stages).
    pub const STAGES: [&str; 5] = ["game", "drawing", "scan-out", "sound", "present"];
    /// The place of scan-out among them.
    pub const SCAN_OUT: usize = 2;
    /// This many of them, from the first, need no window.
    pub const HEADLESS_STAGES: usize = 4;

    pub fn stages(self) -> [Duration; 5] {
        [self.game, self.drawing, self.scan_out, self.sound, self.present]
    }

    pub fn total(self) -> Duration {
        self.stages().into_iter().sum()
    }
}

/// Does `work`, and sets `time` to how long it took.
pub fn timed<T>(time: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *time = start.elapsed();
    result
}
