//! The options that a contest is started with. Each game turns them into its rules.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::computer::Strength;
use super::draw::{BlockSet, Clearing, Look};
use super::rules::{RuleSet, ShiftTiming};
use crate::settings::{Choice, choices};

choices! {
    /// The kind of contest. All but one are Tetris's.
    Mode {
        A = 0 "Game A",
        B = 1 "Game B",
        C = 2 "Game C",
        CoTris = 3 "CoTris",
        Match = 4 "Match",
        Dig = 5 "Dig",
        Daily = 6 "Daily",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub rule_set: RuleSet,
    /// The starting level, counted from 0 even in CoTris, which calls that level 1.
    pub level: u8,
    /// For each player, how high the obstacles lie in the well at the start.
    pub heights: [u8; 2],
    /// Down drops the piece at once, instead of hurrying it.
    pub down_drops: bool,
    /// How slowly a held Left or Right repeats under the classic rules.
    pub sensitivity: u8,
    /// How it repeats under the modern ones.
    pub repeat: ShiftTiming,
    /// The rounds that win a match.
    pub wins_needed: u8,
    /// The computer, if it is the second player of a match.
    pub opponent: Option<Strength>,
    pub look: Look,
}

impl Setup {
    pub const LEVELS: RangeInclusive<u8> = 0..=19;
    pub const HEIGHTS: RangeInclusive<u8> = 0..=9;
    pub const SENSITIVITIES: RangeInclusive<u8> = 1..=9;
    pub const WINS_NEEDED: RangeInclusive<u8> = 2..=3;

    /// With every other option at its default.
    pub const fn new(mode: Mode, clearing: Clearing) -> Self {
        Self {
            mode,
            rule_set: RuleSet::Classic,
            level: 0,
            heights: [0; 2],
            down_drops: false,
            sensitivity: 5,
            repeat: ShiftTiming::BRISK,
            wins_needed: 2,
            opponent: None,
            look: Look { blocks: BlockSet::Squares, clearing, shadow: false, level_colours: false },
        }
    }

    /// The kind of game, such as "Game A" or "Modern Dig".
    pub fn title(self) -> impl Display {
        fmt::from_fn(move |f| match self.rule_set {
            RuleSet::Classic => f.write_str(self.mode.label()),
            RuleSet::Modern => write!(f, "Modern {}", self.mode.label()),
        })
    }
}
