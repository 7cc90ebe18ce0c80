//! Saying the phrasebook's replies, with the names of things and lists of them filled in.

use super::story::Story;
use super::terms::Cost;
use crate::adventure::database::{Fixing, Motion};
use crate::adventure::story::language::{Article, Form, Noun, ThingId, Value};

impl Story {
    pub(super) fn reply(&mut self, name: &str) {
        self.reply_with(name, &[]);
    }

    /// A game silences a reply by making it empty.
    pub(super) fn reply_with(&mut self, name: &str, values: &[(&str, Value)]) {
        let text = self.phrasebook.reply(name, values);
        if !text.is_empty() {
            self.say(text);
        }
    }

    pub(super) fn reply_on(&mut self, name: &str, thing: ThingId) {
        self.reply_with(name, &[("noun", self.noun(thing).into())]);
    }

    pub(super) fn reply_on_both(&mut self, name: &str, thing: ThingId, second: ThingId) {
        let values = [("noun", self.noun(thing).into()), ("second", self.noun(second).into())];
        self.reply_with(name, &values);
    }

    /// A reply that is the whole answer to an action, which has taken its turn.
    pub(super) fn answer(&mut self, name: &str, thing: ThingId) -> Cost {
        self.reply_on(name, thing);
        Cost::Turn
    }

    pub(super) fn answer_on_both(&mut self, name: &str, thing: ThingId, second: ThingId) -> Cost {
        self.reply_on_both(name, thing, second);
        Cost::Turn
    }

    /// How a reply names a thing. Section 20 gives a title only to what can be carried.
    pub(super) fn noun(&self, id: ThingId) -> Noun {
        let thing = &self.script.things[id];
        let is_free = |object| self.state.world[object].fixing == Fixing::Free;
        if self.script.form == Form::Named || thing.object().is_some_and(is_free) {
            return thing.noun.clone();
        }
        Noun { title: self.phrasebook.text("that"), ..Noun::default() }
    }

    /// Such as "a pen, a key and a bun". `last_joint` is the reply that joins the last two.
    pub(super) fn joined(&self, mut items: Vec<String>, last_joint: &str) -> String {
        let Some(last) = items.pop() else { return String::new() };
        if items.is_empty() {
            return last;
        }
        let values = [("others", items.join(", ").into()), ("last", last.into())];
        self.phrasebook.reply(last_joint, &values)
    }

    pub(super) fn names(&self, things: &[ThingId], article: Article) -> Vec<String> {
        things.iter().map(|&thing| self.script.things[thing].noun.with(article)).collect()
    }

    /// The slots `list` and `count`. One thing that is plural counts as two.
    pub(super) fn list_values(&self, things: &[ThingId]) -> Vec<(&'static str, Value)> {
        let count = match *things {
            [thing] if self.script.things[thing].noun.is_plural => 2,
            _ => things.len(),
        };
        let list = self.joined(self.names(things, Article::Indefinite), "list-and");
        vec![("list", list.into()), ("count", count.into())]
    }

    pub(super) fn direction_word(&self, motion: Motion) -> Option<String> {
        Some(self.phrasebook.text(motion.direction_name()?))
    }
}
