//! Games that have been copied into the store, for the launcher to list.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use retrace_saves::{Body, FormatError, Kind, Stored};
use serde::{Deserialize, Serialize};

use super::book::BookSource;
use super::credit::credit;
use super::shelved::{Shelved, load, or_warn};
use crate::adventure::database::{self, Files, Folder, Found};
use crate::adventure::typeset::require_latin;
use crate::files::{self, Encoding, excerpt};
use crate::settings::{DataStore, require};

const SUFFIX: &str = ".GAM";
/// A title is suggested if it shares this much of its pairs of letters with what was typed.
const LEAST_LIKENESS: f64 = 0.5;

/// A copy of a game, which outlasts the file that it came from. Its fields are a stored format.
#[derive(Serialize, Deserialize)]
pub struct Installed {
    pub title: String,
    pub file_name: String,
    database: Vec<u8>,
    book: Option<Vec<u8>>,
    author: String,
    version: String,
    /// Those that the game names: more of its text, pictures and scores.
    files: Files,
}

/// Version 1 of the format.
#[derive(Deserialize)]
struct FirstInstalled {
    title: String,
    file_name: String,
    database: Vec<u8>,
    book: Option<Vec<u8>>,
}

impl Stored for Installed {
    const KIND: Kind = Kind(*b"ADVGAME ");
    const VERSION: u16 = 2;
    const LIMIT_BYTES: usize = 64 << 20;

    fn migrate(version: u16, body: Body<'_>) -> Result<Self, FormatError> {
        if version != 1 {
            return Err(FormatError::Invalid(format!("there is no format {version}")));
        }
        let FirstInstalled { title, file_name, database, book } = body.decode()?;
        Ok(Self {
            title,
            file_name,
            database,
            book,
            author: String::new(),
            version: String::new(),
            files: Files::new(),
        })
    }

    fn validate(&self) -> Result<(), String> {
        require(!self.database.is_empty(), "an empty database")
    }
}

impl Installed {
    pub fn credit(&self) -> String {
        credit(&self.title, &self.version, &self.author)
    }

    pub fn open(&self, store: &DataStore) -> Result<Shelved> {
        let folder = Folder::holding(self.files.clone(), None);
        let adventure =
            load(&files::decode(&self.database, None), &folder, &self.title, store.notices())?;
        let Some(book) = &self.book else { return Ok(Shelved::with_book(adventure, None, store)) };
        let book = BookSource::archived(book).bytes(None, store.notices())?;
        Ok(Shelved::with_book(adventure, Some(&book), store))
    }
}

/// A game that has just been installed.
pub struct Installation {
    pub shelved: Shelved,
    /// The file name of another edition of it that this one replaced.
    replaced: Option<String>,
}

impl Installation {
    pub fn report(&self) -> String {
        let title = self.shelved.adventure.title();
        let mut report = format!("{title} is now on the launcher, under Adventures.");
        if let Some(file) = &self.replaced {
            report += &format!(" It replaces the edition from {file}, and takes its saves.");
        }
        report
    }
}

pub fn install(
    path: &Path,
    named_book: Option<&Path>,
    encoding: Option<Encoding>,
    store: &DataStore,
) -> Result<Installation> {
    let found = database::read(path, encoding)?;
    let book = BookSource::find(named_book, path, &found);
    install_found(&found, &path.display().to_string(), book, encoding, store)
}

/// Installs a game that has been read from the file at `origin`.
pub fn install_found(
    found: &Found,
    origin: &str,
    book_source: Option<BookSource<'_>>,
    encoding: Option<Encoding>,
    store: &DataStore,
) -> Result<Installation> {
    let notices = store.notices();
    let adventure = load(&found.decoded, &found.folder, origin, notices)?;
    require_latin(&adventure.database).with_context(|| origin.to_owned())?;
    let mut book = None;
    if let Some(source) = book_source {
        let bytes = source.bytes(encoding, notices)?;
        if or_warn(source.check(&bytes), notices).is_some() {
            book = Some(bytes);
        }
    }
    let game = Installed {
        title: adventure.title().to_owned(),
        file_name: Path::new(origin).file_name().unwrap_or_default().display().to_string(),
        // The copy must read rightly later, when no encoding is named.
        database: if encoding.is_some() {
            found.decoded.to_marked_utf_8()
        } else {
            found.bytes.clone()
        },
        book,
        author: adventure.author().to_owned(),
        version: adventure.version().to_owned(),
        files: found.folder.files_read(),
    };
    let stored_as = adventure.file_stem() + SUFFIX;
    let replaced = store
        .load::<Installed>(&stored_as)
        .filter(|old| old.database != game.database || old.files != game.files);
    ensure!(
        store.is_lasting() && store.save(&stored_as, &game),
        "the game was not installed; name a folder that can be written with --data-dir"
    );
    let shelved = Shelved::with_book(adventure, game.book.as_deref(), store);
    Ok(Installation { shelved, replaced: replaced.map(|old| old.file_name) })
}

/// All the installed games, in the order of their titles.
pub fn installed(store: &DataStore) -> Vec<Installed> {
    stored_games(store).into_iter().map(|(_, game)| game).collect()
}

/// Each game with the name of its file in the store.
fn stored_games(store: &DataStore) -> Vec<(String, Installed)> {
    let mut games: Vec<(String, Installed)> = Vec::new();
    for name in store.names().into_iter().filter(|name| name.ends_with(SUFFIX)) {
        if let Some(game) = store.load(&name) {
            games.push((name, game));
        }
    }
    games.sort_by(|(_, a), (_, b)| a.title.cmp(&b.title));
    games
}

/// The game that has this title, or was installed from a file of this name, in any letter case.
pub fn find_installed(wanted: &str, store: &DataStore) -> Result<Option<Installed>> {
    Ok(find_stored(wanted, store)?.map(|(_, game)| game))
}

fn find_stored(wanted: &str, store: &DataStore) -> Result<Option<(String, Installed)>> {
    let is_wanted = |name: &str| name.trim().to_lowercase() == wanted.trim().to_lowercase();
    let mut games = stored_games(store);
    games.retain(|(stored_as, game)| {
        is_wanted(&game.title) || is_wanted(&game.file_name) || is_wanted(stored_as)
    });
    if games.len() > 1 {
        let choices: Vec<String> =
            games.iter().map(|(name, game)| format!("{name} (from {})", game.file_name)).collect();
        bail!(
            "several installed games are called {}; name {}",
            excerpt(wanted),
            choices.join(" or ")
        );
    }
    Ok(games.pop())
}

/// Says that no installed game has this title, and suggests the nearest. `other_title` is one more
/// that may have been meant.
pub fn no_such_title(wanted: &str, other_title: Option<&str>, store: &DataStore) -> String {
    let games = installed(store);
    let titles = games.iter().map(|game| game.title.as_str()).chain(other_title);
    let rated = titles.map(|title| (likeness(wanted, title), title));
    let advice = match rated.max_by(|(a, _), (b, _)| a.total_cmp(b)) {
        Some((likeness, title)) if likeness >= LEAST_LIKENESS => {
            format!("did you mean {}?", excerpt(title))
        }
        _ => "`retrace adventure --list` names them".to_owned(),
    };
    format!("no installed game is called {}; {advice}", excerpt(wanted))
}

/// From 0 to 1. A part of a title is near enough to it, however long the rest is.
fn likeness(typed: &str, title: &str) -> f64 {
    let typed = typed.trim().to_lowercase();
    let title = title.to_lowercase();
    let by_letters = strsim::sorensen_dice(&typed, &title);
    if title.contains(&typed) { by_letters.max(LEAST_LIKENESS) } else { by_letters }
}

/// Removes a game, and returns its title. Its saves and its hint progress stay.
pub fn uninstall(wanted: &str, store: &DataStore) -> Result<String> {
    let (stored_as, game) =
        find_stored(wanted, store)?.with_context(|| no_such_title(wanted, None, store))?;
    store.discard::<Installed>(&stored_as);
    let path = store.path_of(&stored_as);
    ensure!(!store.names().contains(&stored_as), "{} could not be deleted", path.display());
    Ok(game.title)
}
