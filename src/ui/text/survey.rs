//! Lets a test watch where text and panels are drawn. A release build holds none of this.

use std::cell::Cell;
use std::fmt::Display;

use retrace_hal::vga::{Canvas, Point, Rect};

use super::face::Face;

/// Something that has just been drawn.
pub enum Mark<'a> {
    Text {
        face: &'a Face,
        at: Point,
        text: &'a dyn Display,
    },
    /// It hides all of `area`, and its text belongs within `room`.
    Panel {
        area: Rect,
        room: Rect,
    },
}

pub type Surveyor = Box<dyn FnMut(&Canvas, Mark<'_>)>;

thread_local! {
    static SURVEYOR: Cell<Option<Surveyor>> = const { Cell::new(None) };
}

/// Shows `surveyor` all that this thread draws from now on, in a debug build.
pub fn appoint(surveyor: Option<Surveyor>) {
    SURVEYOR.set(surveyor);
}

pub(in crate::ui) fn note(canvas: &Canvas, mark: Mark<'_>) {
    // A `Cell` lends nothing, so the surveyor is taken out for the call and then put back.
    if cfg!(debug_assertions)
        && let Some(mut surveyor) = SURVEYOR.take()
    {
        surveyor(canvas, mark);
        SURVEYOR.set(Some(surveyor));
    }
}
