//! Finds the pixels that look different from the last time.

use std::ops::Range;

use super::{COLUMNS, ROWS};
use crate::vga::{Colour, MEMORY_BYTES, Vga};

/// Changes are tracked in strips this wide, one bit to a strip.
const STRIP: usize = 16;
const STRIPS: usize = COLUMNS / STRIP;

/// Some strips of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strips(u32);

impl Strips {
    const ALL: Self = Self((1 << STRIPS) - 1);

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The runs of columns to redraw. Each begins a column early, since that one blends into it.
    pub fn columns(self) -> impl Iterator<Item = Range<usize>> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let first = (rest != 0).then(|| rest.trailing_zeros())?;
            let end = first + (rest >> first).trailing_ones();
            rest &= u32::MAX << end;
            Some((first as usize * STRIP).saturating_sub(1)..end as usize * STRIP)
        })
    }
}

#[derive(Clone)]
pub struct Changes {
    /// The DAC as 0RGB.
    pub colours: [u32; 256],
    /// What changed in each row, and an empty row after the last.
    pub rows: [Strips; ROWS + 1],
    seen: Box<[u8; MEMORY_BYTES]>,
}

impl Default for Changes {
    fn default() -> Self {
        Self { colours: [0; 256], rows: [Strips(0); ROWS + 1], seen: Box::new([0; MEMORY_BYTES]) }
    }
}

impl Changes {
    /// Compares `vga` with the previous call's, or takes `everything` as changed.
    pub fn find(&mut self, vga: &Vga, everything: bool) {
        let recoloured = self.load_dac(vga);
        let any_recoloured = recoloured.contains(&true);
        let rows =
            vga.memory.bytes().chunks_exact(COLUMNS).zip(self.seen.chunks_exact_mut(COLUMNS));
        for ((row, seen), strips) in rows.zip(&mut self.rows) {
            *strips = if everything { Strips::ALL } else { Strips(0) };
            if row != seen {
                let pairs = row.as_chunks::<STRIP>().0.iter().zip(seen.as_chunks::<STRIP>().0);
                *strips = strips.union(collect(pairs.map(|(now, before)| now != before)));
                seen.copy_from_slice(row);
            }
            if any_recoloured && *strips != Strips::ALL {
                let shows_change =
                    |strip: &[u8; STRIP]| strip.iter().any(|&p| recoloured[usize::from(p)]);
                *strips = strips.union(collect(row.as_chunks().0.iter().map(shows_change)));
            }
        }
    }

    fn load_dac(&mut self, vga: &Vga) -> [bool; 256] {
        std::array::from_fn(|index| {
            let [red, green, blue] = vga.dac.shown(Colour(index as u8)).to_8_bit();
            let colour = u32::from_be_bytes([0, red, green, blue]);
            std::mem::replace(&mut self.colours[index], colour) != colour
        })
    }
}

fn collect(changed: impl Iterator<Item = bool>) -> Strips {
    Strips(
        changed
            .enumerate()
            .fold(0, |strips, (strip, changed)| strips | u32::from(changed) << strip),
    )
}
