//! Measures of a run of samples, for the tests of the speaker and of the cards.

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The largest step from one sample to the next. A click is a step steeper than the wave's own.
pub fn steepest(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |steepest, pair| (pair[1] - pair[0]).abs().max(steepest))
}
