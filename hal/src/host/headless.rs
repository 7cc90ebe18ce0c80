//! The host with no window, no sound card and no waiting.

use crate::clock::Frames;
use crate::speaker::Synth;
use crate::{Flow, Pc, Program};

const LOWEST_RATE_HZ: u32 = 8000;

/// Steps a program frame by frame. The same input always gives the same pixels and samples.
#[derive(Default)]
#[non_exhaustive]
pub struct Headless {
    /// The machine. Feed its input devices between steps.
    pub pc: Pc,
}

impl Headless {
    /// A machine that has just been switched on.
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs one frame.
    pub fn step(&mut self, program: &mut dyn Program) -> Flow {
        self.pc.run_frame(program)
    }
}

/// Records a machine's speaker by the emulated clock.
#[derive(Clone, Debug)]
pub struct Microphone {
    rate_hz: u32,
    synth: Synth,
    heard: Frames,
    samples: Vec<f32>,
}

impl Microphone {
    /// A microphone that takes `rate_hz` samples a second, and at least 8,000.
    pub fn new(rate_hz: u32) -> Self {
        let rate_hz = rate_hz.max(LOWEST_RATE_HZ);
        // Frames differ in length by a sample, so room for two is always enough.
        let samples = Vec::with_capacity(Frames(2).ticks(rate_hz) as usize);
        Self { rate_hz, synth: Synth::new(rate_hz), heard: Frames(0), samples }
    }

    /// The samples of the frame that `pc` has just run. Call it after every frame from the first.
    pub fn listen(&mut self, pc: &Pc) -> &[f32] {
        let start = self.heard.ticks(self.rate_hz);
        self.heard.0 += 1;
        let end = self.heard.ticks(self.rate_hz);
        self.samples.resize((end - start) as usize, 0.0);
        self.synth.volume = pc.speaker.volume;
        for &(time, write) in pc.speaker.writes() {
            self.synth.write(time, write);
        }
        self.synth.render(&mut self.samples);
        &self.samples
    }
}
