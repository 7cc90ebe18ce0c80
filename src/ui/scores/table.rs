//! What a top-ten table holds, and how a game describes its own tables.

use std::cmp::{Ordering, Reverse};
use std::fmt::{self, Display};

use retrace_hal::clock::Frames;
use retrace_hal::vga::Canvas;
use retrace_saves::Kind;

use crate::settings::Theme;

pub const PLACES: usize = 10;

/// How one game keeps and shows its scores.
pub trait Board: 'static {
    const PROGRAM: &str;
    const THEME: Theme;
    const FILE: &str;
    const KIND: Kind;
    const NAME_LENGTH: usize;
    const TABLES: &[Table];
    /// How long the tables stay up if left alone, unless that is for ever.
    const SHOWN_FRAMES: Option<u32>;

    fn backdrop(canvas: &mut Canvas);
}

#[derive(Clone, Copy, Debug)]
pub struct Table {
    /// What `retrace scores --json` calls it.
    pub key: &'static str,
    pub title: &'static str,
    pub ranking: Ranking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    LinesThenScore,
    Time,
    Score,
}

impl Ranking {
    /// The better outcome is the greater.
    pub(super) fn compare(self, one: Outcome, other: Outcome) -> Ordering {
        match self {
            Self::LinesThenScore => one.lines.cmp(&other.lines).then(one.score.cmp(&other.score)),
            Self::Time => Reverse(one.time).cmp(&Reverse(other.time)),
            Self::Score => one.score.cmp(&other.score),
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub score: u64,
    pub lines: u32,
    pub level: u32,
    pub time: Frames,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Tells the entry from every other in the file, wherever it has moved to.
    pub id: u32,
    pub name: String,
    pub outcome: Outcome,
}

impl Entry {
    /// The file that holds the entry's replay.
    pub fn replay_name<B: Board>(&self) -> String {
        format!("{}-BEST{}.RPL", B::PROGRAM.to_uppercase(), self.id)
    }
}

/// Shows a time as minutes, seconds and tenths.
pub struct Clock(pub Frames);

impl Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = self.0.ticks(10);
        let seconds = tenths / 10;
        write!(f, "{}:{:02}.{}", seconds / 60, seconds % 60, tenths % 10)
    }
}
