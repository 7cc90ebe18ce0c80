//! What the standard verbs ask about a thing as it is now: whether it is open, held, or in reach.

use super::story::Story;
use crate::adventure::database::{Fixing, Object};
use crate::adventure::story::language::{Attribute, Holder, Sense, ThingId};

impl Story {
    pub(super) fn things_of(&self, objects: Vec<Object>) -> Vec<ThingId> {
        objects.into_iter().filter_map(|object| self.script.thing_of(object)).collect()
    }

    pub(super) fn has(&self, thing: ThingId, attribute: Attribute) -> bool {
        self.script.things[thing].is(attribute)
    }

    pub(super) fn is_person(&self, thing: ThingId) -> bool {
        self.script.things[thing].person.is_some()
    }

    pub(super) fn is_hidden(&self, thing: ThingId) -> bool {
        self.current(&self.script.things[thing].hidden).is_some()
    }

    pub(super) fn is_carried(&self, thing: ThingId) -> bool {
        self.script.object_of(thing).is_some_and(|object| self.state.world.carries(object))
    }

    pub(super) fn is_worn(&self, thing: ThingId) -> bool {
        self.script.object_of(thing).is_some_and(|object| self.state.wears(object))
    }

    pub(super) fn is_portable(&self, thing: ThingId) -> bool {
        let object = self.script.object_of(thing);
        object.is_some_and(|object| self.state.world[object].fixing == Fixing::Free)
    }

    /// Whether it is open, shut, locked, on or off, if it is any of those.
    pub(super) fn sense(&self, thing: ThingId) -> Option<Sense> {
        let object = self.script.object_of(thing)?;
        self.script.things[thing].sense_of(self.state.world[object].state)
    }

    pub(super) fn can_be(&self, thing: ThingId, sense: Sense) -> bool {
        self.script.things[thing].state_for(sense).is_some()
    }

    pub(super) fn make(&mut self, thing: ThingId, sense: Sense) {
        if let Some(object) = self.script.object_of(thing)
            && let Some(state) = self.script.things[thing].state_for(sense)
        {
            self.state.world[object].state = state;
        }
    }

    pub(super) fn is_closed(&self, thing: ThingId) -> bool {
        matches!(self.sense(thing), Some(Sense::Shut | Sense::Locked))
    }

    pub(super) fn holder_kind(&self, thing: ThingId) -> Option<Holder> {
        self.script.things[thing].holder
    }

    pub(super) fn is_closed_container(&self, thing: ThingId) -> bool {
        self.holder_kind(thing) == Some(Holder::Container) && self.is_closed(thing)
    }

    pub(super) fn shows_contents(&self, holder: Object) -> bool {
        let Some(thing) = self.script.thing_of(holder) else { return true };
        !self.is_closed_container(thing) || self.has(thing, Attribute::Transparent)
    }

    /// The outermost closed container that has the thing in it.
    pub(super) fn barrier_round(&self, thing: ThingId) -> Option<ThingId> {
        let holders =
            self.things_of(self.state.holders_of(self.script.object_of(thing)?).collect());
        holders.into_iter().rfind(|&holder| self.is_closed_container(holder))
    }

    pub(super) fn holder_of(&self, thing: ThingId) -> Option<ThingId> {
        self.script.thing_of(self.state.holder_of(self.script.object_of(thing)?)?)
    }

    /// What can be seen directly in or on it.
    pub(super) fn seen_within(&self, thing: ThingId) -> Vec<ThingId> {
        let Some(holder) = self.script.object_of(thing) else { return Vec::new() };
        if self.holder_kind(thing).is_none() || !self.shows_contents(holder) {
            return Vec::new();
        }
        let mut things = self.things_of(self.state.contents_of(holder));
        things.retain(|&inner| !self.is_hidden(inner));
        things
    }

    /// The objects here that are not hidden, carried or not, in rising number.
    pub(super) fn objects_in_sight(&self) -> Vec<ThingId> {
        let is_dark = self.is_dark();
        let mut objects: Vec<Object> = self.state.world.objects().collect();
        objects.retain(|&object| self.is_here(object) && (!is_dark || self.is_on_player(object)));
        let mut things = self.things_of(objects);
        things.retain(|&thing| !self.is_hidden(thing));
        things
    }

    /// Carried, or in something that is.
    pub(super) fn is_on_player(&self, object: Object) -> bool {
        self.state.world.carries(self.state.outermost(object))
    }

    pub(super) fn people_here(&self) -> Vec<ThingId> {
        let mut things = self.objects_in_sight();
        things.retain(|&thing| self.is_person(thing));
        things
    }

    pub(super) fn only_person_here(&self) -> Option<ThingId> {
        match self.people_here()[..] {
            [person] => Some(person),
            _ => None,
        }
    }
}
