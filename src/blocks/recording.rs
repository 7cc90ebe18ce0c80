//! A contest as its options, its seed and its buttons. Replays and CoTris's saved game are this.

use retrace_hal::clock::Frames;

use super::ending::Ending;
use super::name::PlayerName;
use super::rules::{Buttons, Contest, Events};
use super::setup::Setup;
use super::track::{Playhead, Track};
use crate::settings::Seed;
use crate::ui::scores::GameMark;

/// A day of play: 24 hours of 3600 seconds, at 70.086 frames a second rounded up.
pub(super) const MOST_FRAMES: u32 = 24 * 3600 * 71;
/// The largest file that holds a recording.
pub(super) const MOST_BYTES: usize = 8 * 1024 * 1024;
/// Of those, more than all but the tracks can take, with one more frame's buttons.
const SPARE_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub setup: Setup,
    pub seed: Seed,
    /// The computer played, or the game was taken over from a replay, so it enters no table.
    pub assisted: bool,
    /// Identifies a saved game, so that a table keeps only the best try at it. A game gets one when
    /// it is first saved, and keeps it however often it is loaded.
    pub mark: Option<GameMark>,
    /// Only the copy among the recent games has this, so that `--record` depends on nothing but play.
    pub ending: Option<Ending>,
    /// The host's and the guest's, in a match between two computers. Otherwise they are empty.
    pub names: [PlayerName; 2],
    pub length: Frames,
    /// Each player's buttons.
    pub(super) tracks: [Track; 2],
}

impl Recording {
    /// A recording with no frame in it yet.
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let tracks = std::array::from_fn(|_| Track::new(setup.rule_set));
        Self {
            setup,
            seed,
            assisted: false,
            mark: None,
            ending: None,
            names: Default::default(),
            length: Frames(0),
            tracks,
        }
    }

    /// Gives the game a mark, unless it has one. The mark is a checksum of the play so far.
    pub fn ensure_mark(&mut self) {
        if self.mark.is_some() {
            return;
        }
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&self.seed.0.to_le_bytes());
        checksum.update(&self.length.0.to_le_bytes());
        for track in &self.tracks {
            checksum.update(track.bytes());
        }
        self.mark = Some(GameMark(checksum.finalize()));
    }

    /// Whether one more frame might make it too long or too large to store.
    pub fn is_full(&self) -> bool {
        let track_bytes: usize = self.tracks.iter().map(|track| track.bytes().len()).sum();
        self.length.0 >= MOST_FRAMES.into() || track_bytes >= MOST_BYTES - SPARE_BYTES
    }

    /// Adds a frame with each player's buttons.
    pub fn push(&mut self, buttons: [Buttons; 2]) {
        for (track, players_buttons) in self.tracks.iter_mut().zip(buttons) {
            track.push(players_buttons);
        }
        self.length.0 += 1;
    }
}

/// A contest part of the way through its recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    pub contest: Contest,
    /// How many frames have been played.
    pub frame: Frames,
    /// The place in each player's track.
    heads: [Playhead; 2],
}

impl Playback {
    /// `contest` is what the recording's setup and seed begin with.
    pub fn new(contest: Contest) -> Self {
        Self { contest, frame: Frames(0), heads: Default::default() }
    }

    /// Plays a frame, and returns each player's buttons and events. `None` at the recording's end.
    pub fn step(&mut self, recording: &Recording) -> Option<([Buttons; 2], [Events; 2])> {
        if self.frame >= recording.length {
            return None;
        }
        self.frame.0 += 1;
        let buttons = [0, 1].map(|player| self.heads[player].read(&recording.tracks[player]));
        let events = self.contest.step(buttons);
        Some((buttons, events))
    }
}
