//! The options that a contest is started with. Each game turns them into its rules.

use std::ops::RangeInclusive;

use super::draw::{BlockSet, Clearing, Look};
use crate::settings::choices;

choices! {
    /// The kind of contest. All but one are Tetris's.
    Mode {
        A = 0 "Game A",
        B = 1 "Game B",
        C = 2 "Game C",
        CoTris = 3 "CoTris",
        Match = 4 "Match",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    /// The starting level.
    pub level: u8,
    /// Each player's obstacle height.
    pub heights: [u8; 2],
    /// Down drops the piece at once, instead of hurrying it.
    pub down_drops: bool,
    /// How slowly a held Left or Right repeats.
    pub sensitivity: u8,
    /// The rounds that win a match.
    pub wins_needed: u8,
    pub look: Look,
}

impl Setup {
    pub const LEVELS: RangeInclusive<u8> = 0..=9;
    pub const HEIGHTS: RangeInclusive<u8> = 0..=9;
    pub const SENSITIVITIES: RangeInclusive<u8> = 1..=9;
    pub const WINS_NEEDED: RangeInclusive<u8> = 2..=3;

    /// With every other option at its default.
    pub const fn new(mode: Mode, clearing: Clearing) -> Self {
        Self {
            mode,
            level: 0,
            heights: [0; 2],
            down_drops: false,
            sensitivity: 5,
            wins_needed: 2,
            look: Look { blocks: BlockSet::Squares, clearing, shadow: false, level_colours: false },
        }
    }
}
