//! The command line's grammar.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::adventure::AdventureArgs;
use super::args::Options;
use super::bench::BenchArgs;
use super::dat::DatCommand;
use super::games::{CotrisArgs, TetrisArgs};
use super::hints::HintsCommand;
use super::music::MusicArgs;
use super::replay::ReplayArgs;
use crate::files::{is_unprintable, printable};

/// Tetris, CoTris and text adventures on a small emulated 1994 PC. With no command, opens the launcher.
#[derive(Parser)]
#[command(
    name = "retrace",
    version,
    args_override_self = true,
    after_help = "As under DOS, /f is --no-fade and /? is --help."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play Tetris 1.1
    Tetris(TetrisArgs),
    /// Play CoTris
    Cotris(CotrisArgs),
    /// Play the bundled adventure, or a Crowther and Woods database
    Adventure(AdventureArgs),
    /// Calibrate a joystick or gamepad
    Calibrate,
    /// Measure the render loop
    Bench(BenchArgs),
    /// Print the high-score tables and the folder that holds them
    Scores {
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Play a tune on the PC speaker, with no window
    Beep {
        /// The tune in GW-BASIC's PLAY language, such as "T180 O2 L8 CEG>C" [default: BASIC's BEEP]
        tune: Vec<String>,
    },
    /// List the music, or play or export one piece, with no window
    Music(MusicArgs),
    /// Watch, verify or export a replay
    Replay(ReplayArgs),
    /// Check, pack, repair, convert or map an adventure
    #[command(subcommand)]
    Dat(DatCommand),
    /// Pack or read a hint book
    #[command(subcommand)]
    Hints(HintsCommand),
    /// Write all saves, scores, settings and replays to a zip, for a browser or another computer
    Export { file: PathBuf },
    /// Add an export, or a zipped data folder, to what is here; nothing here is lost
    Import { file: PathBuf },
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Manual,
}

impl Cli {
    /// Parses a command line, or ends the program with status 2.
    pub fn from_words(words: impl Iterator<Item = OsString>) -> Self {
        let mut words: Vec<OsString> = words.collect();
        let end_of_options = words.iter().position(|word| word == "--").unwrap_or(words.len());
        let options = &mut words[..end_of_options];
        translate_dos_switches(options);
        // clap lets one flag override another only on the same side of the subcommand.
        let is_about_fades =
            |word: &&OsString| matches!(word.to_str(), Some("-f" | "--no-fade" | "--fade"));
        let ends_with_fades_on =
            options.iter().rfind(is_about_fades).is_some_and(|word| word == "--fade");
        let mut cli = Self::try_parse_from(words).unwrap_or_else(|error| exit_with(&error));
        if ends_with_fades_on {
            cli.options.no_fade = false;
        }
        cli
    }
}

/// Prints help, or what is wrong with the arguments, and ends the program.
fn exit_with(error: &clap::Error) -> ! {
    // clap repeats a wrong word as it was given, control codes and all. Those cannot be told from
    // clap's own colours, so such a message is printed with neither.
    let has_unsafe_word =
        std::env::args_os().any(|word| word.to_string_lossy().contains(is_unprintable));
    if has_unsafe_word && error.use_stderr() {
        let _ = write!(std::io::stderr(), "{}", printable(&error.render().to_string()));
        std::process::exit(error.exit_code());
    }
    error.exit()
}

/// Of the words that start with `/`, these are DOS's switches and the rest are paths.
fn translate_dos_switches(words: &mut [OsString]) {
    for word in words {
        match word.to_str() {
            Some("/f" | "/F") => *word = "--no-fade".into(),
            Some("/?") => *word = "--help".into(),
            _ => {}
        }
    }
}
