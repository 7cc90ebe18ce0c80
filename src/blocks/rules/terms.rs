//! The data in which one falling-block game differs from another.

use super::events::FOUR_LINES;
use super::rule_set::RuleSet;
use super::shape::{Piece, Shape};
use super::shift::ShiftTiming;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub rule_set: RuleSet,
    pub columns: i8,
    pub rows: i8,
    /// The five larger shapes are dealt besides the seven of four cells.
    pub has_pentominoes: bool,
    /// What the slowest level is called.
    pub first_level: u32,
    /// How many levels above the slowest the game starts.
    pub starting_speed: u32,
    pub pace: Pace,
    pub obstacles: Obstacles,
    /// Without one, the game goes on until it is lost.
    pub goal: Option<Goal>,
    /// The time that counts leaves out the clearing of lines.
    pub stops_clock: bool,
    /// Down drops the piece at once, instead of hurrying it.
    pub down_drops: bool,
    pub shift: ShiftTiming,
    pub scoring: &'static Scoring,
}

impl Rules {
    /// A shape as it enters the well.
    pub fn entering(&self, shape: Shape) -> Piece {
        Piece::entering(shape, self.columns, self.rule_set)
    }
}

/// What lies in the well at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacles {
    /// So many rows, each about half full.
    Scattered(u8),
    /// As many rows as there are columns. Each has one gap, in a column of its own.
    OneGapEach,
}

/// What wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Lines(u32),
    /// No obstacle is left.
    Dig,
}

/// What brings the next level: so many lines, or so many frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Lines(u32),
    Frames(u32),
}

impl Pace {
    pub const EVERY_TEN_LINES: Self = Self::Lines(10);
}

/// The points that things are worth.
#[derive(Debug, PartialEq, Eq)]
pub struct Scoring {
    /// For one to four lines at once, to be multiplied by the level counted from 1.
    pub lines: [u64; 4],
    /// The level multiplies them by no more than this.
    pub highest_multiplier: u64,
    /// Added for four lines at once, and not multiplied.
    pub four_line_bonus: u64,
    pub per_row_dropped: u64,
    /// For landing a piece, in the order of [`Shape`].
    pub pieces: [u64; Shape::COUNT],
}

impl Scoring {
    pub(super) fn for_landing(&self, shape: Shape, rows_dropped: u8) -> u64 {
        self.pieces[shape as usize] + self.per_row_dropped * u64::from(rows_dropped)
    }

    /// `speed` is the level counted from 0.
    pub(super) fn for_lines(&self, lines: u8, speed: u32) -> u64 {
        if lines == 0 {
            return 0;
        }
        let multiplier = (u64::from(speed) + 1).min(self.highest_multiplier);
        let points = self.lines[usize::from(lines) - 1] * multiplier;
        if lines == FOUR_LINES { points + self.four_line_bonus } else { points }
    }
}
