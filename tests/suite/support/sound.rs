//! Reads a recording of a steady tone, and measures its pitch and its purity.

use std::f64::consts::TAU;
use std::ops::Range;

use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

/// Samples a second.
pub const RATE: usize = 48_000;
/// The size of the largest 16-bit sample.
const FULL_SCALE: f64 = 32_768.0;
const AUDIBLE_HZ: Range<f64> = 20.0..20_000.0;
/// Power this near a multiple of the pitch is that harmonic's.
const HARMONIC_HALF_WIDTH_HZ: f64 = 10.0;

/// The samples, from -1 to 1.
pub fn read_wav(path: &str) -> Vec<f64> {
    let mut reader = hound::WavReader::open(path).unwrap();
    let spec = reader.spec();
    assert_eq!(spec.channels, 1, "channels");
    assert_eq!(spec.sample_rate, RATE as u32, "sample rate");
    assert_eq!(spec.bits_per_sample, 16, "bits per sample");
    reader.samples::<i16>().map(|sample| f64::from(sample.unwrap()) / FULL_SCALE).collect()
}

/// The pitch in Hz, and how the audible power off its harmonics compares with that on them, in dB.
pub fn measure(samples: &[f64]) -> (f64, f64) {
    let spectrum = audible_spectrum(samples);
    let pitch = spectrum.iter().max_by(|a, b| a.power.total_cmp(&b.power)).unwrap().hertz;
    let mut on_harmonics = 0.0;
    let mut off_harmonics = 0.0;
    for band in spectrum {
        let nearest_harmonic = (band.hertz / pitch).round() * pitch;
        if (band.hertz - nearest_harmonic).abs() < HARMONIC_HALF_WIDTH_HZ {
            on_harmonics += band.power;
        } else {
            off_harmonics += band.power;
        }
    }
    (pitch, 10.0 * (off_harmonics / on_harmonics).log10())
}

/// One frequency of a Fourier transform.
struct Band {
    hertz: f64,
    power: f64,
}

fn audible_spectrum(samples: &[f64]) -> Vec<Band> {
    let count = samples.len() as f64;
    let mut bins: Vec<Complex<f64>> = Vec::new();
    for (index, sample) in samples.iter().enumerate() {
        bins.push((sample * blackman_harris(index as f64 / count)).into());
    }
    FftPlanner::new().plan_fft_forward(bins.len()).process(&mut bins);
    let mut bands = Vec::new();
    for (index, bin) in bins.iter().enumerate() {
        let hertz = (index * RATE) as f64 / count;
        if AUDIBLE_HZ.contains(&hertz) {
            bands.push(Band { hertz, power: bin.norm_sqr() });
        }
    }
    bands
}

/// Fades a recording in and out, so that its abrupt ends do not count as noise. `share` is from 0 to 1.
fn blackman_harris(share: f64) -> f64 {
    let turn = TAU * share;
    // The standard coefficients of the four-term Blackman-Harris window.
    0.35875 - 0.48829 * turn.cos() + 0.14128 * (2.0 * turn).cos() - 0.01168 * (3.0 * turn).cos()
}
