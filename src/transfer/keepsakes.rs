//! Lists the files that a player may want for themselves, for a host with no folder to look in.

use super::names::Keepsake;
use crate::blocks::keeping::recent_number;
use crate::blocks::{Recording, StoredRecording};
use crate::settings::DataStore;
use crate::ui::scores::Clock;

pub struct Listed {
    pub name: String,
    pub kind: Keepsake,
    pub description: String,
}

/// Transcripts, screenshots and then replays, each with the highest number first. A replay that
/// cannot be read is left out.
pub fn keepsakes(store: &DataStore) -> Vec<Listed> {
    let mut listed = Vec::new();
    for name in store.names().into_iter().rev() {
        let Some(kind) = Keepsake::called(&name) else { continue };
        let description = match kind {
            Keepsake::Transcript => "A transcript".to_owned(),
            Keepsake::Screenshot => "A screenshot".to_owned(),
            Keepsake::Replay => match store.load::<StoredRecording>(&name) {
                Some(stored) => describe(&stored.into()),
                None => continue,
            },
        };
        listed.push(Listed { name, kind, description });
    }
    // The latest game is the replay that is most often wanted.
    listed.sort_by_key(|file| (file.kind, recent_number(&file.name).is_none()));
    listed
}

fn describe(replay: &Recording) -> String {
    let game = format!("{}, {}", replay.setup.title(), Clock(replay.length));
    match replay.ending {
        Some(ending) => format!("{game}, {} points, {}", ending.score, ending.moment.day.short()),
        None => game,
    }
}
