//! The words by which a title can be typed.

use crate::adventure::database::Room;
use crate::adventure::story::language::thing::ThingId;
use crate::adventure::story::language::vocabulary::{Preposition, Vocabulary};

/// A title as a phrase: in lower case, and without its punctuation.
pub fn in_title(title: &str) -> String {
    let is_a_gap = |character: char| !character.is_alphanumeric() && character != '\'';
    let words: Vec<&str> = title.split(is_a_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").to_lowercase()
}

impl Vocabulary {
    pub(super) fn add_adjective(&mut self, word: &str, thing: ThingId) {
        self.add_noun(word, thing);
    }

    pub(super) fn add_place(&mut self, _phrase: &str, _room: Room) {}

    pub(super) fn preposition(&self, word: &str) -> Option<Preposition> {
        Preposition::of(word)
    }
}
