//! What a player asks for at the results, once the last frantic presses have died down.

use retrace_hal::vga::Canvas;

use super::deafness::Deafness;
use crate::ui::{Direction, Input, Nav, panel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    GoOn,
    Again,
}

#[derive(Default)]
pub struct Results {
    deafness: Deafness,
}

impl Results {
    /// Takes a frame of the results. `is_still_playing` says that its key or button moves pieces,
    /// so that someone who goes on hammering it is waited for.
    pub fn update(&mut self, input: &Input, is_still_playing: bool) -> Option<Parting> {
        let has_just_appeared = self.deafness.has_just_begun();
        let is_deaf = self.deafness.is_deaf();
        self.deafness.pass_frame(is_still_playing);
        if has_just_appeared || (is_deaf && is_still_playing) {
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
