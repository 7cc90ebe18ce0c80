//! The hint book of NextDAAD: the packer, the reader, and the record of what has been read.
//!
//! NextDAAD is an adventure-writing system. A *topic* is one puzzle, and its *levels* are its hints
//! in order. A game calls the book by the function numbers 50 to 53, and passes a level in its
//! variable ("flag") 242. HINTS.TXT is a book's source, GAME.HNT the book and GAME.HPR the
//! progress.

mod accents;
mod book;
mod latin;
mod pack;
mod progress;
mod source;
mod warnings;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use retrace_saves::{Folder, Store};

use crate::files::{self, Encoding, Megabytes, folder_of};
use crate::settings::DataStore;
pub use book::{Book, Shown};
pub use latin::in_known_encoding;
pub use pack::{DEFAULT_KEY_SEED, Packed, pack};
pub use progress::{Progress, ProgressFile, merge_progress};
pub use source::Reading;

/// A book holds 64 KB, so this leaves ample room for comments.
pub const SOURCE_LIMIT: Megabytes = Megabytes(4);
/// The value of flag 242 that asks for no particular level.
pub const NEXT_UNREAD: u8 = 0;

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
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_usual_source = stem.eq_ignore_ascii_case("HINTS") && Book::open(&bytes).is_none();
        let name = if is_usual_source { "GAME.HPR".to_owned() } else { format!("{stem}.HPR") };
        let own = progress_beside(path, &name, store);
        let spare = spare_progress(&path.with_file_name(&name), store);
        let progress = Progress::in_files(own, Some(spare));
        Self::new(&bytes, progress).with_context(|| path.display().to_string())
    }

    /// Opens a book that is no file and belongs to no game. Its progress is known by its content.
    pub fn held(bytes: &[u8], store: &DataStore) -> Result<Self> {
        Self::new(bytes, Progress::in_files(progress_in_store(bytes, store), None))
    }

    /// Function 50. `level` is flag 242: 0 for the next unread level, which then counts as read.
    pub fn show(&mut self, topic: u8, level: u8) -> Shown {
        let count = self.book.count(topic);
        if count == 0 {
            failure("the book has no such topic")
        } else if level == NEXT_UNREAD {
            self.show_next(topic)
        } else if level > count {
            failure("that topic has no such level")
        } else {
            self.book.level(topic, level - 1)
        }
    }

    fn show_next(&mut self, topic: u8) -> Shown {
        self.progress.create_if_absent(&self.book);
        let Some(levels_read) = self.progress.levels_read(&self.book, topic) else {
            return failure("the record of hints read, GAME.HPR, cannot be read");
        };
        if levels_read >= self.book.count(topic) {
            return failure("there are no more hints for that topic");
        }
        let shown = self.book.level(topic, levels_read);
        if shown.failure.is_none() {
            self.progress.record(&self.book, topic, levels_read + 1);
        }
        shown
    }
}

fn failure(why: &'static str) -> Shown {
    Shown { text: None, failure: Some(why) }
}

/// The file `name` in the folder of `book`, where NextDAAD keeps its progress too.
fn progress_beside(book: &Path, name: &str, store: &DataStore) -> ProgressFile {
    let existing = beside(book, name);
    let spelling = existing.as_deref().and_then(Path::file_name).and_then(OsStr::to_str);
    let files = Store::new(Folder::borrowed(folder_of(book)));
    ProgressFile {
        store: DataStore::new(files, store.notices().clone()),
        name: spelling.unwrap_or(name).to_owned(),
    }
}

/// The file in the store that stands in for `own`. It is named by a checksum of that whole path.
fn spare_progress(own: &Path, store: &DataStore) -> ProgressFile {
    let whole_path = std::path::absolute(own).unwrap_or_default();
    progress_in_store(whole_path.as_os_str().as_encoded_bytes(), store)
}

fn progress_in_store(known_by: &[u8], store: &DataStore) -> ProgressFile {
    let checksum = crc32fast::hash(known_by);
    ProgressFile { store: store.clone(), name: format!("HINTS-{checksum:08X}.HPR") }
}

/// The file called `name`, in any letter case, in the folder of `path`.
pub fn beside(path: &Path, name: &str) -> Option<PathBuf> {
    let exact = path.with_file_name(name);
    if exact.symlink_metadata().is_ok() {
        return Some(exact);
    }
    let entries = std::fs::read_dir(folder_of(path)).ok()?;
    let names = entries.flatten().map(|entry| entry.file_name());
    // Of several spellings, the same one is taken every time.
    let spelling = names.filter(|other| other.eq_ignore_ascii_case(name)).min()?;
    Some(path.with_file_name(spelling))
}
