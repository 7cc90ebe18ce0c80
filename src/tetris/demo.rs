//! The two kinds of game of Tetris that the computer plays by itself.

use retrace_hal::Pc;

use super::config::{CLEARINGS, Config};
use super::parts::parts;
use super::start;
use crate::blocks::{Demo, Recording};
use crate::settings::{Seed, Settings};
use crate::ui::Context;

/// The frame in which a demonstration starts picks its clearing sequence, a new one every so many.
const FRAMES_PER_CLEARING: u64 = 7;

/// A game that the player asked to watch, with the menu's choices.
pub fn demo(config: Config, context: &mut Context) -> Demo {
    let recording = start::recording(config.setup, context);
    Demo::new(parts(recording.setup, recording.seed, &context.settings), recording)
}

/// The demonstration for a screen that has been left alone.
pub fn attract(pc: &Pc, settings: &Settings) -> Demo {
    // The frame's number serves as chance, so that the run's seeds are left for the player's games.
    let frame = pc.frames().0;
    let seed = Seed(frame);
    let clearing = frame / FRAMES_PER_CLEARING % CLEARINGS.len() as u64;
    let mut setup = Config::default().setup;
    setup.look.clearing = CLEARINGS[clearing as usize];
    Demo::attract(parts(setup, seed, settings), Recording::new(setup, seed))
}
