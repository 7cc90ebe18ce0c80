//! The file format of a replay. The order and types of its fields are the format, and must not change.

use retrace_hal::clock::Frames;
use retrace_saves::{Body, FormatError, Kind, Stored};
use serde::{Deserialize, Serialize};

use super::computer::Strength;
use super::draw::{BlockSet, Clearing, Look};
use super::ending::StoredEnding;
use super::recording::Recording;
use super::rules::{self, RuleSet, ShiftTiming};
use super::setup::{Mode, Setup};
use super::track::Track;
use crate::settings::{Choice, Seed, require};
use crate::ui::scores::GameMark;

/// A day of play: 24 hours of 3600 seconds, at 70.086 frames a second rounded up.
const MOST_FRAMES: u32 = 24 * 3600 * 71;

// New rules need a new format too, or an older release would take their files for damaged.
const _: () = assert!(StoredRecording::VERSION >= rules::VERSION as u16);

/// A [`Recording`], with each choice as its number.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredRecording {
    base: Base,
    rule_set: u8,
    repeat_delay: u8,
    repeat_period: u8,
    opponent: Option<u8>,
    /// The same for every try at one saved game, so that a table keeps only the best.
    mark: Option<u32>,
    ending: Option<StoredEnding>,
}

/// This was the whole of version 1.
#[derive(Clone, Serialize, Deserialize)]
struct Base {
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
    const VERSION: u16 = 2;
    const LIMIT_BYTES: usize = 8 * 1024 * 1024;

    /// The tracks need no check, since any bytes play as some buttons.
    fn validate(&self) -> Result<(), String> {
        let base = &self.base;
        require((1..=rules::VERSION).contains(&base.rules_version), "the version of the rules")?;
        require(Mode::from_number(base.mode).is_some(), "the kind of game")?;
        require(Setup::LEVELS.contains(&base.level), "a level or height")?;
        for height in base.heights {
            require(Setup::HEIGHTS.contains(&height), "a level or height")?;
        }
        require(Setup::SENSITIVITIES.contains(&base.sensitivity), "an option")?;
        require(Setup::WINS_NEEDED.contains(&base.wins_needed), "an option")?;
        require(BlockSet::from_number(base.blocks).is_some(), "the look")?;
        require(Clearing::from_number(base.clearing).is_some(), "the look")?;
        require(base.frames <= MOST_FRAMES, "a game longer than a day")?;

        require(RuleSet::from_number(self.rule_set).is_some(), "the rules")?;
        require(ShiftTiming::DELAYS.contains(&self.repeat_delay), "an option")?;
        require(ShiftTiming::PERIODS.contains(&self.repeat_period), "an option")?;
        if let Some(opponent) = self.opponent {
            require(Strength::from_number(opponent).is_some(), "the opponent")?;
        }
        if let Some(ending) = self.ending {
            require(ending.to_live().is_some(), "the ending")?;
        }
        Ok(())
    }

    fn migrate(version: u16, body: Body<'_>) -> Result<Self, FormatError> {
        if version != 1 {
            return Err(FormatError::Invalid(format!("there is no format {version}")));
        }
        Ok(Self {
            base: body.decode()?,
            rule_set: RuleSet::Classic.number(),
            repeat_delay: ShiftTiming::BRISK.delay,
            repeat_period: ShiftTiming::BRISK.period,
            opponent: None,
            mark: None,
            ending: None,
        })
    }
}

impl From<&Recording> for StoredRecording {
    fn from(recording: &Recording) -> Self {
        let setup = recording.setup;
        let base = Base {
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
        };
        Self {
            base,
            rule_set: setup.rule_set.number(),
            repeat_delay: setup.repeat.delay,
            repeat_period: setup.repeat.period,
            opponent: setup.opponent.map(Strength::number),
            mark: recording.mark.map(|mark| mark.0),
            ending: recording.ending.map(StoredEnding::from),
        }
    }
}

impl From<StoredRecording> for Recording {
    fn from(stored: StoredRecording) -> Self {
        let base = stored.base;
        let look = Look {
            blocks: BlockSet::numbered(base.blocks),
            clearing: Clearing::numbered(base.clearing),
            shadow: base.shadow,
            level_colours: base.level_colours,
        };
        let setup = Setup {
            mode: Mode::numbered(base.mode),
            rule_set: RuleSet::numbered(stored.rule_set),
            level: base.level,
            heights: base.heights,
            down_drops: base.down_drops,
            sensitivity: base.sensitivity,
            repeat: ShiftTiming { delay: stored.repeat_delay, period: stored.repeat_period },
            wins_needed: base.wins_needed,
            opponent: stored.opponent.map(Strength::numbered),
            look,
        };
        Self {
            setup,
            seed: Seed(base.seed),
            assisted: base.assisted,
            mark: stored.mark.map(GameMark),
            ending: stored.ending.and_then(StoredEnding::to_live),
            length: Frames(base.frames.into()),
            tracks: base.tracks.map(|bytes| Track::from_bytes(bytes, setup.rule_set)),
        }
    }
}
