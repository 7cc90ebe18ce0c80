//! `retrace adventure`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use clap::Args;

use super::args::Options;
use crate::adventure::{self, PlayOptions, Session, terminal};
use crate::files::printable;
use crate::settings::{DataStore, Seed};
use crate::ui::{Context, Screen};

#[derive(Args)]
pub struct AdventureArgs {
    /// A database, or a zip or tar.gz archive that holds one [default: the bundled game]
    pub file: Option<PathBuf>,
    /// Play in the terminal
    #[arg(long)]
    pub text: bool,
    /// Turn every added command off
    #[arg(long)]
    pub classic: bool,
    /// Use this hint book, packed or as source
    #[arg(long, value_name = "BOOK")]
    pub hints: Option<PathBuf>,
    /// Add FILE to the launcher, and do not play it
    #[arg(long, requires = "file")]
    pub install: bool,
    /// Print each message's number, each random draw and the generator's state, in place of the texts
    #[arg(long, requires = "text")]
    pub trace: bool,
}

impl AdventureArgs {
    pub fn screen(&self, options: &Options, context: &mut Context) -> Result<Box<dyn Screen>> {
        let session = self.session(options, context.next_seed(), &context.store)?;
        let screen = adventure::screens(session, context);
        match &self.file {
            Some(path) => screen.with_context(|| path.display().to_string()),
            None => screen,
        }
    }

    /// Installs the game, or plays it in the terminal.
    pub fn run_without_window(&self, options: &Options, out: &mut dyn Write) -> Result<()> {
        match &self.file {
            Some(path) if self.install => self.install(path, options, out),
            _ => {
                let store = options.store();
                let session = self.session(options, options.seed(), &store)?;
                terminal::play(session, options.encoding, &store)
            }
        }
    }

    fn session(&self, options: &Options, seed: Seed, store: &DataStore) -> Result<Session> {
        let mut shelved = match &self.file {
            Some(path) => adventure::open(path, options.encoding, store)?,
            None => adventure::bundled(store),
        };
        if let Some(book) = &self.hints {
            shelved.use_book(book, options.encoding, store);
        }
        let play = PlayOptions { classic: self.classic, attended: false, trace: self.trace };
        Ok(Session::new(shelved, seed, play))
    }

    fn install(&self, path: &Path, options: &Options, out: &mut dyn Write) -> Result<()> {
        let book = self.hints.as_deref();
        let (title, replaced) = adventure::install(path, book, options.encoding, &options.store())?;
        let mut report = format!("{title} is now on the launcher, under Adventures.");
        if let Some(file) = replaced {
            report += &format!(" It replaces the edition from {file}, and takes its saves.");
        }
        Ok(writeln!(out, "{}", printable(&report))?)
    }
}
