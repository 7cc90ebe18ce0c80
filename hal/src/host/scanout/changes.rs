//! Finds the pixels that look different from the last time.
//!
//! A pixel changes when its byte of video memory does, or when the DAC (the VGA's table of 256
//! colours) gives that byte another colour.

use std::ops::Range;

use super::{COLUMNS, ROWS};
use crate::vga::{Colour, MEMORY_BYTES, Vga};

/// Changes are tracked in strips this wide, one bit to a strip.
const STRIP: usize = 16;
const STRIPS: usize = COLUMNS / STRIP;

/// Some strips of a row, with the leftmost in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strips(u32);

impl Strips {
    const ALL: Self = Self((1 << STRIPS) - 1);
    pub const NONE: Self = Self(0);

    /// The strips for which `answers` says yes, from the left.
    fn from_answers(answers: impl Iterator<Item = bool>) -> Self {
        let mut bits = 0;
        for (strip, answer) in answers.enumerate() {
            bits |= u32::from(answer) << strip;
        }
        Self(bits)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn contains(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// The runs of columns to redraw. Each begins a column early, since that one blends into it.
    pub fn columns(self) -> impl Iterator<Item = Range<usize>> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            // A run of strips is a run of set bits.
            let first = rest.trailing_zeros();
            let end = first + (rest >> first).trailing_ones();
            // Clears the run that has just been found.
            rest &= u32::MAX << end;
            let first_column = first as usize * STRIP;
            Some(first_column.saturating_sub(1)..end as usize * STRIP)
        })
    }
}

/// Remembers the last picture, and where the latest differs from it.
#[derive(Clone)]
pub struct Changes {
    /// The DAC's colours, each as 0x00RRGGBB.
    pub colours: [u32; 256],
    /// What changed in each row, and an empty row after the last.
    pub rows: [Strips; ROWS + 1],
    /// Video memory as it last was.
    seen: Box<[u8; MEMORY_BYTES]>,
}

impl Default for Changes {
    fn default() -> Self {
        Self {
            colours: [0; 256],
            rows: [Strips::NONE; ROWS + 1],
            seen: Box::new([0; MEMORY_BYTES]),
        }
    }
}

impl Changes {
    /// Compares `vga` with the previous call's, or takes `everything` as changed.
    pub fn update(&mut self, vga: &Vga, everything: bool) {
        let recoloured = self.load_dac(vga);
        let any_recoloured = recoloured.contains(&true);
        let rows = vga.memory.bytes().chunks_exact(COLUMNS);
        let seen_rows = self.seen.chunks_exact_mut(COLUMNS);
        for ((row, seen), strips) in rows.zip(seen_rows).zip(&mut self.rows) {
            *strips = if everything { Strips::ALL } else { Strips::NONE };
            if row != seen {
                *strips = strips.union(rewritten_strips(row, seen));
                seen.copy_from_slice(row);
            }
            if any_recoloured && *strips != Strips::ALL {
                *strips = strips.union(strips_showing(row, &recoloured));
            }
        }
    }

    /// Takes the DAC's colours, and returns which of them have changed.
    fn load_dac(&mut self, vga: &Vga) -> [bool; 256] {
        let mut recoloured = [false; 256];
        for (index, held) in self.colours.iter_mut().enumerate() {
            let [red, green, blue] = vga.dac.shown(Colour(index as u8)).to_8_bit();
            let colour = u32::from_be_bytes([0, red, green, blue]);
            recoloured[index] = colour != *held;
            *held = colour;
        }
        recoloured
    }
}

fn strips_of(row: &[u8]) -> impl Iterator<Item = &[u8; STRIP]> {
    let (strips, _) = row.as_chunks();
    strips.iter()
}

fn rewritten_strips(now: &[u8], before: &[u8]) -> Strips {
    let pairs = strips_of(now).zip(strips_of(before));
    Strips::from_answers(pairs.map(|(now, before)| now != before))
}

/// The strips that have a pixel of one of the marked `colours`.
fn strips_showing(row: &[u8], colours: &[bool; 256]) -> Strips {
    let shows_one = |strip: &[u8; STRIP]| strip.iter().any(|&pixel| colours[usize::from(pixel)]);
    Strips::from_answers(strips_of(row).map(shows_one))
}
