//! How one axis of the picture is stretched.

/// The whole of a blend's weight.
pub const WHOLE: u16 = 256;

/// What an output pixel shows: a source pixel, blended with a share of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tap {
    pub source: usize,
    pub next_weight: u16,
}

#[derive(Clone, Debug)]
pub struct Axis {
    pub taps: Vec<Tap>,
    /// The first output pixel of each source pixel, and then the total.
    pub starts: Vec<usize>,
    /// For each source pixel, the weight of the next in its last output pixel.
    pub seams: Vec<u16>,
}

impl Axis {
    /// An output pixel that straddles two source pixels takes each by the area that it covers, so
    /// all source pixels come out equally wide. A reduction just picks the nearest.
    pub fn new(sources: usize, outputs: usize) -> Self {
        let tap = |output: usize| {
            let source = output * sources / outputs;
            let overhang = ((output + 1) * sources).saturating_sub((source + 1) * outputs);
            let weight =
                if outputs >= sources { overhang * usize::from(WHOLE) / sources } else { 0 };
            Tap { source, next_weight: weight as u16 }
        };
        let taps: Vec<Tap> = (0..outputs).map(tap).collect();
        let starts = (0..=sources).map(|source| (source * outputs).div_ceil(sources)).collect();
        let mut seams = vec![0; sources];
        for tap in &taps {
            seams[tap.source] = tap.next_weight;
        }
        Self { taps, starts, seams }
    }
}
