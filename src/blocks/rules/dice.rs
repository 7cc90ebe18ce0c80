//! The seeded chance that deals pieces and scatters obstacles.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::shape::Shape;
use crate::settings::Seed;

/// Where there are pentominoes, they are one piece in this many.
const PENTOMINO_ODDS: u32 = 4;

/// A generator that gives the same numbers on every machine and with every release of `rand`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// A number below `sides`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        // `rand` may change how it fills a range, which would change every replay. So take 32 bits
        // as a fraction from 0 to 1, and keep the whole part of that fraction of `sides`.
        let fraction = self.0.next_u64() >> u32::BITS;
        let scaled = fraction * u64::from(sides);
        (scaled >> u32::BITS) as u32
    }

    /// The shape to follow `last`.
    pub fn deal(&mut self, has_pentominoes: bool, last: Option<Shape>) -> Shape {
        // The family is chosen once, so that a redraw does not change its share.
        let family: &[Shape] = if has_pentominoes && self.roll(PENTOMINO_ODDS) == 0 {
            &Shape::PENTOMINOES
        } else {
            &Shape::TETROMINOES
        };
        let first = self.draw(family);
        // One redraw makes repeats rare without making them impossible.
        if Some(first) == last { self.draw(family) } else { first }
    }

    fn draw(&mut self, family: &[Shape]) -> Shape {
        let index = self.roll(family.len() as u32);
        family[index as usize]
    }
}
