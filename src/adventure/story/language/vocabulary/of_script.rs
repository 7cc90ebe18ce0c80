//! What the vocabulary takes from the rest of a script.

use super::Verb;
use crate::adventure::story::language::script::{Form, Script};

impl Script {
    /// Makes words of the titles that a game in sections gives to its objects and rooms.
    pub(in crate::adventure::story::language) fn learn_titles(&mut self) {
        for &id in self.object_ids.values() {
            self.vocabulary.add_unused_words(&self.things[id].noun.title, id);
        }
        for id in self.rooms.ids() {
            let room = &self.rooms[id];
            // The rooms of a plain world have no titles.
            if !room.title.is_empty() {
                self.vocabulary.add_place(&room.title, room.room);
            }
        }
    }

    /// The name of the verb's stock answer of this kind, or of its broader verb's. The kinds are
    /// `thing`, `person` and `alone`.
    pub fn stock_reply(&self, verb: Verb, kind: &str) -> Option<String> {
        let name_for = |verb: Verb| format!("{}-{kind}", self.vocabulary.verb_name(verb));
        let mut names = [Some(verb), verb.broader()].into_iter().flatten().map(name_for);
        names.find(|name| self.phrasebook.has_reply(name))
    }

    /// Whether a thing after the verb makes no difference to its stock answer, as with SING.
    pub fn is_intransitive(&self, verb: Verb) -> bool {
        self.stock_reply(verb, "alone").is_some()
            && self.stock_reply(verb, "thing").is_none()
            && !self.vocabulary.is_courtesy(verb)
            && !verb.is_speech()
    }

    /// The verb that a rule's heading means. A game in numbered sections gets the broader verb, so
    /// that `on burn` is `on light`, unless it has a `verb burn` line.
    pub(in crate::adventure::story::language) fn heading_verb(&self, name: &str) -> Option<Verb> {
        let verb = self.vocabulary.verb_named(name)?;
        if self.form == Form::Named || verb == Verb::Remove || self.vocabulary.is_own(verb) {
            return Some(verb);
        }
        Some(verb.broader().unwrap_or(verb))
    }
}
