//! The hint book of NextDAAD: the packer, the reader, and the record of what has been read.

mod accents;
mod book;
mod latin;
mod pack;
mod progress;
mod source;
mod warnings;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files::{self, Encoding, Megabytes};
use crate::settings::DataStore;
pub use book::{Book, Shown};
pub use latin::in_known_encoding;
pub use pack::{DEFAULT_KEY_SEED, Packed, pack};
pub use progress::Progress;
pub use source::Reading;

/// A book holds 64 KB, so this leaves ample room for comments.
pub const SOURCE_LIMIT: Megabytes = Megabytes(4);

/// A book with its titles and its reader's progress.
pub struct Hints {
    pub book: Book,
    /// From the labels of the source. A bare GAME.HNT has none.
    pub titles: BTreeMap<u8, String>,
    pub progress: Progress,
}

impl Hints {
    /// From the bytes of either a packed book or its source.
    pub fn new(bytes: &[u8], progress: Progress) -> Result<Self> {
        if let Some(book) = Book::open(bytes) {
            return Ok(Self { book, titles: BTreeMap::new(), progress });
        }
        let packed = pack(bytes, Reading::Tolerant, DEFAULT_KEY_SEED.into())
            .context("it is neither a packed hint book nor the source of one")?;
        Ok(Self {
            book: Book::open(&packed.bytes).context("the packer made no book")?,
            titles: packed.titles,
            progress,
        })
    }

    /// Opens a book that is a file. Progress lies beside it, or in the store if it cannot.
    pub fn open(path: &Path, encoding: Option<Encoding>, store: &DataStore) -> Result<Self> {
        let bytes = files::read(path, SOURCE_LIMIT)?;
        let bytes = in_known_encoding(&bytes, path.display(), encoding, store.notices());
        // HINTS.TXT shares its progress with the GAME.HNT that is packed from it.
        let stem = path
            .file_stem()
            .filter(|stem| !stem.eq_ignore_ascii_case("HINTS") || Book::open(&bytes).is_some());
        let stem = stem.map_or("GAME".into(), |stem| stem.to_string_lossy());
        let name = format!("{stem}.HPR");
        let whole_path = std::path::absolute(path.with_file_name(&name)).unwrap_or_default();
        let spare = store.folder().map(|folder| {
            folder.join(format!(
                "HINTS-{:08X}.HPR",
                crc32fast::hash(whole_path.as_os_str().as_encoded_bytes())
            ))
        });
        let progress = Progress::in_files(
            Some(beside(path, &name).unwrap_or_else(|| path.with_file_name(name))),
            spare,
        );
        Self::new(&bytes, progress).with_context(|| path.display().to_string())
    }

    /// Function 50. `level` is flag 242: 0 for the next unread level, which then counts as read.
    pub fn show(&mut self, topic: u8, level: u8) -> Shown {
        let fail = |why| Shown { text: None, failure: Some(why) };
        let count = self.book.count(topic);
        if count == 0 {
            return fail("the book has no such topic");
        }
        let Some(index) =
            level.checked_sub(1).or_else(|| self.progress.levels_read(&self.book, topic))
        else {
            return fail("the record of hints read, GAME.HPR, cannot be read");
        };
        if index >= count {
            return fail(if level == 0 {
                "there are no more hints for that topic"
            } else {
                "that topic has no such level"
            });
        }
        let shown = self.book.level(topic, index);
        if level == 0 && shown.failure.is_none() {
            self.progress.record(&self.book, topic, index + 1);
        }
        shown
    }
}

/// The file called `name`, in any letter case, in the folder of `path`.
pub fn beside(path: &Path, name: &str) -> Option<PathBuf> {
    let exact = Some(path.with_file_name(name)).filter(|exact| exact.symlink_metadata().is_ok());
    exact.or_else(|| {
        let folder = std::fs::read_dir(std::path::absolute(path).ok()?.parent()?).ok()?;
        folder
            .flatten()
            .filter(|entry| entry.file_name().eq_ignore_ascii_case(name))
            .map(|entry| path.with_file_name(entry.file_name()))
            .min()
    })
}
