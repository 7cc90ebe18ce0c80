//! Describing a room and what lies in it.

use std::rc::Rc;

use super::story::Story;
use super::terms::Detail;
use crate::adventure::database::{Room, TextId};
use crate::adventure::engine::{Event, Externs};
use crate::adventure::story::language::{Attribute, Form, Holder, Occasion, ThingId};
use crate::adventure::story::parser::{Presence, Scope};

impl Story {
    pub(super) fn title_of(&self, room: Room) -> String {
        self.script.room_title(room).unwrap_or_default().to_owned()
    }

    pub(super) fn describe(&mut self, detail: Detail, host: &mut dyn Externs) {
        let room = self.state.world.room;
        // A forced room's text tells of something that happens, and needs no light or heading.
        let is_forced = self.database.is_forced(room);
        if self.is_dark() && !is_forced {
            return self.reply("too-dark-to-see");
        }
        let title = self.title_of(room);
        if !title.is_empty() && !is_forced {
            self.say_as(Event::Heading, title.into());
        }
        let short_will_do = detail == Detail::Brief && !self.state.unseen.contains(room);
        self.state.unseen.remove(room);
        let script = Rc::clone(&self.script);
        match script.room(room) {
            Some(named) if script.form == Form::Named => {
                let texts = if short_will_do { &named.brief } else { &named.description };
                if let Some(text) = self.current(texts) {
                    self.say_text(text);
                }
            }
            _ if short_will_do && self.database.has(TextId::Short(room)) => {
                self.show(TextId::Short(room))
            }
            _ => self.show(TextId::Long(room)),
        }
        self.run_all(&[Occasion::Describing(room), Occasion::DescribingAnyRoom], host);

        let mut objects = self.state.world.contents(room);
        objects.sort();
        let mut things = self.things_of(objects.clone());
        things.retain(|&thing| !self.is_hidden(thing));
        if script.form == Form::Named {
            self.tell_of_things(&things);
        } else {
            for object in objects {
                let state = self.state.world[object].state;
                self.show(TextId::State(object, state as u16));
            }
        }
        self.note_things_seen(&things);
    }

    /// Each has its own sentence, or a place in the list that follows those.
    fn tell_of_things(&mut self, things: &[ThingId]) {
        let script = Rc::clone(&self.script);
        let mut unsung = Vec::new();
        for &thing in things {
            match self.current(&script.things[thing].lies) {
                Some(text) => self.say_text(text),
                None if self.is_part_of_room(thing) => {}
                None if self.is_person(thing) => self.reply_on("person-here", thing),
                None => unsung.push(thing),
            }
        }
        if !unsung.is_empty() {
            self.reply_with("things-here", &self.list_values(&unsung));
        }
        for &thing in things {
            let mut contents = self.seen_within(thing);
            contents.retain(|&inner| !self.is_part_of_room(inner));
            self.tell_contents(thing, &contents);
        }
        if let Some(seat) = self.state.seat.and_then(|seat| script.thing_of(seat)) {
            let is_container = self.holder_kind(seat) == Some(Holder::Container);
            self.reply_on(if is_container { "you-are-in" } else { "you-are-on" }, seat);
        }
    }

    pub(super) fn is_part_of_room(&self, thing: ThingId) -> bool {
        self.has(thing, Attribute::Scenery) || self.has(thing, Attribute::Door)
    }

    pub(super) fn tell_contents(&mut self, holder: ThingId, contents: &[ThingId]) {
        if contents.is_empty() {
            return;
        }
        let mut values = self.list_values(contents);
        values.push(("noun", self.noun(holder).into()));
        let is_container = self.holder_kind(holder) == Some(Holder::Container);
        self.reply_with(if is_container { "contents-in" } else { "contents-on" }, &values);
    }

    /// After "A spade stands here", TAKE IT means the spade, unless IT is something still at hand.
    fn note_things_seen(&mut self, things: &[ThingId]) {
        let mut listed = things.to_vec();
        listed.retain(|&thing| !self.is_part_of_room(thing));
        self.memory.met.extend(&listed);
        listed.retain(|&thing| self.is_portable(thing));
        let presence = self.mentions.it.map(|thing| self.surroundings().presence(thing));
        if let [only] = listed[..]
            && presence.is_none_or(|presence| presence == Presence::Absent)
        {
            self.note_for_pronouns(only);
        }
    }
}
