//! What is kept of a block game: its place in a table, and its replay.

use std::cmp::Reverse;
use std::path::Path;

use anyhow::{Context as _, Result};

use super::recording::Recording;
use super::rules::{Contest, Game};
use super::stored_recording::StoredRecording;
use crate::files::{self, FileKind};
use crate::settings::{DataStore, Saved};
use crate::ui::Context;
use crate::ui::scores::{self, Board, Outcome};

const RECENT_PREFIX: &str = "RECENT-";
const RECENT_SUFFIX: &str = ".RPL";
const RECENT_KEPT: usize = 8;

/// Enters `game` in a table, with its replay, if it earns a place. Returns the entry's id.
pub fn submit<B: Board>(
    recording: &Recording,
    game: &Game,
    table: usize,
    store: &DataStore,
) -> Option<u32> {
    if recording.assisted {
        return None;
    }
    let outcome =
        Outcome { score: game.score, lines: game.lines, level: game.level(), time: game.clock };
    let admission = scores::admit::<B>(store, table, outcome)?;
    let is_replay_written =
        store.save(&admission.entry.replay_name::<B>(), &StoredRecording::from(recording));
    // Until the new table is written, the old one still lists the entry that was pushed out.
    let is_table_written = !store.is_unwritten(B::FILE);
    if let Some(displaced) = admission.displaced
        && is_replay_written
        && is_table_written
    {
        store.discard::<StoredRecording>(&displaced.replay_name::<B>());
    }
    Some(admission.entry.id)
}

/// Writes the replay where `--record` wants it, and among the recent ones if anything happened.
pub fn keep_replay(recording: &Recording, contest: &Contest, context: &mut Context) {
    let stored = StoredRecording::from(recording);
    if let Some(path) = &context.record_to
        && let Err(error) = write_replay(path, &stored)
    {
        context.failure = Some(error);
    }
    if contest.games().iter().any(|game| game.pieces > 0) {
        add_to_recent(&stored, &context.store);
    }
}

/// The names of the last few games' replays, newest first.
pub fn recent_replays(store: &DataStore) -> Vec<String> {
    let mut names = store.names();
    names.retain(|name| recent_number(name).is_some());
    names.sort_by_key(|name| Reverse(recent_number(name)));
    names
}

fn write_replay(path: &Path, replay: &StoredRecording) -> Result<()> {
    let bytes = retrace_saves::encode(replay).with_context(|| path.display().to_string())?;
    files::write(path, FileKind::REPLAY, &bytes)
}

fn add_to_recent(replay: &StoredRecording, store: &DataStore) {
    let newest = recent_replays(store).first().and_then(|name| recent_number(name)).unwrap_or(0);
    for number in newest.saturating_add(1)..=u32::MAX {
        let name = format!("{RECENT_PREFIX}{number:06}{RECENT_SUFFIX}");
        match store.save_if(&name, replay, |other| other.is_none()) {
            Saved::Written => return discard_oldest(store),
            Saved::Unwritten => return,
            // Another copy has just taken this number.
            Saved::Refused => {}
        }
    }
}

/// Only a replay that is safely written counts towards those that are kept.
fn discard_oldest(store: &DataStore) {
    let mut names = recent_replays(store);
    names.retain(|name| !store.is_unwritten(name));
    for name in names.iter().skip(RECENT_KEPT) {
        store.discard::<StoredRecording>(name);
    }
}

fn recent_number(name: &str) -> Option<u32> {
    name.strip_prefix(RECENT_PREFIX)?.strip_suffix(RECENT_SUFFIX)?.parse().ok()
}
