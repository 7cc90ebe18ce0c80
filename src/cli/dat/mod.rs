//! `retrace dat`: the tools for databases.

mod check;
mod input;
mod pack;
mod picture;
mod rewrite;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Subcommand, ValueEnum};

use super::args::Options;
use crate::adventure::database::Dialect;
use crate::adventure::story::language::ENGLISH_SOURCES;
use input::DatabaseFile;

#[derive(Subcommand)]
pub enum DatCommand {
    /// Report a database's dialect, rules, counts and faults
    Check {
        file: PathBuf,
        /// Report as JSON
        #[arg(long)]
        json: bool,
        /// Check hint topics against this book [default: the one beside FILE]
        #[arg(long, value_name = "BOOK")]
        hints: Option<PathBuf>,
    },
    /// Number the text lines that lack a number, and remove those that hold no text
    Fix {
        file: PathBuf,
        /// Write here, instead of in place with a copy kept as FILE.bak
        #[arg(short, long, value_name = "OUT")]
        output: Option<PathBuf>,
    },
    /// Rewrite a database in another dialect
    Convert {
        file: PathBuf,
        #[arg(long, ignore_case = true)]
        to: DialectName,
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
    },
    /// Print a database's map as Graphviz DOT
    Map { file: PathBuf },
    /// Pack a game with its hints, pictures and scores into one ZIP file
    Pack {
        file: PathBuf,
        /// [default: the game's name with .zip, beside FILE]
        #[arg(short, long, value_name = "OUT")]
        output: Option<PathBuf>,
        /// Pack this hint book [default: the one beside FILE]
        #[arg(long, value_name = "BOOK")]
        hints: Option<PathBuf>,
    },
    /// Print every built-in word and reply, ready to be replaced or translated
    Replies,
    /// Paint one of a game's scenes to a PNG file
    Picture(picture::PictureCommand),
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DialectName {
    Tab,
    Comma,
    Fixed,
}

impl DatCommand {
    pub fn run(&self, options: &Options, out: &mut dyn Write) -> Result<()> {
        let read = |file| DatabaseFile::read(file, options.encoding);
        match self {
            Self::Check { file, json, hints } => {
                let file = read(file)?;
                let report = check::Report::of(&file, hints.as_deref(), options.encoding);
                report.print(*json, out)
            }
            Self::Fix { file, output } => {
                rewrite::fix(&read(file)?, output.as_deref().unwrap_or(file), out)
            }
            Self::Convert { file, to, output } => {
                rewrite::convert(&read(file)?, to.dialect(), output, out)
            }
            Self::Map { file } => {
                let file = read(file)?;
                let adventure = file.load(file.text())?;
                Ok(out.write_all(adventure.to_dot().as_bytes())?)
            }
            Self::Pack { file, output, hints } => {
                pack::pack(&read(file)?, hints.as_deref(), output.as_deref(), options.encoding, out)
            }
            Self::Replies => Ok(out.write_all(ENGLISH_SOURCES.join("\n").as_bytes())?),
            Self::Picture(command) => command.run(options.encoding, out),
        }
    }
}

impl DialectName {
    fn dialect(self) -> Dialect {
        match self {
            Self::Tab => Dialect::Tab,
            Self::Comma => Dialect::Comma,
            Self::Fixed => Dialect::Fixed,
        }
    }
}
