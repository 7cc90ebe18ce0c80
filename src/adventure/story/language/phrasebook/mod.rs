//! Every built-in word and reply, by name. The English ones are in `adventures/english`, written
//! in the authors' language, and a game may replace any.

mod reply;

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

pub use reply::{Reply, Value};

/// The kinds of line that list words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WordKind {
    /// `word`: the small words of the grammar, and the commands about the game.
    Word,
    Verb,
    Preposition,
}

#[derive(Default)]
pub struct Phrasebook {
    replies: BTreeMap<String, Rc<Reply>>,
    /// Phrases in lower case, by the names of their lists. A game's own come before the English.
    lists: BTreeMap<WordKind, BTreeMap<String, Vec<String>>>,
    has_own_replies: bool,
}

impl Phrasebook {
    /// A reply that has no slots.
    pub fn text(&self, name: &str) -> String {
        self.reply(name, &[])
    }

    /// A reply, with a value for each of its slots. One called `turns` picks from a `{one of}`.
    pub fn reply(&self, name: &str, values: &[(&str, Value)]) -> String {
        debug_assert!(self.has_reply(name), "no reply is called {name}");
        match self.replies.get(name) {
            Some(reply) => reply.fill(values),
            None => name.to_owned(),
        }
    }

    pub fn has_reply(&self, name: &str) -> bool {
        self.replies.contains_key(name)
    }

    /// Whether any reply was given before the English was put behind it.
    pub fn has_own_replies(&self) -> bool {
        self.has_own_replies
    }

    /// The phrases of a `word` list.
    pub fn words(&self, name: &str) -> &[String] {
        self.list(WordKind::Word, name).unwrap_or_default()
    }

    pub fn list(&self, kind: WordKind, name: &str) -> Option<&[String]> {
        Some(self.lists.get(&kind)?.get(name)?)
    }

    /// Each list of a kind, with its name.
    pub fn lists(&self, kind: WordKind) -> impl Iterator<Item = (&str, &[String])> {
        let lists = self.lists.get(&kind).into_iter().flatten();
        lists.map(|(name, phrases)| (name.as_str(), phrases.as_slice()))
    }

    pub(super) fn replies(&self) -> &BTreeMap<String, Rc<Reply>> {
        &self.replies
    }

    pub(super) fn set_reply(&mut self, name: &str, reply: Reply) {
        self.replies.insert(name.to_owned(), Rc::new(reply));
    }

    pub(super) fn add_words(&mut self, kind: WordKind, name: &str, phrases: Vec<String>) {
        self.lists.entry(kind).or_default().entry(name.to_owned()).or_default().extend(phrases);
    }

    /// Puts the English behind a game's own words and replies. A word that the game lists loses
    /// its English meanings: the Spanish preposition A is no longer an article.
    pub(super) fn backed_by(mut self, english: &Self) -> Self {
        self.has_own_replies = !self.replies.is_empty();
        let own_words = self.words_new_to(english);
        for (&kind, lists) in &english.lists {
            for (name, phrases) in lists {
                let mut phrases = phrases.clone();
                phrases.retain(|phrase| !own_words.contains(phrase));
                self.add_words(kind, name, phrases);
            }
        }
        for (name, reply) in &english.replies {
            self.replies.entry(name.clone()).or_insert_with(|| Rc::clone(reply));
        }
        self
    }

    /// The words that are here in a list that does not have them in `other`.
    fn words_new_to(&self, other: &Self) -> HashSet<String> {
        let mut words = HashSet::new();
        for (&kind, lists) in &self.lists {
            for (name, phrases) in lists {
                let old_phrases = other.list(kind, name).unwrap_or_default();
                let new_phrases = phrases.iter().filter(|phrase| !old_phrases.contains(phrase));
                words.extend(new_phrases.cloned());
            }
        }
        words
    }
}
