//! Scores: music as text, read into a list of timed actions that any device can play.
//!
//! `docs/music.md` has the notation. `read` takes the statements, `bars` the notes within one, and
//! `sheet` lays the sections end to end.

mod bars;
mod model;
mod read;
mod sheet;

pub use model::{Action, Event, LINES, Line, Note, Score};
pub use read::read_sheet;

use super::notation::NotationError;
use crate::files::Megabytes;

impl Score {
    /// The limit on a score's text.
    pub const LARGEST_SOURCE: Megabytes = Megabytes(1);
}

impl std::str::FromStr for Score {
    type Err = NotationError;

    fn from_str(source: &str) -> Result<Self, NotationError> {
        read_sheet(source)?.arrange()
    }
}
