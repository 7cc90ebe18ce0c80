//! Every built-in reply by name, and the words for the commands about the game, such as UNDO. The
//! English ones are in `adventures/english`, in the authors' language, and a game may replace any.

mod reply;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use reply::{Reply, Value};

#[derive(Default)]
pub struct Phrasebook {
    replies: BTreeMap<String, Rc<Reply>>,
    /// Phrases in lower case, by the names of their lists.
    words: BTreeMap<String, Vec<String>>,
}

impl Phrasebook {
    /// A reply that has no slots.
    pub fn text(&self, name: &str) -> String {
        self.reply(name, &[])
    }

    /// A reply, with a value for each of its slots. `{one of}` goes by a value called `turns`.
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

    /// The phrases of a `word` list. A game's own come before the English.
    pub fn words(&self, name: &str) -> &[String] {
        self.words.get(name).map_or(&[], Vec::as_slice)
    }

    pub(super) fn has_words(&self, name: &str) -> bool {
        self.words.contains_key(name)
    }

    pub(super) fn replies(&self) -> &BTreeMap<String, Rc<Reply>> {
        &self.replies
    }

    pub(super) fn set_reply(&mut self, name: &str, reply: Reply) {
        self.replies.insert(name.to_owned(), Rc::new(reply));
    }

    pub(super) fn add_words(&mut self, name: &str, phrases: Vec<String>) {
        self.words.entry(name.to_owned()).or_default().extend(phrases);
    }

    /// Puts the English behind a game's own words and replies.
    pub(super) fn backed_by(mut self, english: &Self) -> Self {
        for (name, phrases) in &english.words {
            self.add_words(name, phrases.clone());
        }
        for (name, reply) in &english.replies {
            self.replies.entry(name.clone()).or_insert_with(|| Rc::clone(reply));
        }
        self
    }
}
