//! The command line's grammar.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use retrace_hal::host::Size;

use super::adventure::AdventureArgs;
use super::bench::BenchArgs;
use super::dat::DatCommand;
use super::hints::HintsCommand;
use super::replay::ReplayArgs;

const LARGEST_WINDOW: usize = 8192;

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

#[derive(Args, Clone)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// Turn screen fades off for this run (also /f)
    #[arg(short = 'f', long, global = true, overrides_with = "fade")]
    pub no_fade: bool,
    /// Turn screen fades on for this run
    #[arg(long, global = true, overrides_with = "no_fade")]
    pub fade: bool,
    /// Fix the random numbers
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Keep settings, scores, saves and replays here [default: $RETRACE_DATA_DIR, or your own data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The window's size, such as 1280x960
    #[arg(long, global = true, value_name = "WxH", value_parser = size)]
    pub size: Option<Size>,
    /// Fill the screen
    #[arg(long, global = true)]
    pub fullscreen: bool,
    /// Play no sound
    #[arg(long, global = true)]
    pub mute: bool,
    /// Replace the game's colours with a raw, JASC, GIMP, hex, RIFF or Adobe palette
    #[arg(long, global = true, value_name = "FILE")]
    pub palette: Option<PathBuf>,
    /// Run with no window, from a script of keys and waits (- for standard input)
    #[arg(long, global = true, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Write the speaker's output to a WAV file
    #[arg(long, global = true, value_name = "FILE")]
    pub wav: Option<PathBuf>,
    /// Write the last block game's replay to a file
    #[arg(long, global = true, value_name = "FILE")]
    pub record: Option<PathBuf>,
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
    /// Watch, verify or export a replay
    Replay(ReplayArgs),
    /// Check, repair, convert or map an adventure's database
    #[command(subcommand)]
    Dat(DatCommand),
    /// Pack or read a hint book
    #[command(subcommand)]
    Hints(HintsCommand),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Manual,
}

#[derive(Args)]
pub struct TetrisArgs {
    /// Start a game at once
    #[arg(long)]
    pub play: bool,
    /// Have the computer play one game
    #[arg(long, conflicts_with = "play")]
    pub demo: bool,
    /// A: most lines. B: fastest 25 lines. C: best score in 25 lines
    #[arg(long, ignore_case = true)]
    pub game: Option<GameName>,
    /// The starting level
    #[arg(long, value_name = "0-9", value_parser = value_parser!(u8).range(0..=9))]
    pub level: Option<u8>,
    /// The obstacle height
    #[arg(long, value_name = "0-9", value_parser = value_parser!(u8).range(0..=9))]
    pub height: Option<u8>,
    /// Whether Down hurries a piece or drops it
    #[arg(long, ignore_case = true)]
    pub drops: Option<DropsName>,
    /// The block set
    #[arg(long, ignore_case = true)]
    pub blocks: Option<BlocksName>,
    /// The clearing sequence
    #[arg(long, ignore_case = true)]
    pub clear: Option<ClearName>,
}

#[derive(Args)]
#[group(multiple = false)]
pub struct CotrisArgs {
    /// Start a game at once
    #[arg(long)]
    pub play: bool,
    /// Continue the saved game
    #[arg(long)]
    pub load: bool,
    /// Have the computer play one game
    #[arg(long)]
    pub demo: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum GameName {
    A,
    B,
    C,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum DropsName {
    Normal,
    Quick,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum BlocksName {
    Squares,
    Circles,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ClearName {
    Disintegrate,
    Explode,
    Shrink1,
    Shrink2,
}

fn size(text: &str) -> Result<Size, String> {
    let side =
        |side: &str| side.trim().parse().ok().filter(|side| (1..=LARGEST_WINDOW).contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(Size { width: side(width)?, height: side(height)? }));
    size.ok_or(format!("give a width and a height from 1 to {LARGEST_WINDOW}, such as 1280x960"))
}

impl Cli {
    /// Parses a command line, or ends the program with status 2. Of the words that start with `/`,
    /// two are DOS's switches and the rest are paths.
    pub fn from_words(words: impl Iterator<Item = OsString>) -> Self {
        let mut words: Vec<OsString> = words.collect();
        let options = words.iter().position(|word| word == "--").unwrap_or(words.len());
        let mut last_word_on_fades = None;
        for word in &mut words[..options] {
            match word.to_str() {
                Some("/f" | "/F" | "-f" | "--no-fade") => {
                    (*word, last_word_on_fades) = ("--no-fade".into(), Some(false))
                }
                Some("--fade") => last_word_on_fades = Some(true),
                Some("/?") => *word = "--help".into(),
                _ => {}
            }
        }
        // clap lets one flag override another only on the same side of the subcommand.
        let mut cli = Self::parse_from(words);
        cli.options.no_fade &= last_word_on_fades != Some(true);
        cli
    }
}
