//! What a top-ten table holds, and how a game describes its own tables.

use std::cmp::{Ordering, Reverse};
use std::fmt::{self, Display};

use retrace_hal::clock::Frames;
use retrace_hal::vga::Canvas;
use retrace_saves::Kind;

use crate::settings::{Day, Theme};

pub const PLACES: usize = 10;
/// Stands in a table where no name was given.
pub const NAMELESS: &str = "Player";
const REPLAY_SUFFIX: &str = ".RPL";

/// How one game keeps and shows its scores.
pub trait Board: 'static {
    const PROGRAM: &str;
    const THEME: Theme;
    const FILE: &str;
    const KIND: Kind;
    const NAME_LENGTH: usize;
    const TABLES: &[Table];
    /// So many of the first tables are the ones that the game's original manual describes.
    const MANUAL_TABLES: usize;
    /// How long the tables stay up if left alone, or `None` for ever.
    const SHOWN_FRAMES: Option<u32>;

    /// Fills the screen, for a page that needs all its height.
    fn scenery(canvas: &mut Canvas);

    /// The scenery, with a small logo at the top.
    fn backdrop(canvas: &mut Canvas);
}

#[derive(Clone, Copy, Debug)]
pub struct Table {
    /// What `retrace scores --json` calls it.
    pub key: &'static str,
    pub title: &'static str,
    pub ranking: Ranking,
    /// It lists the best of each day, the latest day first.
    pub is_by_day: bool,
}

impl Table {
    pub const fn new(key: &'static str, title: &'static str, ranking: Ranking) -> Self {
        Self { key, title, ranking, is_by_day: false }
    }

    /// The outcome that stands higher is the greater.
    pub(super) fn order(self, one: Outcome, other: Outcome) -> Ordering {
        if self.is_by_day { one.day().cmp(&other.day()) } else { self.ranking.compare(one, other) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    LinesThenScore,
    Time,
    Score,
}

impl Ranking {
    /// The figure that it ranks by, with its unit.
    pub fn figure(self, outcome: Outcome) -> String {
        match self {
            Self::LinesThenScore if outcome.lines == 1 => "1 line".to_owned(),
            Self::LinesThenScore => format!("{} lines", outcome.lines),
            Self::Time => Clock(outcome.time).to_string(),
            Self::Score => outcome.score.to_string(),
        }
    }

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
    /// The first release did not keep this.
    pub occasion: Option<Occasion>,
    pub mark: Option<GameMark>,
}

impl Outcome {
    pub fn day(self) -> Option<Day> {
        self.occasion.map(|occasion| occasion.day)
    }
}

/// When a game was played, and how it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occasion {
    pub day: Day,
    pub level: u8,
    /// How high the obstacles lay in the well.
    pub height: u8,
}

/// Identifies a game that can be played to its end more than once: a saved game, or a daily one.
/// Every try has the same mark, so that a table keeps only the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameMark(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Tells the entry from every other in the file, wherever it has moved to.
    pub id: u32,
    pub name: String,
    pub outcome: Outcome,
}

impl Entry {
    pub fn key(&self) -> EntryKey {
        EntryKey { id: self.id, outcome: self.outcome }
    }

    /// The file that holds the entry's replay.
    pub fn replay_name<B: Board>(&self) -> String {
        format!("{}{}{REPLAY_SUFFIX}", replay_prefix::<B>(), self.id)
    }
}

/// Finds an entry again in a table that has been read afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EntryKey {
    id: u32,
    outcome: Outcome,
}

impl EntryKey {
    /// The id is not enough: a merge with another tab's scores may have given it to another entry.
    pub(super) fn place_among(self, entries: &[Entry]) -> Option<usize> {
        let with_its_id = entries.iter().position(|entry| entry.key() == self);
        with_its_id.or_else(|| entries.iter().rposition(|entry| entry.outcome == self.outcome))
    }
}

/// Whether some entry's replay would have this name.
pub fn is_replay_name<B: Board>(name: &str) -> bool {
    let Some(rest) = name.strip_prefix(&replay_prefix::<B>()) else { return false };
    rest.strip_suffix(REPLAY_SUFFIX).is_some_and(|id| id.parse::<u32>().is_ok())
}

fn replay_prefix<B: Board>() -> String {
    format!("{}-BEST", B::PROGRAM.to_uppercase())
}

/// Shows a time as minutes, seconds and tenths.
pub struct Clock(pub Frames);

impl Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const TENTHS_PER_SECOND: u32 = 10;
        const SECONDS_PER_MINUTE: u64 = 60;
        let tenths = self.0.ticks(TENTHS_PER_SECOND);
        let seconds = tenths / u64::from(TENTHS_PER_SECOND);
        let tenth = tenths % u64::from(TENTHS_PER_SECOND);
        write!(f, "{}:{:02}.{tenth}", seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE)
    }
}
