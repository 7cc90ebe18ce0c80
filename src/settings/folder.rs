//! The data folder, whose troubles become notices and never stop a game.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use retrace_saves::{Cause, Error, Store, Stored};

use crate::files::printable;

pub struct Folder {
    store: Store,
    /// Also gets each warning, for the terminal.
    echo: fn(&str),
    notices: VecDeque<String>,
    warned_of: HashSet<PathBuf>,
    warned_of_writing: bool,
}

impl Folder {
    pub fn new(store: Store, echo: fn(&str)) -> Self {
        Self {
            store,
            echo,
            notices: VecDeque::new(),
            warned_of: HashSet::new(),
            warned_of_writing: false,
        }
    }

    /// A folder that keeps nothing and echoes nothing.
    pub fn scratch() -> Self {
        Self::new(Store::in_memory(), |_| {})
    }

    pub fn path(&self) -> Option<&Path> {
        self.store.folder()
    }

    pub fn names(&self) -> Vec<String> {
        self.store.names()
    }

    /// The first path such as `SHOT0001.PNG` that is free, in a folder that exists.
    pub fn unused_path(&self, stem: &str, extension: &str) -> Option<PathBuf> {
        let folder = self.path().filter(|folder| std::fs::create_dir_all(folder).is_ok())?;
        (1..10_000)
            .map(|number| folder.join(format!("{stem}{number:04}.{extension}")))
            .find(|path| !path.exists())
    }

    pub fn load<T: Stored>(&mut self, name: &str) -> Option<T> {
        let loaded = self.store.load(name);
        self.check(loaded).flatten()
    }

    /// Loads a file, or creates it if there is none.
    pub fn load_or_create<T: Stored>(&mut self, name: &str, fresh: impl Fn() -> T) -> T {
        self.load(name).unwrap_or_else(|| {
            self.update(name, |made_meanwhile| made_meanwhile.unwrap_or_else(&fresh));
            fresh()
        })
    }

    /// Returns whether the value was stored.
    pub fn save<T: Stored>(&mut self, name: &str, value: &T) -> bool {
        let saved = self.store.save(name, value);
        let stored =
            saved.as_ref().err().is_none_or(|error| matches!(error.cause, Cause::SetAside(..)));
        self.check(saved);
        stored
    }

    pub fn update<T: Stored>(&mut self, name: &str, change: impl FnOnce(Option<T>) -> T) {
        let updated = self.store.update(name, change);
        self.check(updated);
    }

    /// Stores `value` under the first of `names` that is free, though other copies may be doing the same.
    pub fn create_new<T: Stored + Clone>(
        &mut self,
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
    pub fn discard<T: Stored>(&mut self, name: &str) {
        let _ = self.store.remove::<T>(name);
    }

    /// Tells the player something on the screen.
    pub fn notify(&mut self, notice: impl Into<String>) {
        let notice = notice.into();
        if !self.notices.contains(&notice) {
            self.notices.push_back(notice);
        }
    }

    /// Tells the player something on the screen and in the terminal.
    pub fn warn(&mut self, warning: &str) {
        (self.echo)(&printable(warning));
        self.notify(warning);
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.pop_front()
    }

    fn check<T>(&mut self, result: Result<T, Error>) -> Option<T> {
        result.map_err(|error| self.report(error)).ok()
    }

    fn report(&mut self, error: Error) {
        let (is_news, outcome) = match error.cause {
            Cause::Write(_) => (
                !std::mem::replace(&mut self.warned_of_writing, true),
                "Play goes on, but nothing is kept",
            ),
            Cause::SetAside(..) => (true, "Play goes on without it"),
            _ => (
                self.warned_of.insert(error.path.clone()),
                "It is left alone, and play goes on without it",
            ),
        };
        if is_news {
            (self.echo)(&printable(&format!("{error}. {outcome}.")));
            let name = error.path.file_name().unwrap_or_default().display();
            self.notify(format!("{name}: {}. {outcome}.", error.cause));
        }
    }
}
