//! Stretching a row with 256-bit registers, on processors that turn out to have them.
//!
//! In a large window, eight output pixels in a row show at most four source pixels. Their four
//! colours and four seams fit one register, and a single shuffle of it makes all eight pixels.
//!
//! A *seam* is a source pixel's blend with its right neighbour. A *tap* says which source pixel an
//! output pixel shows, and a *group* is eight output pixels.
#![allow(unsafe_code)]

use std::arch::x86_64::_mm256_permutevar8x32_epi32;
use std::ops::Range;

use bytemuck::cast;

use super::COLUMNS;
use super::axis::Tap;
use super::shades::{Group, LANES, SEAMS, Shades};

/// A register holds the colours of this many source pixels, and then their seams.
const SOURCES: usize = LANES / 2;

/// How a group of output pixels is shuffled out of the source pixels from `first` on.
#[derive(Clone, Copy, Debug)]
struct Shuffle {
    first: usize,
    /// For each output pixel, the lane of the register that it copies.
    lanes: [u32; LANES],
}

impl Shuffle {
    /// `None` if these output pixels show more source pixels than a register holds.
    fn new(taps: &[Tap]) -> Option<Self> {
        let first = taps[0].source;
        let mut lanes = [0; LANES];
        for (lane, tap) in lanes.iter_mut().zip(taps) {
            let source = tap.source - first;
            if source >= SOURCES {
                return None;
            }
            *lane = if tap.is_seam() { SOURCES + source } else { source } as u32;
        }
        Some(Self { first, lanes })
    }
}

/// The shuffle for each group of a row. A value exists only where the processor has AVX2.
#[derive(Clone, Debug)]
pub struct Avx2(Vec<Shuffle>);

impl Avx2 {
    /// `None` without AVX2, and for a picture too narrow to be made by shuffles.
    pub fn new(taps: &[Tap]) -> Option<Self> {
        if !is_x86_feature_detected!("avx2") {
            return None;
        }
        let shuffles: Option<Vec<Shuffle>> = taps.chunks(LANES).map(Shuffle::new).collect();
        shuffles.map(Self)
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
    pub fn spread(&self, shades: &Shades, outputs: Range<usize>, target: &mut [Group]) {
        let groups = outputs.start / LANES..outputs.end.div_ceil(LANES);
        for (pixels, shuffle) in target[groups.clone()].iter_mut().zip(&self.0[groups]) {
            // The limit is never reached, but it lets the compiler drop the bounds checks.
            let first = shuffle.first.min(COLUMNS);
            // Plain copies become two loads. `array::from_fn` is not always inlined here.
            let mut register = [0; LANES];
            register[..SOURCES].copy_from_slice(&shades[first..][..SOURCES]);
            register[SOURCES..].copy_from_slice(&shades[SEAMS + first..][..SOURCES]);
            let register = cast::<Group, _>(register);
            // SAFETY: `new` found AVX2.
            let shuffled = unsafe { _mm256_permutevar8x32_epi32(register, cast(shuffle.lanes)) };
            *pixels = cast(shuffled);
        }
    }
}
