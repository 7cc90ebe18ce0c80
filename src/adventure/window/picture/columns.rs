//! A set of the screen's columns, as bits, so that a whole row is combined in a few steps.

use std::array;
use std::ops::Range;

use retrace_hal::vga::WIDTH;

const WORD_BITS: usize = u64::BITS as usize;
const WORDS: usize = WIDTH as usize / WORD_BITS;

/// Column 0 is the lowest bit of the first word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Columns([u64; WORDS]);

/// The set of each column and all to its right. The last, beyond the screen, is empty.
static RIGHTWARDS: [Columns; WIDTH as usize + 1] = {
    let mut sets = [Columns::NONE; WIDTH as usize + 1];
    let mut column = WIDTH as usize;
    while column > 0 {
        column -= 1;
        sets[column] = sets[column + 1];
        sets[column].insert(column);
    }
    sets
};

impl Columns {
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    /// The part of `range` that is on the screen.
    pub fn within(range: Range<i32>) -> Self {
        rightwards(range.start).without(*rightwards(range.end))
    }

    pub const fn insert(&mut self, column: usize) {
        self.0[column / WORD_BITS] |= 1 << (column % WORD_BITS);
    }

    /// From `column` to the right edge, takes out those that are in and puts in those that are out.
    pub fn invert_from(&mut self, column: i32) {
        for (word, inverted) in self.0.iter_mut().zip(&rightwards(column).0) {
            *word ^= inverted;
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// Takes the leftmost column out.
    pub fn pop(&mut self) -> Option<i32> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        let bit = self.0[word].trailing_zeros() as usize;
        self.0[word] &= !(1 << bit);
        Some((word * WORD_BITS + bit) as i32)
    }
}

fn rightwards(column: i32) -> &'static Columns {
    &RIGHTWARDS[column.clamp(0, WIDTH) as usize]
}
