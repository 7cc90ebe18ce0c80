//! The file format of a replay. The order and types of its fields are the format, and must not change.

use retrace_hal::clock::Frames;
use retrace_saves::{Body, FormatError, Kind, Stored};
use serde::{Deserialize, Serialize};

use super::computer::Strength;
use super::draw::{BlockSet, Clearing, Look};
use super::ending::StoredEnding;
use super::name::PlayerName;
use super::recording::{MOST_BYTES, MOST_FRAMES, Recording};
use super::rules::{self, AttackDelay, RuleSet, ShiftTiming};
use super::setup::{Handling, Linked, Mode, Setup};
use super::track::Track;
use crate::settings::{Choice, Seed, require};
use crate::ui::scores::GameMark;

// New rules need a new format too, or an older release would take their files for damaged.
const _: () = assert!(StoredRecording::VERSION >= rules::VERSION as u16);

/// A [`Recording`], with each choice as its number.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredRecording {
    base: Base,
    additions: Additions,
    link: Option<StoredLink>,
}

/// What version 3 added, for a match between two computers.
#[derive(Clone, Serialize, Deserialize)]
struct StoredLink {
    attack_delay: u8,
    guest_down_drops: bool,
    guest_sensitivity: u8,
    guest_repeat_delay: u8,
    guest_repeat_period: u8,
    names: [String; 2],
}

/// What version 2 added.
#[derive(Clone, Serialize, Deserialize)]
struct Additions {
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
    const VERSION: u16 = 3;
    const LIMIT_BYTES: usize = MOST_BYTES;

    /// The tracks need no check, since any bytes play as some buttons.
    fn validate(&self) -> Result<(), String> {
        let Self { base, additions, link } = self;
        require((1..=rules::VERSION).contains(&base.rules_version), "the version of the rules")?;
        require(Mode::from_number(base.mode).is_some(), "the kind of game")?;
        require(BlockSet::from_number(base.blocks).is_some(), "the look")?;
        require(Clearing::from_number(base.clearing).is_some(), "the look")?;
        require(base.frames <= MOST_FRAMES, "a game longer than a day")?;

        require(RuleSet::from_number(additions.rule_set).is_some(), "the rules")?;
        if let Some(opponent) = additions.opponent {
            require(Strength::from_number(opponent).is_some(), "the opponent")?;
        }
        if let Some(ending) = additions.ending {
            require(ending.to_live().is_some(), "the ending")?;
        }
        if let Some(link) = link {
            require(link.names.iter().all(|name| PlayerName::is_valid(name)), "a name")?;
        }
        self.setup().validate()
    }

    fn migrate(version: u16, body: Body<'_>) -> Result<Self, FormatError> {
        let (base, additions) = match version {
            1 => (body.decode()?, Additions::of_version_1()),
            2 => body.decode()?,
            _ => return Err(FormatError::Invalid(format!("there is no format {version}"))),
        };
        Ok(Self { base, additions, link: None })
    }
}

impl StoredRecording {
    fn setup(&self) -> Setup {
        let Self { base, additions, link } = self;
        let look = Look {
            blocks: BlockSet::numbered(base.blocks),
            clearing: Clearing::numbered(base.clearing),
            shadow: base.shadow,
            level_colours: base.level_colours,
        };
        Setup {
            mode: Mode::numbered(base.mode),
            rule_set: RuleSet::numbered(additions.rule_set),
            level: base.level,
            heights: base.heights,
            down_drops: base.down_drops,
            sensitivity: base.sensitivity,
            repeat: ShiftTiming { delay: additions.repeat_delay, period: additions.repeat_period },
            wins_needed: base.wins_needed,
            opponent: additions.opponent.map(Strength::numbered),
            look,
            linked: link.as_ref().map(StoredLink::to_live),
        }
    }
}

impl Additions {
    /// What every game of the first release had.
    fn of_version_1() -> Self {
        Self {
            rule_set: RuleSet::Classic.number(),
            repeat_delay: ShiftTiming::BRISK.delay,
            repeat_period: ShiftTiming::BRISK.period,
            opponent: None,
            mark: None,
            ending: None,
        }
    }
}

impl StoredLink {
    fn new(linked: Linked, names: &[PlayerName; 2]) -> Self {
        Self {
            attack_delay: linked.delay.0,
            guest_down_drops: linked.guest.down_drops,
            guest_sensitivity: linked.guest.sensitivity,
            guest_repeat_delay: linked.guest.repeat.delay,
            guest_repeat_period: linked.guest.repeat.period,
            names: names.each_ref().map(PlayerName::to_string),
        }
    }

    fn to_live(&self) -> Linked {
        let guest = Handling {
            down_drops: self.guest_down_drops,
            sensitivity: self.guest_sensitivity,
            repeat: ShiftTiming {
                delay: self.guest_repeat_delay,
                period: self.guest_repeat_period,
            },
        };
        Linked { delay: AttackDelay(self.attack_delay), guest }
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
        let additions = Additions {
            rule_set: setup.rule_set.number(),
            repeat_delay: setup.repeat.delay,
            repeat_period: setup.repeat.period,
            opponent: setup.opponent.map(Strength::number),
            mark: recording.mark.map(|mark| mark.0),
            ending: recording.ending.map(StoredEnding::from),
        };
        let link = setup.linked.map(|linked| StoredLink::new(linked, &recording.names));
        Self { base, additions, link }
    }
}

impl From<StoredRecording> for Recording {
    fn from(stored: StoredRecording) -> Self {
        let setup = stored.setup();
        let StoredRecording { base, additions, link } = stored;
        let names = link.map(|link| link.names).unwrap_or_default();
        Self {
            setup,
            seed: Seed(base.seed),
            assisted: base.assisted,
            mark: additions.mark.map(GameMark),
            ending: additions.ending.and_then(StoredEnding::to_live),
            names: names.map(|name| PlayerName::tidied(&name)),
            length: Frames(base.frames.into()),
            tracks: base.tracks.map(|bytes| Track::from_bytes(bytes, setup.rule_set)),
        }
    }
}
