//! Arguments and subcommands. No rules, and no drawing.

mod adventure;
mod args;
mod beep;
mod bench;
mod dat;
mod games;
mod hints;
mod host;
mod manual;
mod replay;
mod scores;
#[cfg_attr(not(feature = "window"), path = "no_window.rs")]
mod window;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::files::{self, printable};
use crate::launcher::Launcher;
use crate::replay::Viewer;
use crate::ui::calibrate::Calibrate;
use crate::ui::{Context, Screen};
pub use args::Cli;
use args::{Command, Options};
use hints::HintsCommand;

/// The whole program.
pub fn main() -> ExitCode {
    let cli = Cli::from_words(std::env::args_os());
    match run(&cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            warn(&printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

fn run(cli: &Cli) -> Result<()> {
    cli.protect_inputs()?;
    let (options, out) = (&cli.options, &mut std::io::stdout());
    match &cli.command {
        Some(Command::Scores { json }) => scores::run(options, *json, out)?,
        Some(Command::Beep { tune }) => beep::run(options, tune)?,
        Some(Command::Bench(args)) => args.run(options, out)?,
        Some(Command::Completions { shell }) => manual::completions(*shell, out)?,
        Some(Command::Manual) => manual::page(out)?,
        Some(Command::Replay(args)) if args.verify || args.gif.is_some() => {
            args.run_without_window(options, out)?
        }
        Some(Command::Dat(command)) => command.run(out)?,
        Some(Command::Hints(command)) => command.run(options, out)?,
        Some(Command::Adventure(args)) if args.text || args.install => {
            args.run_without_window(options, out)?
        }
        _ => {
            let mut context = options.context()?;
            let (title, stack) = cli.screens(&mut context)?;
            host::run(options, title, context, stack)?;
        }
    }
    Ok(())
}

impl Cli {
    /// Refuses to write over a file that the same command reads.
    fn protect_inputs(&self) -> Result<()> {
        let Options { script, palette, wav, record, .. } = &self.options;
        let (mut inputs, mut outputs): (Vec<&PathBuf>, Vec<&PathBuf>) =
            (script.iter().chain(palette).collect(), wav.iter().chain(record).collect());
        match &self.command {
            Some(Command::Adventure(args)) => inputs.extend(args.file.iter().chain(&args.hints)),
            Some(Command::Replay(args)) => {
                inputs.push(&args.file);
                outputs.extend(&args.gif);
            }
            Some(Command::Hints(HintsCommand::Pack { source, output, .. })) => {
                inputs.push(source);
                outputs.push(output);
            }
            _ => {}
        }
        for output in outputs {
            ensure!(
                !inputs.iter().any(|input| files::are_the_same(input, output)),
                "{} is to be read, and would be overwritten; name another file to write",
                output.display()
            );
        }
        Ok(())
    }

    /// The window's title and the screens to start with, for a command that opens a window.
    pub fn screens(&self, context: &mut Context) -> Result<(&'static str, Vec<Box<dyn Screen>>)> {
        Ok(match &self.command {
            Some(Command::Tetris(args)) => ("Retrace: Tetris", games::tetris(args, context)),
            Some(Command::Cotris(args)) => ("Retrace: CoTris", games::cotris(args, context)),
            Some(Command::Adventure(args)) => ("Retrace: adventure", vec![args.screen(context)?]),
            Some(Command::Replay(args)) => (
                "Retrace: replay",
                vec![Box::new(Viewer::new(crate::replay::read(&args.file)?, context))],
            ),
            Some(Command::Calibrate) => {
                ("Retrace: calibration", vec![Box::new(Calibrate::default())])
            }
            _ => ("Retrace", vec![Box::new(Launcher::default())]),
        })
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn warn(message: &str) {
    let _ = writeln!(std::io::stderr(), "retrace: {message}");
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<std::io::Error>())
        .any(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
