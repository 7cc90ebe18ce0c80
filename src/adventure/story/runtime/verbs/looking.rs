//! Looking at things and into them, the inventory, and what the game tells of itself.

use std::rc::Rc;

use crate::adventure::database::TextId;
use crate::adventure::engine::{Event, Externs};
use crate::adventure::story::language::{
    Article, Form, Holder, Kind, Pronoun, Sense, ThingId, Verb,
};
use crate::adventure::story::parser::{Action, Scope};
use crate::adventure::story::runtime::story::Story;
use crate::adventure::story::runtime::terms::{Cost, Detail};
use crate::adventure::typeset::capitalised;

impl Story {
    pub(super) fn look_at(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> Cost {
        if action.second.is_some() {
            return self.act(&Action { second: None, ..action.clone() }, host);
        }
        let is_named_form = self.script.form == Form::Named;
        match action.verb {
            Verb::Examine => self.examine(action, thing, host),
            Verb::Search if self.holder_kind(thing).is_some() => self.search(action, thing, host),
            Verb::Search | Verb::LookUnder if self.is_person(thing) => {
                self.answer("search-person", thing)
            }
            Verb::LookUnder if is_named_form => self.answer("look-under-thing", thing),
            _ => self.act(&action.with_verb(Verb::Examine), host),
        }
    }

    fn examine(&mut self, action: &Action, id: ThingId, host: &mut dyn Externs) -> Cost {
        let script = Rc::clone(&self.script);
        let thing = &script.things[id];
        let description = self.current(&thing.description);
        if thing.kind == Kind::Subject && description.is_none() {
            return self.examine_subject(action, id, host);
        }
        let contents = self.seen_within(id);
        // A description that changes with the thing has said how it stands.
        let is_told = thing.description.cases.len() > 1;
        let state = match self.sense(id) {
            _ if is_told => None,
            Some(Sense::Shut | Sense::Locked) => Some("is-shut"),
            Some(Sense::Open) if self.can_be(id, Sense::Shut) && contents.is_empty() => {
                Some("is-open")
            }
            Some(Sense::On) => Some("is-on"),
            Some(Sense::Off) => Some("is-off"),
            _ => None,
        };
        match description {
            Some(description) => self.say_text(description),
            None if state.is_none() && contents.is_empty() => self.reply_on("nothing-special", id),
            None => {}
        }
        if let Some(state) = state {
            self.reply_on(state, id);
        }
        self.tell_contents(id, &contents);
        self.run_rules_after(action, host);
        Cost::Turn
    }

    /// A subject that is typed by itself is said. It cannot be seen.
    fn examine_subject(
        &mut self,
        action: &Action,
        subject: ThingId,
        host: &mut dyn Externs,
    ) -> Cost {
        if action.typed_verb.is_empty() {
            return self.act(&action.with_verb(Verb::Say), host);
        }
        let is_in_text = action.words.last().is_some_and(|word| self.memory.has_just_read(word));
        self.reply_on(if is_in_text { "only-talk" } else { "not-here" }, subject);
        Cost::Free
    }

    fn search(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> Cost {
        let can_see_in =
            self.script.object_of(thing).is_some_and(|object| self.shows_contents(object));
        if !can_see_in && !self.open_first(action, thing, host) {
            return Cost::Turn;
        }
        let contents = self.seen_within(thing);
        if contents.is_empty() {
            let is_container = self.holder_kind(thing) == Some(Holder::Container);
            self.reply_on(if is_container { "nothing-in" } else { "nothing-on" }, thing);
        } else if can_see_in {
            self.tell_contents(thing, &contents);
        }
        self.run_rules_after(action, host);
        Cost::Turn
    }

    pub(super) fn list_inventory(&mut self) {
        let carried = self.state.world.carried();
        if carried.is_empty() {
            return self.reply("carrying-nothing");
        }
        self.reply("inventory");
        for object in carried {
            match self.script.thing_of(object) {
                Some(thing) if self.script.form == Form::Named => {
                    self.say_as(Event::Item, self.inventory_line(thing).into());
                }
                _ => self.show(TextId::Name(object)),
            }
        }
    }

    fn inventory_line(&self, id: ThingId) -> String {
        let thing = &self.script.things[id];
        let book = &self.phrasebook;
        let mut line = match self.current(&thing.listed) {
            Some(text) => self.word(text),
            None => thing.noun.with(Article::Indefinite),
        };
        if self.is_worn(id) {
            line =
                book.reply("item-worn", &[("item", line.into()), ("noun", self.noun(id).into())]);
        }
        let contents = self.seen_within(id);
        if !contents.is_empty() {
            let mut values = self.list_values(&contents);
            values.push(("item", line.into()));
            line = book.reply("item-holding", &values);
        }
        capitalised(&line)
    }

    pub(super) fn tell_about_game(&mut self) {
        let script = Rc::clone(&self.script);
        let credits = [
            ("title", (&script.title).into()),
            ("author", (&script.author).into()),
            ("version", (&script.version).into()),
        ];
        self.reply_with("about", &credits);
        let blurb = if script.blurb.is_empty() { &script.about } else { &script.blurb };
        if !blurb.is_empty() {
            self.say(blurb.as_str());
        }
    }

    pub(super) fn choose_detail(&mut self, detail: Detail) {
        self.memory.detail = detail;
        self.reply(if detail == Detail::Full { "verbose" } else { "brief" });
    }

    pub(super) fn list_pronouns(&mut self) {
        let surroundings = self.surroundings();
        let meaning = |pronoun| {
            let names = self.names(&surroundings.antecedents(pronoun), Article::Definite);
            self.joined(names, "list-and").into()
        };
        let values = [
            ("it", meaning(Pronoun::It)),
            ("them", meaning(Pronoun::Them)),
            ("him", meaning(Pronoun::Him)),
            ("her", meaning(Pronoun::Her)),
        ];
        self.reply_with("pronouns", &values);
    }
}
