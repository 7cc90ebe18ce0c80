//! Lets a player's last frantic presses die down before something that has just appeared takes them.

use crate::blocks::live::DEAF_FRAMES;

/// In frames. A player who is still hammering keys is ignored for three seconds at most.
const LONGEST_DEAFNESS: u32 = 210;

#[derive(Default)]
pub struct Deafness {
    /// Since it appeared.
    frames: u32,
    /// Since then, or since the player was last seen still playing.
    quiet_frames: u32,
}

impl Deafness {
    pub fn has_just_begun(&self) -> bool {
        self.frames < DEAF_FRAMES
    }

    pub fn is_deaf(&self) -> bool {
        self.quiet_frames < DEAF_FRAMES && self.frames < LONGEST_DEAFNESS
    }

    /// `is_still_playing` says that the frame's key or button moves pieces, so that someone who
    /// goes on hammering it is waited for.
    pub fn pass_frame(&mut self, is_still_playing: bool) {
        let starts_again = self.is_deaf() && is_still_playing;
        self.frames = self.frames.saturating_add(1);
        self.quiet_frames = if starts_again { 0 } else { self.quiet_frames.saturating_add(1) };
    }
}
