//! The two games whose rules are written in Rust: Colossal Cave and FunAdv.
//!
//! Their databases hold only texts, a map and the objects' places. What the objects do was in the
//! original programs, and is here: `cave` has what the two games share, and `woods` and `funadv`
//! have what each does in its own way.

mod cave;
mod funadv;
mod woods;

use std::rc::Rc;

use super::database::{Database, Family, Room};
use super::engine::Game;
use crate::settings::Seed;
use cave::Cave;
use funadv::FunAdv;
// FunAdv's numbers for words include the cave's.
pub use funadv::names::{motion, verb};
use woods::Woods;

/// A game by the rules that `database` was written for.
pub fn new_game(database: Rc<Database>, seed: Seed) -> Box<dyn Game> {
    match database.family {
        Family::FunAdv => Box::new(Cave::<FunAdv>::new(database, seed)),
        _ => Box::new(Cave::<Woods>::new(database, seed)),
    }
}

/// The rooms that the rules can put the player in without the travel table.
pub fn entrances(database: &Database) -> Vec<Room> {
    match database.family {
        Family::FunAdv => [cave::entrances::<FunAdv>(database), funadv::entrances()].concat(),
        _ => cave::entrances::<Woods>(database),
    }
}
