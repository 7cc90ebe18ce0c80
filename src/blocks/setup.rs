//! The options that a contest is started with. Each game turns them into its rules.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::computer::Strength;
use super::draw::{BlockSet, Clearing, Look};
use super::rules::{AttackDelay, RuleSet, ShiftTiming};
use crate::settings::{Choice, choices, require};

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
    /// Only a match between two computers has this.
    pub linked: Option<Linked>,
}

/// How one player's buttons move a piece. The fields are as in [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    pub down_drops: bool,
    pub sensitivity: u8,
    pub repeat: ShiftTiming,
}

/// What a match between two computers adds to a setup. The host is the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Linked {
    pub delay: AttackDelay,
    /// Each side plays as its own menus say.
    pub guest: Handling,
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
            linked: None,
        }
    }

    /// On one computer both players have the same.
    pub fn handling(self, player: usize) -> Handling {
        match (self.linked, player) {
            (Some(linked), 1) => linked.guest,
            _ => Handling {
                down_drops: self.down_drops,
                sensitivity: self.sensitivity,
                repeat: self.repeat,
            },
        }
    }

    /// Checks a setup from a file or another computer. The error names what is impossible.
    pub fn validate(self) -> Result<(), String> {
        require(Self::LEVELS.contains(&self.level), "a level or height")?;
        require(Self::WINS_NEEDED.contains(&self.wins_needed), "an option")?;
        for (player, height) in self.heights.iter().enumerate() {
            require(Self::HEIGHTS.contains(height), "a level or height")?;
            let handling = self.handling(player);
            require(Self::SENSITIVITIES.contains(&handling.sensitivity), "an option")?;
            require(ShiftTiming::DELAYS.contains(&handling.repeat.delay), "an option")?;
            require(ShiftTiming::PERIODS.contains(&handling.repeat.period), "an option")?;
        }
        if let Some(linked) = self.linked {
            require(self.mode == Mode::Match, "the kind of game")?;
            require(AttackDelay::LINKED.contains(&linked.delay.0), "the delay of attacks")?;
        }
        Ok(())
    }

    /// The 3 of "best of 3".
    pub fn most_rounds(self) -> u8 {
        2 * self.wins_needed - 1
    }

    /// The kind of game, such as "Game A" or "Modern Dig".
    pub fn title(self) -> impl Display {
        fmt::from_fn(move |f| match self.rule_set {
            RuleSet::Classic => f.write_str(self.mode.label()),
            RuleSet::Modern => write!(f, "Modern {}", self.mode.label()),
        })
    }
}
