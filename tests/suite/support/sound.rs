//! Measuring a tone.

use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

pub const RATE: usize = 48_000;

pub fn read_wav(path: &str) -> Vec<f64> {
    let mut reader = hound::WavReader::open(path).unwrap();
    let spec = reader.spec();
    assert_eq!((spec.channels, spec.sample_rate, spec.bits_per_sample), (1, RATE as u32, 16));
    reader.samples::<i16>().map(|sample| f64::from(sample.unwrap()) / 32768.0).collect()
}

/// The pitch in Hz, and the power off its harmonics in dB, from 20 Hz to 20 kHz.
pub fn measure(samples: &[f64]) -> (f64, f64) {
    let blackman_harris = |at: usize| {
        let turn = std::f64::consts::TAU * at as f64 / samples.len() as f64;
        0.35875 - 0.48829 * turn.cos() + 0.14128 * (2.0 * turn).cos() - 0.01168 * (3.0 * turn).cos()
    };
    let mut bins: Vec<Complex<f64>> = samples
        .iter()
        .enumerate()
        .map(|(at, sample)| (sample * blackman_harris(at)).into())
        .collect();
    FftPlanner::new().plan_fft_forward(bins.len()).process(&mut bins);
    let spectrum = bins
        .iter()
        .enumerate()
        .map(|(bin, value)| ((bin * RATE) as f64 / samples.len() as f64, value.norm_sqr()));
    let audible = spectrum.filter(|(hertz, _)| (20.0..20_000.0).contains(hertz));
    let (pitch, _) = audible.clone().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
    let power = |on: bool| {
        audible
            .clone()
            .filter(|(hertz, _)| on == ((hertz - (hertz / pitch).round() * pitch).abs() < 10.0))
            .map(|(_, power)| power)
            .sum::<f64>()
    };
    (pitch, 10.0 * (power(false) / power(true)).log10())
}
