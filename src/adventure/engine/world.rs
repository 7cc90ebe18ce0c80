//! Where the player and the objects are.
//!
//! An object has a location, and one that cannot be moved may be in a second room as well, as a
//! door is. A room lists the latest arrival first, so each move is stamped with a rising number.
//!
//! To stash an object is to leave it in its room but out of the room's description, as Colossal
//! Cave does with the props of its end game.

use std::cmp::Reverse;
use std::ops::{Index, IndexMut};

use super::exchange::{Exchange, Field};
use crate::adventure::database::{Database, Fixing, Object, Room};

/// The number for [`Location::Carried`]. Saves hold it, so it never changes.
const CARRIED: i32 = -1;
/// In place of a stamp: the object is in its second room, but that room does not list it.
const UNLISTED: i32 = 0;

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
        match self {
            Self::Carried => CARRIED,
            Self::In(room) => room.to_number(),
        }
    }

    fn from_number(number: i32) -> Option<Self> {
        match number {
            CARRIED => Some(Self::Carried),
            room => Room::from_number(room).map(Self::In),
        }
    }
}

/// What play can change about one object.
#[derive(Clone, Copy, Debug)]
pub struct Thing {
    pub location: Location,
    /// Whether it can be moved, and its second room if it has one.
    pub fixing: Fixing,
    /// Chooses its description. Below 0 it has none: it is a treasure not yet seen, or is stashed.
    pub state: i32,
    /// The stamp of its arrival at its location.
    pub arrival: i32,
    /// The stamp of its arrival in its second room.
    pub second_arrival: i32,
}

impl Thing {
    const OUT_OF_PLAY: Self = Self {
        location: Location::NOWHERE,
        fixing: Fixing::Free,
        state: 0,
        arrival: UNLISTED,
        second_arrival: UNLISTED,
    };

    /// Whether it is neither an unseen treasure nor stashed.
    pub fn is_found(self) -> bool {
        self.state >= 0
    }

    /// Leaves it out of descriptions, but remembers `state`: 0 is kept as -1, 1 as -2, and so on.
    pub fn stash(&mut self, state: i32) {
        self.state = -1 - state;
    }

    /// Its state, or the one that it was stashed with.
    pub fn unstashed_state(self) -> i32 {
        if self.is_found() { self.state } else { -1 - self.state }
    }
}

/// Index it by an [`Object`] to reach that object's [`Thing`].
#[derive(Clone, Debug)]
pub struct World {
    /// Where the player is.
    pub room: Room,
    /// How many objects have been picked up. A liquid in a carried bottle does not count.
    pub load: i32,
    /// The latest stamp that was given out.
    pub last_arrival: i32,
    /// By object number. There is no object 0.
    things: Vec<Thing>,
}

impl Index<Object> for World {
    type Output = Thing;

    fn index(&self, object: Object) -> &Thing {
        &self.things[usize::from(object.0)]
    }
}

impl IndexMut<Object> for World {
    fn index_mut(&mut self, object: Object) -> &mut Thing {
        &mut self.things[usize::from(object.0)]
    }
}

impl World {
    /// Every object where the database starts it, and the player nowhere yet.
    pub fn new(database: &Database) -> Self {
        let things = vec![Thing::OUT_OF_PLAY; database.every_object().count() + 1];
        let mut world = Self { room: Room::NOWHERE, load: 0, last_arrival: 0, things };
        // A room is to list its own objects in rising number, and then those that it shares with
        // another room. The latest arrival is listed first, so they arrive in the opposite order.
        let has_two_rooms =
            |object: &Object| matches!(database.home(*object).fixing, Fixing::Also(_));
        let (shared, own): (Vec<Object>, Vec<Object>) =
            database.every_object().rev().partition(has_two_rooms);
        for object in shared.into_iter().chain(own) {
            world.send_home(database, object);
        }
        world
    }

    /// Every object, in rising number.
    pub fn objects(&self) -> impl DoubleEndedIterator<Item = Object> + use<> {
        (1..self.things.len() as u16).map(Object)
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

    /// Whether it is carried, or lies in the player's room. Its second room does not count.
    pub fn is_here(&self, object: Object) -> bool {
        self.carries(object) || self.lies_in(object, self.room)
    }

    /// Whether the player is in its first or its second room. Carrying it does not count.
    pub fn is_at(&self, object: Object) -> bool {
        self.lies_in(object, self.room) || self[object].fixing == Fixing::Also(self.room)
    }

    /// In rising number.
    pub fn carried(&self) -> Vec<Object> {
        self.objects().filter(|&object| self.carries(object)).collect()
    }

    /// A room's objects, in the order of its description: the latest arrival first.
    pub fn contents(&self, room: Room) -> Vec<Object> {
        if room == Room::NOWHERE {
            return Vec::new();
        }
        let mut arrivals = Vec::new();
        for object in self.objects() {
            let thing = &self[object];
            if thing.location == Location::In(room) {
                arrivals.push((thing.arrival, object));
            }
            if thing.fixing == Fixing::Also(room) && thing.second_arrival > UNLISTED {
                arrivals.push((thing.second_arrival, object));
            }
        }
        arrivals.sort_by_key(|&(stamp, _)| Reverse(stamp));
        arrivals.into_iter().map(|(_, object)| object).collect()
    }

    fn next_stamp(&mut self) -> i32 {
        self.last_arrival += 1;
        self.last_arrival
    }

    pub fn put(&mut self, object: Object, room: Room) {
        if self.carries(object) {
            self.load -= 1;
        }
        self[object].location = Location::In(room);
        self[object].arrival = self.next_stamp();
    }

    pub fn put_here(&mut self, object: Object) {
        self.put(object, self.room);
    }

    /// Takes it out of play.
    pub fn remove(&mut self, object: Object) {
        self.put(object, Room::NOWHERE);
    }

    pub fn pick_up(&mut self, object: Object) {
        if !self.carries(object) {
            self.load += 1;
        }
        self[object].location = Location::Carried;
    }

    /// Changes how it is fixed. If that gives it a second room, it heads that room's list.
    pub fn fix(&mut self, object: Object, fixing: Fixing) {
        self[object].fixing = fixing;
        self[object].second_arrival = self.next_stamp();
    }

    /// Gives it a second room that does not list it.
    pub fn fix_unlisted(&mut self, object: Object, room: Room) {
        self[object].fixing = Fixing::Also(room);
        self[object].second_arrival = UNLISTED;
    }

    /// Moves it to the head of its rooms' lists.
    pub fn list_first(&mut self, object: Object) {
        if let Location::In(room) = self[object].location {
            self.put(object, room);
        }
        self.fix(object, self[object].fixing);
    }

    /// Puts it where `owner` starts, fixed as that is.
    pub fn put_in_home_of(&mut self, database: &Database, object: Object, owner: Object) {
        let home = database.home(owner);
        self.fix(object, home.fixing);
        self.put(object, home.room);
    }

    /// Puts it where it starts.
    fn send_home(&mut self, database: &Database, object: Object) {
        self.put_in_home_of(database, object, object);
    }

    /// Lists the fields for undo. No file holds this order, so it is free to change.
    pub fn exchange(&mut self, exchange: &mut Exchange<'_>) {
        exchange.field(&mut self.room);
        exchange.field(&mut self.load);
        exchange.field(&mut self.last_arrival);
        for object in self.objects() {
            let thing = &mut self[object];
            exchange.field(&mut thing.location);
            exchange.field(&mut thing.fixing);
            exchange.field(&mut thing.state);
            exchange.field(&mut thing.arrival);
            exchange.field(&mut thing.second_arrival);
        }
    }
}
