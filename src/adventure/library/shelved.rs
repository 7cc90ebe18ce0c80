//! A game made ready to play with its hint book: the bundled one, or one from a file.

use std::path::Path;

use anyhow::{Context, Result};

use super::book::BookSource;
use crate::adventure::Adventure;
use crate::adventure::database::{self, Family, Folder};
use crate::files::{Decoded, Encoding};
use crate::hints::{Hints, Progress, ProgressFile};
use crate::settings::{DataStore, Notices};

const BUNDLED_HINTS: &[u8] = include_bytes!("../../../adventures/HINTS.TXT");
const CAVE_HINTS: &[u8] = include_bytes!("../../../adventures/colossal-cave/HINTS.TXT");
/// Every edition of Colossal Cave shares this record of the hints read.
const CAVE_PROGRESS: &str = "CAVE.HPR";

/// A game with its hint book, if it has one.
pub struct Shelved {
    pub adventure: Adventure,
    pub hints: Option<Hints>,
    /// The rules know when each of the book's topics applies.
    pub hints_go_by_rules: bool,
}

impl Shelved {
    /// `book` is no file, so its progress is kept in the store. Colossal Cave has one built in.
    pub(super) fn with_book(adventure: Adventure, book: Option<&[u8]>, store: &DataStore) -> Self {
        let open = |book: &[u8], name: String| {
            let progress = Progress::in_files(ProgressFile { store: store.clone(), name }, None);
            or_warn(Hints::new(book, progress), store.notices())
        };
        if book.is_none() && adventure.database.family == Family::Woods350 {
            let hints = open(CAVE_HINTS, CAVE_PROGRESS.to_owned());
            return Self { adventure, hints, hints_go_by_rules: true };
        }
        Self {
            hints: book.and_then(|book| open(book, adventure.file_stem() + ".HPR")),
            hints_go_by_rules: adventure.declares_topics(),
            adventure,
        }
    }

    /// Puts the book at `path` in place of any other. A broken one costs the hints and nothing
    /// else.
    pub fn use_book(&mut self, path: &Path, encoding: Option<Encoding>, store: &DataStore) {
        self.use_hints(Hints::open(path, encoding, store), store.notices());
    }

    /// The same for a book that is no file.
    pub fn use_held_book(&mut self, book: &[u8], store: &DataStore) {
        self.use_hints(Hints::held(book, store), store.notices());
    }

    fn use_hints(&mut self, opened: Result<Hints>, notices: &Notices) {
        if let Some(hints) = or_warn(opened, notices) {
            self.hints = Some(hints);
            self.hints_go_by_rules = self.adventure.declares_topics();
        }
    }
}

impl Adventure {
    /// What the names of this game's files in the store start with.
    pub(in crate::adventure) fn file_stem(&self) -> String {
        format!("ADV-{:08X}", crc32fast::hash(self.identity().as_bytes()))
    }

    pub(in crate::adventure) fn declares_topics(&self) -> bool {
        self.script.as_ref().is_some_and(|script| !script.topics.is_empty())
    }
}

pub fn bundled(store: &DataStore) -> Shelved {
    Shelved::with_book(Adventure::bundled(), Some(BUNDLED_HINTS), store)
}

/// The game in the database or archive at `path`.
pub fn open(path: &Path, encoding: Option<Encoding>, store: &DataStore) -> Result<Shelved> {
    let found = database::read(path, encoding)?;
    let adventure =
        load(&found.decoded, &found.folder, &path.display().to_string(), store.notices())?;
    Ok(match BookSource::find(None, path, &found) {
        Some(BookSource::File(book)) => {
            let mut shelved = Shelved::with_book(adventure, None, store);
            shelved.use_book(&book, encoding, store);
            shelved
        }
        Some(archived) => {
            let book = archived.bytes(encoding, store.notices())?;
            Shelved::with_book(adventure, Some(&book), store)
        }
        None => Shelved::with_book(adventure, None, store),
    })
}

/// The game in a database's text, with a notice if its encoding was a guess. Messages call it
/// `name`.
pub(super) fn load(
    decoded: &Decoded,
    folder: &Folder,
    name: &str,
    notices: &Notices,
) -> Result<Adventure> {
    let adventure = Adventure::from_text_in(decoded.text(), folder);
    for notice in decoded.notice(name).into_iter().chain(folder.take_notices()) {
        notices.warn(&notice);
    }
    adventure.with_context(|| format!("{name} cannot be played"))
}

pub(super) fn or_warn(hints: Result<Hints>, notices: &Notices) -> Option<Hints> {
    if let Err(error) = &hints {
        notices.warn(&format!("{error:#}. Play goes on without that hint book."));
    }
    hints.ok()
}
