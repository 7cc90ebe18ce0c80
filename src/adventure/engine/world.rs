//! Where the player and the objects are.

use std::cmp::Reverse;

use super::{Exchange, Field};
use crate::adventure::database::{Database, Fixing, LAST_OBJECT, Object, Room};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Carried,
    In(Room),
}

impl Location {
    pub const NOWHERE: Self = Self::In(Room::NOWHERE);
}

impl Field for Location {
    fn to_number(&self) -> i32 {
        if let Self::In(room) = self { room.to_number() } else { -1 }
    }

    fn from_number(number: i32) -> Option<Self> {
        if number == -1 { Some(Self::Carried) } else { Room::from_number(number).map(Self::In) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Thing {
    pub location: Location,
    pub fixing: Fixing,
    pub state: i32,
    /// When it arrived in its first and in its second room. A room lists the latest first, and
    /// does not list what has no time.
    arrivals: [i32; 2],
}

impl Thing {
    /// A state below 0 marks a treasure that has not been seen, or a thing that is stashed.
    pub fn is_found(self) -> bool {
        self.state >= 0
    }

    /// Leaves it out of descriptions until it is handled. It then returns to `state`.
    pub fn stash(&mut self, state: i32) {
        self.state = -1 - state;
    }
}

#[derive(Clone, Debug)]
pub struct World {
    pub room: Room,
    /// How many objects are carried, not counting those only marked so.
    pub load: i32,
    things: [Thing; LAST_OBJECT as usize + 1],
    arrivals: i32,
}

impl std::ops::Index<Object> for World {
    type Output = Thing;

    fn index(&self, object: Object) -> &Thing {
        &self.things[usize::from(object.0)]
    }
}

impl std::ops::IndexMut<Object> for World {
    fn index_mut(&mut self, object: Object) -> &mut Thing {
        &mut self.things[usize::from(object.0)]
    }
}

impl World {
    /// Each room lists its own objects in rising number, and then those that it shares.
    pub fn new(database: &Database) -> Self {
        let nothing =
            Thing { location: Location::NOWHERE, fixing: Fixing::Free, state: 0, arrivals: [0; 2] };
        let mut world = Self { room: Room::NOWHERE, load: 0, things: [nothing; _], arrivals: 0 };
        let (shared, own): (Vec<_>, Vec<_>) = Object::all()
            .rev()
            .partition(|&object| matches!(database.home(object).fixing, Fixing::Also(_)));
        for object in shared.into_iter().chain(own) {
            world.send_home(database, object);
        }
        world
    }

    pub fn carries(&self, object: Object) -> bool {
        self[object].location == Location::Carried
    }

    pub fn lies_in(&self, object: Object, room: Room) -> bool {
        self[object].location == Location::In(room)
    }

    pub fn is_nowhere(&self, object: Object) -> bool {
        self.lies_in(object, Room::NOWHERE)
    }

    /// Carried, or lying in this room.
    pub fn is_here(&self, object: Object) -> bool {
        self.carries(object) || self.lies_in(object, self.room)
    }

    /// This is its first or its second room.
    pub fn is_at(&self, object: Object) -> bool {
        self.lies_in(object, self.room) || self[object].fixing == Fixing::Also(self.room)
    }

    /// In rising number.
    pub fn carried(&self) -> Vec<Object> {
        Object::all().filter(|&object| self.carries(object)).collect()
    }

    /// A room's objects, in the order of its description.
    pub fn contents(&self, room: Room) -> Vec<Object> {
        let mut listed = Vec::new();
        for (object, thing) in
            Object::all().zip(&self.things[1..]).filter(|_| room != Room::NOWHERE)
        {
            if thing.location == Location::In(room) {
                listed.push((Reverse(thing.arrivals[0]), object));
            }
            if thing.fixing == Fixing::Also(room) && thing.arrivals[1] > 0 {
                listed.push((Reverse(thing.arrivals[1]), object));
            }
        }
        listed.sort_unstable();
        listed.into_iter().map(|(_, object)| object).collect()
    }

    pub fn put(&mut self, object: Object, room: Room) {
        self.load -= i32::from(self.carries(object));
        self.arrivals += 1;
        (self[object].location, self[object].arrivals[0]) = (Location::In(room), self.arrivals);
    }

    pub fn put_here(&mut self, object: Object) {
        self.put(object, self.room);
    }

    pub fn remove(&mut self, object: Object) {
        self.put(object, Room::NOWHERE);
    }

    pub fn pick_up(&mut self, object: Object) {
        self.load += i32::from(!self.carries(object));
        self[object].location = Location::Carried;
    }

    /// Changes how it is fixed. A second room lists it first.
    pub fn fix(&mut self, object: Object, fixing: Fixing) {
        self.arrivals += 1;
        (self[object].fixing, self[object].arrivals[1]) = (fixing, self.arrivals);
    }

    /// Gives it a second room that does not list it.
    pub fn fix_unlisted(&mut self, object: Object, room: Room) {
        (self[object].fixing, self[object].arrivals[1]) = (Fixing::Also(room), 0);
    }

    /// Moves it to the head of its rooms' lists.
    pub fn refresh(&mut self, object: Object) {
        if let Location::In(room) = self[object].location {
            self.put(object, room);
        }
        self.fix(object, self[object].fixing);
    }

    /// Puts it where `owner` starts, fixed as that is.
    pub fn put_in_home_of(&mut self, database: &Database, object: Object, owner: Object) {
        self.fix(object, database.home(owner).fixing);
        self.put(object, database.home(owner).room);
    }

    pub fn send_home(&mut self, database: &Database, object: Object) {
        self.put_in_home_of(database, object, object);
    }

    pub fn exchange(&mut self, exchange: &mut Exchange<'_>) {
        exchange.field(&mut self.room);
        exchange.fields([&mut self.load, &mut self.arrivals]);
        for thing in &mut self.things[1..] {
            exchange.field(&mut thing.location);
            exchange.field(&mut thing.fixing);
            exchange.field(&mut thing.state);
            exchange.fields(&mut thing.arrivals);
        }
    }
}
