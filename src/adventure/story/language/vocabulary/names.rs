//! An index from words to what they name, which serves for things and for rooms alike.

use std::collections::HashMap;

use smol_str::SmolStr;

/// Each list is in rising order. Most hold one item, for which a set would be wasteful.
type Index<T> = HashMap<SmolStr, Vec<T>>;

pub struct Names<T> {
    by_phrase: Index<T>,
    /// What has each word in any of its phrases, or as an adjective.
    by_word: Index<T>,
    /// What has each word at the end of a phrase, where it is the noun.
    by_last_word: Index<T>,
}

impl<T> Default for Names<T> {
    fn default() -> Self {
        Self { by_phrase: HashMap::new(), by_word: HashMap::new(), by_last_word: HashMap::new() }
    }
}

impl<T: Copy + Ord> Names<T> {
    pub(super) fn add_phrase(&mut self, words: &[String], named: T) {
        self.add_words(words, named);
        file(&mut self.by_phrase, &words.join(" "), named);
        if let Some(last) = words.last() {
            file(&mut self.by_last_word, last, named);
        }
    }

    pub(super) fn add_words(&mut self, words: &[String], named: T) {
        for word in words {
            file(&mut self.by_word, word, named);
        }
    }

    /// What has exactly this phrase.
    pub fn called(&self, phrase: &str) -> Vec<T> {
        self.by_phrase.get(phrase).into_iter().flatten().copied().collect()
    }

    /// What has every one of these words, in whichever of its phrases.
    pub fn with_words<'w>(&self, words: impl IntoIterator<Item = &'w String>) -> Vec<T> {
        let mut words = words.into_iter();
        let first = words.next().and_then(|word| self.by_word.get(word.as_str()));
        let mut named: Vec<T> = first.into_iter().flatten().copied().collect();
        for word in words {
            named.retain(|&one| self.has(one, word));
        }
        named
    }

    pub fn has(&self, named: T, word: &str) -> bool {
        self.by_word.get(word).is_some_and(|all| all.binary_search(&named).is_ok())
    }

    pub fn has_as_noun(&self, named: T, word: &str) -> bool {
        self.by_last_word.get(word).is_some_and(|all| all.binary_search(&named).is_ok())
    }

    pub fn knows(&self, word: &str) -> bool {
        self.by_word.contains_key(word)
    }

    /// Each word, with all that has it.
    pub fn words(&self) -> impl Iterator<Item = (&str, &[T])> {
        self.by_word.iter().map(|(word, named)| (word.as_str(), named.as_slice()))
    }
}

fn file<T: Ord>(index: &mut Index<T>, key: &str, named: T) {
    let all = index.entry(key.into()).or_default();
    if let Err(position) = all.binary_search(&named) {
        all.insert(position, named);
    }
}
