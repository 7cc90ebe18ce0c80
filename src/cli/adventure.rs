//! `retrace adventure`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use clap::Args;

use super::args::Options;
use crate::adventure::{self, PlayOptions, Session, Shelved, terminal};
use crate::files::printable;
use crate::settings::{DataStore, Seed};
use crate::ui::{Context, Screen};

#[derive(Args)]
pub struct AdventureArgs {
    /// A game, a zip or tar.gz archive that holds one, or an installed game's title [default: the bundled game]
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
    /// List the installed games
    #[arg(long, conflicts_with_all = ["file", "install", "uninstall"])]
    pub list: bool,
    /// Remove the installed game whose title is FILE; its saves stay
    #[arg(long, requires = "file", conflicts_with = "install")]
    pub uninstall: bool,
    /// Add the DEBUG commands, which jump to a room, show flags and trace rules
    #[arg(long)]
    pub debug: bool,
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

    pub fn needs_no_window(&self) -> bool {
        self.text || self.install || self.list || self.uninstall
    }

    /// Manages the installed games, or plays in the terminal.
    pub fn run_without_window(&self, options: &Options, out: &mut dyn Write) -> Result<()> {
        match &self.file {
            Some(path) if self.install => self.install(path, options, out),
            Some(title) if self.uninstall => {
                let title = adventure::uninstall(&title.to_string_lossy(), &options.store())?;
                Ok(writeln!(out, "{} is uninstalled. Its saves are kept.", printable(&title))?)
            }
            _ if self.list => list(&options.store(), out),
            _ => {
                let store = options.store();
                let session = self.session(options, options.seed(), &store)?;
                terminal::play(session, options.encoding, &store)
            }
        }
    }

    fn session(&self, options: &Options, seed: Seed, store: &DataStore) -> Result<Session> {
        let mut shelved = match &self.file {
            Some(path) => open(path, options, store)?,
            None => adventure::bundled(store),
        };
        if let Some(book) = &self.hints {
            shelved.use_book(book, options.encoding, store);
        }
        let has_rules = shelved.adventure.script.is_some();
        ensure!(has_rules || !self.debug, "--debug is for games in the authors' language");
        shelved.adventure.is_debugged = self.debug;
        let play = PlayOptions { classic: self.classic, attended: false, trace: self.trace };
        Ok(Session::new(shelved, seed, play))
    }

    fn install(&self, path: &Path, options: &Options, out: &mut dyn Write) -> Result<()> {
        let book = self.hints.as_deref();
        let report = adventure::install(path, book, options.encoding, &options.store())?.report();
        Ok(writeln!(out, "{}", printable(&report))?)
    }
}

/// The game at `path` or, if there is no such file, the one that has it for a title.
fn open(path: &Path, options: &Options, store: &DataStore) -> Result<Shelved> {
    if !path.exists() {
        let title = path.to_string_lossy();
        if let Some(game) = adventure::find_installed(&title, store)? {
            return game.open(store);
        }
        let bundled = adventure::bundled(store);
        if bundled.adventure.title().eq_ignore_ascii_case(&title) {
            return Ok(bundled);
        }
        if may_be_a_title(path) {
            let advice = adventure::no_such_title(&title, Some(bundled.adventure.title()), store);
            bail!("there is no such file, and {advice}");
        }
    }
    adventure::open(path, options.encoding, store)
}

/// A folder or an extension shows that a file was meant. What follows the stop in "Dr. Loaf" is none.
fn may_be_a_title(path: &Path) -> bool {
    let has_folder = path.components().count() > 1;
    let has_extension = path.extension().is_some_and(|extension| {
        !extension.is_empty() && !extension.to_string_lossy().contains(' ')
    });
    !has_folder && !has_extension
}

fn list(store: &DataStore, out: &mut dyn Write) -> Result<()> {
    let games = adventure::installed(store);
    if games.is_empty() {
        writeln!(out, "No game is installed. `retrace adventure --install FILE` adds one.")?;
    }
    for game in games {
        let line = format!("{} (from {})", game.credit(), game.file_name);
        writeln!(out, "{}", printable(&line.replace('\n', " ")))?;
    }
    Ok(())
}
