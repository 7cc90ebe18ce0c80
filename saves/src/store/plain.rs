//! A store's files that have formats of their own, such as pictures and logs.

use std::io;

use super::{MOST_ATTEMPTS, Store, keeps_changing};
use crate::FormatError;
use crate::backend::Expected;

impl Store {
    /// The bytes of the file `name`, or `None` if there is no such file.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or is larger than `limit`.
    pub fn read_bytes(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match self.backend.read(name, limit)? {
            Some(bytes) if bytes.len() > limit => {
                Err(io::Error::other(FormatError::TooLarge(limit)))
            }
            bytes => Ok(bytes),
        }
    }

    /// Reads, changes and writes the file `name`. If another copy gets in between, `change` is
    /// called again.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or written, and then it is as it was.
    pub fn revise_bytes(
        &mut self,
        name: &str,
        limit: usize,
        mut change: impl FnMut(Option<&[u8]>) -> Vec<u8>,
    ) -> io::Result<()> {
        self.locked(|store| {
            for _ in 0..MOST_ATTEMPTS {
                let old = store.read_bytes(name, limit)?;
                let new = change(old.as_deref());
                if store.backend.write(name, &new, Expected::unchanged(old.as_deref()))? {
                    return Ok(());
                }
            }
            Err(keeps_changing())
        })
    }

    /// Writes the file `name` unless there is one already. Returns whether it did.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn create_bytes(&mut self, name: &str, bytes: &[u8]) -> io::Result<bool> {
        self.locked(|store| store.backend.write(name, bytes, Expected::NoFile))
    }

    /// Adds to the end of the file `name`. A failure may add only a part, but harms nothing earlier.
    ///
    /// # Errors
    ///
    /// If there is no such file, or it cannot be written.
    pub fn append_bytes(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.backend.append(name, bytes)
    }
}
