//! A contest that is being played now, with the recording of its buttons so far.

use retrace_hal::clock::Frames;

use super::recording::{Playback, Recording};
use super::rules::{Buttons, Contest, Events, Game};

/// Keys are ignored for half a second at the end, so that the last frantic presses do not dismiss
/// it.
pub(super) const DEAF_FRAMES: u32 = 35;
/// By this long after the end, a lost well has finished turning to stone on the screen.
const ENDING_FRAMES: u32 = 70;

/// Keeps a contest and its recording in step. It makes no sound and touches no file.
pub struct LiveContest {
    pub contest: Contest,
    pub recording: Recording,
    /// Frames since the contest ended.
    pub over_frames: u32,
}

impl LiveContest {
    /// `opening` is the contest that the setup and seed of `source` begin with. Play goes on from
    /// frame `from` of `source`, and the rest of that is dropped.
    pub fn new(opening: Contest, source: &Recording, from: Frames) -> Self {
        let mut playback = Playback::new(opening);
        let mut recording = Recording::new(source.setup, source.seed);
        recording.assisted = source.assisted;
        recording.mark = source.mark;
        recording.names = source.names.clone();
        while playback.frame < from
            && let Some((buttons, _)) = playback.step(source)
        {
            recording.push(buttons);
        }
        Self { contest: playback.contest, recording, over_frames: 0 }
    }

    /// The first player's game.
    pub fn game(&self) -> &Game {
        self.contest.first_game()
    }

    /// Runs a frame, and says what happened to each player. The recording stops where the contest
    /// ends, but the frames after that still run, since they animate the ending.
    pub fn advance(&mut self, buttons: [Buttons; 2]) -> [Events; 2] {
        if self.contest.is_over() {
            self.over_frames = self.over_frames.saturating_add(1);
        } else {
            self.recording.push(buttons);
        }
        self.contest.step(buttons)
    }

    /// Whether the latest frame was the one that ended the contest.
    pub fn has_just_ended(&self) -> bool {
        self.contest.is_over() && self.over_frames == 0
    }

    /// Whether the contest ended long enough ago for a key to mean "go on".
    pub fn awaits_a_key(&self) -> bool {
        self.over_frames >= DEAF_FRAMES
    }

    /// Whether the contest is over, and nothing of its ending moves any more.
    pub fn has_settled(&self) -> bool {
        self.over_frames >= ENDING_FRAMES
    }
}
