//! The back end that keeps each file in a folder on a disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::{Backend, Expected};
use crate::failures::{self, Step};
use crate::reading::read_limited;
use crate::replacement::Replacement;

const LOCK_FILE: &str = ".lock";

/// Files in a folder, which other copies of the program may be using too.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// The folder is the program's own, so it may be created and be given a lock file.
    is_own: bool,
    lock: Lock,
}

impl Folder {
    /// The program's own folder, which is created when first written to.
    pub fn own(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), is_own: true, lock: Lock::default() }
    }

    /// A folder of the user's, which gets the files that are written and no lock file.
    pub fn borrowed(path: impl Into<PathBuf>) -> Self {
        Self { is_own: false, ..Self::own(path) }
    }

    /// Refuses a name that could lead out of the folder, such as `../x`.
    fn path_of(&self, name: &str) -> io::Result<PathBuf> {
        if Path::new(name).file_name() != Some(name.as_ref()) {
            return Err(crate::file::not_a_name());
        }
        Ok(self.path.join(name))
    }

    fn open_lock(&self) -> io::Result<File> {
        if !self.is_own {
            // Unix can lock the folder itself.
            return File::open(&self.path);
        }
        fs::create_dir_all(&self.path)?;
        File::options().create(true).append(true).read(true).open(self.path.join(LOCK_FILE))
    }
}

impl Backend for Folder {
    fn names(&self) -> Vec<String> {
        let Ok(entries) = fs::read_dir(&self.path) else { return Vec::new() };
        entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match read_limited(&self.path_of(name)?, limit) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                _ => Err(error),
            },
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8], expected: Expected<'_>) -> io::Result<bool> {
        let mut replacement = Replacement::begin(&self.path_of(name)?)?;
        replacement.write_all(bytes)?;
        replacement.commit_if(|| expected.holds(self, name))
    }

    fn append(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        failures::before(Step::Write)?;
        File::options().append(true).open(self.path_of(name)?)?.write_all(bytes)
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()> {
        failures::before(Step::Rename)?;
        fs::rename(self.path_of(name)?, self.path_of(new_name)?)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        failures::before(Step::Delete)?;
        fs::remove_file(self.path_of(name)?)
    }

    fn is_lasting(&self) -> bool {
        true
    }

    fn lock(&mut self) -> bool {
        match self.open_lock() {
            Ok(file) => self.lock.take(file, &self.path),
            // The lock file cannot be opened, so go on without it. Each write is still atomic, and
            // still checks that the file is as expected.
            Err(_) => true,
        }
    }

    fn unlock(&mut self) {
        self.lock.release();
    }

    fn folder(&self) -> Option<&Path> {
        Some(&self.path)
    }
}
