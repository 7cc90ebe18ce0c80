//! The one place that knows which game a recording belongs to.

use retrace_hal::clock::Frames;

use crate::blocks::{GameParts, Mode, Recording};
use crate::settings::Settings;
use crate::ui::{Context, Next};
use crate::{cotris, tetris};

/// The recording's game at its start, with that game's look and sounds.
pub fn parts(recording: &Recording, settings: &Settings) -> GameParts {
    if recording.setup.mode == Mode::CoTris {
        cotris::parts(recording.setup, recording.seed, settings)
    } else {
        tetris::parts(recording.setup, recording.seed, settings)
    }
}

/// Lets the player go on from a frame of the recording.
pub fn play_from(recording: &Recording, frame: Frames, context: &mut Context) -> Next {
    if recording.setup.mode == Mode::CoTris {
        return Next::push(cotris::Play::from_frame(recording, frame, context));
    }
    let config = tetris::load(context);
    Next::push(tetris::Play::from_frame(config, recording, frame, context))
}
