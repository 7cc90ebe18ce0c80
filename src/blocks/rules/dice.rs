//! The seeded chance that deals pieces and scatters obstacles.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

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
        // `rand` may change how it fills a range, which would change every replay. So take 32 bits
        // as a fraction from 0 to 1, and keep the whole part of that fraction of `sides`.
        let fraction = self.0.next_u64() >> u32::BITS;
        let scaled = fraction * u64::from(sides);
        (scaled >> u32::BITS) as u32
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(items.len() as u32) as usize]
    }

    /// Fisher and Yates's shuffle, which makes every order as likely as any other.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let chosen = self.roll(last as u32 + 1);
            items.swap(last, chosen as usize);
        }
    }
}
