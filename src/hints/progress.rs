//! GAME.HPR: for each topic, a scrambled count of the levels that have been shown.
//!
//! It is read afresh for every hint, since all saves and all running copies share it.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::book::{Book, key};
use crate::files;

const TOPICS: usize = 256;

#[derive(Default)]
pub struct Progress {
    /// Where it belongs, and where it goes if it cannot be written there.
    paths: [Option<PathBuf>; 2],
    /// Stands in when there is nowhere at all to write.
    unwritten: Option<Vec<u8>>,
}

fn fresh(book: &Book) -> Vec<u8> {
    (0..TOPICS).map(|topic| key(topic, book.key_seed)).collect()
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    if !path.metadata()?.is_file() {
        return Err(ErrorKind::InvalidInput.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(TOPICS as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    files::write(path, bytes)
}

impl Progress {
    pub fn in_files(own: Option<PathBuf>, spare: Option<PathBuf>) -> Self {
        Self { paths: [own, spare], unwritten: None }
    }

    /// The counts, and the file to update if there is one. A file that exists is never replaced.
    fn open(&mut self, book: &Book) -> Option<(Vec<u8>, Option<File>)> {
        let mut known = fresh(book);
        for path in self.paths.iter().flatten() {
            match read(path) {
                Ok(bytes) => known = bytes,
                Err(error)
                    if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
                {
                    drop(create(path, &known))
                }
                Err(_) => return None,
            }
            if let Ok(file) = File::options().write(true).open(path) {
                return Some((known, Some(file)));
            }
        }
        Some((self.unwritten.get_or_insert(known).clone(), None))
    }

    /// `None` if that cannot be read, for it must never be guessed.
    pub fn levels_read(&mut self, book: &Book, topic: u8) -> Option<u8> {
        let topic = usize::from(topic);
        Some(self.open(book)?.0.get(topic)? ^ key(topic, book.key_seed))
    }

    /// A write that fails is forgiven: the same hint comes up again.
    pub(super) fn record(&mut self, book: &Book, topic: u8, levels_read: u8) {
        let byte = levels_read ^ key(topic.into(), book.key_seed);
        match self.open(book) {
            Some((_, Some(mut file))) => {
                drop(file.seek(SeekFrom::Start(topic.into())).and_then(|_| file.write_all(&[byte])))
            }
            _ => self
                .unwritten
                .iter_mut()
                .filter_map(|bytes| bytes.get_mut(usize::from(topic)))
                .for_each(|stored| *stored = byte),
        }
    }

    /// Function 53.
    pub fn reset(&mut self, book: &Book) -> Result<()> {
        self.unwritten = None;
        let mut outcome = Ok(());
        for path in self.paths.iter().flatten() {
            outcome = create(path, &fresh(book));
            // A file that cannot be read would go on hiding the spare one.
            if outcome.is_ok() || (path.exists() && read(path).is_err()) {
                break;
            }
        }
        outcome
    }
}
