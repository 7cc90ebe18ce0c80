//! The file format of a game's high scores. The order and types of its fields must not change.

use std::marker::PhantomData;

use retrace_hal::clock::Frames;
use retrace_saves::{Body, FormatError, Kind, Stored};
use serde::{Deserialize, Serialize};

use super::table::{Board, Entry, GameMark, NAMELESS, Occasion, Outcome, PLACES};
use crate::files::is_unprintable;
use crate::settings::{Day, require};

/// All that the file holds.
pub struct Tables {
    /// Each table, best entry first.
    pub entries: Vec<Vec<Entry>>,
    /// The name that was entered last.
    pub last_name: String,
}

impl Tables {
    pub fn highest_id(&self) -> u32 {
        self.entries.iter().flatten().map(|entry| entry.id).max().unwrap_or(0)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct StoredTables<B> {
    tables: Vec<Vec<StoredEntry>>,
    last_name: String,
    /// Gives the file its kind and its limits, and takes up no bytes.
    board: PhantomData<B>,
}

#[derive(Serialize, Deserialize)]
struct StoredEntry {
    base: BaseEntry,
    occasion: Option<StoredOccasion>,
    /// The same for every try at one game, so that only the best of them is kept.
    mark: Option<u32>,
}

/// This was the whole of an entry in version 1.
#[derive(Serialize, Deserialize)]
struct BaseEntry {
    id: u32,
    name: String,
    score: u64,
    lines: u32,
    level: u32,
    frames: u64,
}

/// When a game was played, and the level and obstacle height that it started with.
#[derive(Serialize, Deserialize)]
struct StoredOccasion {
    day: u32,
    level: u8,
    height: u8,
}

impl StoredEntry {
    fn from_live(entry: &Entry) -> Self {
        let Outcome { score, lines, level, time, occasion, mark } = entry.outcome;
        let name = entry.name.clone();
        let store_occasion =
            |Occasion { day, level, height }| StoredOccasion { day: day.number(), level, height };
        Self {
            base: BaseEntry { id: entry.id, name, score, lines, level, frames: time.0 },
            occasion: occasion.map(store_occasion),
            mark: mark.map(|mark| mark.0),
        }
    }

    fn to_live(&self) -> Entry {
        let BaseEntry { id, score, lines, level, frames, .. } = self.base;
        let read_occasion = |&StoredOccasion { day, level, height }| {
            Some(Occasion { day: Day::from_number(day)?, level, height })
        };
        let occasion = self.occasion.as_ref().and_then(read_occasion);
        let mark = self.mark.map(GameMark);
        let outcome = Outcome { score, lines, level, time: Frames(frames), occasion, mark };
        Entry { id, name: self.base.name.clone(), outcome }
    }
}

impl<B: Board> StoredTables<B> {
    pub fn blank() -> Self {
        let entries = vec![Vec::new(); B::TABLES.len()];
        Self::from_live(Tables { entries, last_name: NAMELESS.to_owned() })
    }

    pub fn from_live(live: Tables) -> Self {
        let store = |table: &Vec<Entry>| table.iter().map(StoredEntry::from_live).collect();
        let tables = live.entries.iter().map(store).collect();
        Self { tables, last_name: live.last_name, board: PhantomData }
    }

    pub fn into_live(self) -> Tables {
        let read = |table: &Vec<StoredEntry>| table.iter().map(StoredEntry::to_live).collect();
        Tables { entries: self.tables.iter().map(read).collect(), last_name: self.last_name }
    }
}

fn validate_name<B: Board>(name: &str) -> Result<(), String> {
    require(name.chars().count() <= B::NAME_LENGTH, "a name's length")?;
    require(!name.contains(is_unprintable), "a name")
}

impl<B: Board> Stored for StoredTables<B> {
    const KIND: Kind = B::KIND;
    const VERSION: u16 = 2;
    const LIMIT_BYTES: usize = 64 * 1024;

    fn validate(&self) -> Result<(), String> {
        require(self.tables.len() == B::TABLES.len(), "the number of tables")?;
        require(self.tables.iter().all(|table| table.len() <= PLACES), "the size of a table")?;
        validate_name::<B>(&self.last_name)?;
        for entry in self.tables.iter().flatten() {
            validate_name::<B>(&entry.base.name)?;
            require(u32::try_from(entry.base.frames).is_ok(), "a time")?;
            if let Some(occasion) = &entry.occasion {
                require(Day::from_number(occasion.day).is_some(), "a date")?;
            }
        }
        Ok(())
    }

    /// Version 1 had only the tables that the game's original manual describes. It kept no last
    /// name, so that is taken from the newest entry that has one.
    fn migrate(version: u16, body: Body<'_>) -> Result<Self, FormatError> {
        if version != 1 {
            return Err(FormatError::Invalid(format!("there is no format {version}")));
        }
        let old_tables: Vec<Vec<BaseEntry>> = body.decode()?;
        require(old_tables.len() == B::MANUAL_TABLES, "the number of tables")
            .map_err(FormatError::Invalid)?;
        let mut stored = Self::blank();
        let named = old_tables.iter().flatten().filter(|entry| entry.name != NAMELESS);
        if let Some(newest) = named.max_by_key(|entry| entry.id) {
            stored.last_name.clone_from(&newest.name);
        }
        for (table, old_table) in stored.tables.iter_mut().zip(old_tables) {
            for base in old_table {
                table.push(StoredEntry { base, occasion: None, mark: None });
            }
        }
        Ok(stored)
    }
}
