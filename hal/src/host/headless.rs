//! The host with no window, no sound card and no waiting.

use crate::clock::Frames;
use crate::mixer::{self, Mixer};
use crate::{Flow, Pc, Program};

/// The mixer goes no lower, and the microphone must count samples at the same rate.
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

/// Records a machine's sound by the emulated clock.
#[derive(Clone, Debug)]
pub struct Microphone {
    rate_hz: u32,
    mixer: Mixer,
    /// The frames recorded so far.
    heard: Frames,
    samples: Vec<f32>,
    stereo_samples: Vec<[f32; 2]>,
}

impl Microphone {
    /// A microphone that takes `rate_hz` samples a second, and at least 8,000.
    pub fn new(rate_hz: u32) -> Self {
        let rate_hz = rate_hz.max(LOWEST_RATE_HZ);
        // Frames differ in length by a sample, so room for two is always enough.
        let room = Frames(2).ticks(rate_hz) as usize;
        Self {
            rate_hz,
            mixer: Mixer::new(rate_hz),
            heard: Frames(0),
            samples: Vec::with_capacity(room),
            stereo_samples: Vec::with_capacity(room),
        }
    }

    /// The samples of the frame that `pc` has just run. Call it after every frame from the first.
    pub fn listen(&mut self, pc: &Pc) -> &[f32] {
        let length = self.take_frame(pc);
        self.samples.resize(length, 0.0);
        self.mixer.render(&mut self.samples);
        &self.samples
    }

    /// Like [`listen`](Self::listen), and in its place, with a left and a right side.
    pub fn listen_in_stereo(&mut self, pc: &Pc) -> &[[f32; 2]] {
        let length = self.take_frame(pc);
        self.stereo_samples.resize(length, [0.0; 2]);
        self.mixer.render_stereo(&mut self.stereo_samples);
        &self.stereo_samples
    }

    /// Passes a frame's events to the mixer, and returns how many samples the frame lasts.
    fn take_frame(&mut self, pc: &Pc) -> usize {
        self.mixer.set_volume(pc.speaker.volume);
        for (time, event) in mixer::events(pc) {
            self.mixer.queue(time, event);
        }
        let start = self.heard.ticks(self.rate_hz);
        self.heard.0 += 1;
        (self.heard.ticks(self.rate_hz) - start) as usize
    }
}
