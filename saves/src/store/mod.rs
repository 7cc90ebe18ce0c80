//! Named files over any back end, shared safely with other copies of the program.

mod plain;
mod values;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use crate::backend::{Backend, Folder, Memory};

/// How often a change is made afresh when other copies keep changing the file under it. The number
/// is arbitrary, and only keeps that from going on for ever.
const MOST_ATTEMPTS: usize = 100;

/// Named files in one place.
///
/// A file that cannot be understood is never lost. A damaged or foreign one is set aside under a
/// new name, and one from a newer version is left in place. A value that cannot be written is kept
/// in memory, so the rest of the run still sees it.
#[derive(Debug)]
pub struct Store {
    backend: Box<dyn Backend>,
    /// By the name of the file.
    unwritten: BTreeMap<String, Unwritten>,
    has_missed_lock: bool,
}

/// A value that could not be written.
#[derive(Debug)]
struct Unwritten {
    bytes: Vec<u8>,
    /// What the file held at the time, if anything. If it holds something else later, another copy
    /// has written it, and the next change builds on that and not on `bytes`.
    in_place_of: Option<Vec<u8>>,
}

impl Default for Store {
    fn default() -> Self {
        Self::in_memory()
    }
}

impl Store {
    /// The files in `backend`.
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self { backend: Box::new(backend), unwritten: BTreeMap::new(), has_missed_lock: false }
    }

    /// The files in `folder`, which is the program's own: it is created when first written to, and
    /// gets a lock file.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self::new(Folder::own(folder))
    }

    /// A store that touches no disk.
    pub fn in_memory() -> Self {
        Self::new(Memory::default())
    }

    /// Where the files are, if they are in a folder.
    pub fn folder(&self) -> Option<&Path> {
        self.backend.folder()
    }

    /// The file `name` as a message should call it: with its folder, if it has one.
    pub fn path_of(&self, name: &str) -> PathBuf {
        self.folder().unwrap_or(Path::new("")).join(name)
    }

    /// Whether the files outlast the run.
    pub fn is_lasting(&self) -> bool {
        self.backend.is_lasting()
    }

    /// The names of all the files, in order. Those that start with a dot are left out, since the
    /// lock file and temporary files are named so.
    pub fn names(&self) -> Vec<String> {
        let mut names = BTreeSet::from_iter(self.backend.names());
        names.extend(self.unwritten.keys().cloned());
        names.into_iter().filter(|name| !name.starts_with('.')).collect()
    }

    /// Whether the last value given for `name` could not be written, and is only in memory.
    pub fn is_unwritten(&self, name: &str) -> bool {
        self.unwritten.contains_key(name)
    }

    /// Whether another copy has kept the lock so long that this store went on without it.
    pub fn has_missed_lock(&self) -> bool {
        self.has_missed_lock
    }

    /// Does `job` while other copies wait. If one of them will not give up the lock, it is done
    /// anyway.
    fn locked<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> T {
        if !self.backend.lock() {
            self.has_missed_lock = true;
        }
        let outcome = job(self);
        self.backend.unlock();
        outcome
    }
}

fn keeps_changing() -> io::Error {
    io::Error::other("another program keeps changing it")
}
