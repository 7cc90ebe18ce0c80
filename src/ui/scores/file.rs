//! The file that holds a game's tables: reading it, and entering and naming a score.

use std::marker::PhantomData;

use retrace_hal::clock::Frames;
use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use super::table::{Board, Entry, Outcome, PLACES};
use crate::files::is_unprintable;
use crate::settings::{DataStore, require};

/// Stands in the table until a name is typed.
const NAMELESS: &str = "Player";

/// The tables, best entry first. A first run creates the file.
pub fn load<B: Board>(store: &DataStore) -> Vec<Vec<Entry>> {
    store.load_or_create(B::FILE, StoredTables::<B>::blank).to_live()
}

/// The tables, without creating anything.
pub fn peek<B: Board>(store: &DataStore) -> Vec<Vec<Entry>> {
    store.load(B::FILE).unwrap_or_else(StoredTables::<B>::blank).to_live()
}

/// An outcome's new entry, and the one that it pushed off the end.
pub struct Admission {
    pub entry: Entry,
    pub displaced: Option<Entry>,
}

/// Puts an outcome in its table if it earns a place. It is stored at once, before it has a name,
/// so that nothing can lose it.
pub fn admit<B: Board>(store: &DataStore, table: usize, outcome: Outcome) -> Option<Admission> {
    let ranking = B::TABLES[table].ranking;
    let files = store.names();
    let mut admission = None;
    change::<B>(store, |tables| {
        let entry = new_entry::<B>(outcome, tables, &files);
        let entries = &mut tables[table];
        // A tie goes to the older entry.
        let place =
            entries.partition_point(|older| ranking.compare(older.outcome, outcome).is_ge());
        admission = if outcome.score > 0 && place < PLACES {
            entries.insert(place, entry.clone());
            let displaced = if entries.len() > PLACES { entries.pop() } else { None };
            Some(Admission { entry, displaced })
        } else {
            None
        };
    });
    admission
}

/// An entry with an id that no other has, and that names none of `files` as its replay.
fn new_entry<B: Board>(outcome: Outcome, tables: &[Vec<Entry>], files: &[String]) -> Entry {
    let highest_id = tables.iter().flatten().map(|entry| entry.id).max().unwrap_or(0);
    let mut entry = Entry { id: highest_id.wrapping_add(1), name: NAMELESS.to_owned(), outcome };
    // A table that was set aside, or cannot be read, still owns its replays.
    while files.contains(&entry.replay_name::<B>()) {
        entry.id = entry.id.wrapping_add(1);
    }
    entry
}

pub(super) fn rename<B: Board>(store: &DataStore, id: u32, name: &str) {
    change::<B>(store, |tables| {
        if let Some(entry) = tables.iter_mut().flatten().find(|entry| entry.id == id) {
            entry.name = name.to_owned();
        }
    });
}

fn change<B: Board>(store: &DataStore, mut change: impl FnMut(&mut [Vec<Entry>])) {
    store.update(B::FILE, |stored: Option<StoredTables<B>>| {
        let mut tables = stored.unwrap_or_else(StoredTables::blank).to_live();
        change(&mut tables);
        StoredTables::from_live(&tables)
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

impl StoredEntry {
    fn from_live(entry: &Entry) -> Self {
        let Outcome { score, lines, level, time } = entry.outcome;
        Self { id: entry.id, name: entry.name.clone(), score, lines, level, frames: time.0 }
    }

    fn to_live(&self) -> Entry {
        let Self { id, score, lines, level, frames, .. } = *self;
        let outcome = Outcome { score, lines, level, time: Frames(frames) };
        Entry { id, name: self.name.clone(), outcome }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct StoredTables<B> {
    tables: Vec<Vec<StoredEntry>>,
    /// Gives the file its kind and its limits, and takes up no bytes.
    board: PhantomData<B>,
}

impl<B: Board> StoredTables<B> {
    fn blank() -> Self {
        Self::from_live(&vec![Vec::new(); B::TABLES.len()])
    }

    fn from_live(tables: &[Vec<Entry>]) -> Self {
        let tables = tables.iter().map(|table| table.iter().map(StoredEntry::from_live).collect());
        Self { tables: tables.collect(), board: PhantomData }
    }

    fn to_live(&self) -> Vec<Vec<Entry>> {
        self.tables.iter().map(|table| table.iter().map(StoredEntry::to_live).collect()).collect()
    }
}

impl<B: Board> Stored for StoredTables<B> {
    const KIND: Kind = B::KIND;
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 16 << 10;

    fn validate(&self) -> Result<(), String> {
        require(self.tables.len() == B::TABLES.len(), "the number of tables")?;
        require(self.tables.iter().all(|table| table.len() <= PLACES), "the size of a table")?;
        for entry in self.tables.iter().flatten() {
            require(entry.name.chars().count() <= B::NAME_LENGTH, "a name's length")?;
            require(!entry.name.contains(is_unprintable), "a name")?;
            require(u32::try_from(entry.frames).is_ok(), "a time")?;
        }
        Ok(())
    }
}
