//! What Retrace adds to Tetris 1.1, and TETRIS.EXT, where the choices are kept.

use retrace_saves::{Body, FormatError, Kind, Stored};
use serde::{Deserialize, Serialize};

use super::music::MusicChoice;
use crate::blocks::{Mode, Setup, Strength};
use crate::settings::{Choice, DataStore, SettingsFile, replace_defaults, require};

const FILE: &str = "TETRIS.EXT";
pub const SETTINGS_FILE: SettingsFile = SettingsFile {
    name: FILE,
    merge: |ours, theirs| {
        replace_defaults(&StoredExtras::from(ExtraOptions::default()), ours, theirs)
    },
};
/// The number of the opponent who is not the computer, whose strengths count from 1.
pub const SECOND_PERSON: u8 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExtraOptions {
    pub music: MusicChoice,
    pub level_colours: bool,
    pub shadow: bool,
    /// `None` is a second person.
    pub opponent: Option<Strength>,
    /// Each player's obstacle height.
    pub handicaps: [u8; 2],
    pub wins_needed: u8,
}

impl Default for ExtraOptions {
    fn default() -> Self {
        Self {
            music: MusicChoice::InTurn,
            level_colours: false,
            shadow: false,
            opponent: None,
            handicaps: [0; 2],
            wins_needed: 2,
        }
    }
}

impl ExtraOptions {
    pub fn load(store: &DataStore) -> Self {
        store.load_or_default::<StoredExtras, Self>(FILE)
    }

    /// Stores the choices that differ from `before`. The rest stay as they are in the file, where
    /// another copy may have changed them.
    pub fn save_changes(self, before: Self, store: &DataStore) {
        fn merge<T: PartialEq>(kept: &mut T, before: T, after: T) {
            if after != before {
                *kept = after;
            }
        }
        store.change::<StoredExtras, Self>(FILE, |kept| {
            merge(&mut kept.music, before.music, self.music);
            merge(&mut kept.level_colours, before.level_colours, self.level_colours);
            merge(&mut kept.shadow, before.shadow, self.shadow);
            merge(&mut kept.opponent, before.opponent, self.opponent);
            merge(&mut kept.wins_needed, before.wins_needed, self.wins_needed);
            for (player, handicap) in kept.handicaps.iter_mut().enumerate() {
                merge(handicap, before.handicaps[player], self.handicaps[player]);
            }
        });
    }

    /// The head-to-head match that these choices ask for, with the rest as in `setup`.
    pub fn match_setup(self, setup: Setup) -> Setup {
        Setup {
            mode: Mode::Match,
            heights: self.handicaps,
            wins_needed: self.wins_needed,
            opponent: self.opponent,
            ..setup
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredExtras {
    music: u8,
    level_colours: bool,
    shadow: bool,
    /// The computer's strength, or [`SECOND_PERSON`].
    opponent: u8,
    handicaps: [u8; 2],
    wins_needed: u8,
}

impl Stored for StoredExtras {
    const KIND: Kind = Kind(*b"TETRISEX");
    const VERSION: u16 = 2;
    const LIMIT_BYTES: usize = 1 << 10;

    /// Version 1 has the same fields, and fewer pieces of music to choose from.
    fn migrate(_version: u16, body: Body<'_>) -> Result<Self, FormatError> {
        body.decode()
    }

    fn validate(&self) -> Result<(), String> {
        require(MusicChoice::from_number(self.music).is_some(), "the music")?;
        let is_computer = Strength::from_number(self.opponent).is_some();
        require(is_computer || self.opponent == SECOND_PERSON, "the opponent")?;
        require(self.handicaps.iter().all(|height| Setup::HEIGHTS.contains(height)), "a handicap")?;
        require(Setup::WINS_NEEDED.contains(&self.wins_needed), "the length of a match")
    }
}

impl From<ExtraOptions> for StoredExtras {
    fn from(live: ExtraOptions) -> Self {
        Self {
            music: live.music.number(),
            level_colours: live.level_colours,
            shadow: live.shadow,
            opponent: live.opponent.map_or(SECOND_PERSON, Strength::number),
            handicaps: live.handicaps,
            wins_needed: live.wins_needed,
        }
    }
}

impl From<StoredExtras> for ExtraOptions {
    fn from(stored: StoredExtras) -> Self {
        Self {
            music: MusicChoice::numbered(stored.music),
            level_colours: stored.level_colours,
            shadow: stored.shadow,
            opponent: Strength::from_number(stored.opponent),
            handicaps: stored.handicaps,
            wins_needed: stored.wins_needed,
        }
    }
}
