//! The inner loops: stretching one row of pixels, and mixing two.
//!
//! Pixels are mixed as pairs of channels in 16-bit lanes, a form that the compiler vectorises.

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};

use super::COLUMNS;
#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
use super::axis::{Axis, Tap, WHOLE};

/// Output pixels are made this many at a time.
pub const LANES: usize = 8;

/// The weights add up to [`WHOLE`] at most, so neither channel can overflow its lane.
#[inline(always)]
fn mix_pair(a: u16, a_weight: u16, b: u16, b_weight: u16) -> u16 {
    let mix = |a: u16, b: u16| a.wrapping_mul(a_weight).wrapping_add(b.wrapping_mul(b_weight));
    mix(a & 0xFF, b & 0xFF) >> 8 | mix(a >> 8, b >> 8) & 0xFF00
}

/// Where the seams start among a row's shades. It leaves room to read a whole group past the end.
pub const SEAMS: usize = 512;

/// The colour of each source pixel in a row, and then that of its seam with the next.
pub type Shades = [u32; 2 * SEAMS];

/// Makes output rows from rows of video memory.
#[derive(Clone, Debug)]
pub struct Stretcher {
    pub axis: Axis,
    /// The axis's seams, once for each pair of channels.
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
        let pick = |tap: &Tap| (tap.source + if tap.next_weight == 0 { 0 } else { SEAMS }) as u16;
        let picks: Vec<u16> = axis.taps.iter().map(pick).collect();
        Self {
            seam_weights: axis.seams.iter().flat_map(|&weight| [weight; 2]).collect(),
            shades: [0; _],
            #[cfg(target_arch = "x86_64")]
            avx2: Avx2::new(&picks),
            picks,
            axis,
        }
    }

    /// Writes the output pixels of the `columns` of `row`, and may spoil the rest of their groups.
    pub fn stretch(
        &mut self,
        row: &[u8],
        dac: &[u32; 256],
        columns: Range<usize>,
        target: &mut [[u32; LANES]],
    ) {
        let Self { axis, seam_weights, shades, picks, .. } = self;
        let read = columns.start..(columns.end + 1).min(COLUMNS);
        for (colour, &pixel) in shades[read.clone()].iter_mut().zip(&row[read]) {
            *colour = dac[usize::from(pixel)];
        }
        let outputs = axis.starts[columns.start]..axis.starts[columns.end];
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = &self.avx2 {
            return avx2.run(|| {
                blend_seams(shades, columns, seam_weights);
                avx2.spread(shades, outputs, target);
            });
        }
        blend_seams(shades, columns, seam_weights);
        for (pixel, &pick) in
            target.as_flattened_mut()[outputs.clone()].iter_mut().zip(&picks[outputs])
        {
            // The remainder spares the bounds check.
            *pixel = shades[usize::from(pick) % shades.len()];
        }
    }

    /// Writes `upper` and `lower`, weighted, to `target`.
    pub fn mix(&self, target: &mut [u32], upper: &[u32], lower: &[u32], weights: [u16; 2]) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = &self.avx2 {
            return avx2.run(|| mix_rows(target, upper, lower, weights));
        }
        mix_rows(target, upper, lower, weights);
    }
}

#[inline(always)]
fn blend_seams(shades: &mut Shades, columns: Range<usize>, weights: &[u16]) {
    let (colours, seams) = shades.split_at_mut(SEAMS);
    let this = cast_slice::<_, u16>(&colours[columns.clone()]);
    let next = cast_slice::<_, u16>(&colours[columns.start + 1..]);
    let weights = &weights[2 * columns.start..];
    let seams = cast_slice_mut::<_, u16>(&mut seams[columns]);
    for (((seam, &a), &b), &weight) in seams.iter_mut().zip(this).zip(next).zip(weights) {
        *seam = mix_pair(a, WHOLE - weight, b, weight);
    }
}

#[inline(always)]
fn mix_rows(target: &mut [u32], upper: &[u32], lower: &[u32], weights: [u16; 2]) {
    let pairs = cast_slice_mut::<_, u16>(target).iter_mut().zip(cast_slice::<_, u16>(upper));
    match weights {
        // The mask changes nothing, but keeps this from becoming `memcpy`, which is slower here.
        [WHOLE, 0] => target.iter_mut().zip(upper).for_each(|(pixel, a)| *pixel = a & 0xFF_FFFF),
        [light, 0] => pairs.for_each(|(pair, &a)| *pair = mix_pair(a, light, 0, 0)),
        [upper_weight, lower_weight] => pairs
            .zip(cast_slice::<_, u16>(lower))
            .for_each(|((pair, &a), &b)| *pair = mix_pair(a, upper_weight, b, lower_weight)),
    }
}
