//! Games that have been copied into the store, for the launcher to list.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use super::book::BookSource;
use super::shelved::{Shelved, load, or_warn};
use crate::adventure::database;
use crate::adventure::window::require_latin;
use crate::files::{self, Encoding};
use crate::settings::{DataStore, require};

const SUFFIX: &str = ".GAM";

/// A copy of a game, which outlasts the file that it came from. Its fields are a stored format.
#[derive(Serialize, Deserialize)]
pub struct Installed {
    pub title: String,
    pub file_name: String,
    database: Vec<u8>,
    book: Option<Vec<u8>>,
}

impl Stored for Installed {
    const KIND: Kind = Kind(*b"ADVGAME ");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 9 << 20;

    fn validate(&self) -> Result<(), String> {
        require(!self.database.is_empty(), "an empty database")
    }
}

impl Installed {
    pub fn open(&self, store: &DataStore) -> Result<Shelved> {
        let adventure = load(
            &files::decode(&self.database, None),
            &database::Folder::default(),
            &self.title,
            store.notices(),
        )?;
        let Some(book) = &self.book else { return Ok(Shelved::with_book(adventure, None, store)) };
        let book = BookSource::Archived(book).bytes(None, store.notices())?;
        Ok(Shelved::with_book(adventure, Some(&book), store))
    }
}

/// Returns the game's title, and the file name of another edition of it that this one replaced.
pub fn install(
    path: &Path,
    named_book: Option<&Path>,
    encoding: Option<Encoding>,
    store: &DataStore,
) -> Result<(String, Option<String>)> {
    let notices = store.notices();
    let found = database::read(path, encoding)?;
    let adventure = load(&found.decoded, &found.folder, &path.display().to_string(), notices)?;
    require_latin(&adventure).with_context(|| path.display().to_string())?;
    let mut book = None;
    if let Some(source) = BookSource::find(named_book, path, &found) {
        let bytes = source.bytes(encoding, notices)?;
        if or_warn(source.check(&bytes), notices).is_some() {
            book = Some(bytes);
        }
    }
    let game = Installed {
        title: adventure.title().to_owned(),
        file_name: path.file_name().unwrap_or_default().display().to_string(),
        // The copy must read rightly later, when no encoding is named.
        database: if encoding.is_some() { found.decoded.to_marked_utf_8() } else { found.bytes },
        book,
    };
    let stored_as = adventure.file_stem() + SUFFIX;
    let replaced = store.load::<Installed>(&stored_as).filter(|old| old.database != game.database);
    ensure!(
        store.is_lasting() && store.save(&stored_as, &game),
        "the game was not installed; name a folder that can be written with --data-dir"
    );
    Ok((game.title, replaced.map(|old| old.file_name)))
}

/// All the installed games, in the order of their titles.
pub fn installed(store: &DataStore) -> Vec<Installed> {
    let mut names = store.names();
    names.retain(|name| name.ends_with(SUFFIX));
    let mut games: Vec<Installed> = names.iter().filter_map(|name| store.load(name)).collect();
    games.sort_by(|a, b| a.title.cmp(&b.title));
    games
}
