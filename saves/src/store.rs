//! A folder of stored files, shared safely with other copies of the program.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::file::{read_limited, write_atomic};
use crate::{Cause, Error, FormatError, Stored, decode, encode};

const LOCK_FILE: &str = ".lock";
/// A copy that holds the lock for this long is stopped or hung, and is not waited for.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// Named files in one folder.
///
/// A file that cannot be understood is never lost. A damaged or foreign one is set aside under a
/// new name, and one from a newer version is left in place. What cannot be written is kept in
/// memory, so the rest of the run still sees it.
#[derive(Debug, Default)]
pub struct Store {
    folder: Option<PathBuf>,
    unwritten: BTreeMap<String, Vec<u8>>,
}

impl Store {
    /// The files in `folder`, which is created when first written to.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), unwritten: BTreeMap::new() }
    }

    /// A store that touches no disk.
    pub fn in_memory() -> Self {
        Self::default()
    }

    /// Where the files are, unless they are in memory.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The value in the file `name`, or `None` if there is no such file.
    ///
    /// # Errors
    ///
    /// If the file is there but cannot be used.
    pub fn load<T: Stored>(&mut self, name: &str) -> Result<Option<T>, Error> {
        let loaded = self.peek(name).or_else(|_| {
            // Another copy may be dealing with the same file, so look again under the lock.
            let _lock = self.lock();
            self.peek_or_set_aside(name)
        });
        loaded.map_err(|cause| self.error(name, cause))
    }

    /// Replaces the file `name` by `value`.
    ///
    /// # Errors
    ///
    /// As for [`update`](Self::update).
    pub fn save<T: Stored>(&mut self, name: &str, value: &T) -> Result<(), Error> {
        self.rewrite::<T>(name, |_| encode(value))
    }

    /// Reads, changes and writes the file `name`, while other copies of the program wait.
    ///
    /// # Errors
    ///
    /// If the new value is invalid, and then nothing changes. Also if the old file could not be
    /// used or the new one not written, and then [`load`](Self::load) gives the new value anyway.
    pub fn update<T: Stored>(
        &mut self,
        name: &str,
        change: impl FnOnce(Option<T>) -> T,
    ) -> Result<(), Error> {
        self.rewrite(name, |old| encode(&change(old)))
    }

    /// Deletes the file `name`, if there is one.
    ///
    /// # Errors
    ///
    /// If it cannot be deleted, or is not a valid `T`, and so may be precious.
    pub fn remove<T: Stored>(&mut self, name: &str) -> Result<(), Error> {
        self.unwritten.remove(name);
        let removed = self.peek::<T>(name).and_then(|value| match self.path(name)? {
            Some(path) if value.is_some() => fs::remove_file(path).map_err(Cause::Write),
            _ => Ok(()),
        });
        removed.map_err(|cause| self.error(name, cause))
    }

    /// The names of all the files, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let on_disk = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let names: BTreeSet<String> = on_disk.chain(self.unwritten.keys().cloned()).collect();
        names.into_iter().filter(|name| !name.starts_with('.')).collect()
    }

    fn rewrite<T: Stored>(
        &mut self,
        name: &str,
        new_bytes: impl FnOnce(Option<T>) -> Result<Vec<u8>, FormatError>,
    ) -> Result<(), Error> {
        let _lock = self.lock();
        let (old, trouble) = match self.peek_or_set_aside(name) {
            Ok(old) => (old, None),
            Err(cause) => (None, Some(cause)),
        };
        let bytes = new_bytes(old).map_err(|error| self.error(name, error.into()))?;
        let written = match trouble {
            None | Some(Cause::SetAside(..)) => self.write::<T>(name, &bytes),
            Some(_) => Ok(false),
        };
        if matches!(written, Ok(true)) {
            self.unwritten.remove(name);
        } else {
            self.unwritten.insert(name.to_owned(), bytes);
        }
        written.err().or(trouble).map_or(Ok(()), |cause| Err(self.error(name, cause)))
    }

    /// Whether the bytes reached the disk.
    fn write<T: Stored>(&self, name: &str, bytes: &[u8]) -> Result<bool, Cause> {
        let Some(path) = self.path(name)? else { return Ok(false) };
        // The value in memory may stand in for a file that must not be replaced.
        if self.unwritten.contains_key(name) {
            read::<T>(&path)?;
        }
        write_atomic(&path, bytes).map_err(Cause::Write)?;
        Ok(true)
    }

    fn peek<T: Stored>(&self, name: &str) -> Result<Option<T>, Cause> {
        match (self.unwritten.get(name), self.path(name)?) {
            (Some(bytes), _) => Ok(Some(decode(bytes)?)),
            (None, Some(path)) => read(&path),
            (None, None) => Ok(None),
        }
    }

    fn peek_or_set_aside<T: Stored>(&self, name: &str) -> Result<Option<T>, Cause> {
        self.peek(name).map_err(|cause| match cause {
            Cause::Format(error) if !matches!(error, FormatError::Newer(_)) => {
                match self.set_aside(name) {
                    Some(new_name) => Cause::SetAside(error, new_name),
                    None => Cause::Format(error),
                }
            }
            other => other,
        })
    }

    fn set_aside(&self, name: &str) -> Option<String> {
        let folder = self.folder.as_ref()?;
        let mut candidates = (1..).map(|number| format!("{name}.BAD{number}"));
        let new_name =
            candidates.find(|candidate| folder.join(candidate).symlink_metadata().is_err())?;
        fs::rename(folder.join(name), folder.join(&new_name)).ok()?;
        Some(new_name)
    }

    /// Holds off other copies until the file is dropped. Where locking fails, writing is still atomic.
    fn lock(&self) -> Option<File> {
        let folder = self.folder.as_ref()?;
        fs::create_dir_all(folder).ok()?;
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(folder.join(LOCK_FILE))
            .ok()?;
        let deadline = Instant::now() + LOCK_PATIENCE;
        while matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))
            && Instant::now() < deadline
        {
            std::thread::sleep(Duration::from_millis(1));
        }
        Some(file)
    }

    fn path(&self, name: &str) -> Result<Option<PathBuf>, Cause> {
        if name.is_empty() || name.starts_with('.') || name.contains(['/', '\\', ':']) {
            return Err(Cause::Read(io::Error::other(
                "that is not the name of a file in the folder",
            )));
        }
        Ok(self.folder.as_ref().map(|folder| folder.join(name)))
    }

    fn error(&self, name: &str, cause: Cause) -> Error {
        Error { path: self.folder.as_ref().map_or(name.into(), |folder| folder.join(name)), cause }
    }
}

fn read<T: Stored>(path: &Path) -> Result<Option<T>, Cause> {
    match read_limited(path, T::LIMIT_BYTES) {
        Ok(bytes) => Ok(Some(decode(&bytes)?)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(Cause::Read(error)),
    }
}
