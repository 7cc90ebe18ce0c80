//! The rule sets. What is particular to one game lives here, and not in the engine.

pub mod authored;
mod cave;
mod funadv;
mod woods;

use std::rc::Rc;

use super::database::{Database, Room};
use super::engine::Game;
use cave::Cave;
use cave::names::room::{BUILDING, NORTH_EAST_END};

pub fn woods(database: Rc<Database>, seed: u64) -> Box<dyn Game> {
    Box::new(Cave::<woods::Woods>::new(database, seed))
}

pub fn funadv(database: Rc<Database>, seed: u64) -> Box<dyn Game> {
    Box::new(Cave::<funadv::FunAdv>::new(database, seed))
}

/// The rooms that the cave's rules can put the player in without the travel table: the start, the
/// building, the repository, the dragon's lair, and both ends of the tunnel and of the bridge.
pub const WOODS_ENTRANCES: &[Room] =
    &[Room::FIRST, BUILDING, NORTH_EAST_END, Room(120), Room(99), Room(100), Room(117), Room(122)];
/// Likewise, with the rope's ends, the room below it and the rooms that a swimmer is carried to.
pub const FUNADV_ENTRANCES: &[Room] = &[
    Room::FIRST,
    BUILDING,
    NORTH_EAST_END,
    Room(61),
    Room(94),
    Room(95),
    Room(100),
    Room(101),
    Room(112),
    Room(113),
    Room(20),
    Room(11),
    Room(12),
    Room(13),
    Room(65),
    Room(93),
];
