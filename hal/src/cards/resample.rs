//! From a chip's own sample rate to the host's.
//!
//! A *frame* is one sample for each loudspeaker. Each output frame is a weighted sum of the latest
//! input frames. The weights are a windowed sinc (a low-pass filter), shifted to the exact moment
//! of the output, so that there is no aliasing.

use crate::signal::{self, CUT_OFF, Stereo};

/// The weights are tabled for this many moments between two input frames, and interpolated.
const PHASES: usize = 128;
/// Sums are kept in this many parts, which lets the compiler use vector instructions.
const LANES: usize = 8;

type Lanes = [f32; LANES];

#[derive(Clone, Debug)]
pub struct Resampler {
    input_hz: u32,
    output_hz: u32,
    /// The input frames that go into one output frame. It is a multiple of [`LANES`].
    taps: usize,
    /// The weights for each phase in turn, and for a whole frame's delay.
    weights: Vec<f32>,
    /// Each side's latest `taps` frames as a ring. The ring is held twice over, so that any
    /// rotation of it is one slice.
    history: [Vec<f32>; 2],
    /// Where the ring starts.
    oldest: usize,
    /// How far the latest output frame lies past an input frame. A whole input frame is
    /// `output_hz`.
    lateness: u32,
}

impl Resampler {
    pub fn new(input_hz: u32, output_hz: u32) -> Self {
        // Going down to a much lower rate needs a narrower filter, and that needs a longer one.
        let narrowing = (f64::from(input_hz) / f64::from(output_hz)).max(1.0);
        let taps = (signal::TAPS as f64 * narrowing / LANES as f64).round() as usize * LANES;
        let weights = (0..=PHASES)
            .flat_map(|phase| {
                signal::impulse(taps, CUT_OFF / narrowing, phase as f64 / PHASES as f64)
            })
            .collect();
        let history = [vec![0.0; 2 * taps], vec![0.0; 2 * taps]];
        Self { input_hz, output_hz, taps, weights, history, oldest: 0, lateness: 0 }
    }

    pub fn clear(&mut self) {
        for side in &mut self.history {
            side.fill(0.0);
        }
    }

    /// The next output frame. It takes as many frames from `source` as it needs.
    pub fn next(&mut self, mut source: impl FnMut() -> Stereo) -> Stereo {
        self.lateness += self.input_hz;
        while self.lateness >= self.output_hz {
            self.lateness -= self.output_hz;
            self.push(source());
        }
        // The moment lies between two tabled phases, so each weight is blended from both.
        let position = self.lateness as f32 / self.output_hz as f32 * PHASES as f32;
        let phase = (position as usize).min(PHASES - 1);
        let between = position - phase as f32;

        let earlier = self.lanes(&self.weights, phase * self.taps);
        let later = self.lanes(&self.weights, (phase + 1) * self.taps);
        let left = self.lanes(&self.history[0], self.oldest);
        let right = self.lanes(&self.history[1], self.oldest);
        let mut sums = [[0.0; LANES]; 2];
        for group in 0..self.taps / LANES {
            for lane in 0..LANES {
                let from = earlier[group][lane];
                let weight = from + (later[group][lane] - from) * between;
                sums[0][lane] += weight * left[group][lane];
                sums[1][lane] += weight * right[group][lane];
            }
        }
        sums.map(|parts| parts.iter().sum())
    }

    fn push(&mut self, frame: Stereo) {
        for (side, sample) in self.history.iter_mut().zip(frame) {
            side[self.oldest] = sample;
            side[self.oldest + self.taps] = sample;
        }
        self.oldest += 1;
        if self.oldest == self.taps {
            self.oldest = 0;
        }
    }

    /// One value for each tap, from `start` on.
    fn lanes<'a>(&self, values: &'a [f32], start: usize) -> &'a [Lanes] {
        let (groups, _) = values[start..][..self.taps].as_chunks();
        groups
    }
}
