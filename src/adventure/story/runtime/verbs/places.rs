//! Getting into things and out of them, and going or looking for a place by its name.

use crate::adventure::database::{Motion, Room};
use crate::adventure::engine::{Externs, Location};
use crate::adventure::story::language::{
    Attribute, Holder, Kind, Preposition, Small, ThingId, Verb,
};
use crate::adventure::story::parser::{Action, Presence, Scope};
use crate::adventure::story::runtime::story::Story;
use crate::adventure::story::runtime::terms::{Cost, Detail};

impl Story {
    pub(super) fn enter(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> Cost {
        if let Some(motion) = self.way_through(thing) {
            self.go(motion, host);
            return Cost::Turn;
        }
        let object = match self.script.object_of(thing) {
            Some(object) if self.has(thing, Attribute::Enterable) => object,
            _ => return self.enter_place(action, thing, host),
        };
        let is_container = self.holder_kind(thing) == Some(Holder::Container);
        if self.state.seat == Some(object) {
            return self.answer("already-there", thing);
        }
        if self.is_on_player(object) {
            return self.answer("enter-carried", thing);
        }
        if self.open_first(action, thing, host) {
            self.state.seat = Some(object);
            let name = if is_container { "got-in" } else { "got-on" };
            self.succeed(name, &action.on(Verb::Enter, thing), host);
        }
        Cost::Turn
    }

    /// The name of a thing that cannot be entered may also be that of a room, or of stairs.
    fn enter_place(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> Cost {
        let places = action.places();
        match self.way_to_any(&places).or_else(|| self.stairs_way(action)) {
            Some(motion) => self.go(motion, host),
            None if places.contains(&self.state.world.room) => self.reply("already-here"),
            None => return self.stock_answer(action, thing),
        }
        Cost::Turn
    }

    pub(super) fn leave(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> Cost {
        if self.is_carried(thing) {
            return self.act(&action.on(Verb::Drop, thing), host);
        }
        if self.state.seat.is_some() && self.state.seat == self.script.object_of(thing) {
            self.get_off();
        } else if let Some(motion) = self.way_through(thing) {
            self.go(motion, host);
        } else if self.has(thing, Attribute::Enterable)
            || self.is_portable(thing)
            || self.is_person(thing)
        {
            self.reply_on("exit-thing", thing);
        } else {
            self.go(Motion::OUT, host);
        }
        Cost::Turn
    }

    pub(in crate::adventure::story::runtime) fn get_off(&mut self) {
        if let Some(thing) = self.state.seat.take().and_then(|seat| self.script.thing_of(seat)) {
            let is_container = self.holder_kind(thing) == Some(Holder::Container);
            self.reply_on(if is_container { "got-out" } else { "got-off" }, thing);
        }
    }

    pub(super) fn climb(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> Cost {
        if self.has(thing, Attribute::Enterable) || self.has(thing, Attribute::Door) {
            return self.enter(action, thing, host);
        }
        let way = if self.is_carried(thing) { None } else { self.stairs_way(action) };
        match way.or_else(|| self.way_to_any(&action.places())) {
            Some(motion) => self.go(motion, host),
            None => return self.stock_answer(action, thing),
        }
        Cost::Turn
    }

    /// The way that stairs or a ladder lead, if the command names such a thing.
    fn stairs_way(&self, action: &Action) -> Option<Motion> {
        let vocabulary = &self.script.vocabulary;
        if !action.words.iter().any(|word| vocabulary.is(word, Small::Stairs)) {
            return None;
        }
        if action.verb == Verb::ClimbDown {
            return Some(Motion::DOWN);
        }
        [Motion::UP, Motion::DOWN].into_iter().find(|&motion| self.has_way(motion))
    }

    /// GO TO and FIND. What is named may be next door, somewhere known, or right here.
    pub(super) fn seek(&mut self, action: &Action, host: &mut dyn Externs) -> Cost {
        let here = self.state.world.room;
        let is_going = action.verb != Verb::Find;
        let places = action.places();
        let way_next_door = self.way_to_any(&places);
        if let Some(thing) = action.thing()
            && way_next_door.is_none()
        {
            return self.seek_at_hand(action, thing, host);
        }
        if places.first() == Some(&here) || (places.contains(&here) && way_next_door.is_none()) {
            if is_going {
                self.reply("already-here");
                return Cost::Free;
            }
            self.describe(Detail::Full, host);
            return Cost::Turn;
        }
        if let Some(motion) = way_next_door {
            if !is_going {
                return self.look_towards(motion, host);
            }
            self.go(motion, host);
            return Cost::Turn;
        }
        let known_place = places.into_iter().find(|&room| self.knows_room(room));
        let last_seen = || action.topics().into_iter().find_map(|thing| self.known_room_of(thing));
        match known_place.or_else(last_seen) {
            Some(room) if is_going => return self.walk_to(room, host),
            Some(room) => {
                self.reply_with("find-elsewhere", &[("room", self.title_of(room).into())])
            }
            None if action.verb == Verb::GoTo => self.reply("unknown-place"),
            // WHERE IS THE KEY is a question for whoever is listening.
            None if self.script.vocabulary.verb(&action.typed_verb) == Some(Verb::Find)
                && !self.people_here().is_empty() =>
            {
                let second = Some((Preposition::About, action.topics()));
                return self
                    .act(&Action { verb: Verb::Ask, first: None, second, ..action.clone() }, host);
            }
            None => self.reply("not-here"),
        }
        Cost::Free
    }

    fn seek_at_hand(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> Cost {
        let is_way_in = self.has(thing, Attribute::Door) || self.has(thing, Attribute::Enterable);
        let known_place = action.places().into_iter().find(|&room| self.knows_room(room));
        if action.verb == Verb::GoTo {
            // The church on the skyline is scenery, and a room as well.
            if let Some(room) = known_place.filter(|&room| room != self.state.world.room) {
                return self.walk_to(room, host);
            }
            if is_way_in {
                return self.act(&action.on(Verb::Enter, thing), host);
            }
        }
        match self.surroundings().presence(thing) {
            Presence::Carried => self.reply_on("already-carried", thing),
            Presence::Nearby if self.script.object_of(thing).is_some() => {
                self.reply_on("right-here", thing)
            }
            Presence::Nearby => self.reply_on("in-sight", thing),
            Presence::Hidden | Presence::Absent => self.reply("not-here"),
        }
        Cost::Free
    }

    /// Where a thing is, if the player has met it and has seen that room.
    fn known_room_of(&self, thing: ThingId) -> Option<Room> {
        if !self.memory.met.contains(&thing) || self.is_hidden(thing) {
            return None;
        }
        let mut rooms = match self.script.things[thing].kind {
            Kind::Scenery(ref rooms) => rooms.iter().copied().collect(),
            Kind::Object(object) if self.barrier_round(thing).is_none() => {
                match self.state.world[self.state.outermost(object)].location {
                    Location::In(room) => vec![room],
                    Location::Carried => Vec::new(),
                }
            }
            _ => Vec::new(),
        };
        rooms.retain(|&room| self.knows_room(room) && room != self.state.world.room);
        rooms.first().copied()
    }
}
