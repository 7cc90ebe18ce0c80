//! Chance.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Shape;
use crate::settings::Seed;

/// A generator that gives the same numbers on every machine and with every release of `rand`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// A number below `sides`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(sides)) >> 32) as u32
    }

    /// Draws evenly, and once more if that repeats `last`. Extra shapes are a quarter of all.
    pub fn deal(&mut self, extra_shapes: bool, last: Option<Shape>) -> Shape {
        // The family is chosen once, so that the redraw does not change its share.
        let family: &[Shape] = if extra_shapes && self.roll(4) == 0 {
            &Shape::PENTOMINOES
        } else {
            &Shape::TETROMINOES
        };
        let mut draw = || family[self.roll(family.len() as u32) as usize];
        Some(draw()).filter(|&first| Some(first) != last).unwrap_or_else(draw)
    }
}
