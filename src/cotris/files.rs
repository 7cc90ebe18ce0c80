//! CoTris's two files: COTRIS.CFG says whether sound is on, and COTRIS.SAV holds the saved game.

use retrace_saves::{Body, FormatError, Kind, Stored};
use serde::{Deserialize, Serialize};

use crate::blocks::{Recording, StoredRecording};
use crate::settings::{DataStore, SettingsFile, replace_defaults};

const CONFIG_FILE: &str = "COTRIS.CFG";
pub const SAVE_FILE: &str = "COTRIS.SAV";
const DEFAULTS: StoredConfig = StoredConfig { sound: true };
pub const SETTINGS_FILE: SettingsFile = SettingsFile {
    name: CONFIG_FILE,
    merge: |ours, theirs| replace_defaults(&DEFAULTS, ours, theirs),
};

#[derive(Serialize, Deserialize)]
struct StoredConfig {
    sound: bool,
}

impl Stored for StoredConfig {
    const KIND: Kind = Kind(*b"COTRISCF");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 1024;

    fn validate(&self) -> Result<(), String> {
        // Both values of its one field are possible.
        Ok(())
    }
}

/// A first run creates the file, with sound on.
pub fn sound_is_on(store: &DataStore) -> bool {
    store.load_or_create(CONFIG_FILE, || DEFAULTS).sound
}

/// Turns `sound` on or off, and remembers that for later runs.
pub fn toggle_sound(sound: &mut bool, store: &DataStore) {
    *sound = !*sound;
    store.save(CONFIG_FILE, &StoredConfig { sound: *sound });
}

/// A saved game is its replay so far. Playing that again gives the exact state, and cannot give
/// an impossible one.
#[derive(Serialize, Deserialize)]
struct StoredGame(StoredRecording);

impl Stored for StoredGame {
    const KIND: Kind = Kind(*b"COTRISSV");
    const VERSION: u16 = StoredRecording::VERSION;
    const LIMIT_BYTES: usize = StoredRecording::LIMIT_BYTES;

    fn validate(&self) -> Result<(), String> {
        self.0.validate()
    }

    fn migrate(version: u16, body: Body<'_>) -> Result<Self, FormatError> {
        StoredRecording::migrate(version, body).map(Self)
    }
}

/// Returns whether the game was saved.
pub fn save_game(recording: &mut Recording, store: &DataStore) -> bool {
    recording.ensure_mark();
    store.save(SAVE_FILE, &StoredGame(StoredRecording::from(&*recording)))
}

pub fn load_game(store: &DataStore) -> Option<Recording> {
    let StoredGame(stored) = store.load(SAVE_FILE)?;
    let mut recording = Recording::from(stored);
    // A game that the first release saved has no mark yet.
    recording.ensure_mark();
    Some(recording)
}

/// The file of a saved game, as the file of a replay.
pub fn saved_game_as_replay(file: &[u8]) -> Option<Vec<u8>> {
    let StoredGame(replay) = retrace_saves::decode(file).ok()?;
    retrace_saves::encode(&replay).ok()
}
