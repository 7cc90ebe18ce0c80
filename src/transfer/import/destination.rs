//! The store that is imported into. It offers no way of writing that could lose a file.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Context, Result, ensure};

use crate::settings::DataStore;
use crate::transfer::archive::FILE_LIMIT_BYTES;
use crate::transfer::names::{copy_of, extension_of, original_of};

/// The original counts as the first.
const FIRST_COPY: u32 = 2;

/// Stands for a file's extension and content, whatever the rest of its name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(name: &str, bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        (extension_of(name).to_uppercase(), bytes).hash(&mut hasher);
        Self(hasher.finish())
    }
}

pub struct Destination<'a> {
    pub store: &'a DataStore,
    /// In capitals, since many disks ignore letter case.
    names: HashSet<String>,
    /// What was here before the import.
    at_first: HashSet<Fingerprint>,
    /// The name of each copy, by its original's name and its content.
    copies: HashMap<(String, Fingerprint), String>,
    /// By the original's name, so that no number is tried twice.
    next_copy: HashMap<String, u32>,
}

impl<'a> Destination<'a> {
    pub fn new(store: &'a DataStore) -> Self {
        let mut destination = Self {
            store,
            names: HashSet::new(),
            at_first: HashSet::new(),
            copies: HashMap::new(),
            next_copy: HashMap::new(),
        };
        for name in store.names() {
            destination.names.insert(name.to_uppercase());
            if let Some(bytes) = destination.read(&name) {
                let fingerprint = Fingerprint::of(&name, &bytes);
                let original = original_of(&name);
                if original != name {
                    destination.copies.insert((original, fingerprint), name);
                }
                destination.at_first.insert(fingerprint);
            }
        }
        destination
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub fn is_taken(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// `None` also for a file that cannot be read. Its name stays taken, so it is left alone.
    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        self.store.read_bytes(name, FILE_LIMIT_BYTES).ok().flatten()
    }

    /// Whether this content was here before the import, under any name with the same extension.
    pub fn held_at_first(&self, name: &str, bytes: &[u8]) -> bool {
        self.at_first.contains(&Fingerprint::of(name, bytes))
    }

    /// Whether this content lies beside the file `name`.
    pub fn has_beside(&self, name: &str, bytes: &[u8]) -> bool {
        self.copies.contains_key(&(original_of(name), Fingerprint::of(name, bytes)))
    }

    /// The content of all that lies beside the file `name`.
    pub fn read_beside(&self, name: &str) -> Vec<Vec<u8>> {
        let copies = self.copies.iter().filter(|((original, _), _)| original == name);
        copies.filter_map(|(_, copy)| self.read(copy)).collect()
    }

    /// Writes a file if its name is free, and returns whether it was.
    pub fn create(&mut self, name: &str, bytes: &[u8]) -> Result<bool> {
        if !self.names.insert(name.to_owned()) {
            return Ok(false);
        }
        let is_created =
            self.store.create_bytes(name, bytes).with_context(|| self.trouble(name))?;
        let original = original_of(name);
        if is_created && original != name {
            self.copies.insert((original, Fingerprint::of(name, bytes)), name.to_owned());
        }
        Ok(is_created)
    }

    /// Keeps `bytes` beside the file `name`, unless they lie there already. Returns their name.
    pub fn keep_beside(&mut self, name: &str, bytes: &[u8]) -> Result<String> {
        let original = original_of(name);
        if let Some(copy) = self.copies.get(&(original.clone(), Fingerprint::of(name, bytes))) {
            return Ok(copy.clone());
        }
        loop {
            let number = self.next_copy.entry(original.clone()).or_insert(FIRST_COPY);
            let copy = copy_of(&original, *number);
            *number += 1;
            if self.create(&copy, bytes)? {
                return Ok(copy);
            }
        }
    }

    /// Puts `new` in place of `old`, once that is safely kept beside it. Returns where it is kept.
    pub fn replace(&mut self, name: &str, old: &[u8], new: &[u8]) -> Result<String> {
        let copy = self.keep_beside(name, old)?;
        let mut is_unchanged = false;
        let replace_if_unchanged = |present: Option<&[u8]>| {
            let present = present.unwrap_or(old);
            is_unchanged = present == old;
            if is_unchanged { new.to_vec() } else { present.to_vec() }
        };
        self.store
            .update_bytes(name, FILE_LIMIT_BYTES, replace_if_unchanged)
            .with_context(|| self.trouble(name))?;
        ensure!(is_unchanged, "another copy of Retrace has just changed {name}; import again");
        Ok(copy)
    }

    fn trouble(&self, name: &str) -> String {
        format!(
            "the import stopped at {}, which cannot be written; mend that and import again",
            self.store.path_of(name).display()
        )
    }
}
