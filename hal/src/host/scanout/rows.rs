//! The inner loops: stretching one row of pixels, and mixing two.
//!
//! Pixels are mixed as pairs of channels in 16-bit lanes, a form that the compiler vectorises.

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};

use super::axis::{Axis, WHOLE};
use crate::vga::WIDTH;

const COLUMNS: usize = WIDTH as usize;
/// Slack at the end of a stretched row, for the stores that run past their pixel.
pub const OVERRUN: usize = 16;

/// The weights add up to [`WHOLE`] at most, so neither channel can overflow its lane.
#[inline(always)]
fn mix_pair(a: u16, a_weight: u16, b: u16, b_weight: u16) -> u16 {
    let mix = |a: u16, b: u16| a.wrapping_mul(a_weight).wrapping_add(b.wrapping_mul(b_weight));
    mix(a & 0xFF, b & 0xFF) >> 8 | mix(a >> 8, b >> 8) & 0xFF00
}

/// Writes `upper` and `lower`, weighted, to `target`.
pub fn mix_rows(target: &mut [u32], upper: &[u32], lower: &[u32], weights: [u16; 2]) {
    if weights == [WHOLE, 0] {
        target.copy_from_slice(upper);
        return;
    }
    let sources = cast_slice::<_, u16>(upper).iter().zip(cast_slice::<_, u16>(lower));
    for (pair, (&a, &b)) in cast_slice_mut::<_, u16>(target).iter_mut().zip(sources) {
        *pair = mix_pair(a, weights[0], b, weights[1]);
    }
}

/// Stretches rows of video memory to the width of the picture.
#[derive(Clone, Debug)]
pub struct Stretcher {
    pub axis: Axis,
    /// The axis's seams, once for each pair of channels.
    seam_weights: Vec<u16>,
    colours: [u32; COLUMNS + 1],
    seams: [u32; COLUMNS],
}

impl Stretcher {
    pub fn new(width: usize) -> Self {
        let axis = Axis::new(COLUMNS, width);
        let seam_weights = axis.seams.iter().flat_map(|&weight| [weight; 2]).collect();
        Self { axis, seam_weights, colours: [0; COLUMNS + 1], seams: [0; COLUMNS] }
    }

    /// Writes the output pixels of the `columns` of `row`. It may spoil [`OVERRUN`] more.
    pub fn stretch(
        &mut self,
        row: &[u8],
        dac: &[u32; 256],
        columns: Range<usize>,
        target: &mut [u32],
    ) {
        let read = columns.start..(columns.end + 1).min(COLUMNS);
        for (colour, &pixel) in self.colours[read.clone()].iter_mut().zip(&row[read]) {
            *colour = dac[usize::from(pixel)];
        }
        match self.axis.taps.len() {
            0..COLUMNS => self.pick(columns, target),
            width => {
                self.blend_seams(columns.clone());
                match width.div_ceil(COLUMNS) {
                    ..=4 => self.spread::<4>(columns, target),
                    5..=8 => self.spread::<8>(columns, target),
                    9..=OVERRUN => self.spread::<OVERRUN>(columns, target),
                    _ => self.spread_wide(columns, target),
                }
            }
        }
    }

    fn blend_seams(&mut self, columns: Range<usize>) {
        let this = cast_slice::<_, u16>(&self.colours[columns.clone()]);
        let next = cast_slice::<_, u16>(&self.colours[columns.start + 1..]);
        let weights = &self.seam_weights[2 * columns.start..];
        let seams = cast_slice_mut::<_, u16>(&mut self.seams[columns]);
        for (((seam, &a), &b), &weight) in seams.iter_mut().zip(this).zip(next).zip(weights) {
            *seam = mix_pair(a, WHOLE - weight, b, weight);
        }
    }

    /// One store of a fixed `RUN` is faster than a loop of the right length. The next pixel's
    /// store covers the excess.
    fn spread<const RUN: usize>(&self, columns: Range<usize>, target: &mut [u32]) {
        for (run, colour, seam) in self.runs(columns) {
            target[run.start..run.start + RUN].fill(colour);
            target[run.end - 1] = seam;
        }
    }

    fn spread_wide(&self, columns: Range<usize>, target: &mut [u32]) {
        for (run, colour, seam) in self.runs(columns) {
            target[run.clone()].fill(colour);
            target[run.end - 1] = seam;
        }
    }

    /// Each source pixel's output pixels, its colour, and the colour of the last of them.
    fn runs(&self, columns: Range<usize>) -> impl Iterator<Item = (Range<usize>, u32, u32)> {
        let ends = self.axis.starts[columns.start..=columns.end].windows(2);
        let colours = self.colours[columns.clone()].iter().zip(&self.seams[columns]);
        ends.zip(colours).map(|(ends, (&colour, &seam))| (ends[0]..ends[1], colour, seam))
    }

    fn pick(&self, columns: Range<usize>, target: &mut [u32]) {
        let outputs = self.axis.starts[columns.start]..self.axis.starts[columns.end];
        for (pixel, tap) in target[outputs.clone()].iter_mut().zip(&self.axis.taps[outputs]) {
            *pixel = self.colours[tap.source];
        }
    }
}
