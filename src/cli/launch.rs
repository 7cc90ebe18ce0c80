//! Starts the commands that show screens, in a window or under a script.

use anyhow::Result;
use retrace_hal::clock::Frames;
use retrace_hal::{Flow, Pc, Program};

use super::command::{Cli, Command};
use super::host::interruption;
use super::{link, window};
use crate::files::is_closed_pipe;
use crate::launcher::Launcher;
use crate::script::Runner;
use crate::ui::calibrate::Calibrate;
use crate::ui::{Context, Need, Screen, Shell};

impl Cli {
    /// The window's title, and the stack of screens to start with. The last is the first to show.
    pub fn screens(&self, context: &mut Context) -> Result<(&'static str, Vec<Box<dyn Screen>>)> {
        Ok(match &self.command {
            Some(Command::Tetris(args)) => {
                ("Retrace: Tetris", args.screens(&self.options, context)?)
            }
            Some(Command::Cotris(args)) => ("Retrace: CoTris", args.screens(context)),
            Some(Command::Adventure(args)) => {
                ("Retrace: adventure", vec![args.screen(&self.options, context)?])
            }
            Some(Command::Replay(args)) => ("Retrace: replay", vec![args.screen(context)?]),
            Some(Command::Calibrate) => {
                ("Retrace: calibration", vec![Box::new(Calibrate::default())])
            }
            _ => ("Retrace", vec![Box::new(Launcher::default())]),
        })
    }
}

pub fn run(cli: &Cli) -> Result<()> {
    let options = &cli.options;
    let mut context = options.context()?;
    if options.script.is_none() {
        context.switchboard = Box::new(link::exchange());
    }
    let (title, stack) = cli.screens(&mut context)?;
    let mut shell = Shell::new(context, stack, crate::replay::open);
    if let Some(script) = &options.script {
        let mut runner = Runner::new(shell);
        runner.wav = options.open_wav()?;
        runner.interrupted = interruption();
        let ran = runner.run(script, options.encoding, &mut std::io::stdout().lock());
        if ran.as_ref().is_err_and(|error| !is_closed_pipe(error)) {
            spare_older_outputs(&mut runner);
        }
        // What was played is kept even after a bad line.
        let finished = runner.finish();
        ran.and(finished)?;
        shell = runner.shell;
    } else {
        window::run(options, title, &mut Courteous(&mut shell))?;
    }
    match shell.context.failure {
        Some(failure) => Err(failure),
        None => Ok(()),
    }
}

/// What a failed run has recorded is not what was asked for, so it replaces no file.
fn spare_older_outputs(runner: &mut Runner) {
    if let Some(wav) = &mut runner.wav {
        wav.cut_short();
    }
    // The replay is still written if its file would be a new one.
    runner.shell.context.record_to.take_if(|path| path.exists());
}

/// A shell that parts from another computer before it closes, so that both keep the same replay.
/// The shell cannot do this for itself, since in a browser it may not sleep.
struct Courteous<'a>(&'a mut Shell);

impl Program for Courteous<'_> {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        self.0.frame(pc)
    }

    fn close(&mut self) {
        /// A second.
        const MOST_FRAMES_TO_PART: u32 = 70;
        for _ in 0..MOST_FRAMES_TO_PART {
            if self.0.attend(Need::Parting) {
                break;
            }
            std::thread::sleep(Frames(1).duration());
        }
        self.0.close();
    }
}
