//! Wells and pieces as pixels. A picture depends on the state alone, so a replay can show any frame.

mod big_text;
mod clearing;
pub mod fireworks;
mod geometry;
mod look;
mod painter;
mod sky;
mod stage;
mod summary;
mod tiles;

pub use big_text::BigText;
pub use geometry::{CELL, well_area};
pub use look::{BlockSet, Clearing, Look};
pub use painter::Painter;
pub use sky::tint_sky;
pub use stage::{Places, Stage, View};
pub use summary::{Figure, summary};
