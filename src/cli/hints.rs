//! `retrace hints`: the packer, and functions 50 to 53. A set carry flag is a failure.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Subcommand;

use super::args::Options;
use crate::files::{self, printable};
use crate::hints::{self, DEFAULT_KEY_SEED, Hints, Reading};

#[derive(Subcommand)]
pub enum HintsCommand {
    /// Pack a hint book
    Pack {
        #[arg(value_name = "HINTS.TXT")]
        source: PathBuf,
        #[arg(short, long, value_name = "GAME.HNT")]
        output: PathBuf,
        /// The seed of the scrambling, 0 to 255
        #[arg(long, value_name = "N", default_value_t = DEFAULT_KEY_SEED.into())]
        key_seed: u64,
        /// Read the source byte for byte, as NextDAAD does
        #[arg(long)]
        exact: bool,
    },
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

impl HintsCommand {
    pub fn run(&self, options: &Options, out: &mut dyn Write) -> Result<()> {
        let open = |book: &Path| Hints::open(book, &options.store());
        match self {
            Self::Pack { source, output, key_seed, exact } => pack(
                source,
                output,
                *key_seed,
                if *exact { Reading::Exact } else { Reading::Tolerant },
                out,
            ),
            Self::Show { book, topic, level } => {
                let shown = open(book)?.show(*topic, *level);
                shown.text.map_or(Ok(()), |text| writeln!(out, "{text}"))?;
                shown
                    .failure
                    .map_or(Ok(()), |failure| Err(anyhow!("{}: {failure}", book.display())))
            }
            Self::Count { book, topic } => {
                Ok(writeln!(out, "{}", open(book).map_or(0, |hints| hints.book.count(*topic)))?)
            }
            Self::Check { book } => open(book).map(drop),
            Self::Reset { book } => {
                open(book).and_then(|mut hints| hints.progress.reset(&hints.book))
            }
        }
    }
}

fn pack(
    source: &Path,
    output: &Path,
    key_seed: u64,
    reading: Reading,
    out: &mut dyn Write,
) -> Result<()> {
    let packed = hints::pack(&files::read(source, hints::SOURCE_LIMIT)?, reading, key_seed)
        .with_context(|| source.display().to_string())?;
    for warning in &packed.warnings {
        super::warn(&printable(&format!("warning: {}: {warning}", source.display())));
    }
    files::write(output, &packed.bytes)?;
    Ok(writeln!(
        out,
        "{}: {} bytes, {} topics, key seed {key_seed}",
        printable(&output.display().to_string()),
        packed.bytes.len(),
        packed.topics
    )?)
}
