//! The commands' use of the window host.

use anyhow::{Result, anyhow};
use retrace_hal::clock::Frames;
use retrace_hal::host::{Presented, Window, WindowError, play_sound};
use retrace_hal::{Pc, Program};

use super::args::Options;
use super::host::{WITHOUT_A_WINDOW, interruption};
use crate::bench::Times;

/// Runs `program` in a window until it ends.
pub fn run(options: &Options, title: &str, program: &mut dyn Program) -> Result<()> {
    let mut no_observer = |_: Frames, _: Times| {};
    run_observed(options, title, program, &mut no_observer)
}

/// `observer` gets the number of frames in each pass of the loop, and the times of the host's stages.
pub fn run_observed(
    options: &Options,
    title: &str,
    program: &mut dyn Program,
    observer: &mut dyn FnMut(Frames, Times),
) -> Result<()> {
    let mut window = Window::new(title);
    window.size = options.size;
    window.mute = options.mute;
    window.interrupted = interruption();
    let mut wav = options.open_wav()?;
    // A WAV file that cannot be written does not stop the game. It is reported at the end.
    let mut recorded = Ok(());
    let outcome = window.run_observed(program, &mut |pc: &Pc, presented| {
        if let Some(wav) = &mut wav
            && recorded.is_ok()
        {
            recorded = wav.record(pc);
        }
        if let Some(Presented { frames, sound, scan_out, present, .. }) = presented {
            observer(frames, Times { sound, scan_out, present, ..Times::default() });
        }
    });
    outcome.map_err(explain)?;
    recorded?;
    match wav {
        Some(wav) => wav.finish(),
        None => Ok(()),
    }
}

fn explain(error: WindowError) -> anyhow::Error {
    match error {
        WindowError::NoDisplay(_) => {
            anyhow!("there is no display, so Retrace {error}. {WITHOUT_A_WINDOW}")
        }
        other => other.into(),
    }
}

/// Runs `program` for its sound alone.
pub fn play(program: &mut dyn Program) -> Result<()> {
    play_sound(program)
        .map_err(|error| anyhow!("{error}; --wav FILE writes the sound to a file instead"))
}
