//! A contest as its options, its seed and its buttons. Replays and CoTris's saved game are this.

use retrace_hal::clock::Frames;
use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use super::draw::{BlockSet, Clearing, Look};
use super::rules::{self, Buttons, Contest, Events};
use super::track::{Playhead, Track};
use crate::settings::{Choice, Seed, choices, require};

/// A day of play.
const MOST_FRAMES: u32 = 24 * 3600 * 71;

choices! {
    Mode { A = 0 "Game A", B = 1 "Game B", C = 2 "Game C", CoTris = 3 "CoTris", Match = 4 "Match" }
}

/// The options that a contest was started with. Each game turns them into its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub level: u8,
    /// Each player's obstacle height, 0 to 9.
    pub heights: [u8; 2],
    pub down_drops: bool,
    pub sensitivity: u8,
    pub wins_needed: u8,
    pub look: Look,
}

impl Setup {
    pub const fn new(mode: Mode, clearing: Clearing) -> Self {
        let look =
            Look { blocks: BlockSet::Squares, clearing, shadow: false, level_colours: false };
        Self {
            mode,
            level: 0,
            heights: [0; 2],
            down_drops: false,
            sensitivity: 5,
            wins_needed: 2,
            look,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub setup: Setup,
    pub seed: Seed,
    /// The computer played, or the game was taken over from a replay, so it enters no table.
    pub assisted: bool,
    pub length: Frames,
    tracks: [Track; 2],
}

impl Recording {
    pub fn new(setup: Setup, seed: Seed) -> Self {
        Self { setup, seed, assisted: false, length: Frames(0), tracks: Default::default() }
    }

    pub fn push(&mut self, inputs: [Buttons; 2]) {
        self.tracks.iter_mut().zip(inputs).for_each(|(track, input)| track.push(input));
        self.length.0 += 1;
    }
}

/// A contest part of the way through its recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    pub contest: Contest,
    pub frame: Frames,
    heads: [Playhead; 2],
}

impl Playback {
    /// `contest` is what the recording's setup and seed begin with.
    pub fn new(contest: Contest) -> Self {
        Self { contest, frame: Frames(0), heads: Default::default() }
    }

    /// Plays a frame, unless the recording has ended.
    pub fn step(&mut self, recording: &Recording) -> Option<([Buttons; 2], [Events; 2])> {
        (self.frame < recording.length).then(|| {
            let inputs = [0, 1].map(|player| self.heads[player].read(&recording.tracks[player]));
            self.frame.0 += 1;
            (inputs, self.contest.step(inputs))
        })
    }
}

// New rules need a new format too, or an older release would take their files for damaged.
const _: () = assert!(StoredRecording::VERSION >= rules::VERSION as u16);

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
    const LIMIT_BYTES: usize = 8 << 20;

    fn validate(&self) -> Result<(), String> {
        require((1..=rules::VERSION).contains(&self.rules_version), "the version of the rules")?;
        require(Mode::from_number(self.mode).is_some(), "the kind of game")?;
        require(
            self.level <= 9 && self.heights.iter().all(|&height| height <= 9),
            "a level or height",
        )?;
        require(
            (1..=9).contains(&self.sensitivity) && (2..=3).contains(&self.wins_needed),
            "an option",
        )?;
        require(
            BlockSet::from_number(self.blocks).and(Clearing::from_number(self.clearing)).is_some(),
            "the look",
        )?;
        require(self.frames <= MOST_FRAMES, "a game longer than a day")
    }
}

impl From<&Recording> for StoredRecording {
    fn from(recording: &Recording) -> Self {
        let Setup { mode, level, heights, down_drops, sensitivity, wins_needed, look } =
            recording.setup;
        Self {
            rules_version: rules::VERSION,
            mode: mode.number(),
            level,
            heights,
            down_drops,
            sensitivity,
            wins_needed,
            blocks: look.blocks.number(),
            clearing: look.clearing.number(),
            shadow: look.shadow,
            level_colours: look.level_colours,
            seed: recording.seed.0,
            assisted: recording.assisted,
            frames: recording.length.0.try_into().unwrap_or(u32::MAX),
            tracks: recording.tracks.each_ref().map(|track| track.bytes().to_vec()),
        }
    }
}

impl From<StoredRecording> for Recording {
    fn from(stored: StoredRecording) -> Self {
        let StoredRecording {
            level,
            heights,
            down_drops,
            sensitivity,
            wins_needed,
            shadow,
            level_colours,
            ..
        } = stored;
        let look = Look {
            blocks: BlockSet::numbered(stored.blocks),
            clearing: Clearing::numbered(stored.clearing),
            shadow,
            level_colours,
        };
        Self {
            setup: Setup {
                mode: Mode::numbered(stored.mode),
                level,
                heights,
                down_drops,
                sensitivity,
                wins_needed,
                look,
            },
            seed: Seed(stored.seed),
            assisted: stored.assisted,
            length: Frames(stored.frames.into()),
            tracks: stored.tracks.map(Track::from_bytes),
        }
    }
}
