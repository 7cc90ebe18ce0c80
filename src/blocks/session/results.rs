//! What a player asks for at the results, once the last frantic presses have died down.

use retrace_hal::vga::Canvas;

use crate::blocks::live::DEAF_FRAMES;
use crate::ui::{Direction, Input, Nav, panel};

/// In frames. The results ignore a player who is still hammering keys for three seconds at most.
const LONGEST_DEAFNESS: u32 = 210;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    GoOn,
    Again,
}

#[derive(Default)]
pub struct Results {
    /// Since the results appeared.
    frames: u32,
    /// Since then, or since the player was last seen still playing.
    quiet_frames: u32,
}

impl Results {
    /// Takes a frame of the results. `is_still_playing` says that its key or button moves pieces,
    /// so that someone who goes on hammering it is waited for.
    pub fn update(&mut self, input: &Input, is_still_playing: bool) -> Option<Parting> {
        let has_just_appeared = self.frames < DEAF_FRAMES;
        let is_deaf = self.quiet_frames < DEAF_FRAMES && self.frames < LONGEST_DEAFNESS;
        self.frames = self.frames.saturating_add(1);
        self.quiet_frames = self.quiet_frames.saturating_add(1);
        if is_deaf && is_still_playing {
            self.quiet_frames = 0;
            return None;
        }
        if has_just_appeared {
            return None;
        }
        // Up is for a stick, whose buttons all mean "go on".
        let is_pushed_up = input.nav() == Some(Nav::Go(Direction::Up)) && input.stroke().is_none();
        if input.letter() == Some('r') || is_pushed_up {
            Some(Parting::Again)
        } else if input.any() && !is_deaf {
            Some(Parting::GoOn)
        } else {
            None
        }
    }
}

/// `again` and `go_on` say what each of the two leads to.
pub fn draw_results_bar(canvas: &mut Canvas, input: &Input, again: &str, go_on: &str) {
    let keyboard = [("R", again), ("Any other key", go_on)];
    let pad = [("↑", again), ("Any button", go_on)];
    panel::key_bar_for(canvas, input, &keyboard, &pad);
}
