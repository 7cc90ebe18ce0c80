//! The back end that touches no disk.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use super::{Backend, Expected};

/// Files that last as long as this value.
#[derive(Debug, Default)]
pub struct Memory {
    files: BTreeMap<String, Vec<u8>>,
}

impl Backend for Memory {
    fn names(&self) -> Vec<String> {
        self.files.keys().cloned().collect()
    }

    fn read(&self, name: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8], expected: Expected<'_>) -> io::Result<bool> {
        if !expected.holds(self, name)? {
            return Ok(false);
        }
        self.files.insert(name.to_owned(), bytes.to_vec());
        Ok(true)
    }

    fn append(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files.get_mut(name).ok_or(ErrorKind::NotFound)?.extend(bytes);
        Ok(())
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()> {
        let bytes = self.files.remove(name).ok_or(ErrorKind::NotFound)?;
        self.files.insert(new_name.to_owned(), bytes);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.files.remove(name).ok_or(ErrorKind::NotFound)?;
        Ok(())
    }

    fn is_lasting(&self) -> bool {
        false
    }
}
