//! Arguments and subcommands. No rules, and no drawing.

mod adventure;
mod args;
mod beep;
mod bench;
mod command;
mod dat;
mod games;
mod hints;
mod host;
mod launch;
mod link;
mod manual;
mod music;
mod replay;
mod scores;
mod transfer;
mod warn;
#[cfg_attr(not(feature = "window"), path = "no_window.rs")]
mod window;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::files::{self, FileKind, is_closed_pipe};
pub use command::Cli;
use command::Command;
use hints::HintsCommand;
use warn::warn;

/// The whole program.
pub fn main() -> ExitCode {
    let mut cli = Cli::from_words(std::env::args_os());
    cli.options.heed_environment();
    match run(&cli, &mut std::io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has had all that it wants, as in `retrace scores | head`.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            warn(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Carries out a command. One that shows no screens prints to `out`.
pub fn run(cli: &Cli, out: &mut dyn Write) -> Result<()> {
    protect_files(cli)?;
    let options = &cli.options;
    match &cli.command {
        Some(Command::Scores { json }) => scores::run(options, *json, out),
        Some(Command::Export { file }) => transfer::export(file, options, out),
        Some(Command::Import { file }) => transfer::import(file, options, out),
        Some(Command::Beep { tune }) => beep::run(options, tune),
        Some(Command::Music(args)) => args.run(options, out),
        Some(Command::Bench(args)) => args.run(options, out),
        Some(Command::Completions { shell }) => manual::completions(*shell, out),
        Some(Command::Manual) => manual::page(out),
        Some(Command::Replay(args)) if args.verify || args.gif.is_some() => {
            args.run_without_window(options, out)
        }
        Some(Command::Dat(command)) => command.run(options, out),
        Some(Command::Hints(command)) => command.run(options, out),
        Some(Command::Adventure(args)) if args.needs_no_window() => {
            args.run_without_window(options, out)
        }
        _ => launch::run(cli),
    }
}

/// Refuses to write over a file that the same command reads or writes.
fn protect_files(cli: &Cli) -> Result<()> {
    let options = &cli.options;
    let mut inputs: Vec<&PathBuf> = options.script.iter().chain(&options.palette).collect();
    let mut outputs: Vec<&PathBuf> = options.wav.iter().chain(&options.record).collect();
    match &cli.command {
        Some(Command::Adventure(args)) => inputs.extend(args.file.iter().chain(&args.hints)),
        Some(Command::Replay(args)) => {
            inputs.push(&args.file);
            outputs.extend(&args.gif);
        }
        Some(Command::Music(args)) => {
            inputs.extend(args.name.iter().chain(&args.registers));
            outputs.extend(&args.vgm);
        }
        Some(Command::Hints(HintsCommand::Pack(args))) => {
            inputs.push(&args.source);
            outputs.push(&args.output);
        }
        _ => {}
    }
    // A replay is written only when the game is over, which would be too late to refuse.
    if let Some(path) = &options.record {
        FileKind::REPLAY.check_may_replace(path)?;
    }
    while let Some(output) = outputs.pop() {
        ensure!(
            !outputs.iter().any(|other| files::are_the_same(other, output)),
            "{} is named for two outputs; give each a file of its own",
            output.display()
        );
        ensure!(
            !inputs.iter().any(|input| files::are_the_same(input, output)),
            "{} is to be read, and would be overwritten; name another file to write",
            output.display()
        );
    }
    Ok(())
}
