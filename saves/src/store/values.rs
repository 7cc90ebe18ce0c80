//! A store's files that hold [`Stored`] values.
//!
//! A *copy* is another running instance of the program. To *set aside* a damaged file is to rename
//! it, as from `GAME.HS` to `GAME.HS.BAD1`.

use std::collections::BTreeSet;

use super::{MOST_ATTEMPTS, Store, Unwritten, keeps_changing};
use crate::backend::Expected;
use crate::file::not_a_name;
use crate::{Cause, Error, FormatError, Stored, decode, encode};

/// A file as it was found.
struct Found<T> {
    /// What now lies under its name, as far as that could be read.
    bytes: Option<Vec<u8>>,
    value: Result<Option<T>, Cause>,
}

/// Whether a write gives way when another copy has changed the file since it was read.
#[derive(Clone, Copy)]
enum OnConflict {
    Overwrite,
    GiveWay,
}

/// How one attempt at a change ended.
#[derive(PartialEq)]
enum Attempt {
    Done,
    GaveWay,
}

impl Store {
    /// The value in the file `name`, or `None` if there is no such file.
    ///
    /// # Errors
    ///
    /// If the file is there but cannot be used.
    pub fn load<T: Stored>(&mut self, name: &str) -> Result<Option<T>, Error> {
        if let Some(unwritten) = self.unwritten.get(name) {
            let value = decode(&unwritten.bytes).map_err(|error| self.error(name, error.into()))?;
            return Ok(Some(value));
        }
        if let Ok(value) = self.find(name).value {
            return Ok(value);
        }
        // Another copy may be dealing with the same file, so look again under the lock.
        let found = self.locked(|store| store.find_or_set_aside(name));
        found.value.map_err(|cause| self.error(name, cause))
    }

    /// Replaces the file `name` by `value`.
    ///
    /// # Errors
    ///
    /// As for [`update`](Self::update).
    pub fn save<T: Stored>(&mut self, name: &str, value: &T) -> Result<(), Error> {
        self.overwrite::<T>(name, |_| encode(value))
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
        self.overwrite(name, |old| encode(&change(old)))
    }

    /// Like [`update`](Self::update), but safe even from a copy that has stopped waiting for this
    /// one: if the file changes meanwhile, `change` is called again. `None` leaves the file alone.
    ///
    /// # Errors
    ///
    /// As for [`update`](Self::update).
    pub fn revise<T: Stored>(
        &mut self,
        name: &str,
        mut change: impl FnMut(Option<T>) -> Option<T>,
    ) -> Result<(), Error> {
        let revised = self.locked(|store| {
            for _ in 0..MOST_ATTEMPTS {
                let new_bytes = |old| change(old).as_ref().map(encode).transpose();
                if store.attempt(name, OnConflict::GiveWay, new_bytes)? == Attempt::Done {
                    return Ok(());
                }
            }
            Err(Cause::Write(keeps_changing()))
        });
        revised.map_err(|cause| self.error(name, cause))
    }

    /// Deletes the file `name`, if there is one.
    ///
    /// # Errors
    ///
    /// If it cannot be deleted, or is not a valid `T`, and so may be precious.
    pub fn remove<T: Stored>(&mut self, name: &str) -> Result<(), Error> {
        self.unwritten.remove(name);
        let removed = match self.find::<T>(name).value {
            Ok(Some(_)) => self.backend.remove(name).map_err(Cause::Write),
            Ok(None) => Ok(()),
            Err(cause) => Err(cause),
        };
        removed.map_err(|cause| self.error(name, cause))
    }

    fn overwrite<T: Stored>(
        &mut self,
        name: &str,
        new_bytes: impl FnOnce(Option<T>) -> Result<Vec<u8>, FormatError>,
    ) -> Result<(), Error> {
        let new_bytes = |old| new_bytes(old).map(Some);
        match self.locked(|store| store.attempt(name, OnConflict::Overwrite, new_bytes)) {
            Ok(_) => Ok(()),
            Err(cause) => Err(self.error(name, cause)),
        }
    }

    /// Reads, changes and writes a file once. If `new_bytes` gives `None`, nothing is written.
    /// Trouble with the old file is returned as an error even when the new one is written.
    fn attempt<T: Stored>(
        &mut self,
        name: &str,
        on_conflict: OnConflict,
        new_bytes: impl FnOnce(Option<T>) -> Result<Option<Vec<u8>>, FormatError>,
    ) -> Result<Attempt, Cause> {
        let found = self.find_or_set_aside::<T>(name);
        let (on_file, trouble) = match found.value {
            Ok(value) => (value, None),
            Err(cause) => (None, Some(cause)),
        };
        let old = self.unwritten_unless_outdated(name, found.bytes.as_deref()).or(on_file);
        let may_be_replaced = matches!(trouble, None | Some(Cause::SetAside(..)));
        let outcome = trouble.map_or(Ok(Attempt::Done), Err);
        let Some(bytes) = new_bytes(old)? else { return outcome };
        // The file is newer, unreadable or could not be set aside, so the value stays in memory.
        if !may_be_replaced {
            self.unwritten.insert(name.to_owned(), Unwritten { bytes, in_place_of: found.bytes });
            return outcome;
        }
        let expected = match on_conflict {
            OnConflict::Overwrite => Expected::Anything,
            OnConflict::GiveWay => Expected::unchanged(found.bytes.as_deref()),
        };
        match self.backend.write(name, &bytes, expected) {
            Ok(true) => {
                self.unwritten.remove(name);
                outcome
            }
            Ok(false) => Ok(Attempt::GaveWay),
            Err(error) => {
                let unwritten = Unwritten { bytes, in_place_of: found.bytes };
                self.unwritten.insert(name.to_owned(), unwritten);
                Err(Cause::Write(error))
            }
        }
    }

    /// The value in memory that stands in for a file which could not be written. It is dropped here
    /// if another copy has written that file since, as building on it would undo the other's work.
    fn unwritten_unless_outdated<T: Stored>(
        &mut self,
        name: &str,
        on_file: Option<&[u8]>,
    ) -> Option<T> {
        let unwritten = self.unwritten.get(name)?;
        if on_file.is_some() && unwritten.in_place_of.as_deref() != on_file {
            self.unwritten.remove(name);
            return None;
        }
        decode(&unwritten.bytes).ok()
    }

    fn find<T: Stored>(&self, name: &str) -> Found<T> {
        // These are refused on every system, so that a folder can be moved to any other.
        if name.is_empty() || name.starts_with('.') || name.contains(['/', '\\', ':']) {
            return Found { bytes: None, value: Err(Cause::Read(not_a_name())) };
        }
        match self.backend.read(name, T::LIMIT_BYTES) {
            Ok(bytes) => {
                let value = bytes.as_deref().map(decode).transpose().map_err(Cause::Format);
                Found { bytes, value }
            }
            Err(error) => Found { bytes: None, value: Err(Cause::Read(error)) },
        }
    }

    fn find_or_set_aside<T: Stored>(&mut self, name: &str) -> Found<T> {
        let found = self.find(name);
        if let Err(Cause::Format(error)) = &found.value
            && !matches!(error, FormatError::Newer(_))
            && let Some(new_name) = self.set_aside(name)
        {
            return Found { bytes: None, value: Err(Cause::SetAside(error.clone(), new_name)) };
        }
        found
    }

    /// Returns the file's new name.
    fn set_aside(&mut self, name: &str) -> Option<String> {
        // Many disks ignore letter case.
        let taken: BTreeSet<String> =
            self.backend.names().iter().map(|name| name.to_uppercase()).collect();
        let mut candidates = (1..).map(|number| format!("{name}.BAD{number}"));
        let new_name = candidates.find(|candidate| !taken.contains(&candidate.to_uppercase()))?;
        self.backend.rename(name, &new_name).ok()?;
        Some(new_name)
    }

    fn error(&self, name: &str, cause: Cause) -> Error {
        Error { path: self.path_of(name), cause }
    }
}
