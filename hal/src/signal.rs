//! What every sound device is built from: filters, and band-limited impulses. Those have no
//! frequency too high for the sample rate, which would come back as a false tone (aliasing).

use std::f64::consts::PI;

/// A sample for the left loudspeaker and one for the right, each from -1 to 1.
pub type Stereo = [f32; 2];

/// The samples that one impulse is spread over.
pub const TAPS: usize = 32;
/// An impulse's cut-off, as a share of the sample rate. With [`TAPS`] samples, nothing is left at
/// half the rate.
pub const CUT_OFF: f64 = 0.36;
/// The impulse is tabled for this many delays within a sample, and interpolated between them.
const PHASES: usize = 64;
/// The terms of the Blackman window.
const BLACKMAN: [f64; 3] = [0.42, 0.5, 0.08];
/// A filter's corner stays below this share of the sample rate, however low that is.
const HIGHEST_CORNER: f64 = 0.45;

/// A Blackman-windowed sinc of so many `taps` that sums to one, `delay` of a sample late.
pub fn impulse(taps: usize, cut_off: f64, delay: f64) -> Vec<f32> {
    let weight = |tap: usize| {
        let from_middle = tap as f64 - (taps / 2 - 1) as f64 - delay;
        let turn = 2.0 * PI * from_middle / taps as f64;
        // The sinc is an ideal low-pass filter, and endless. The window tapers it to `taps`.
        let window = BLACKMAN[0] + BLACKMAN[1] * turn.cos() + BLACKMAN[2] * (2.0 * turn).cos();
        let angle = 2.0 * PI * cut_off * from_middle;
        let sinc = if angle == 0.0 { 1.0 } else { angle.sin() / angle };
        window * sinc
    };
    let weights: Vec<f64> = (0..taps).map(weight).collect();
    let sum: f64 = weights.iter().sum();
    weights.iter().map(|weight| (weight / sum) as f32).collect()
}

/// Jumps of a signal that fall between two samples. Each is spread over the coming samples as a
/// band-limited impulse, so their running sum is the signal with nothing folded back.
#[derive(Clone, Debug)]
pub struct Impulses {
    /// An impulse for each phase, and one for a whole sample's delay.
    kernel: Vec<Vec<f32>>,
    /// What is still to come out, as a ring.
    coming: [f32; TAPS],
    next: usize,
}

impl Impulses {
    pub fn new() -> Self {
        let kernel = (0..=PHASES).map(|phase| impulse(TAPS, CUT_OFF, phase as f64 / PHASES as f64));
        Self { kernel: kernel.collect(), coming: [0.0; TAPS], next: 0 }
    }

    /// Adds a jump of `size`, `delay` of a sample after the next one.
    pub fn add(&mut self, size: f32, delay: f32) {
        // The delay lies between two tabled phases, so each weight is blended from both.
        let position = delay * PHASES as f32;
        let phase = (position as usize).min(PHASES - 1);
        let between = position - phase as f32;
        let neighbours = self.kernel[phase].iter().zip(&self.kernel[phase + 1]);
        for (tap, (earlier, later)) in neighbours.enumerate() {
            let weight = earlier + (later - earlier) * between;
            self.coming[(self.next + tap) % TAPS] += size * weight;
        }
    }

    /// The next sample of the impulses.
    pub fn take(&mut self) -> f32 {
        let sample = std::mem::take(&mut self.coming[self.next]);
        self.next = (self.next + 1) % TAPS;
        sample
    }

    pub fn clear(&mut self) {
        self.coming = [0.0; TAPS];
    }
}

/// A corner frequency as the bilinear transform needs it. That is the standard way to make a
/// digital filter from an analogue one, and the formulas of [`Section`] come from it.
pub fn warped(hertz: f64, rate_hz: f64) -> f64 {
    (PI * hertz.min(HIGHEST_CORNER * rate_hz) / rate_hz).tan()
}

/// A filter of the first or second order, in transposed direct form II.
#[derive(Clone, Debug)]
pub struct Section {
    /// The weights of this input and the two before it.
    forward: [f64; 3],
    /// The weights of the last two outputs.
    back: [f64; 2],
    state: [f64; 2],
}

impl Section {
    /// `corner` is [`warped`], and `forward` chooses the kind of filter.
    pub fn first_order(corner: f64, forward: [f64; 3]) -> Self {
        Self {
            forward: forward.map(|weight| weight / (1.0 + corner)),
            back: [(corner - 1.0) / (1.0 + corner), 0.0],
            state: [0.0; 2],
        }
    }

    /// `corner` is [`warped`], `forward` chooses the kind of filter, and `damping` is one over its
    /// Q.
    pub fn second_order(corner: f64, damping: f64, forward: [f64; 3]) -> Self {
        let squared = corner * corner;
        let scale = 1.0 / (1.0 + damping * corner + squared);
        Self {
            forward: forward.map(|weight| weight * scale),
            back: [2.0 * (squared - 1.0) * scale, (1.0 - damping * corner + squared) * scale],
            state: [0.0; 2],
        }
    }

    /// A low-pass of the first order.
    pub fn low_pass(hertz: f64, rate_hz: f64) -> Self {
        let corner = warped(hertz, rate_hz);
        Self::first_order(corner, [corner, corner, 0.0])
    }

    /// A low-pass of the second order.
    pub fn steep_low_pass(hertz: f64, rate_hz: f64, damping: f64) -> Self {
        let corner = warped(hertz, rate_hz);
        Self::second_order(corner, damping, [1.0, 2.0, 1.0].map(|weight| weight * corner * corner))
    }

    /// A high-pass of the first order.
    #[cfg(feature = "cards")]
    pub fn high_pass(hertz: f64, rate_hz: f64) -> Self {
        Self::first_order(warped(hertz, rate_hz), [1.0, -1.0, 0.0])
    }

    /// Filters one sample.
    pub fn run(&mut self, input: f64) -> f64 {
        /// A dying filter would otherwise reach the tiny numbers at which processors are slow.
        const NEGLIGIBLE: f64 = 1e-100;
        let output = self.forward[0] * input + self.state[0];
        let output = if output.abs() < NEGLIGIBLE { 0.0 } else { output };
        self.state[0] = self.forward[1] * input - self.back[0] * output + self.state[1];
        self.state[1] = self.forward[2] * input - self.back[1] * output;
        output
    }

    /// Ends any ringing.
    pub fn clear(&mut self) {
        self.state = [0.0; 2];
    }
}
