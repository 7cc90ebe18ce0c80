//! The file format of a replay. The order and types of its fields are the format, and must not change.

use retrace_hal::clock::Frames;
use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use super::draw::{BlockSet, Clearing, Look};
use super::recording::Recording;
use super::rules;
use super::setup::{Mode, Setup};
use super::track::Track;
use crate::settings::{Choice, Seed, require};

/// A day of play, with the frame rate rounded up.
const MOST_FRAMES: u32 = 24 * 3600 * 71;

// New rules need a new format too, or an older release would take their files for damaged.
const _: () = assert!(StoredRecording::VERSION >= rules::VERSION as u16);

/// A [`Recording`], with each choice as its number.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredRecording {
    rules_version: u8,
    mode: u8,
    level: u8,
    heights: [u8; 2],
    down_drops: bool,
    sensitivity: u8,
    wins_needed: u8,
    blocks: u8,
    clearing: u8,
    shadow: bool,
    level_colours: bool,
    seed: u64,
    assisted: bool,
    frames: u32,
    tracks: [Vec<u8>; 2],
}

impl Stored for StoredRecording {
    const KIND: Kind = Kind(*b"REPLAY  ");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 8 * 1024 * 1024;

    /// The tracks need no check, since any bytes play as some buttons.
    fn validate(&self) -> Result<(), String> {
        require((1..=rules::VERSION).contains(&self.rules_version), "the version of the rules")?;
        require(Mode::from_number(self.mode).is_some(), "the kind of game")?;
        require(Setup::LEVELS.contains(&self.level), "a level or height")?;
        for height in self.heights {
            require(Setup::HEIGHTS.contains(&height), "a level or height")?;
        }
        require(Setup::SENSITIVITIES.contains(&self.sensitivity), "an option")?;
        require(Setup::WINS_NEEDED.contains(&self.wins_needed), "an option")?;
        require(BlockSet::from_number(self.blocks).is_some(), "the look")?;
        require(Clearing::from_number(self.clearing).is_some(), "the look")?;
        require(self.frames <= MOST_FRAMES, "a game longer than a day")
    }
}

impl From<&Recording> for StoredRecording {
    fn from(recording: &Recording) -> Self {
        let setup = recording.setup;
        Self {
            rules_version: rules::VERSION,
            mode: setup.mode.number(),
            level: setup.level,
            heights: setup.heights,
            down_drops: setup.down_drops,
            sensitivity: setup.sensitivity,
            wins_needed: setup.wins_needed,
            blocks: setup.look.blocks.number(),
            clearing: setup.look.clearing.number(),
            shadow: setup.look.shadow,
            level_colours: setup.look.level_colours,
            seed: recording.seed.0,
            assisted: recording.assisted,
            frames: recording.length.0.try_into().unwrap_or(u32::MAX),
            tracks: recording.tracks.each_ref().map(|track| track.bytes().to_vec()),
        }
    }
}

impl From<StoredRecording> for Recording {
    fn from(stored: StoredRecording) -> Self {
        let look = Look {
            blocks: BlockSet::numbered(stored.blocks),
            clearing: Clearing::numbered(stored.clearing),
            shadow: stored.shadow,
            level_colours: stored.level_colours,
        };
        let setup = Setup {
            mode: Mode::numbered(stored.mode),
            level: stored.level,
            heights: stored.heights,
            down_drops: stored.down_drops,
            sensitivity: stored.sensitivity,
            wins_needed: stored.wins_needed,
            look,
        };
        Self {
            setup,
            seed: Seed(stored.seed),
            assisted: stored.assisted,
            length: Frames(stored.frames.into()),
            tracks: stored.tracks.map(Track::from_bytes),
        }
    }
}
