//! What a block game's playing screen must do, so that play, demonstrations and replays share it.

use retrace_hal::vga::{Canvas, Point, Rect};

use crate::blocks::rules::Contest;

/// What a stage is to show.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub contest: &'a Contest,
    /// A pause hides the well and the pieces to come.
    pub hidden: bool,
    pub show_next: bool,
}

/// Where things lie on a stage, for what is drawn over it.
#[derive(Clone, Copy)]
pub struct Places {
    /// Each player's.
    pub wells: &'static [Rect],
    /// Room for two lines of large letters, outside the wells.
    pub billboard: Rect,
    /// Rockets burst in each of these in turn.
    pub skies: [Rect; 2],
}

/// A game's playing screen, without its keys and dialogs.
pub trait Stage {
    fn draw(&self, canvas: &mut Canvas, view: View<'_>);

    /// Draws the whole screen for a contest that is over.
    fn draw_results(&self, canvas: &mut Canvas, contest: &Contest);

    /// What lies behind the game, to add something that never changes.
    fn backdrop_mut(&mut self) -> &mut Canvas;

    /// The middle of some spare room, where a replay can put a small panel.
    fn spare(&self) -> Point;

    fn places(&self) -> Places;
}
