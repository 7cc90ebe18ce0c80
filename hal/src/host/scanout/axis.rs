//! How one axis of the picture is stretched, from source pixels to the window's output pixels.

use std::ops::Range;

/// A weight of 100%. It is a power of two so that dividing by it is a shift.
pub const WHOLE: u16 = 256;

/// What an output pixel shows: a source pixel, blended with a share of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tap {
    pub source: usize,
    /// The next source pixel's share, out of [`WHOLE`].
    pub next_weight: u16,
}

impl Tap {
    /// An output pixel that straddles two source pixels takes each by the area that it covers, so
    /// all source pixels come out equally wide. A reduction just picks the nearest.
    fn new(output: usize, sources: usize, outputs: usize) -> Self {
        let source = output * sources / outputs;
        if outputs < sources {
            return Self { source, next_weight: 0 };
        }
        // On an axis `sources * outputs` units long, an output pixel is `sources` units wide and a
        // source pixel is `outputs` units wide, so every border falls on a whole unit.
        let output_end = (output + 1) * sources;
        let source_end = (source + 1) * outputs;
        let overhang = output_end.saturating_sub(source_end);
        Self { source, next_weight: (overhang * usize::from(WHOLE) / sources) as u16 }
    }

    /// Whether the output pixel lies across the border between two source pixels.
    pub fn is_seam(&self) -> bool {
        self.next_weight > 0
    }
}

/// The look-up tables for one axis at one size.
#[derive(Clone, Debug)]
pub struct Axis {
    /// One for each output pixel.
    pub taps: Vec<Tap>,
    /// The first output pixel of each source pixel, and then the total.
    pub starts: Vec<usize>,
    /// For each source pixel, the weight of the next in its last output pixel.
    pub seams: Vec<u16>,
}

impl Axis {
    pub fn new(sources: usize, outputs: usize) -> Self {
        let taps: Vec<Tap> =
            (0..outputs).map(|output| Tap::new(output, sources, outputs)).collect();
        let starts = (0..=sources).map(|source| (source * outputs).div_ceil(sources)).collect();
        let mut seams = vec![0; sources];
        for tap in &taps {
            // Later taps overwrite earlier ones, which leaves each source pixel's last.
            seams[tap.source] = tap.next_weight;
        }
        Self { taps, starts, seams }
    }

    /// The output pixels that show these source pixels.
    pub fn outputs(&self, sources: Range<usize>) -> Range<usize> {
        self.starts[sources.start]..self.starts[sources.end]
    }
}
