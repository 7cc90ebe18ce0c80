//! What the player has chosen in the adventure's window, and keeps from game to game.

use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use crate::settings::{DataStore, SettingsFile, replace_defaults};

const FILE: &str = "ADVENT.CFG";
const DEFAULTS: StoredPreferences = StoredPreferences { shows_pictures: true };
pub const SETTINGS_FILE: SettingsFile =
    SettingsFile { name: FILE, merge: |ours, theirs| replace_defaults(&DEFAULTS, ours, theirs) };

#[derive(Serialize, Deserialize)]
struct StoredPreferences {
    shows_pictures: bool,
}

impl Stored for StoredPreferences {
    const KIND: Kind = Kind(*b"ADVCFG  ");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 1 << 10;

    /// Either value will do.
    fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}

pub fn shows_pictures(store: &DataStore) -> bool {
    store.load::<StoredPreferences>(FILE).unwrap_or(DEFAULTS).shows_pictures
}

pub fn keep_shows_pictures(shows_pictures: bool, store: &DataStore) {
    store.save(FILE, &StoredPreferences { shows_pictures });
}
