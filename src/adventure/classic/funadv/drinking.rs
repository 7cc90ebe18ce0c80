//! Drinking in FunAdv, and what comes of it. A drink fills the player's bladder, and the fountain
//! changes how much he can carry.
//!
//! The figures and the oddities are the original program's. The label of a chance, such as "water",
//! is what a trace calls it. `idle_chance` draws a number and throws it away, because the original
//! drew one there and the numbers that follow must stay the same.

use super::FunAdv;
use super::names::object::{BOTTLE, FOUNTAIN, OIL, PLANT, PLANT_TOP, POTION, WATER};
use super::names::{message, state};
use crate::adventure::classic::cave::{Cave, Step, USUAL_CAPACITY};
use crate::adventure::database::Object;

const TURNS_UNTIL_BLADDER_COMPLAINS: i32 = 25;
const WARNINGS_OF_ACCIDENT: i32 = 3;

const PERCENT_FOUNTAIN_IS_ONLY_WATER: u32 = 50;
const PERCENT_POTION_STRENGTHENS: u32 = 40;
/// How many objects the player can carry after a potion that strengthens, and one that weakens.
const STRONG_CAPACITY: i32 = 14;
const WEAK_CAPACITY: i32 = 4;

pub struct Bladder {
    /// The player can drink no more.
    pub is_full: bool,
    /// The turn on which it starts to complain. A drink from the fountain sets none.
    pub due_turn: Option<i32>,
}

impl Bladder {
    pub const EMPTY: Self = Self { is_full: false, due_turn: None };
}

/// Away from the fountain, anything but oil is taken to mean water, as in the original.
pub fn drink(cave: &mut Cave<FunAdv>, named: Option<Object>) -> Step {
    if named.is_none() && !cave.has_water() {
        cave.ask_for_object()
    } else if named == Some(OIL) {
        cave.reply(message::RIDICULOUS)
    } else if cave.edition.bladder.is_full {
        cave.reply(message::BLADDER_FULL)
    } else if !cave.world.is_here(FOUNTAIN) {
        drink_water(cave)
    } else if named == Some(POTION) {
        // As in the original, asking for the potion by name leaves the bladder empty.
        drink_potion(cave)
    } else {
        drink_from_fountain(cave)
    }
}

fn drink_water(cave: &mut Cave<FunAdv>) -> Step {
    let due_turn = cave.turns + TURNS_UNTIL_BLADDER_COMPLAINS;
    cave.edition.bladder = Bladder { is_full: true, due_turn: Some(due_turn) };
    // Water leaves the inventory whatever was drunk from, as in the original.
    cave.unlist_liquid(WATER);
    if cave.world.is_here(BOTTLE) && cave.world[BOTTLE].state == state::BOTTLE_WATER {
        cave.empty_bottle(WATER);
        cave.reply(message::BOTTLE_DRUNK)
    } else {
        cave.reply_by_default()
    }
}

/// The drink undoes the last potion. By chance it is then plain water, or a new potion.
fn drink_from_fountain(cave: &mut Cave<FunAdv>) -> Step {
    cave.edition.bladder.is_full = true;
    cave.edition.capacity = USUAL_CAPACITY;
    if cave.chance("water", PERCENT_FOUNTAIN_IS_ONLY_WATER) {
        cave.reply(message::FOUNTAIN_REFRESHES)
    } else {
        drink_potion(cave)
    }
}

fn drink_potion(cave: &mut Cave<FunAdv>) -> Step {
    let strengthens = if cave.edition.is_wizard {
        cave.idle_chance();
        true
    } else {
        cave.chance("potion", PERCENT_POTION_STRENGTHENS)
    };
    if strengthens {
        cave.edition.capacity = STRONG_CAPACITY;
        return cave.reply(message::FOUNTAIN_STRENGTHENS);
    }
    cave.edition.capacity = WEAK_CAPACITY;
    // The weakened player drops everything. A liquid stays in its bottle, so it leaves the
    // inventory first, or it would be put on the floor too.
    cave.unlist_liquids();
    for object in cave.world.carried() {
        cave.world.put_here(object);
    }
    cave.idle_chance();
    cave.reply(message::FOUNTAIN_WEAKENS)
}

/// Runs every turn. A bladder that is due gives a few warnings, and then empties itself.
pub fn feel_bladder(cave: &mut Cave<FunAdv>) {
    let Some(due_turn) = cave.edition.bladder.due_turn else { return };
    if cave.turns >= due_turn + WARNINGS_OF_ACCIDENT {
        cave.say(message::ACCIDENT);
        cave.edition.bladder = Bladder::EMPTY;
    } else if cave.turns >= due_turn {
        cave.say(message::ACCIDENT_LOOMS);
    }
}

/// The player empties his bladder, which is one way to water the plant.
pub fn relieve(cave: &mut Cave<FunAdv>, named: Option<Object>) -> Step {
    if named.is_some() {
        return cave.reply(message::HUH);
    }
    if !cave.edition.bladder.is_full {
        return cave.reply(message::BLADDER_EMPTY);
    }
    cave.edition.bladder = Bladder::EMPTY;
    cave.say(message::RELIEF);
    if cave.world.is_here(PLANT) || cave.world.is_here(PLANT_TOP) {
        cave.grow_plant()
    } else {
        Step::Finish
    }
}
