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

/// The DAC's 256 colours make 32 runs of this many.
const COLOURS_PER_RUN: u8 = 8;

/// Some runs of colours, with the first in the lowest bit.
#[derive(Clone, Copy)]
struct ColourRuns(u32);

impl ColourRuns {
    /// The runs to which these colours belong.
    fn of(colours: impl Iterator<Item = u8>) -> Self {
        let mut bits = 0;
        for colour in colours {
            bits |= 1 << (colour / COLOURS_PER_RUN);
        }
        Self(bits)
    }

    fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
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
    /// The colours that each of its rows shows, once they have been asked for. A few colours often
    /// cycle, and this spares a search of the many rows that have none of them.
    runs_shown: [Option<ColourRuns>; ROWS],
}

impl Default for Changes {
    fn default() -> Self {
        Self {
            colours: [0; 256],
            rows: [Strips::NONE; ROWS + 1],
            seen: Box::new([0; MEMORY_BYTES]),
            runs_shown: [None; ROWS],
        }
    }
}

impl Changes {
    /// Compares `vga` with the previous call's, or takes `everything` as changed.
    pub fn update(&mut self, vga: &Vga, everything: bool) {
        let recoloured = self.load_dac(vga);
        let new_colours = (0..=u8::MAX).filter(|&colour| recoloured[usize::from(colour)]);
        let recoloured_runs = ColourRuns::of(new_colours);
        let rows = vga.memory.bytes().chunks_exact(COLUMNS);
        let seen_rows = self.seen.chunks_exact_mut(COLUMNS);
        for (y, (row, seen)) in rows.zip(seen_rows).enumerate() {
            let strips = &mut self.rows[y];
            let runs_shown = &mut self.runs_shown[y];
            *strips = if everything { Strips::ALL } else { Strips::NONE };
            if row != seen {
                *strips = strips.union(rewritten_strips(row, seen));
                seen.copy_from_slice(row);
                *runs_shown = None;
            }
            if recoloured_runs.is_empty() || *strips == Strips::ALL {
                continue;
            }
            let shown = runs_shown.get_or_insert_with(|| ColourRuns::of(row.iter().copied()));
            if shown.overlaps(recoloured_runs) {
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
