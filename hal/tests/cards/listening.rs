//! Recording a card, and measuring what was recorded.

use std::f64::consts::TAU;

use retrace_hal::cards::{Card, CardWrite};
use retrace_hal::host::{Headless, Microphone};
use retrace_hal::{Flow, Pc, Program};

pub const RATE_HZ: u32 = 48_000;

/// Registers and values that hold a sine of 440 Hz on the FM chip's first channel. They set its
/// carrier to hold (23h), with the fastest attack (63h) and release (83h), and then press the key
/// with the frequency number 580 in octave 4 (A0h and B0h).
pub const FM_A440: [(u8, u8); 5] =
    [(0x23, 0x21), (0x63, 0xF0), (0x83, 0x0F), (0xA0, 0x44), (0xB0, 0x32)];

/// A program that is one function.
pub struct Driver<F>(pub F);

impl<F: FnMut(&mut Pc)> Program for Driver<F> {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        (self.0)(pc);
        Flow::Continue
    }
}

pub fn write_fm(pc: &mut Pc, writes: &[(u8, u8)]) {
    for &(register, value) in writes {
        pc.card.write(CardWrite::Fm { register, value });
    }
}

/// So many frames of sound at `rate_hz`, from a `card` that is installed before the first frame.
pub fn record_at(
    rate_hz: u32,
    card: Card,
    frames: u64,
    mut drive: impl FnMut(&mut Pc),
) -> Vec<[f32; 2]> {
    let mut host = Headless::new();
    host.pc.card.install(Some(card));
    let mut microphone = Microphone::new(rate_hz);
    let mut sound = Vec::new();
    for _ in 0..frames {
        host.step(&mut Driver(&mut drive));
        sound.extend(microphone.listen_in_stereo(&host.pc));
    }
    sound
}

/// The left side of such a recording, at the usual rate.
pub fn record(card: Card, frames: u64, drive: impl FnMut(&mut Pc)) -> Vec<f32> {
    left(&record_at(RATE_HZ, card, frames, drive))
}

/// Drives only the first frame.
pub fn at_first(mut drive: impl FnMut(&mut Pc)) -> impl FnMut(&mut Pc) {
    move |pc| {
        if pc.frames().0 == 0 {
            drive(pc);
        }
    }
}

pub fn left(sound: &[[f32; 2]]) -> Vec<f32> {
    sound.iter().map(|[left, _]| *left).collect()
}

/// The amplitude of one frequency, in dB from full scale. This is one term of a Fourier transform.
pub fn level_at(hertz: f64, samples: &[f32], rate_hz: u32) -> f64 {
    let mut in_phase = 0.0;
    let mut quadrature = 0.0;
    for (index, &sample) in samples.iter().enumerate() {
        // A Hann window, twice over, keeps a strong tone from leaking into a faint one.
        let window = (0.5 - 0.5 * (TAU * index as f64 / samples.len() as f64).cos()).powi(2);
        let angle = TAU * hertz * index as f64 / f64::from(rate_hz);
        in_phase += window * f64::from(sample) * angle.cos();
        quadrature += window * f64::from(sample) * angle.sin();
    }
    // The window scales the sums by its mean, 3/8, and a sine gives half of its amplitude to them.
    let window_mean = 0.375;
    20.0 * (2.0 * in_phase.hypot(quadrature) / window_mean / samples.len() as f64).log10()
}

/// The frequency of a plain tone, from the times at which it rises through zero.
pub fn pitch(samples: &[f32], rate_hz: u32) -> f64 {
    let rises: Vec<usize> =
        (1..samples.len()).filter(|&at| samples[at - 1] < 0.0 && samples[at] >= 0.0).collect();
    let span = rises[rises.len() - 1] - rises[0];
    (rises.len() - 1) as f64 * f64::from(rate_hz) / span as f64
}

#[track_caller]
pub fn assert_near(measured: f64, expected: f64, tolerance: f64) {
    assert!((measured - expected).abs() <= tolerance, "{measured} is not {expected} ± {tolerance}");
}
