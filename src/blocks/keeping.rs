//! What is kept of a block game: its place in a table, and its replay.

use retrace_saves::write_file;

use super::recording::{Recording, StoredRecording};
use super::rules::{Contest, Game};
use crate::settings::DataStore;
use crate::ui::Context;
use crate::ui::scores::{self, Board, Outcome};

const RECENT_PREFIX: &str = "RECENT-";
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
    store.save(&admission.entry.replay_name::<B>(), &StoredRecording::from(recording));
    if let Some(displaced) = admission.displaced {
        store.discard::<StoredRecording>(&displaced.replay_name::<B>());
    }
    Some(admission.entry.id)
}

/// Writes the replay where `--record` wants it, and among the recent ones if anything happened.
pub fn keep_replay(recording: &Recording, contest: &Contest, context: &mut Context) {
    let stored = StoredRecording::from(recording);
    if let Some(Err(error)) = context.record_to.as_ref().map(|path| write_file(path, &stored)) {
        context.failure = Some(error.into());
    }
    if contest.games().iter().any(|game| game.pieces > 0) {
        let recent = recent_replays(&context.store);
        let number = |name: &String| {
            name.strip_prefix(RECENT_PREFIX)?.strip_suffix(".RPL")?.parse::<u32>().ok()
        };
        let last = recent.iter().filter_map(number).max().unwrap_or(0);
        let numbers = last.saturating_add(1)..=u32::MAX;
        context
            .store
            .create_new(numbers.map(|number| format!("{RECENT_PREFIX}{number:06}.RPL")), &stored);
        for name in recent.iter().skip(RECENT_KEPT - 1) {
            context.store.discard::<StoredRecording>(name);
        }
    }
}

/// The names of the last few games' replays, newest first.
pub fn recent_replays(store: &DataStore) -> Vec<String> {
    let mut names = store.names();
    names.retain(|name| name.starts_with(RECENT_PREFIX) && name.ends_with(".RPL"));
    names.reverse();
    names
}
