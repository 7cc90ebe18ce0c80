//! The data in which one falling-block game differs from another.

use super::{Shape, ShiftTiming};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub columns: i8,
    pub rows: i8,
    pub extra_shapes: bool,
    /// What the slowest level is called.
    pub first_level: u32,
    /// Counted from the slowest.
    pub starting_speed: u32,
    pub pace: Pace,
    pub obstacle_rows: u8,
    /// The game is won with this many lines.
    pub goal_lines: Option<u32>,
    /// Down drops the piece at once, instead of hurrying it.
    pub down_drops: bool,
    pub shift: ShiftTiming,
    pub scoring: &'static Scoring,
}

/// What brings the next level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Lines(u32),
    Frames(u32),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Scoring {
    /// For one to four lines at once, to be multiplied by the level counted from 1.
    pub lines: [u64; 4],
    pub most_multiplier: u64,
    pub four_line_bonus: u64,
    pub per_row_dropped: u64,
    /// For landing, in the order of [`Shape`].
    pub pieces: [u64; Shape::COUNT],
}

impl Scoring {
    pub(super) fn landing(&self, shape: Shape, rows_dropped: u8, lines: u8, speed: u32) -> u64 {
        let multiplier = (u64::from(speed) + 1).min(self.most_multiplier);
        let for_lines =
            lines.checked_sub(1).map_or(0, |index| self.lines[usize::from(index)] * multiplier);
        let bonus = if lines == 4 { self.four_line_bonus } else { 0 };
        self.pieces[shape as usize]
            + self.per_row_dropped * u64::from(rows_dropped)
            + for_lines
            + bonus
    }
}
