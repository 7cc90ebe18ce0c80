//! Finds the hint book that goes with a database.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::adventure::database::{BOOK_NAMES, Found};
use crate::files::{self, Encoding};
use crate::hints::{self, Hints, Progress};
use crate::settings::Notices;

/// Where a database's hint book is.
pub enum BookSource<'a> {
    File(PathBuf),
    /// In memory. Messages call it `name`.
    Held {
        name: &'a str,
        bytes: &'a [u8],
    },
}

impl<'a> BookSource<'a> {
    /// In the same archive or installed game as the database.
    pub fn archived(bytes: &'a [u8]) -> Self {
        Self::Held { name: "The hint book", bytes }
    }

    /// The book that was `named`, or else the one in the archive, or else the one beside
    /// `database`.
    pub fn find(named: Option<&Path>, database: &Path, found: &'a Found) -> Option<Self> {
        if let Some(path) = named {
            return Some(Self::File(path.to_owned()));
        }
        if let Some(bytes) = &found.book {
            return Some(Self::archived(bytes));
        }
        let mut beside = BOOK_NAMES.iter().filter_map(|name| hints::beside(database, name));
        beside.find(|book| book.is_file()).map(Self::File)
    }

    /// The book's bytes, in a form that reads rightly with no encoding named.
    pub fn bytes(&self, encoding: Option<Encoding>, notices: &Notices) -> Result<Vec<u8>> {
        let bytes = match self {
            Self::File(path) => files::read(path, hints::SOURCE_LIMIT)?,
            Self::Held { bytes, .. } => {
                files::read_from(*bytes, hints::SOURCE_LIMIT).with_context(|| self.name())?
            }
        };
        Ok(hints::in_known_encoding(&bytes, self.name(), encoding, notices))
    }

    /// Opens the book's `bytes` to check them. No progress is kept.
    pub fn check(&self, bytes: &[u8]) -> Result<Hints> {
        Hints::new(bytes, Progress::default()).with_context(|| self.name())
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Held { name, .. } => (*name).to_owned(),
        }
    }
}
