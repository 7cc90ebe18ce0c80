//! Real time, counted in frames, for a script whose own frames take none.

use retrace_hal::clock::Frames;
use web_time::Instant;

pub struct Stopwatch {
    started: Instant,
    counted: Frames,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { started: Instant::now(), counted: Frames(0) }
    }

    /// The whole frames that have passed since the last call.
    pub fn lap(&mut self) -> Frames {
        let passed = self.started.elapsed().div_duration_f64(Frames(1).duration()) as u64;
        let lap = Frames(passed - self.counted.0);
        self.counted = Frames(passed);
        lap
    }
}
