//! The one store for all that is kept. Its troubles become notices and never stop a game.
//!
//! A *copy* is another running instance of Retrace, which may share the folder.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use retrace_saves::{Cause, Error, Store, Stored};

use super::notices::Notices;

/// The player's files. Its clones all share them.
///
/// A closure that is given to a method runs while the store is in use, and must not use it.
#[derive(Clone)]
pub struct DataStore {
    files: Rc<RefCell<Store>>,
    told: Rc<RefCell<HashSet<Trouble>>>,
    notices: Notices,
}

/// What the player is told once in a run.
#[derive(PartialEq, Eq, Hash)]
enum Trouble {
    Writing,
    Lock,
    UnusableFile(PathBuf),
}

/// How a save with a condition ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Written,
    /// It could not be written, and lasts only as long as the run.
    Unwritten,
    /// The condition did not hold, and the file is as it was.
    Refused,
}

impl DataStore {
    pub fn new(files: Store, notices: Notices) -> Self {
        Self { files: Rc::new(RefCell::new(files)), told: Rc::default(), notices }
    }

    /// A store that lasts only as long as the run.
    pub fn in_memory() -> Self {
        Self::new(Store::in_memory(), Notices::default())
    }

    /// Where the store reports its troubles.
    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    /// Whether the files outlast the run.
    pub fn is_lasting(&self) -> bool {
        self.files.borrow().is_lasting()
    }

    /// The data folder, if the files are in one. This is for messages, and not for writing.
    pub fn folder(&self) -> Option<PathBuf> {
        self.files.borrow().folder().map(PathBuf::from)
    }

    /// The file `name` as a message should call it.
    pub fn path_of(&self, name: &str) -> PathBuf {
        self.files.borrow().path_of(name)
    }

    /// The names of all the files, in order.
    pub fn names(&self) -> Vec<String> {
        self.files.borrow().names()
    }

    /// Whether the last value given for `name` could not be written.
    pub fn is_unwritten(&self, name: &str) -> bool {
        self.files.borrow().is_unwritten(name)
    }

    pub fn load<T: Stored>(&self, name: &str) -> Option<T> {
        self.with_files(|files| files.load(name)).unwrap_or_else(|error| {
            self.report(&error);
            None
        })
    }

    /// The live value that a file holds as a `T`, or the default if there is no usable file.
    pub fn load_or_default<T: Stored, Live: Default + From<T>>(&self, name: &str) -> Live {
        self.load::<T>(name).map(Live::from).unwrap_or_default()
    }

    /// Loads a file, or creates it if there is none.
    pub fn load_or_create<T: Stored>(&self, name: &str, fresh: impl Fn() -> T) -> T {
        if let Some(value) = self.load(name) {
            return value;
        }
        self.update(name, |made_meanwhile| made_meanwhile.unwrap_or_else(&fresh));
        fresh()
    }

    /// Replaces a file. Returns whether the value was written.
    pub fn save<T: Stored>(&self, name: &str, value: &T) -> bool {
        self.report_outcome(name, self.with_files(|files| files.save(name, value)))
    }

    /// Changes a file, and loses no change of another copy's: `change` is called again if one gets
    /// in between.
    pub fn update<T: Stored>(&self, name: &str, mut change: impl FnMut(Option<T>) -> T) {
        if let Err(error) = self.with_files(|files| files.revise(name, |old| Some(change(old)))) {
            self.report(&error);
        }
    }

    /// [Updates](Self::update) the live value that a file holds as a `T`, or else the default. What
    /// `change` does not touch stays as it is stored, where another copy may have changed it.
    pub fn change<T, Live>(&self, name: &str, change: impl Fn(&mut Live))
    where
        T: Stored + From<Live>,
        Live: Default + From<T>,
    {
        self.update(name, |stored: Option<T>| {
            let mut live = stored.map(Live::from).unwrap_or_default();
            change(&mut live);
            T::from(live)
        });
    }

    /// Replaces a file if `may_replace` accepts what it holds.
    pub fn save_if<T: Stored + Clone>(
        &self,
        name: &str,
        value: &T,
        may_replace: impl Fn(Option<&T>) -> bool,
    ) -> Saved {
        let mut is_accepted = false;
        let change = |old: Option<T>| {
            is_accepted = may_replace(old.as_ref());
            if is_accepted { Some(value.clone()) } else { None }
        };
        let was_written =
            self.report_outcome(name, self.with_files(|files| files.revise(name, change)));
        if !is_accepted {
            Saved::Refused
        } else if was_written {
            Saved::Written
        } else {
            Saved::Unwritten
        }
    }

    /// Deletes a file that is no longer needed. One that cannot be read stays, without a word.
    pub fn discard<T: Stored>(&self, name: &str) {
        let _ = self.with_files(|files| files.remove::<T>(name));
    }

    /// Reads a file that has a format of its own. The caller reports a failure, here and below.
    pub fn read_bytes(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.files.borrow().read_bytes(name, limit)
    }

    /// As [`update`](Self::update), for a file that has a format of its own.
    pub fn update_bytes(
        &self,
        name: &str,
        limit: usize,
        change: impl FnMut(Option<&[u8]>) -> Vec<u8>,
    ) -> io::Result<()> {
        self.with_files(|files| files.revise_bytes(name, limit, change))
    }

    /// Writes a file unless there is one already. Returns whether it did.
    pub fn create_bytes(&self, name: &str, bytes: &[u8]) -> io::Result<bool> {
        self.with_files(|files| files.create_bytes(name, bytes))
    }

    pub fn append_bytes(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.with_files(|files| files.append_bytes(name, bytes))
    }

    /// Writes a file under the first free name such as `SHOT0001.PNG`, and returns that name.
    pub fn create_numbered(&self, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
        let taken: HashSet<String> = self.names().into_iter().collect();
        let mut number = 0;
        loop {
            number += 1;
            let name = format!("{stem}{number:04}.{extension}");
            // Another copy may have taken the name since the list was made.
            if !taken.contains(&name) && self.create_bytes(&name, bytes)? {
                return Ok(name);
            }
        }
    }

    /// Runs `job` on the files, and warns once if it had to go on without the folder's lock.
    fn with_files<T>(&self, job: impl FnOnce(&mut Store) -> T) -> T {
        let mut files = self.files.borrow_mut();
        let outcome = job(&mut files);
        if files.has_missed_lock() && self.note_if_new(Trouble::Lock) {
            self.notices.warn(
                "Another copy of Retrace has locked the folder and seems to have stopped. \
                 This one saves without waiting for it.",
            );
        }
        outcome
    }

    /// Reports any trouble, and returns whether the value was written. It was, despite an error, if
    /// the only trouble was a damaged old file that has been renamed.
    fn report_outcome(&self, name: &str, outcome: Result<(), Error>) -> bool {
        let Err(error) = outcome else { return true };
        self.report(&error);
        matches!(error.cause, Cause::SetAside(..)) && !self.is_unwritten(name)
    }

    fn report(&self, error: &Error) {
        let consequence = match error.cause {
            Cause::SetAside(..) => "Play goes on without it",
            Cause::Write(_) => {
                if !self.note_if_new(Trouble::Writing) {
                    return;
                }
                "Play goes on, but nothing is kept"
            }
            _ => {
                if !self.note_if_new(Trouble::UnusableFile(error.path.clone())) {
                    return;
                }
                "It is left alone, and play goes on without it"
            }
        };
        let name = error.path.file_name().unwrap_or_default().display();
        self.notices.warn_briefly(
            &format!("{error}. {consequence}."),
            &format!("{name}: {}. {consequence}.", error.cause),
        );
    }

    /// Notes that the player has been told of `trouble`. Returns whether this is the first time.
    fn note_if_new(&self, trouble: Trouble) -> bool {
        self.told.borrow_mut().insert(trouble)
    }
}
