//! Replays: watching, verifying and exporting them.

mod film;
mod games;
mod gif;
mod viewer;

use std::path::Path;

use anyhow::{Result, bail};
use retrace_saves::{Cause, FormatError};
use serde_json::Value;

use crate::blocks::{Playback, Recording, StoredRecording, describe};
use crate::settings::Settings;
use crate::ui::{Context, Report, Request, Screen};
pub use film::Film;
pub use games::parts;
pub use gif::export_gif;
pub use viewer::Viewer;

/// Reads a replay from a file that the user has named.
pub fn read(path: &Path) -> Result<Recording> {
    match retrace_saves::read_file::<StoredRecording>(path) {
        Ok(stored) => Ok(stored.into()),
        Err(error) => bail!("{error}; {}", advice(&error.cause)),
    }
}

/// The same for the `bytes` of the file called `name`.
pub fn from_bytes(bytes: &[u8], name: &str) -> Result<Recording> {
    match retrace_saves::decode::<StoredRecording>(bytes).map_err(Cause::Format) {
        Ok(stored) => Ok(stored.into()),
        Err(cause) => bail!("{name}: {cause}; {}", advice(&cause)),
    }
}

fn advice(cause: &Cause) -> &'static str {
    match cause {
        Cause::Format(FormatError::Newer(_)) => "update Retrace to watch it",
        Cause::Format(FormatError::Damaged) => "get a whole copy of it",
        _ => "check that it is the right file",
    }
}

/// Opens the viewer on a stored replay. The games cannot import the viewer, since it imports them,
/// so they send a request and the shell calls this.
pub fn open(Request::Replay(name): Request, context: &mut Context) -> Option<Box<dyn Screen>> {
    let Some(stored) = context.store.load::<StoredRecording>(&name) else {
        context.notices.show("That game's replay is no longer there.");
        return None;
    };
    Some(Box::new(Viewer::new(stored.into(), context)))
}

/// Plays a recording to its end, and returns the `state` line for that.
pub fn verify(recording: &Recording) -> Value {
    let mut playback = Playback::new(games::parts(recording, &Settings::default()).contest);
    while playback.step(recording).is_some() {}
    let is_paused = false;
    describe(Report::new("replay", "play"), &playback.contest, is_paused)
        .to_state(playback.frame, Value::Null)
}
