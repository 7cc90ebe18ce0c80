//! The inner loops: stretching one row of pixels, and mixing two.
//!
//! A 32-bit pixel is mixed as two `u16`s, each a *pair* of 8-bit channels, because the compiler
//! turns loops of that form into vector instructions. `#[inline(always)]` marks what must be
//! compiled a second time, inside `Avx2::run`.
//!
//! A *seam* is a source pixel's blend with its right neighbour. `Shades` holds a row's colours and
//! then its seams, and `dac` is the VGA's table of 256 colours.

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};

use super::COLUMNS;
#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
use super::axis::{Axis, Tap, WHOLE};
use super::shades::{Group, SEAMS, Shades};

const PAIRS_PER_PIXEL: usize = 2;
const LOW_CHANNEL: u16 = 0x00FF;
const HIGH_CHANNEL: u16 = 0xFF00;
const RGB_BITS: u32 = 0x00FF_FFFF;

/// How much of two neighbouring rows an output row shows, out of [`WHOLE`] together. Scan lines
/// leave a share to neither.
#[derive(Clone, Copy, Debug)]
pub struct RowWeights {
    pub upper: u16,
    pub lower: u16,
}

/// Makes output rows from rows of video memory.
#[derive(Clone, Debug)]
pub struct Stretcher {
    pub axis: Axis,
    /// The weights of the axis's seams, once for each pair of channels.
    seam_weights: Vec<u16>,
    shades: Shades,
    /// The shade that each output pixel takes.
    picks: Vec<u16>,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<Avx2>,
}

impl Stretcher {
    pub fn new(width: usize) -> Self {
        let axis = Axis::new(COLUMNS, width);
        let pick = |tap: &Tap| if tap.is_seam() { SEAMS + tap.source } else { tap.source };
        Self {
            seam_weights: axis.seams.iter().flat_map(|&weight| [weight; PAIRS_PER_PIXEL]).collect(),
            shades: [0; _],
            picks: axis.taps.iter().map(|tap| pick(tap) as u16).collect(),
            #[cfg(target_arch = "x86_64")]
            avx2: Avx2::new(&axis.taps),
            axis,
        }
    }

    /// Writes the output pixels of the `columns` of `row`. Pixels are made in groups of eight, so
    /// others in the first and last group may be overwritten with stale colours.
    pub fn stretch(
        &mut self,
        row: &[u8],
        dac: &[u32; 256],
        columns: Range<usize>,
        target: &mut [Group],
    ) {
        let Self { axis, seam_weights, shades, picks, .. } = self;
        // The last column's seam needs the colour of the column after it.
        let read = columns.start..(columns.end + 1).min(COLUMNS);
        for (colour, &pixel) in shades[read.clone()].iter_mut().zip(&row[read]) {
            *colour = dac[usize::from(pixel)];
        }
        let outputs = axis.outputs(columns.clone());
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = &self.avx2 {
            return avx2.run(|| {
                blend_seams(shades, columns, seam_weights);
                avx2.spread(shades, outputs, target);
            });
        }
        blend_seams(shades, columns, seam_weights);
        let pixels = &mut target.as_flattened_mut()[outputs.clone()];
        for (pixel, &pick) in pixels.iter_mut().zip(&picks[outputs]) {
            // The remainder changes nothing, but it lets the compiler drop the bounds check.
            *pixel = shades[usize::from(pick) % shades.len()];
        }
    }

    /// Writes `upper` and `lower`, weighted, to `target`.
    pub fn mix(&self, target: &mut [u32], upper: &[u32], lower: &[u32], weights: RowWeights) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = &self.avx2 {
            return avx2.run(|| mix_rows(target, upper, lower, weights));
        }
        mix_rows(target, upper, lower, weights);
    }
}

/// Works out the seam of each of the `columns` from its colour and the next one's.
#[inline(always)]
fn blend_seams(shades: &mut Shades, columns: Range<usize>, weights: &[u16]) {
    let (colours, seams) = shades.split_at_mut(SEAMS);
    let left_pairs = cast_slice::<u32, u16>(&colours[columns.clone()]);
    let right_pairs = cast_slice::<u32, u16>(&colours[columns.start + 1..]);
    let weights = &weights[PAIRS_PER_PIXEL * columns.start..];
    let seam_pairs = cast_slice_mut::<u32, u16>(&mut seams[columns]);
    let neighbours = left_pairs.iter().zip(right_pairs);
    for ((seam, (&left, &right)), &weight) in seam_pairs.iter_mut().zip(neighbours).zip(weights) {
        *seam = mix_pair(left, WHOLE - weight, right, weight);
    }
}

/// Most rows are plain or dimmed copies, which have faster loops of their own.
#[inline(always)]
fn mix_rows(target: &mut [u32], upper: &[u32], lower: &[u32], weights: RowWeights) {
    if weights.upper == WHOLE {
        for (pixel, source) in target.iter_mut().zip(upper) {
            // The mask changes nothing, but keeps this from becoming `memcpy`, which is slower here.
            *pixel = source & RGB_BITS;
        }
        return;
    }
    let pairs = cast_slice_mut::<u32, u16>(target).iter_mut().zip(cast_slice::<u32, u16>(upper));
    if weights.lower == 0 {
        for (pair, &above) in pairs {
            *pair = mix_pair(above, weights.upper, 0, 0);
        }
    } else {
        for ((pair, &above), &below) in pairs.zip(cast_slice::<u32, u16>(lower)) {
            *pair = mix_pair(above, weights.upper, below, weights.lower);
        }
    }
}

/// Mixes two pairs of channels. The weights add up to [`WHOLE`] at most, so nothing overflows; the
/// wrapping arithmetic only spares debug builds the checks.
#[inline(always)]
fn mix_pair(one: u16, one_weight: u16, other: u16, other_weight: u16) -> u16 {
    // A weighted sum is 256 times too large, so its result is its high byte.
    let weighted_sum = |one: u16, other: u16| {
        one.wrapping_mul(one_weight).wrapping_add(other.wrapping_mul(other_weight))
    };
    let low = weighted_sum(one & LOW_CHANNEL, other & LOW_CHANNEL);
    let high = weighted_sum(one >> u8::BITS, other >> u8::BITS);
    (high & HIGH_CHANNEL) | (low >> u8::BITS)
}
