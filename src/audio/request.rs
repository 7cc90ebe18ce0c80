//! What a screen can ask of a sound device. [`Audio`](super::Audio) has a method for each.

use std::sync::Arc;

use retrace_hal::speaker::Tune;

use super::library::Music;
use super::names::{Effect, Occasion, Tempo};
use super::score::Score;

pub enum Request {
    Play(Effect),
    PlayAuthored(Tune, Occasion),
    StopEffect,
    StartMusic(Music),
    StartInTurn(&'static [Music], usize),
    Resume(Arc<Score>),
    Audition(Music),
    PlayOnce(Arc<Score>),
    SetTempo(Tempo),
    HoldTestTone,
    StopMusic,
    Stop,
}
