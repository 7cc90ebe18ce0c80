//! Where games and their hint books come from: the bundled one, files, and those installed.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use super::Adventure;
use super::database::{self, Family, Found};
use crate::files::{self, Decoded, Encoding};
use crate::hints::{self, Hints, Progress};
use crate::settings::{DataStore, Notices, require};

const BUNDLED_GAME: &[u8] = include_bytes!("../../adventures/GAME.DAT");
const BUNDLED_HINTS: &[u8] = include_bytes!("../../adventures/HINTS.TXT");
const CAVE_HINTS: &[u8] = include_bytes!("../../adventures/colossal-cave/HINTS.TXT");
const INSTALLED_SUFFIX: &str = ".GAM";

/// A game with its hint book, if it has one.
pub struct Shelved {
    pub adventure: Adventure,
    pub hints: Option<Hints>,
    /// The rules know when each of the book's topics applies.
    pub hints_go_by_rules: bool,
}

impl Shelved {
    /// A book that is no file keeps its progress in the data folder.
    fn with_book(adventure: Adventure, book: Option<&[u8]>, store: &DataStore) -> Self {
        let takes_cave_book = book.is_none() && adventure.database.family == Family::Woods350;
        let (book, owner) = if takes_cave_book {
            (Some(CAVE_HINTS), "CAVE".to_owned())
        } else {
            (book, adventure.file_stem())
        };
        let progress =
            Progress::in_files(store.folder().map(|path| path.join(format!("{owner}.HPR"))), None);
        let hints = book.and_then(|book| or_warn(Hints::new(book, progress), store.notices()));
        Self { hints_go_by_rules: takes_cave_book || adventure.declares_topics(), adventure, hints }
    }

    /// Puts the book at `path` in place of any other. A broken one costs the hints and nothing else.
    pub fn use_book(&mut self, path: &Path, encoding: Option<Encoding>, store: &DataStore) {
        if let Some(hints) = or_warn(Hints::open(path, encoding, store), store.notices()) {
            (self.hints, self.hints_go_by_rules) = (Some(hints), self.adventure.declares_topics());
        }
    }
}

fn or_warn(hints: Result<Hints>, notices: &Notices) -> Option<Hints> {
    hints
        .map_err(|error| notices.warn(&format!("{error:#}. Play goes on without that hint book.")))
        .ok()
}

impl Adventure {
    /// What this game's files in the data folder start with.
    pub(super) fn file_stem(&self) -> String {
        format!("ADV-{:08X}", crc32fast::hash(self.identity().as_bytes()))
    }

    fn declares_topics(&self) -> bool {
        self.script.as_ref().is_some_and(|script| !script.topics.is_empty())
    }

    /// The hint book in the folder of the database at `path`, if there is one.
    pub fn book_beside(path: &Path) -> Option<PathBuf> {
        database::BOOK_NAMES
            .into_iter()
            .filter_map(|name| hints::beside(path, name))
            .find(|book| book.is_file())
    }
}

pub fn bundled(store: &DataStore) -> Shelved {
    Shelved::with_book(
        Adventure::load(BUNDLED_GAME).expect("the tests play the bundled game"),
        Some(BUNDLED_HINTS),
        store,
    )
}

/// The game at `path`. What is found with it has bytes that read rightly with no encoding named.
fn load(path: &Path, encoding: Option<Encoding>, notices: &Notices) -> Result<(Adventure, Found)> {
    let mut found = database::read(path, encoding)?;
    let adventure = from_decoded(&found.decoded, &path.display().to_string(), notices)?;
    if encoding.is_some() {
        found.bytes = found.decoded.to_marked_utf_8();
    }
    if let Some(book) = &mut found.book {
        *book = hints::in_known_encoding(book, "The hint book", encoding, notices);
    }
    Ok((adventure, found))
}

fn from_decoded(decoded: &Decoded, name: &str, notices: &Notices) -> Result<Adventure> {
    if let Some(notice) = decoded.notice(name) {
        notices.warn(&notice);
    }
    Adventure::from_text(decoded.text()).with_context(|| format!("{name} cannot be played"))
}

pub fn open(path: &Path, encoding: Option<Encoding>, store: &DataStore) -> Result<Shelved> {
    let (adventure, found) = load(path, encoding, store.notices())?;
    let mut shelved = Shelved::with_book(adventure, found.book.as_deref(), store);
    if let Some(book) = Adventure::book_beside(path).filter(|_| found.book.is_none()) {
        shelved.use_book(&book, encoding, store);
    }
    Ok(shelved)
}

/// A copy of a game in the data folder, which outlasts the file that it came from.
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
        let adventure =
            from_decoded(&files::decode(&self.database, None), &self.title, store.notices())?;
        Ok(Shelved::with_book(adventure, self.book.as_deref(), store))
    }
}

/// Returns the game's title, and the file name of another edition of it that this one replaced.
pub fn install(
    path: &Path,
    book: Option<&Path>,
    encoding: Option<Encoding>,
    store: &DataStore,
) -> Result<(String, Option<String>)> {
    let (adventure, Found { bytes: database, book: archived_book, .. }) =
        load(path, encoding, store.notices())?;
    super::window::require_latin(&adventure).with_context(|| path.display().to_string())?;
    let beside = Adventure::book_beside(path).filter(|_| archived_book.is_none());
    let (source, book) = match book.or(beside.as_deref()) {
        Some(book) => {
            let bytes = files::read(book, hints::SOURCE_LIMIT)?;
            (
                book,
                Some(hints::in_known_encoding(&bytes, book.display(), encoding, store.notices())),
            )
        }
        None => (path, archived_book),
    };
    let book = book.filter(|bytes| {
        let hints = Hints::new(bytes, Progress::default());
        or_warn(hints.with_context(|| source.display().to_string()), store.notices()).is_some()
    });
    let file_name = path.file_name().unwrap_or_default().display().to_string();
    let game = Installed { title: adventure.title().to_owned(), file_name, database, book };
    let stored_as = adventure.file_stem() + INSTALLED_SUFFIX;
    let replaced = store.load::<Installed>(&stored_as).filter(|old| old.database != game.database);
    ensure!(
        store.folder().is_some() && store.save(&stored_as, &game),
        "the game was not installed; name a folder that can be written with --data-dir"
    );
    Ok((game.title, replaced.map(|old| old.file_name)))
}

pub fn installed(store: &DataStore) -> Vec<Installed> {
    let mut games: Vec<Installed> = store
        .names()
        .iter()
        .filter(|name| name.ends_with(INSTALLED_SUFFIX))
        .filter_map(|name| store.load(name))
        .collect();
    games.sort_by(|a, b| a.title.cmp(&b.title));
    games
}
