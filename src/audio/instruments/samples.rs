//! Computes the sampled instruments from their recipes, so that no recording need be shipped.
//!
//! A *sample* is a whole sound, and a *point* is one of its values. A note begins with the
//! harmonics of its *strike*, and settles into those of its *body*.

use std::f32::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::model::{Stroke, Timbre};

/// The points in one cycle of a pitched sample. With fewer, the UltraSound's steps of speed would
/// put low notes out of tune.
pub const CYCLE_POINTS: usize = 256;
pub const DRUM_RATE_HZ: f32 = 22_050.0;
/// After so many of its time constants, what is left of a decay cannot be heard.
const TIME_CONSTANTS: f32 = 5.0;
/// Two spectra that are mixed may peak together, so each is kept a little under full scale.
const PEAK: f32 = 32_000.0;
/// A drum's tone has fallen most of the way by this share of its length.
const SWEEP_SHARE: f32 = 0.12;
/// Even a drum takes this many points to begin, or it would click.
const DRUM_ONSET_POINTS: f32 = 8.0;

/// A sample whose last cycle is repeated for as long as a note lasts.
pub struct Looped {
    /// The very last point is the loop's first again, to interpolate towards.
    pub points: Vec<i16>,
    pub loop_start: usize,
}

/// A note that swells, and moves from its strike's spectrum to its body's.
pub fn tone(timbre: &Timbre) -> Looped {
    let strike = cycle(&timbre.strike);
    let body = cycle(&timbre.body);
    let cycles = (TIME_CONSTANTS * timbre.settle_cycles).max(timbre.swell_cycles).ceil() as usize;
    let loop_start = cycles * CYCLE_POINTS;
    // What the strike's share is multiplied by at each point, to fall to 1/e in `settle_cycles`.
    let settling = (-1.0 / (timbre.settle_cycles * CYCLE_POINTS as f32)).exp();

    let mut points = Vec::with_capacity(loop_start + CYCLE_POINTS + 1);
    let mut strike_share = 1.0;
    for index in 0..=loop_start + CYCLE_POINTS {
        let within = index % CYCLE_POINTS;
        let swell = (index as f32 / (timbre.swell_cycles * CYCLE_POINTS as f32)).min(1.0);
        let point = body[within] + (strike[within] - body[within]) * strike_share;
        points.push((point * swell * PEAK) as i16);
        // Every cycle of the loop must be the same.
        if index < loop_start {
            strike_share *= settling;
        }
    }
    Looped { points, loop_start }
}

/// One cycle of these harmonics, with a peak of 1.
fn cycle(harmonics: &[f32]) -> [f32; CYCLE_POINTS] {
    let sine: [f32; CYCLE_POINTS] =
        std::array::from_fn(|at| (TAU * at as f32 / CYCLE_POINTS as f32).sin());
    let mut wave = [0.0; CYCLE_POINTS];
    for (number, strength) in (1..).zip(harmonics) {
        for (at, point) in wave.iter_mut().enumerate() {
            *point += strength * sine[at * number % CYCLE_POINTS];
        }
    }
    let peak = wave.iter().fold(f32::EPSILON, |peak, point| point.abs().max(peak));
    wave.map(|point| point / peak)
}

/// One stroke of a drum, at [`DRUM_RATE_HZ`].
pub fn stroke(stroke: &Stroke) -> Vec<i16> {
    let length = (stroke.seconds * DRUM_RATE_HZ) as usize;
    // What the strength and the tone's excess over its final pitch are multiplied by at each point.
    let dying = (-TIME_CONSTANTS / length as f32).exp();
    let falling = (-1.0 / (SWEEP_SHARE * length as f32)).exp();
    // Any fixed seed would do: a drum must sound the same in every run.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);

    let mut points = Vec::with_capacity(length);
    let mut strength = 1.0;
    let mut excess_hz = stroke.from_hz - stroke.to_hz;
    let mut turns: f32 = 0.0;
    let mut last_hiss = 0.0;
    for index in 0..length {
        // The tone's phase, from 0 to 1.
        turns = (turns + (stroke.to_hz + excess_hz) / DRUM_RATE_HZ).fract();
        // `hiss` is white noise from -1 to 1. Taking away some of the value before cuts its low
        // end.
        let hiss = random.next_u32() as i32 as f32 / i32::MAX as f32;
        let noise = (hiss - stroke.thinness * last_hiss) / (1.0 + stroke.thinness);
        let point = (TAU * turns).sin() * (1.0 - stroke.noise) + noise * stroke.noise;
        let onset = (index as f32 / DRUM_ONSET_POINTS).min(1.0);
        points.push((point * onset * strength * PEAK) as i16);
        last_hiss = hiss;
        strength *= dying;
        excess_hz *= falling;
    }
    points
}
