//! A recording that can be wound to any frame.

use retrace_hal::clock::Frames;

use crate::blocks::rules::{Contest, Events};
use crate::blocks::{Playback, Recording};

/// A seek replays at most this many frames, about 15 seconds of play. Fewer would cost more memory.
const FRAMES_PER_KEYFRAME: u64 = 1024;

pub struct Film {
    pub recording: Recording,
    pub now: Playback,
    /// Copies of the game at regular frames, from which any frame is soon reached.
    keyframes: Vec<Playback>,
    /// The frames at which the first player gets a new piece.
    entrances: Vec<Frames>,
}

impl Film {
    /// Plays the whole recording once from `start`, to find the keyframes and the pieces.
    pub fn new(recording: Recording, start: Contest) -> Self {
        let now = Playback::new(start);
        let mut ahead = now.clone();
        let mut keyframes = vec![now.clone()];
        let mut entrances = Vec::new();
        // A game starts with its first piece in the well, which is not counted as an entrance.
        let mut was_falling = true;
        while ahead.step(&recording).is_some() {
            let is_falling = ahead.contest.games()[0].piece().is_some();
            if is_falling && !was_falling {
                entrances.push(ahead.frame);
            }
            if ahead.frame.0.is_multiple_of(FRAMES_PER_KEYFRAME) {
                keyframes.push(ahead.clone());
            }
            was_falling = is_falling;
        }
        Self { recording, now, keyframes, entrances }
    }

    /// Plays a frame and returns each player's events, or `None` at the end.
    pub fn step(&mut self) -> Option<[Events; 2]> {
        let (_, events) = self.now.step(&self.recording)?;
        Some(events)
    }

    /// Goes to `frame`, or to the end if that is sooner.
    pub fn seek(&mut self, frame: Frames) {
        let frame = frame.min(self.recording.length);
        self.now.clone_from(&self.keyframes[(frame.0 / FRAMES_PER_KEYFRAME) as usize]);
        for _ in self.now.frame.0..frame.0 {
            self.step();
        }
    }

    /// Goes forwards by so many frames, or backwards if they are negative.
    pub fn wind(&mut self, frames: i64) {
        self.seek(Frames(self.now.frame.0.saturating_add_signed(frames)));
    }

    pub fn seek_next_piece(&mut self) {
        let next = self.entrances.iter().find(|&&frame| frame > self.now.frame);
        self.seek(next.copied().unwrap_or(self.recording.length));
    }

    pub fn seek_previous_piece(&mut self) {
        let previous = self.entrances.iter().rfind(|&&frame| frame < self.now.frame);
        self.seek(previous.copied().unwrap_or(Frames(0)));
    }
}
