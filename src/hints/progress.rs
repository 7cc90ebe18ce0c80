//! GAME.HPR: for each topic, a scrambled count of the levels that have been shown.
//!
//! It is read afresh for every hint, since all saves and all running copies share it.
//!
//! A *topic* is one puzzle of a hint book, and its *levels* are its hints in order. A count is
//! scrambled, and unscrambled, by XOR with its `key`. The format is NextDAAD's.

use std::io;

use anyhow::{Context, Result};

use super::book::{Book, key};
use crate::files::cannot_write;
use crate::settings::DataStore;

const TOPICS: usize = 256;
/// A file has one byte for each topic. Whatever follows them is kept as it is.
const LIMIT_BYTES: usize = 64 << 10;

/// A file in a store.
pub struct ProgressFile {
    pub store: DataStore,
    pub name: String,
}

impl ProgressFile {
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        self.store.read_bytes(&self.name, LIMIT_BYTES)
    }

    /// Applies `change` to the file's counts, or to `if_absent` where there is no file yet.
    fn update(&self, if_absent: &[u8], change: impl Fn(&mut Vec<u8>)) -> io::Result<()> {
        self.store.update_bytes(&self.name, LIMIT_BYTES, |old| {
            let mut counts = old.unwrap_or(if_absent).to_vec();
            change(&mut counts);
            counts
        })
    }
}

/// By default it has no file, and lasts as long as the run.
#[derive(Default)]
pub struct Progress {
    /// Where it belongs.
    own: Option<ProgressFile>,
    /// Where it goes if it cannot be written there.
    spare: Option<ProgressFile>,
    /// Stands in when there is nowhere at all to write.
    unwritten: Option<Vec<u8>>,
}

impl Progress {
    pub fn in_files(own: ProgressFile, spare: Option<ProgressFile>) -> Self {
        Self { own: Some(own), spare, unwritten: None }
    }

    /// How many of a topic's levels have been shown. `None` if the file cannot be read, since a
    /// guess could give away a later hint.
    pub fn levels_read(&mut self, book: &Book, topic: u8) -> Option<u8> {
        let topic = usize::from(topic);
        let counts = self.counts(book).ok()?;
        Some(counts.get(topic)? ^ key(topic, book.key_seed))
    }

    /// Notes that so many of a topic's levels have been read.
    pub(super) fn record(&mut self, book: &Book, topic: u8, levels_read: u8) {
        let Ok(mut known) = self.counts(book) else { return };
        let topic = usize::from(topic);
        let key = key(topic, book.key_seed);
        let raise = |counts: &mut Vec<u8>| {
            if let Some(count) = counts.get_mut(topic) {
                // Another copy may have read further meanwhile.
                *count = levels_read.max(*count ^ key) ^ key;
            }
        };
        raise(&mut known);
        // This stops at the first file that can be written.
        let is_written = self.files().any(|file| file.update(&known, raise).is_ok());
        self.unwritten = if is_written { None } else { Some(known) };
    }

    /// Function 53: forgets all that has been read.
    pub fn reset(&mut self, book: &Book) -> Result<()> {
        self.unwritten = None;
        let fresh = nothing_read(book);
        let mut outcome = Ok(());
        for file in self.files() {
            outcome = file
                .update(&fresh, |counts| counts.clone_from(&fresh))
                .with_context(|| cannot_write(&file.store.path_of(&file.name)));
            // Go on to the spare only if this file is readable but not writable. While it is
            // unreadable, the spare is never consulted.
            if outcome.is_ok() || file.read().is_err() {
                break;
            }
        }
        outcome
    }

    fn files(&self) -> impl Iterator<Item = &ProgressFile> {
        self.own.iter().chain(&self.spare)
    }

    /// The scrambled counts, from the file that they were last written to.
    fn counts(&self, book: &Book) -> io::Result<Vec<u8>> {
        if let Some(counts) = &self.unwritten {
            return Ok(counts.clone());
        }
        let Some(own) = &self.own else { return Ok(nothing_read(book)) };
        let in_own = own.read()?;
        let in_spare = self.spare.as_ref().and_then(|spare| spare.read().ok().flatten());
        Ok(match (in_own, in_spare) {
            (Some(in_own), Some(in_spare)) => {
                // The spare is in use for as long as the book's own file cannot be written. Writing
                // that back unchanged is the test.
                let is_writable = own.update(&in_own, |_| {}).is_ok();
                if is_writable { in_own } else { in_spare }
            }
            (Some(counts), None) | (None, Some(counts)) => counts,
            (None, None) => nothing_read(book),
        })
    }

    /// NextDAAD makes the file before it shows a hint, whether or not that succeeds.
    pub(super) fn create_if_absent(&self, book: &Book) {
        if let Some(own) = &self.own
            && matches!(own.read(), Ok(None))
            && let Ok(counts) = self.counts(book)
        {
            // If this fails, recording the hint goes on to the spare.
            let _ = own.update(&counts, |_| {});
        }
    }
}

/// A count of zero for every topic, scrambled.
fn nothing_read(book: &Book) -> Vec<u8> {
    (0..TOPICS).map(|topic| key(topic, book.key_seed)).collect()
}

/// For each topic, the further of two files' counts. `None` unless they have the same key seed.
pub fn merge_progress(ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
    let seed = key_seed_of(ours)?;
    if key_seed_of(theirs)? != seed {
        return None;
    }
    let mut merged = ours.to_vec();
    for topic in 0..TOPICS {
        let key = key(topic, seed);
        merged[topic] = (ours[topic] ^ key).max(theirs[topic] ^ key) ^ key;
    }
    Some(merged)
}

/// A file does not name its seed. But most of its counts are zero, and those show the bare key.
fn key_seed_of(file: &[u8]) -> Option<u8> {
    let counts = file.get(..TOPICS)?;
    let zeros = |seed: u8| (0..TOPICS).filter(|&topic| counts[topic] == key(topic, seed)).count();
    (0..=u8::MAX).find(|&seed| zeros(seed) > TOPICS / 2)
}
