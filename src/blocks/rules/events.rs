//! What a step of a game reports, for a screen to sound or celebrate.

use std::ops::BitOrAssign;

/// The most lines that one piece can clear.
pub const FOUR_LINES: u8 = 4;

/// What happened to one player in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events {
    /// The piece moved left or right.
    pub shifted: bool,
    pub turned: bool,
    /// The piece was put aside, and another entered.
    pub held: bool,
    pub landed: bool,
    /// How many lines the landing made.
    pub lines: u8,
    pub levelled_up: bool,
    /// Rows that the opponent sent pushed the stack up.
    pub raised: bool,
    pub won: bool,
    pub lost: bool,
}

/// Joins the events of frames that are shown as one.
impl BitOrAssign for Events {
    fn bitor_assign(&mut self, later: Self) {
        self.shifted |= later.shifted;
        self.turned |= later.turned;
        self.held |= later.held;
        self.landed |= later.landed;
        self.lines = self.lines.max(later.lines);
        self.levelled_up |= later.levelled_up;
        self.raised |= later.raised;
        self.won |= later.won;
        self.lost |= later.lost;
    }
}
