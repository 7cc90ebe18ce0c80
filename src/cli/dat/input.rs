//! The database that a `dat` command works on.

use std::path::Path;

use anyhow::{Context, Result};

use crate::adventure::Adventure;
use crate::adventure::database::{self, Faults, Found};
use crate::cli::warn::warn;
use crate::files::Encoding;

pub struct DatabaseFile<'a> {
    pub path: &'a Path,
    pub found: Found,
}

impl<'a> DatabaseFile<'a> {
    pub fn read(path: &'a Path, encoding: Option<Encoding>) -> Result<Self> {
        let found = database::read(path, encoding)?;
        if let Some(notice) = found.decoded.notice(path.display()) {
            warn(&notice);
        }
        Ok(Self { path, found })
    }

    pub fn text(&self) -> &str {
        self.found.decoded.text()
    }

    /// The game in `text`, which is this file's or was made from it.
    pub fn load(&self, text: &str) -> Result<Adventure> {
        let adventure = Adventure::from_text_in(text, &self.found.folder);
        self.warn_of_guessed_encodings();
        adventure.with_context(|| self.cannot_be_played())
    }

    /// All that can be made of this file, and all that is wrong with it.
    pub fn examine(&self) -> (Adventure, Faults) {
        let examined = Adventure::examine_in(self.text(), &self.found.folder);
        self.warn_of_guessed_encodings();
        examined
    }

    pub fn require_playable(&self, faults: &Faults) -> Result<()> {
        match faults.first_error() {
            Some(error) => Err(error.clone()).context(self.cannot_be_played()),
            None => Ok(()),
        }
    }

    /// For the files that the game has included.
    fn warn_of_guessed_encodings(&self) {
        for notice in self.found.folder.take_notices() {
            warn(&notice);
        }
    }

    fn cannot_be_played(&self) -> String {
        format!("{} cannot be played", self.path.display())
    }
}
