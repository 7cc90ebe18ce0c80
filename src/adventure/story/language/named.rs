//! Lists of what an author declares by name, and typed positions in them.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// A position in a [`Named<T>`]. The type keeps a flag from being taken for a timer.
pub struct Id<T> {
    index: usize,
    kind: PhantomData<T>,
}

impl<T> Id<T> {
    pub(super) const fn new(index: usize) -> Self {
        Self { index, kind: PhantomData }
    }

    /// Counted from 0, in the order of declaration.
    pub fn index(self) -> usize {
        #[cfg(test)]
        super::work::count_one();
        self.index
    }
}

// These are written out because `derive` would ask the same traits of `T`.
impl<T> Copy for Id<T> {}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.index() == other.index()
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index().cmp(&other.index())
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.index().hash(hasher);
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{}", self.index)
    }
}

/// Items in the order of their declaration, each of which can be found by its name at once.
/// `K` is the type that marks their ids.
pub struct Named<T, K = T> {
    names: Vec<String>,
    items: Vec<T>,
    ids: HashMap<String, Id<K>>,
}

impl<T, K> Default for Named<T, K> {
    fn default() -> Self {
        Self { names: Vec::new(), items: Vec::new(), ids: HashMap::new() }
    }
}

impl<T, K> Named<T, K> {
    /// If the name is taken, it goes on meaning the earlier item.
    pub(super) fn push(&mut self, name: &str, item: T) -> Id<K> {
        let id = Id::new(self.items.len());
        self.names.push(name.to_owned());
        self.items.push(item);
        self.ids.entry(name.to_owned()).or_insert(id);
        id
    }

    pub fn find(&self, name: &str) -> Option<Id<K>> {
        self.ids.get(name).copied()
    }

    pub fn name(&self, id: Id<K>) -> &str {
        &self.names[id.index()]
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub(super) fn get(&self, index: usize) -> Option<&T> {
        self.items.get(index)
    }

    pub fn count(&self) -> usize {
        self.items.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = Id<K>> + use<T, K> {
        (0..self.count()).map(Id::new)
    }

    /// The item that was declared most recently.
    pub(super) fn latest(&self) -> Option<Id<K>> {
        self.count().checked_sub(1).map(Id::new)
    }
}

impl<T, K> Index<Id<K>> for Named<T, K> {
    type Output = T;

    fn index(&self, id: Id<K>) -> &T {
        &self.items[id.index()]
    }
}

impl<T, K> IndexMut<Id<K>> for Named<T, K> {
    fn index_mut(&mut self, id: Id<K>) -> &mut T {
        &mut self.items[id.index()]
    }
}
