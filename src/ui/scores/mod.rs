//! Top-ten tables, and the file that holds a game's.

mod name;
mod screen;

use std::cmp::Reverse;
use std::fmt::{self, Display};
use std::marker::PhantomData;

use retrace_hal::clock::Frames;
use retrace_hal::vga::Canvas;
use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use crate::files::is_unprintable;
use crate::settings::{DataStore, Theme, require};
pub use screen::Scores;

pub const PLACES: usize = 10;
/// Stands in the table until a name is typed.
const NAMELESS: &str = "Player";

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
    /// Smaller is better.
    fn key(self, result: Outcome) -> (u64, Reverse<u32>, Reverse<u64>) {
        match self {
            Self::LinesThenScore => (0, Reverse(result.lines), Reverse(result.score)),
            Self::Time => (result.time.0, Reverse(0), Reverse(0)),
            Self::Score => (0, Reverse(0), Reverse(result.score)),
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
    pub fn replay_name<B: Board>(&self) -> String {
        replay_name::<B>(self.id)
    }
}

fn replay_name<B: Board>(id: u32) -> String {
    format!("{}-BEST{id}.RPL", B::PROGRAM.to_uppercase())
}

/// Minutes, seconds and tenths.
pub struct Clock(pub Frames);

impl Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = self.0.ticks(10);
        write!(f, "{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
    }
}

/// The tables, best entry first. A first run creates the file.
pub fn load<B: Board>(store: &DataStore) -> Vec<Vec<Entry>> {
    store.load_or_create(B::FILE, StoredTables::<B>::blank).into()
}

/// The tables, without creating anything.
pub fn peek<B: Board>(store: &DataStore) -> Vec<Vec<Entry>> {
    store.load(B::FILE).unwrap_or_else(StoredTables::<B>::blank).into()
}

/// An outcome's new entry, and the one that it pushed off the end.
pub struct Admission {
    pub entry: Entry,
    pub displaced: Option<Entry>,
}

/// Puts an outcome in its table if it earns a place. It is stored at once, before it has a name,
/// so that nothing can lose it.
pub fn admit<B: Board>(store: &DataStore, table: usize, outcome: Outcome) -> Option<Admission> {
    let (ranking, mut admission) = (B::TABLES[table].ranking, None);
    let files = store.names();
    change::<B>(store, |tables| {
        admission = None;
        let mut id =
            tables.iter().flatten().map(|entry| entry.id.wrapping_add(1)).max().unwrap_or(1);
        // A table that was set aside, or cannot be read, still owns its replays.
        while files.contains(&replay_name::<B>(id)) {
            id = id.wrapping_add(1);
        }
        let entries = &mut tables[table];
        let place =
            entries.partition_point(|older| ranking.key(older.outcome) <= ranking.key(outcome));
        if outcome.score > 0 && place < PLACES {
            let entry = Entry { id, name: NAMELESS.to_owned(), outcome };
            entries.insert(place, entry.clone());
            admission = Some(Admission {
                entry,
                displaced: entries.drain(PLACES.min(entries.len())..).next(),
            });
        }
    });
    admission
}

fn rename<B: Board>(store: &DataStore, id: u32, name: &str) {
    change::<B>(store, |tables| {
        tables
            .iter_mut()
            .flatten()
            .filter(|entry| entry.id == id)
            .for_each(|entry| entry.name = name.to_owned());
    });
}

fn change<B: Board>(store: &DataStore, mut change: impl FnMut(&mut Vec<Vec<Entry>>)) {
    store.update(B::FILE, |stored: Option<StoredTables<B>>| {
        let mut tables = stored.unwrap_or_else(StoredTables::blank).into();
        change(&mut tables);
        let store = |Entry { id, name, outcome: Outcome { score, lines, level, time } }| {
            StoredEntry { id, name, score, lines, level, frames: time.0 }
        };
        StoredTables(
            tables.into_iter().map(|table| table.into_iter().map(store).collect()).collect(),
            PhantomData,
        )
    });
}

#[derive(Serialize, Deserialize)]
struct StoredEntry {
    id: u32,
    name: String,
    score: u64,
    lines: u32,
    level: u32,
    frames: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct StoredTables<B>(Vec<Vec<StoredEntry>>, PhantomData<B>);

impl<B: Board> StoredTables<B> {
    fn blank() -> Self {
        Self(B::TABLES.iter().map(|_| Vec::new()).collect(), PhantomData)
    }
}

impl<B> From<StoredTables<B>> for Vec<Vec<Entry>> {
    fn from(stored: StoredTables<B>) -> Self {
        let live = |StoredEntry { id, name, score, lines, level, frames }| Entry {
            id,
            name,
            outcome: Outcome { score, lines, level, time: Frames(frames) },
        };
        stored.0.into_iter().map(|table| table.into_iter().map(live).collect()).collect()
    }
}

impl<B: Board> Stored for StoredTables<B> {
    const KIND: Kind = B::KIND;
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 16 << 10;

    fn validate(&self) -> Result<(), String> {
        require(
            self.0.len() == B::TABLES.len() && self.0.iter().all(|table| table.len() <= PLACES),
            "the size of a table",
        )?;
        let fits =
            |name: &str| name.chars().count() <= B::NAME_LENGTH && !name.contains(is_unprintable);
        require(self.0.iter().flatten().all(|entry| fits(&entry.name)), "a name")?;
        require(self.0.iter().flatten().all(|entry| u32::try_from(entry.frames).is_ok()), "a time")
    }
}
