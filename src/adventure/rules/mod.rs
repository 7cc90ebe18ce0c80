//! The rule sets. What is particular to one game lives here, and not in the engine.

mod cave;
mod funadv;
mod woods;

use std::rc::Rc;

use super::database::{Database, Family, Room};
use super::engine::Game;
use crate::settings::Seed;
use cave::Cave;
use funadv::FunAdv;
use woods::Woods;

/// A game of one of the cave's two editions.
pub fn new_cave(database: Rc<Database>, seed: Seed) -> Box<dyn Game> {
    match database.family {
        Family::FunAdv => Box::new(Cave::<FunAdv>::new(database, seed)),
        _ => Box::new(Cave::<Woods>::new(database, seed)),
    }
}

/// The rooms that a cave's rules can put the player in without the travel table.
pub fn cave_entrances(database: &Database) -> Vec<Room> {
    match database.family {
        Family::FunAdv => cave::entrances::<FunAdv>(database).chain(funadv::entrances()).collect(),
        _ => cave::entrances::<Woods>(database).collect(),
    }
}
