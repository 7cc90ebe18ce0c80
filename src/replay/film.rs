//! A recording that can be wound to any frame.

use retrace_hal::clock::Frames;

use crate::blocks::rules::{Contest, Events};
use crate::blocks::{Playback, Recording};

/// A seek replays at most this many frames.
const FRAMES_PER_KEYFRAME: u64 = 1024;

pub struct Film {
    pub recording: Recording,
    pub now: Playback,
    keyframes: Vec<Playback>,
    /// The frames at which a new piece is falling.
    entrances: Vec<Frames>,
}

impl Film {
    pub fn new(recording: Recording, start: Contest) -> Self {
        let now = Playback::new(start);
        let (mut scout, mut keyframes, mut entrances) =
            (now.clone(), vec![now.clone()], Vec::new());
        let mut was_falling = true;
        while scout.step(&recording).is_some() {
            let is_falling = scout.contest.games()[0].piece().is_some();
            entrances.extend((is_falling && !was_falling).then_some(scout.frame));
            keyframes
                .extend(scout.frame.0.is_multiple_of(FRAMES_PER_KEYFRAME).then(|| scout.clone()));
            was_falling = is_falling;
        }
        Self { recording, now, keyframes, entrances }
    }

    pub fn step(&mut self) -> Option<[Events; 2]> {
        self.now.step(&self.recording).map(|(_, events)| events)
    }

    pub fn seek(&mut self, frame: Frames) {
        let frame = frame.min(self.recording.length);
        self.now.clone_from(&self.keyframes[(frame.0 / FRAMES_PER_KEYFRAME) as usize]);
        while self.now.frame < frame && self.step().is_some() {}
    }

    pub fn wind(&mut self, frames: i64) {
        self.seek(Frames(self.now.frame.0.saturating_add_signed(frames)));
    }

    pub fn next_piece(&mut self) {
        self.seek(
            self.entrances
                .iter()
                .copied()
                .find(|&frame| frame > self.now.frame)
                .unwrap_or(self.recording.length),
        );
    }

    pub fn previous_piece(&mut self) {
        self.seek(
            self.entrances
                .iter()
                .copied()
                .rfind(|&frame| frame < self.now.frame)
                .unwrap_or_default(),
        );
    }
}
