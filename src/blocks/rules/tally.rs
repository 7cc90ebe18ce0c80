//! One player's figures summed over the rounds of a contest, for the panel that ends it.

use super::game::Game;
use super::stats::Stats;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub stats: Stats,
    /// Those that have landed.
    pub pieces: u32,
    pub lines: u32,
    pub score: u64,
}

impl Tally {
    pub(super) fn add(&mut self, game: &Game) {
        for (total, dealt) in self.stats.dealt.iter_mut().zip(game.stats.dealt) {
            *total += dealt;
        }
        self.stats.lines_in_fours += game.stats.lines_in_fours;
        self.stats.longest_drought = self.stats.longest_drought.max(game.stats.longest_drought);
        self.stats.frames.0 += game.stats.frames.0;
        self.pieces += game.pieces;
        self.lines += game.lines;
        self.score += game.score;
    }
}
