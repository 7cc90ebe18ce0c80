//! A store in memory that follows a database which answers late, and which other copies write too.
//! That is a browser's IndexedDB, and the copies are its tabs.
//!
//! The database holds the files and a *journal*. A copy never writes a file blindly. It adds each
//! *batch* of its changes to the journal, which needs no reading and so can be done as a tab closes.
//! Any copy may then *settle* the journal: in one transaction it applies the batches to the files.
//! A batch that was made from files which have changed since is imported, so both sides survive.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use retrace_saves::{Backend, Expected, Store};

use super::archive::Folder;
use super::import::import_folder;
use super::summary::Summary;
use crate::settings::{DataStore, Notices};

/// One file, before and after. `None` is no file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub name: String,
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
}

#[derive(Default)]
pub struct Mirror {
    /// What the games see.
    live: SharedFiles,
    /// What the database holds, as far as is known.
    stored: SharedFiles,
}

impl Mirror {
    /// The store for the games. It never fails and never waits.
    pub fn store(&self) -> Store {
        Store::new(self.live.clone())
    }

    pub fn has_changes(&self) -> bool {
        !self.live.lock_files().before.is_empty()
    }

    /// What the games have changed since the last batch, for the journal.
    pub fn take_batch(&self) -> Vec<Change> {
        self.live.lock_files().take_changes()
    }

    /// Begins a settling, with the names of all the database's files.
    pub fn note_names(&self, names: &[String]) {
        let names: BTreeSet<&String> = names.iter().collect();
        let mut stored = self.stored.lock_files();
        stored.content.retain(|name, _| names.contains(name));
        stored.before.clear();
    }

    /// Notes one of the database's files, which has changed since the last settling.
    pub fn note_file(&self, name: String, bytes: &[u8]) {
        self.stored.lock_files().content.insert(name, bytes.into());
    }

    /// Applies one of the journal's batches to the database's files.
    pub fn settle(&self, batch: Vec<Change>) -> Result<()> {
        let mut stored = self.stored.lock_files();
        let has_clash = batch.iter().any(|change| stored.clashes_with(change));
        let mut to_import = Folder::new();
        let mut made_from = Folder::new();
        for change in batch {
            // A new file may belong with one that clashes, as a replay does with its score.
            let is_doubtful =
                stored.clashes_with(&change) || (has_clash && change.before.is_none());
            match change.after {
                after if !is_doubtful => stored.set(&change.name, after.map(Arc::from)),
                Some(bytes) => {
                    made_from.extend(change.before.map(|before| (change.name.clone(), before)));
                    to_import.insert(change.name, bytes);
                }
                // What this batch deleted is not what lies there now.
                None => {}
            }
        }
        drop(stored);
        if to_import.is_empty() {
            return Ok(());
        }
        let store = DataStore::new(Store::new(self.stored.clone()), Notices::default());
        import_folder(to_import, made_from, &store, &mut Summary::default())
    }

    /// What settling has changed, to be written to the database's files.
    pub fn take_settled(&self) -> Vec<Change> {
        self.stored.lock_files().take_changes()
    }

    /// Shows the games what the database holds, unless they have changed something meanwhile. Every
    /// batch that was taken must have been settled.
    pub fn catch_up(&self) {
        if !self.has_changes() {
            self.live.lock_files().content.clone_from(&self.stored.lock_files().content);
        }
    }
}

#[derive(Debug, Default)]
struct Files {
    content: BTreeMap<String, Arc<[u8]>>,
    /// What each file held before it was changed, until the change is taken.
    before: BTreeMap<String, Option<Arc<[u8]>>>,
}

impl Files {
    fn get(&self, name: &str) -> Option<&[u8]> {
        self.content.get(name).map(Arc::as_ref)
    }

    fn set(&mut self, name: &str, bytes: Option<Arc<[u8]>>) {
        let old = match bytes {
            Some(bytes) => self.content.insert(name.to_owned(), bytes),
            None => self.content.remove(name),
        };
        self.before.entry(name.to_owned()).or_insert(old);
    }

    fn take_changes(&mut self) -> Vec<Change> {
        let mut changes = Vec::new();
        for (name, before) in std::mem::take(&mut self.before) {
            let after = self.get(&name);
            if before.as_deref() != after {
                let before = before.as_deref().map(Vec::from);
                changes.push(Change { after: after.map(Vec::from), name, before });
            }
        }
        changes
    }

    /// Whether somebody else has changed the file, and not in the same way.
    fn clashes_with(&self, change: &Change) -> bool {
        let present = self.get(&change.name);
        present != change.before.as_deref() && present != change.after.as_deref()
    }
}

/// Its clones all share the files.
#[derive(Clone, Debug, Default)]
struct SharedFiles(Arc<Mutex<Files>>);

impl SharedFiles {
    fn lock_files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn existing(&self, name: &str) -> io::Result<Arc<[u8]>> {
        Ok(self.lock_files().content.get(name).ok_or(ErrorKind::NotFound)?.clone())
    }
}

impl Backend for SharedFiles {
    fn names(&self) -> Vec<String> {
        self.lock_files().content.keys().cloned().collect()
    }

    fn read(&self, name: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.lock_files().get(name).map(Vec::from))
    }

    fn write(&mut self, name: &str, bytes: &[u8], expected: Expected<'_>) -> io::Result<bool> {
        let is_expected = expected.holds(self, name)?;
        if is_expected {
            self.lock_files().set(name, Some(bytes.into()));
        }
        Ok(is_expected)
    }

    fn append(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let longer = [&self.existing(name)?, bytes].concat();
        self.lock_files().set(name, Some(longer.into()));
        Ok(())
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()> {
        let bytes = self.existing(name)?;
        self.lock_files().set(new_name, Some(bytes));
        self.remove(name)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.lock_files().set(name, None);
        Ok(())
    }

    fn is_lasting(&self) -> bool {
        true
    }
}
