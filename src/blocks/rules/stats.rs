//! The figures that a game gathers as it goes, beyond its score and lines.

use retrace_hal::clock::Frames;

use super::shape::Shape;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// How many of each shape have entered the well, in the order of [`Shape`].
    pub dealt: [u32; Shape::COUNT],
    /// The lines that were made four at a time.
    pub lines_in_fours: u32,
    /// The most pieces in a row with no I among them.
    pub longest_drought: u32,
    /// Every frame of play. Unlike the game's clock, this runs on while lines are cleared.
    pub frames: Frames,
    pieces_since_i: u32,
}

impl Stats {
    pub(super) fn count_dealt(&mut self, shape: Shape) {
        self.dealt[shape as usize] += 1;
        if shape == Shape::I {
            self.pieces_since_i = 0;
        } else {
            self.pieces_since_i += 1;
        }
        self.longest_drought = self.longest_drought.max(self.pieces_since_i);
    }
}
