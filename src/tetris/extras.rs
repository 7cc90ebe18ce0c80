//! What Retrace adds to Tetris 1.1, and TETRIS.EXT, where the choices are kept.

use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use crate::audio::Music;
use crate::blocks::{Mode, Setup, Strength};
use crate::settings::{Choice, DataStore, Seed, choices, require};

const FILE: &str = "TETRIS.EXT";

choices! {
    MusicChoice {
        InTurn = 0 "Each in turn", Sleigh = 1 "Sleigh Road", Waltz = 2 "Paper Waltz",
        Foundry = 3 "Foundry", Off = 4 "Off",
    }
}

impl MusicChoice {
    /// The piece for a game with this seed.
    pub fn piece(self, seed: Seed) -> Option<Music> {
        const ALL: [Music; 3] = [Music::SleighRoad, Music::PaperWaltz, Music::Foundry];
        match self {
            Self::InTurn => Some(ALL[seed.0 as usize % ALL.len()]),
            Self::Sleigh => Some(Music::SleighRoad),
            Self::Waltz => Some(Music::PaperWaltz),
            Self::Foundry => Some(Music::Foundry),
            Self::Off => None,
        }
    }
}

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
        store.load(FILE).map_or_else(Self::default, |stored: StoredExtras| {
            let StoredExtras { level_colours, shadow, handicaps, wins_needed, .. } = stored;
            Self {
                music: MusicChoice::numbered(stored.music),
                level_colours,
                shadow,
                opponent: Strength::from_number(stored.opponent),
                handicaps,
                wins_needed,
            }
        })
    }

    pub fn save(self, store: &DataStore) {
        let Self { level_colours, shadow, handicaps, wins_needed, .. } = self;
        store.save(
            FILE,
            &StoredExtras {
                music: self.music.number(),
                level_colours,
                shadow,
                opponent: self.opponent.map_or(0, Strength::number),
                handicaps,
                wins_needed,
            },
        );
    }

    /// The menu's choices with these added.
    pub fn apply_to(self, mut setup: Setup) -> Setup {
        (setup.look.level_colours, setup.look.shadow) = (self.level_colours, self.shadow);
        if setup.mode == Mode::Match {
            Setup { heights: self.handicaps, wins_needed: self.wins_needed, ..setup }
        } else {
            setup
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredExtras {
    music: u8,
    level_colours: bool,
    shadow: bool,
    /// 0 is a second person.
    opponent: u8,
    handicaps: [u8; 2],
    wins_needed: u8,
}

impl Stored for StoredExtras {
    const KIND: Kind = Kind(*b"TETRISEX");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 1 << 10;

    fn validate(&self) -> Result<(), String> {
        require(MusicChoice::from_number(self.music).is_some(), "the music")?;
        require(
            self.opponent <= 5
                && self.handicaps.iter().all(|&height| height <= 9)
                && (2..=3).contains(&self.wins_needed),
            "the match",
        )
    }
}
