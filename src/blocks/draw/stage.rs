//! What a block game's playing screen must do, so that play, demonstrations and replays share it.

use retrace_hal::vga::{Canvas, Point};

use crate::blocks::rules::Contest;

/// What a stage is to show.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub contest: &'a Contest,
    /// A pause hides the well and the next piece.
    pub hidden: bool,
    pub show_next: bool,
}

/// A game's playing screen, without its keys and dialogs.
pub trait Stage {
    fn draw(&self, canvas: &mut Canvas, view: View<'_>);

    /// What lies behind the game, to add something that never changes.
    fn backdrop_mut(&mut self) -> &mut Canvas;

    /// The middle of some spare room, where a replay can put a small panel.
    fn spare(&self) -> Point;
}
