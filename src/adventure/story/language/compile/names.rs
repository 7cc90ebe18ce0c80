//! Reads the names that a game has declared, and suggests one when a word is none of them.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::cursor::{Cursor, Parsed, number_within};
use crate::adventure::database::{Motion, Object, Room};
use crate::adventure::story::language::named::{Id, Named};
use crate::adventure::story::language::script::Script;
use crate::adventure::story::language::thing::{Holder, Kind, Sense, Thing};
use crate::adventure::story::language::thing_id::ThingId;

/// The states that an author may give by number.
const STATE_NUMBERS: RangeInclusive<i32> = 0..=999;

/// Where an object can be.
pub enum Place {
    Room(Room),
    /// In a container or on a supporter.
    Within(Object),
}

impl Cursor<'_> {
    pub fn declared<T, K>(&mut self, kind: &str, names: &Named<T, K>) -> Parsed<Id<K>> {
        let what = format_args!("the name of a declared {kind}");
        self.take_among(what, names.names(), |word| names.find(word))
    }

    pub fn room(&mut self, script: &Script) -> Parsed<Room> {
        let id = self.declared("room", &script.rooms)?;
        Ok(script.rooms[id].room)
    }

    pub fn scene(&mut self, script: &Script) -> Parsed<Rc<str>> {
        let scenes = &script.gallery.scenes;
        let id = self.declared("scene", scenes)?;
        Ok(scenes.name(id).into())
    }

    pub fn motion(&mut self, script: &Script) -> Parsed<Motion> {
        let names = Motion::directions().map(|(_, name)| name);
        self.take_among("a motion word", names, |word| script.vocabulary.motion(word))
    }

    /// Reads the name of a thing that has a place and a state. Returns it both as a thing, for its
    /// names and states, and as an object, its number in the world.
    pub fn object(&mut self, script: &Script) -> Parsed<(ThingId, Object)> {
        let found = self.next_word().and_then(|word| script.things.find(word));
        let what = match found {
            Some(_) => "the name of a declared object, and not scenery or a subject",
            None => "the name of a declared object",
        };
        self.take_among(what, script.things.names(), |_| Some((found?, script.object_of(found?)?)))
    }

    /// `in nowhere`, `in ROOM`, `in CONTAINER` or `on SUPPORTER`. A shared name means the room.
    pub fn place(&mut self, script: &Script) -> Parsed<Place> {
        let holder = |word: &str, kind: Holder| {
            let thing = &script.things[script.things.find(word)?];
            if thing.holder == Some(kind) { thing.object().map(Place::Within) } else { None }
        };
        let things = script.things.names();
        if self.accept("on") {
            let what = "the name of a thing that has a line `supporter`";
            return self.take_among(what, things, |word| holder(word, Holder::Supporter));
        }
        self.require("in")?;
        if self.accept("nowhere") {
            return Ok(Place::Room(Room::NOWHERE));
        }
        let what = match self.next_word().and_then(|word| script.things.find(word)) {
            Some(_) => "a room or container, which is a thing that has a line `container`",
            None => "the name of a declared room or container",
        };
        let names = script.rooms.names().iter().chain(things);
        self.take_among(what, names, |word| {
            script.room_named(word).map(Place::Room).or_else(|| holder(word, Holder::Container))
        })
    }

    /// `in everywhere`, or `in` and rooms up to the end of the line.
    pub fn scenery_rooms(&mut self, script: &Script) -> Parsed<Kind> {
        self.require("in")?;
        if self.accept("everywhere") {
            return Ok(Kind::SceneryEverywhere);
        }
        let rooms = self.rest_of_line(|cursor| cursor.room(script))?;
        Ok(Kind::Scenery(rooms.into_iter().collect()))
    }

    /// A state of `thing`: by its name, by its sense (open, shut, locked, on or off) or by its
    /// number.
    pub fn state(&mut self, thing: &Thing) -> Parsed<i32> {
        if let Some(word @ ("carried" | "worn")) = self.next_word()
            && thing.state_named(word).is_none()
        {
            return Err("that is no state; ask `carrying OBJECT` or `wearing OBJECT`".into());
        }
        self.take_among("one of the object's states", thing.states.names(), |word| {
            let by_sense = || thing.state_for(Sense::named(word)?);
            thing
                .state_named(word)
                .or_else(by_sense)
                .or_else(|| number_within(word, &STATE_NUMBERS))
        })
    }
}
