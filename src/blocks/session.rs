//! A contest being played: its buttons recorded and its events sounded.

use retrace_hal::Pc;
use retrace_hal::clock::Frames;

use super::rules::{Contest, Game, Input};
use super::{Jingles, Playback, Recording};

/// The last frantic presses must not dismiss the end of the game.
const DEAF_FRAMES: u32 = 35;

pub struct Session {
    pub contest: Contest,
    pub recording: Recording,
    /// Frames since the contest ended.
    pub over_frames: u32,
    jingles: Jingles,
}

impl Session {
    /// `contest` is what the recording's setup and seed begin with. Play goes on from frame
    /// `from` of the recording, and the rest of that is dropped.
    pub fn new(contest: Contest, source: &Recording, from: Frames, jingles: Jingles) -> Self {
        let (mut playback, mut recording) =
            (Playback::new(contest), Recording::new(source.setup, source.seed));
        recording.assisted = source.assisted;
        while playback.frame < from
            && let Some((inputs, _)) = playback.step(source)
        {
            recording.push(inputs);
        }
        Self { contest: playback.contest, recording, over_frames: 0, jingles }
    }

    /// The first player's game.
    pub fn game(&self) -> &Game {
        &self.contest.games()[0]
    }

    /// Runs a frame, and returns whether the contest has just ended.
    pub fn advance(&mut self, inputs: [Input; 2], pc: &mut Pc) -> bool {
        let was_over = self.contest.is_over();
        if was_over {
            self.over_frames = self.over_frames.saturating_add(1);
        } else {
            self.recording.push(inputs);
        }
        for events in self.contest.step(inputs) {
            self.jingles.play(events, &mut pc.speaker);
        }
        self.contest.is_over() && !was_over
    }

    /// Whether the contest ended long enough ago for a key to mean "go on".
    pub fn awaits_a_key(&self) -> bool {
        self.over_frames >= DEAF_FRAMES
    }
}
