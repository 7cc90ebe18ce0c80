//! Backdrops, drawn to any size. A brightness here runs from 0 to 1 along a ramp of shades.

mod domes;
mod plates;
mod sea;
mod share;
mod sky;

pub use domes::domes;
pub use plates::plates;
pub use sea::sea;
pub use sky::{horizon, night_sky};
