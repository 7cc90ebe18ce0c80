//! `retrace hints`: packs a hint book, and calls its functions 50 to 53. The format and those
//! numbers are NextDAAD's. Where that would set the carry flag to report a failure, the command
//! fails.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, Subcommand};

use super::args::Options;
use super::warn::warn;
use crate::files::{self, FileKind, printable};
use crate::hints::{self, DEFAULT_KEY_SEED, Hints, Reading};

#[derive(Subcommand)]
pub enum HintsCommand {
    /// Pack a hint book
    Pack(PackArgs),
    /// Print a topic's next hint (function 50)
    Show {
        book: PathBuf,
        topic: u8,
        /// Print this level, and leave progress alone (flag 242)
        #[arg(long, value_name = "N", default_value_t = 0)]
        level: u8,
    },
    /// Print how many levels a topic has (function 51)
    Count { book: PathBuf, topic: u8 },
    /// Check that a book can be opened (function 52)
    Check { book: PathBuf },
    /// Forget which hints have been read (function 53)
    Reset { book: PathBuf },
}

#[derive(Args)]
pub struct PackArgs {
    #[arg(value_name = "HINTS.TXT")]
    pub source: PathBuf,
    #[arg(short, long, value_name = "GAME.HNT")]
    pub output: PathBuf,
    /// The seed of the scrambling, 0 to 255
    #[arg(long, value_name = "N", default_value_t = DEFAULT_KEY_SEED.into())]
    key_seed: u64,
    /// Read the source byte for byte, as NextDAAD does
    #[arg(long)]
    exact: bool,
}

impl HintsCommand {
    pub fn run(&self, options: &Options, out: &mut dyn Write) -> Result<()> {
        let open = |book: &Path| Hints::open(book, options.encoding, &options.store());
        match self {
            Self::Pack(args) => args.run(options, out)?,
            Self::Show { book, topic, level } => {
                let shown = open(book)?.show(*topic, *level);
                // A text that is cut short is both printed and a failure.
                if let Some(text) = shown.text {
                    writeln!(out, "{text}")?;
                }
                if let Some(failure) = shown.failure {
                    bail!("{}: {failure}", book.display());
                }
            }
            Self::Count { book, topic } => {
                // Function 51 never fails: a book that cannot be opened has no levels.
                let count = open(book).map_or(0, |hints| hints.book.count(*topic));
                writeln!(out, "{count}")?;
            }
            Self::Check { book } => {
                open(book)?;
            }
            Self::Reset { book } => {
                let mut hints = open(book)?;
                hints.progress.reset(&hints.book)?;
            }
        }
        Ok(())
    }
}

impl PackArgs {
    fn run(&self, options: &Options, out: &mut dyn Write) -> Result<()> {
        ensure!(
            !(self.exact && options.encoding.is_some()),
            "--exact reads the source as Latin-1, whatever --encoding says; leave one of them out"
        );
        let name = self.source.display();
        let mut source = files::read(&self.source, hints::SOURCE_LIMIT)?;
        let reading = if self.exact { Reading::Exact } else { Reading::Tolerant };
        if reading == Reading::Tolerant {
            source = hints::in_known_encoding(
                &source,
                &name,
                options.encoding,
                options.store().notices(),
            );
        }
        let packed =
            hints::pack(&source, reading, self.key_seed).with_context(|| name.to_string())?;
        for warning in &packed.warnings {
            warn(&format!("warning: {name}: {warning}"));
        }
        files::write(&self.output, FileKind::HINT_BOOK, &packed.bytes)?;
        let summary = format!(
            "{}: {} bytes, {} topics, key seed {}",
            self.output.display(),
            packed.bytes.len(),
            packed.topics,
            self.key_seed
        );
        Ok(writeln!(out, "{}", printable(&summary))?)
    }
}
