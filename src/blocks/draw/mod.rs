//! Wells and pieces as pixels. A picture depends on the state alone, so a replay can show any frame.

mod clearing;
mod geometry;
mod look;
mod painter;
mod stage;
mod summary;
mod tiles;

pub use geometry::{CELL, well_area};
pub use look::{BlockSet, Clearing, Look};
pub use painter::Painter;
pub use stage::{Stage, View};
pub use summary::{solo_summary, summary};
