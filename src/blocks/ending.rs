//! How and when a contest ended, so that a list can say so without playing its replay.

use retrace_hal::clock::Frames;
use serde::{Deserialize, Serialize};

use super::rules::Contest;
use crate::settings::{Choice, Day, MINUTES_PER_DAY, Moment, choices};

choices! {
    /// How it ended for the first player. `Left` is for a contest that was abandoned.
    Verdict {
        Left = 0 "Left",
        Lost = 1 "Lost",
        Won = 2 "Won",
    }
}

/// Its figures are the first player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub moment: Moment,
    pub verdict: Verdict,
    pub score: u64,
    pub lines: u32,
    /// On the game's own clock.
    pub time: Frames,
    /// Each player's rounds, in a match.
    pub wins: [u8; 2],
}

impl Ending {
    pub fn of(contest: &Contest, moment: Moment) -> Self {
        let verdict = if !contest.is_over() {
            Verdict::Left
        } else if contest.first_game().is_won() {
            Verdict::Won
        } else {
            Verdict::Lost
        };
        let wins = match contest {
            Contest::Solo(_) => [0; 2],
            Contest::Match(the_match) => the_match.wins,
        };
        let tally = contest.tally(0);
        let time = contest.first_game().time();
        Self { moment, verdict, score: tally.score, lines: tally.lines, time, wins }
    }
}

/// Part of a replay's format, which must not change.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct StoredEnding {
    day: u32,
    minutes: u16,
    verdict: u8,
    score: u64,
    lines: u32,
    frames: u32,
    wins: [u8; 2],
}

impl StoredEnding {
    /// `None` if it is not valid.
    pub fn to_live(self) -> Option<Ending> {
        if self.minutes >= MINUTES_PER_DAY {
            return None;
        }
        Some(Ending {
            moment: Moment { day: Day::from_number(self.day)?, minutes: self.minutes },
            verdict: Verdict::from_number(self.verdict)?,
            score: self.score,
            lines: self.lines,
            time: Frames(self.frames.into()),
            wins: self.wins,
        })
    }
}

impl From<Ending> for StoredEnding {
    fn from(live: Ending) -> Self {
        Self {
            day: live.moment.day.number(),
            minutes: live.moment.minutes,
            verdict: live.verdict.number(),
            score: live.score,
            lines: live.lines,
            frames: live.time.0.try_into().unwrap_or(u32::MAX),
            wins: live.wins,
        }
    }
}
