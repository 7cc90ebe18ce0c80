//! Enters the scores of another file in a game's tables, as if they had been made here.

use retrace_saves::{decode, encode};

use super::file::insert;
use super::stored::StoredTables;
use super::table::{Board, Entry, NAMELESS};

pub struct Merged {
    pub file: Vec<u8>,
    pub entered: Vec<Entered>,
    /// An entry that was here has the name that the other file gave it.
    pub has_renamed: bool,
    /// How many of the other file's scores were too low for a place.
    pub unplaced: usize,
}

/// A score that has found a place. It has a new id, and so its replay needs a new name.
pub struct Entered {
    pub their_replay: String,
    pub our_replay: String,
}

/// `None` if either file cannot be read. No new entry's replay has a name that `is_taken`.
///
/// If it is known what `theirs` was `made_from`, only what has changed since then is merged.
pub fn merge<B: Board>(
    ours: Option<&[u8]>,
    theirs: &[u8],
    made_from: Option<&[u8]>,
    is_taken: impl Fn(&str) -> bool,
) -> Option<Merged> {
    let read = |file: &[u8]| decode::<StoredTables<B>>(file).ok();
    let theirs = read(theirs)?.into_live();
    let mut tables = ours.map_or_else(|| Some(StoredTables::blank()), read)?.into_live();
    let made_from = made_from.and_then(read).map(StoredTables::into_live);
    let mut has_renamed = false;
    let mut id = tables.highest_id();
    let mut entered = Vec::new();
    let mut unplaced = 0;
    for (index, their_entries) in theirs.entries.into_iter().enumerate() {
        let entries = &mut tables.entries[index];
        let earlier = made_from.as_ref().map(|tables| tables.entries[index].as_slice());
        for their_entry in lacking_from(earlier.unwrap_or(entries), their_entries) {
            let key = their_entry.key();
            let is_renamed = earlier.unwrap_or_default().iter().any(|old| old.key() == key);
            if is_renamed && let Some(place) = key.place_among(entries) {
                entries[place].name = their_entry.name;
                has_renamed = true;
                continue;
            }
            let mut entry = their_entry.clone();
            loop {
                id = id.wrapping_add(1);
                entry.id = id;
                if !is_taken(&entry.replay_name::<B>()) {
                    break;
                }
            }
            match insert(entry, entries, B::TABLES[index]) {
                Some(admission) => entered.push(Entered {
                    their_replay: their_entry.replay_name::<B>(),
                    our_replay: admission.entry.replay_name::<B>(),
                }),
                None => unplaced += 1,
            }
        }
    }
    if tables.last_name == NAMELESS {
        tables.last_name = theirs.last_name;
    }
    let file = encode(&StoredTables::<B>::from_live(tables)).ok()?;
    Some(Merged { file, entered, has_renamed, unplaced })
}

/// Those of `theirs` that are not among `ours`. Ids say nothing here, since each file has its own.
fn lacking_from(ours: &[Entry], mut theirs: Vec<Entry>) -> Vec<Entry> {
    for entry in ours {
        let is_same = |other: &Entry| other.outcome == entry.outcome && other.name == entry.name;
        if let Some(place) = theirs.iter().position(is_same) {
            theirs.remove(place);
        }
    }
    theirs
}
