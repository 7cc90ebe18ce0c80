//! Falling-block mechanics, shared by Tetris and CoTris.
//!
//! [`rules`] is plain values that touch no clock, file or pixel. A [`LiveContest`] feeds it buttons
//! and records them, and [`draw`] turns it into pixels.

mod computer;
mod controls;
mod demo;
pub mod draw;
pub mod keeping;
mod live;
mod recording;
mod report;
pub mod rules;
mod sounds;
mod track;

pub use computer::{Computer, Strength};
pub use controls::{KeyMap, PadMap};
pub use demo::{Demo, FRAMES_BEFORE_ATTRACT, GameParts};
pub use live::LiveContest;
pub use recording::{Mode, Playback, Recording, Setup, StoredRecording};
pub use report::describe;
pub use sounds::sound_events;
