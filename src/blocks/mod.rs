//! Falling-block mechanics, shared by Tetris and CoTris.
//!
//! [`rules`] is plain values that touch no clock, file or pixel. A [`Session`] feeds it buttons
//! and records them, and [`draw`] turns it into pixels.

mod computer;
mod controls;
mod demo;
pub mod draw;
mod jingles;
pub mod keeping;
mod recording;
mod report;
pub mod rules;
mod session;
mod track;

pub use computer::{Computer, Strength};
pub use controls::{KeyMap, PadMap};
pub use demo::{Demo, FRAMES_BEFORE_ATTRACT, Kit};
pub use jingles::Jingles;
pub use recording::{Mode, Playback, Recording, Setup, StoredRecording};
pub use report::describe;
pub use session::Session;
