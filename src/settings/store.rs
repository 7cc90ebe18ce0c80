//! The one store for all that is kept. Its troubles become notices and never stop a game.

use std::cell::RefCell;
use std::collections::HashSet;
use std::path::PathBuf;
use std::rc::Rc;

use retrace_saves::{Cause, Error, Store, Stored};

use super::notices::Notices;

/// The player's files. Its clones all share them.
#[derive(Clone)]
pub struct DataStore {
    files: Rc<RefCell<Store>>,
    warned: Rc<RefCell<Warned>>,
    notices: Notices,
}

/// What the player has already been told, and is not told again.
#[derive(Default)]
struct Warned {
    of_files: HashSet<PathBuf>,
    of_writing: bool,
}

impl DataStore {
    pub fn new(files: Store, notices: Notices) -> Self {
        Self { files: Rc::new(RefCell::new(files)), warned: Rc::default(), notices }
    }

    /// A store that lasts only as long as the run.
    pub fn in_memory() -> Self {
        Self::new(Store::in_memory(), Notices::default())
    }

    /// Where the store reports its troubles.
    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    /// The data folder, if the files are in one.
    pub fn folder(&self) -> Option<PathBuf> {
        self.files.borrow().folder().map(PathBuf::from)
    }

    pub fn names(&self) -> Vec<String> {
        self.files.borrow().names()
    }

    /// The first path such as `SHOT0001.PNG` that is free, in a folder that exists.
    pub fn unused_path(&self, stem: &str, extension: &str) -> Option<PathBuf> {
        let folder = self.folder().filter(|folder| std::fs::create_dir_all(folder).is_ok())?;
        (1..10_000)
            .map(|number| folder.join(format!("{stem}{number:04}.{extension}")))
            .find(|path| !path.exists())
    }

    pub fn load<T: Stored>(&self, name: &str) -> Option<T> {
        let loaded = self.files.borrow_mut().load(name);
        self.check(loaded).flatten()
    }

    /// Loads a file, or creates it if there is none.
    pub fn load_or_create<T: Stored>(&self, name: &str, fresh: impl Fn() -> T) -> T {
        self.load(name).unwrap_or_else(|| {
            self.update(name, |made_meanwhile| made_meanwhile.unwrap_or_else(&fresh));
            fresh()
        })
    }

    /// Returns whether the value was stored.
    pub fn save<T: Stored>(&self, name: &str, value: &T) -> bool {
        let saved = self.files.borrow_mut().save(name, value);
        let stored =
            saved.as_ref().err().is_none_or(|error| matches!(error.cause, Cause::SetAside(..)));
        self.check(saved);
        stored
    }

    /// Changes a file while other copies wait. `change` must not use the store.
    pub fn update<T: Stored>(&self, name: &str, change: impl FnOnce(Option<T>) -> T) {
        let updated = self.files.borrow_mut().update(name, change);
        self.check(updated);
    }

    /// Stores `value` under the first of `names` that is free, though other copies may be doing the same.
    pub fn create_new<T: Stored + Clone>(
        &self,
        mut names: impl Iterator<Item = String>,
        value: &T,
    ) {
        let mut is_taken = true;
        while is_taken && let Some(name) = names.next() {
            self.update(&name, |other: Option<T>| {
                is_taken = other.is_some();
                other.unwrap_or_else(|| value.clone())
            });
        }
    }

    /// Deletes a file that is no longer needed. One that cannot be read stays, without a word.
    pub fn discard<T: Stored>(&self, name: &str) {
        let _ = self.files.borrow_mut().remove::<T>(name);
    }

    fn check<T>(&self, result: Result<T, Error>) -> Option<T> {
        result.map_err(|error| self.report(error)).ok()
    }

    fn report(&self, error: Error) {
        let mut warned = self.warned.borrow_mut();
        let (is_news, outcome) = match error.cause {
            Cause::Write(_) => (
                !std::mem::replace(&mut warned.of_writing, true),
                "Play goes on, but nothing is kept",
            ),
            Cause::SetAside(..) => (true, "Play goes on without it"),
            _ => (
                warned.of_files.insert(error.path.clone()),
                "It is left alone, and play goes on without it",
            ),
        };
        if is_news {
            let name = error.path.file_name().unwrap_or_default().display();
            self.notices.warn_briefly(
                &format!("{error}. {outcome}."),
                &format!("{name}: {}. {outcome}.", error.cause),
            );
        }
    }
}
