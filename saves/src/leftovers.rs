//! Clears away the temporary files of runs that were killed while they wrote.

use std::collections::BTreeSet;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::format::MAGIC;
use crate::reading::read_limited;

/// A temporary file's name is these two, with random characters between them.
pub(crate) const PREFIX: &str = ".retrace-";
pub(crate) const SUFFIX: &str = ".tmp";
/// A younger file may belong to a run that is still writing it.
const STALE_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
/// The length of the random ending in the first release's temporary names.
const RANDOM_CHARACTERS: usize = 6;

/// Deletes old temporary files, the first time that this run writes in `folder`. Listing the folder
/// at every write would take quadratic time.
pub(crate) fn clear_once(folder: &Path) {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let is_first = CLEARED.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.to_owned());
    if !is_first {
        return;
    }
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        if is_temporary(&entry) && is_stale(&entry) {
            // What cannot be deleted now is tried again by the next run.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_temporary(entry: &DirEntry) -> bool {
    let Ok(name) = entry.file_name().into_string() else { return false };
    if name.starts_with(PREFIX) && name.ends_with(SUFFIX) {
        return true;
    }
    has_name_of_first_release(&name) && starts_as_a_stored_file(&entry.path())
}

/// The first release wrote `TETRIS.HS` by way of a name such as `.TETRIS.HS.x7GqP0`.
fn has_name_of_first_release(name: &str) -> bool {
    let Some(name) = name.strip_prefix('.') else { return false };
    let Some((target, random)) = name.rsplit_once('.') else { return false };
    let is_dos_name = target.contains('.') && !target.contains(char::is_lowercase);
    // A person's ending, such as `backup` or `940101`, does not mix capitals and small letters.
    let looks_random = random.contains(char::is_uppercase) && random.contains(char::is_lowercase);
    is_dos_name && random.len() == RANDOM_CHARACTERS && looks_random
}

/// A file that was cut off before its first byte counts too.
fn starts_as_a_stored_file(path: &Path) -> bool {
    read_limited(path, MAGIC.len()).is_ok_and(|start| start.is_empty() || start.starts_with(MAGIC))
}

fn is_stale(entry: &DirEntry) -> bool {
    let Ok(modified) = entry.metadata().and_then(|metadata| metadata.modified()) else {
        return false;
    };
    modified.elapsed().is_ok_and(|age| age > STALE_AFTER)
}
