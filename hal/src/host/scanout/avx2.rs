//! Stretching with 256-bit registers, on processors that turn out to have them.
#![allow(unsafe_code)]

use std::arch::x86_64::_mm256_permutevar8x32_epi32;
use std::ops::Range;

use bytemuck::cast;

use super::COLUMNS;
use super::rows::{LANES, SEAMS, Shades};

/// A register holds the colours of this many source pixels, and then their seams.
const SOURCES: usize = LANES / 2;

/// How a group of output pixels is shuffled out of the source pixels from `first` on.
#[derive(Clone, Copy, Debug)]
struct Shuffle {
    first: usize,
    lanes: [u32; LANES],
}

/// There is one only where the processor has AVX2.
#[derive(Clone, Debug)]
pub struct Avx2(Vec<Shuffle>);

impl Avx2 {
    /// Also `None` for a picture so narrow that a group shows more than a register holds.
    pub fn new(picks: &[u16]) -> Option<Self> {
        let shuffles = picks.chunks(LANES).map(|picks| {
            let mut shuffle = Shuffle { first: usize::from(picks[0]) % SEAMS, lanes: [0; LANES] };
            for (lane, pick) in shuffle.lanes.iter_mut().zip(picks.iter().copied().map(usize::from))
            {
                let source = Some(pick % SEAMS - shuffle.first).filter(|&at| at < SOURCES)?;
                *lane = (source + pick / SEAMS * SOURCES) as u32;
            }
            Some(shuffle)
        });
        shuffles.collect::<Option<_>>().filter(|_| is_x86_feature_detected!("avx2")).map(Self)
    }

    /// Runs `work`, with all that is inlined into it compiled for AVX2.
    pub fn run(&self, work: impl FnOnce()) {
        #[target_feature(enable = "avx2")]
        fn enabled(work: impl FnOnce()) {
            work();
        }
        // SAFETY: `new` found AVX2.
        unsafe { enabled(work) }
    }

    /// Writes the groups that hold these `outputs`.
    #[inline(always)]
    pub fn spread(&self, shades: &Shades, outputs: Range<usize>, target: &mut [[u32; LANES]]) {
        let groups = outputs.start / LANES..outputs.end.div_ceil(LANES);
        for (pixels, shuffle) in target[groups.clone()].iter_mut().zip(&self.0[groups]) {
            // The limit spares the bounds checks.
            let first = shuffle.first.min(COLUMNS);
            let register: [[u32; SOURCES]; 2] =
                [first, SEAMS + first].map(|start| std::array::from_fn(|at| shades[start + at]));
            // SAFETY: `new` found AVX2.
            *pixels =
                cast(unsafe { _mm256_permutevar8x32_epi32(cast(register), cast(shuffle.lanes)) });
        }
    }
}
