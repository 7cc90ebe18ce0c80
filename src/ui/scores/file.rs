//! The file that holds a game's tables: reading it, and entering and naming a score.

use super::stored::{StoredTables, Tables};
use super::table::{Board, Entry, EntryKey, Outcome, PLACES, Table};
use crate::settings::DataStore;

/// The tables, best entry first. A first run creates the file.
pub fn load<B: Board>(store: &DataStore) -> Vec<Vec<Entry>> {
    store.load_or_create(B::FILE, StoredTables::<B>::blank).into_live().entries
}

/// The tables, without creating the file if it is missing.
pub fn peek<B: Board>(store: &DataStore) -> Vec<Vec<Entry>> {
    store.load(B::FILE).unwrap_or_else(StoredTables::<B>::blank).into_live().entries
}

/// An outcome's new entry, and the one that had to go for it.
pub struct Admission {
    pub entry: Entry,
    /// Counted from 0.
    pub place: usize,
    pub displaced: Option<Entry>,
}

/// Puts an outcome in its table if it earns a place. It is stored at once, under the name that was
/// entered last, so that nothing can lose it.
pub fn admit<B: Board>(store: &DataStore, table: usize, outcome: Outcome) -> Option<Admission> {
    let files = store.names();
    let mut admission = None;
    change::<B>(store, |tables| {
        let entry = new_entry::<B>(outcome, tables, &files);
        admission = insert(entry, &mut tables.entries[table], B::TABLES[table]);
    });
    admission
}

pub(super) fn insert(entry: Entry, entries: &mut Vec<Entry>, table: Table) -> Option<Admission> {
    let outcome = entry.outcome;
    if outcome.score == 0 {
        return None;
    }
    let mut displaced = None;
    // A game that can be played to its end more than once has the same `mark` on every try. It gets
    // one entry, which is for the best of them.
    if outcome.mark.is_some()
        && let Some(earlier) = entries.iter().position(|other| other.outcome.mark == outcome.mark)
    {
        if table.ranking.compare(outcome, entries[earlier].outcome).is_le() {
            return None;
        }
        displaced = Some(entries.remove(earlier));
    }
    // A tie goes to the older entry.
    let place = entries.partition_point(|older| table.order(older.outcome, outcome).is_ge());
    if place == PLACES {
        return None;
    }
    entries.insert(place, entry.clone());
    if entries.len() > PLACES {
        displaced = entries.pop();
    }
    Some(Admission { entry, place, displaced })
}

/// An entry with an id that no other has, and that names none of `files` as its replay.
fn new_entry<B: Board>(outcome: Outcome, tables: &Tables, files: &[String]) -> Entry {
    let name = tables.last_name.clone();
    let mut entry = Entry { id: tables.highest_id().wrapping_add(1), name, outcome };
    // A file of scores that was set aside as damaged, or cannot be read, may still have replays
    // here. Their names are not used again.
    while files.contains(&entry.replay_name::<B>()) {
        entry.id = entry.id.wrapping_add(1);
    }
    entry
}

pub(super) fn rename<B: Board>(store: &DataStore, table: usize, key: EntryKey, name: &str) {
    change::<B>(store, |tables| {
        name.clone_into(&mut tables.last_name);
        let entries = &mut tables.entries[table];
        if let Some(place) = key.place_among(entries) {
            entries[place].name = name.to_owned();
        }
    });
}

fn change<B: Board>(store: &DataStore, mut change: impl FnMut(&mut Tables)) {
    store.update(B::FILE, |stored: Option<StoredTables<B>>| {
        let mut tables = stored.unwrap_or_else(StoredTables::blank).into_live();
        change(&mut tables);
        StoredTables::from_live(tables)
    });
}
