//! The figures of a game, for the panel that ends it.

use retrace_hal::clock::Frames;

use super::{Game, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// In the order of [`Shape`].
    pub dealt: [u32; Shape::COUNT],
    pub lines_in_fours: u32,
    /// The most pieces in a row with no I among them.
    pub longest_drought: u32,
    pub frames: Frames,
    drought: u32,
}

impl Stats {
    pub(super) fn deal(&mut self, shape: Shape) {
        self.dealt[shape as usize] += 1;
        self.drought = if shape == Shape::I { 0 } else { self.drought + 1 };
        self.longest_drought = self.longest_drought.max(self.drought);
    }
}

/// One player's figures over one game or more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub stats: Stats,
    pub pieces: u32,
    pub lines: u32,
    pub clock: Frames,
}

impl Tally {
    pub fn with(mut self, game: &Game) -> Self {
        for (total, dealt) in self.stats.dealt.iter_mut().zip(game.stats.dealt) {
            *total += dealt;
        }
        self.stats.lines_in_fours += game.stats.lines_in_fours;
        self.stats.longest_drought = self.stats.longest_drought.max(game.stats.longest_drought);
        self.pieces += game.pieces;
        self.lines += game.lines;
        self.clock.0 += game.clock.0;
        self
    }
}
