//! What a screen can ask of a sound device. [`Audio`](super::Audio) has a method for each.

use retrace_hal::speaker::Tune;

use super::names::{Effect, Music, Occasion, Tempo};

pub enum Request {
    Play(Effect),
    PlayAuthored(Tune, Occasion),
    StopEffect,
    StartMusic(Music),
    SetTempo(Tempo),
    HoldTestTone,
    Stop,
}
