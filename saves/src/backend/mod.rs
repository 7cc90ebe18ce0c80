//! Back ends: the places where a store can keep its files.

mod folder;
mod lock;
mod memory;

use std::fmt::Debug;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;

pub use folder::Folder;
pub use memory::Memory;

/// What a file must still hold for a write to go ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected<'a> {
    /// The write goes ahead in any case.
    Anything,
    /// There must be no such file.
    NoFile,
    /// The file must hold these bytes.
    Bytes(&'a [u8]),
}

impl<'a> Expected<'a> {
    /// Expects a file to be as it was read.
    pub(crate) fn unchanged(read: Option<&'a [u8]>) -> Self {
        read.map_or(Self::NoFile, Self::Bytes)
    }

    /// Whether the file `name` is as expected.
    ///
    /// # Errors
    ///
    /// If it cannot be read.
    pub fn holds(self, backend: &impl Backend, name: &str) -> io::Result<bool> {
        Ok(match self {
            Self::Anything => true,
            // Only its existence matters, so the limit is 0 bytes.
            Self::NoFile => backend.read(name, 0)?.is_none(),
            Self::Bytes(bytes) => backend.read(name, bytes.len())?.as_deref() == Some(bytes),
        })
    }
}

/// A set of files, each a name and its bytes. A method that fails gives the system's error.
pub trait Backend: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The names of all the files, in any order.
    fn names(&self) -> Vec<String>;

    /// A file's bytes, if it exists. Of a file over `limit`, one byte more than that is enough.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file in one step, if it is as `expected`. Returns whether it was.
    fn write(&mut self, name: &str, bytes: &[u8], expected: Expected<'_>) -> io::Result<bool>;

    /// Adds to the end of a file that exists.
    fn append(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Gives a file a name that is free.
    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()>;

    /// Deletes a file that exists.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Whether the files outlast the run.
    fn is_lasting(&self) -> bool;

    /// Holds off other copies of the program. Returns false if one of them would not let go.
    fn lock(&mut self) -> bool {
        true
    }

    /// Lets other copies go on.
    fn unlock(&mut self) {}

    /// The folder that holds the files, if one does.
    fn folder(&self) -> Option<&Path> {
        None
    }
}
