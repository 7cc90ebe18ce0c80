//! Falling-block mechanics, shared by Tetris and CoTris.
//!
//! Each job has its own place. [`rules`] steps a game, and touches no clock, file or pixel.
//! A [`LiveContest`] records the buttons that it is stepped with, [`sound_events`] asks for the
//! sound of what happened, [`draw`] turns it into pixels, and [`keeping`] stores the result.
//! A [`session`] joins these for a person who plays.

mod carry;
mod computer;
mod controls;
mod demo;
pub mod draw;
mod ending;
mod figures;
pub mod history;
pub mod keeping;
mod key_bars;
mod live;
mod name;
mod parts;
mod recording;
mod report;
pub mod rules;
pub mod session;
mod setup;
mod sounds;
mod stored_recording;
mod track;

pub use carry::Carry;
pub use computer::{Computer, Strength};
pub use controls::{KeyMap, PadAction, PadMap};
pub use demo::{Demo, FRAMES_BEFORE_ATTRACT};
pub use ending::{Ending, Verdict};
pub use figures::Figures;
pub use key_bars::{PAD_KEYS_IN_PAUSE, draw_pad_bar_in_play};
pub use live::LiveContest;
pub use name::PlayerName;
pub use parts::GameParts;
pub use recording::{Playback, Recording};
pub use report::describe;
pub use setup::{Handling, Linked, Mode, Setup};
pub use sounds::sound_events;
pub use stored_recording::StoredRecording;
pub use track::{Playhead, Track};
