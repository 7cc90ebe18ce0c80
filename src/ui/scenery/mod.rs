//! Backdrops, drawn to any size. A brightness here runs from 0 to 1 along a ramp of shades.

mod cave;
mod domes;
mod plates;
mod share;
mod sky;

pub use cave::cave;
pub use domes::domes;
pub use plates::plates;
pub use sky::{horizon, night_sky};
