//! Replays: watching, verifying and exporting them.

mod film;
mod gif;
mod viewer;

use std::path::Path;

use anyhow::{Result, anyhow};
use retrace_saves::{Cause, FormatError};
use serde_json::Value;

use crate::blocks::{GameParts, Mode, Playback, Recording, StoredRecording, describe};
use crate::settings::Settings;
use crate::ui::{Context, Report, Request, Screen};
use crate::{cotris, tetris};
pub use film::Film;
pub use gif::export_gif;
pub use viewer::Viewer;

pub fn read(path: &Path) -> Result<Recording> {
    let stored = retrace_saves::read_file::<StoredRecording>(path).map_err(|error| {
        let advice = match error.cause {
            Cause::Format(FormatError::Newer(_)) => "update Retrace to watch it",
            Cause::Format(FormatError::Damaged) => "get a whole copy of it",
            _ => "check that it is the right file",
        };
        anyhow!("{error}; {advice}")
    });
    Ok(stored?.into())
}

/// The shell's way to the viewer, for programs that cannot import it.
pub fn open(Request::Replay(name): Request, context: &mut Context) -> Option<Box<dyn Screen>> {
    let Some(stored) = context.store.load::<StoredRecording>(&name) else {
        context.notices.show("That game's replay is no longer there.");
        return None;
    };
    Some(Box::new(Viewer::new(stored.into(), context)))
}

fn parts(recording: &Recording, settings: &Settings) -> GameParts {
    if recording.setup.mode == Mode::CoTris {
        cotris::parts(recording.seed, settings)
    } else {
        tetris::parts(recording.setup, recording.seed, settings)
    }
}

/// Plays a recording to its end, and returns the `state` line for that.
pub fn verify(recording: &Recording) -> Value {
    let mut playback = Playback::new(parts(recording, &Settings::default()).contest);
    while playback.step(recording).is_some() {}
    describe(Report::new("replay", "play"), &playback.contest, false)
        .to_state(playback.frame, Value::Null)
}
