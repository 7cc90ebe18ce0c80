//! The files beside a game, which it may name: more of its text, pictures and scores.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files::{self, Encoding, Megabytes, excerpt};

/// For one file of text.
pub const SIZE_LIMIT: Megabytes = Megabytes(4);
/// For all the files that a game names, each counted as often as it is named.
pub const FOLDER_LIMIT: Megabytes = Megabytes(32);
const MOST_FILES: usize = 600;

/// Files by their names, which are in upper case, since people mix the cases.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Default)]
pub struct Folder {
    /// The game's own file, if its folder is on disk.
    beside: Option<PathBuf>,
    /// The folder's files, if it is not.
    held: Files,
    /// The one that the user named, if any.
    encoding: Option<Encoding>,
    reading: RefCell<Reading>,
}

/// What has been read so far.
#[derive(Default)]
struct Reading {
    files: Files,
    bytes: u64,
    notices: Vec<String>,
}

impl Folder {
    pub fn beside(game: &Path, encoding: Option<Encoding>) -> Self {
        Self { beside: Some(game.to_owned()), encoding, ..Self::default() }
    }

    pub fn holding(held: Files, encoding: Option<Encoding>) -> Self {
        Self { held, encoding, ..Self::default() }
    }

    /// The files that the game has named. Texts are given as marked UTF-8, so that they can be read
    /// again without knowing their first encoding.
    pub fn files_read(&self) -> Files {
        self.reading.borrow().files.clone()
    }

    /// Whether `path` is one of the files that the game has named.
    pub fn has_read(&self, path: &Path) -> bool {
        let Some(game) = &self.beside else { return false };
        let reading = self.reading.borrow();
        let mut paths = reading.files.keys().filter_map(|name| crate::hints::beside(game, name));
        paths.any(|read| files::are_the_same(&read, path))
    }

    /// What to tell the user about the files whose encoding was a guess.
    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.reading.borrow_mut().notices)
    }

    pub fn text(&self, name: &str) -> Result<String, String> {
        let bytes = self.read(name, SIZE_LIMIT).map_err(|error| format!("{error:#}"))?;
        let decoded = files::decode(&bytes, self.encoding);
        let mut reading = self.reading.borrow_mut();
        reading.notices.extend(decoded.notice(name));
        reading.files.insert(name.to_uppercase(), decoded.to_marked_utf_8());
        Ok(decoded.text().to_owned())
    }

    pub fn picture(&self, name: &str) -> Result<Vec<u8>, String> {
        let bytes = self.read(name, FOLDER_LIMIT).map_err(|error| format!("{error:#}"))?;
        self.reading.borrow_mut().files.insert(name.to_uppercase(), bytes.clone());
        Ok(bytes)
    }

    fn read(&self, name: &str, limit: Megabytes) -> Result<Vec<u8>> {
        let quoted = excerpt(name);
        let is_plain = !name.contains(['/', '\\', ':']) && !matches!(name, "" | "." | "..");
        ensure!(is_plain, "{quoted} must be the plain name of a file beside the game");
        let mut reading = self.reading.borrow_mut();
        ensure!(reading.files.len() < MOST_FILES, "a game may name {MOST_FILES} files at most");
        let too_large = || format!("a game's files may come to {} MB at most", FOLDER_LIMIT.0);
        // Checked before reading as well as after, so that nothing more is read once it is passed.
        ensure!(reading.bytes <= FOLDER_LIMIT.bytes(), too_large());

        let missing = || format!("there is no file {quoted} beside the game");
        let bytes = match &self.beside {
            Some(game) => {
                let path = crate::hints::beside(game, name).with_context(missing)?;
                // A link could lead anywhere, and packing would then give that file away.
                let is_a_file = path.symlink_metadata().is_ok_and(|found| found.is_file());
                ensure!(is_a_file, "{quoted} must be a file, and not a folder or a link");
                files::read(&path, limit)?
            }
            None => {
                let held = self.held.get(&name.to_uppercase()).with_context(missing)?;
                files::read_from(held.as_slice(), limit).with_context(|| quoted.clone())?
            }
        };
        reading.bytes += bytes.len() as u64;
        ensure!(reading.bytes <= FOLDER_LIMIT.bytes(), too_large());
        Ok(bytes)
    }
}
