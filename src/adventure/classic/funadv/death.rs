//! Death in FunAdv. There are ten lives, and a player who dies deep in the cave wakes there.

use super::FunAdv;
use super::names::object::{CHAIR, LAMP, MONGOOSE};
use super::names::{message, room, state};
use crate::adventure::classic::cave::{Cave, Step, Wording, obituary};

const LIVES: i32 = 10;

// An obituary is a message that offers another life. These say which of the database's is for what.
const FOR_THE_FIRST_DEATH: i32 = 0;
const FOR_LATER_DEATHS: i32 = 1;
const FOR_THE_CURSED: i32 = 2;

/// The offer after so many deaths, or `None` when the last life is gone.
pub fn offer_of_life(deaths: i32) -> Option<Wording> {
    match deaths {
        ..=1 => Some(obituary(FOR_THE_FIRST_DEATH)),
        2..LIVES => Some(obituary(FOR_LATER_DEATHS)),
        LIVES => None,
        // The chair's curse takes the count past the last life, so it never ends the game.
        _ => Some(obituary(FOR_THE_CURSED)),
    }
}

/// SIT. The wizard's chair kills anyone else, and costs the points of every life at once.
pub fn sit(cave: &mut Cave<FunAdv>) -> Step {
    if cave.edition.is_wizard {
        return cave.reply(message::OK);
    }
    if !cave.world.is_here(CHAIR) {
        return cave.reply(message::SITTING);
    }
    cave.say(message::CHAIR_CURSE);
    cave.deaths = LIVES;
    Step::Die
}

/// The player's things are left where he fell. He wakes beside them if he died deep in the cave,
/// and otherwise in the building, with his lamp outside.
pub fn revive(cave: &mut Cave<FunAdv>) -> Step {
    // The bridge may have fallen, and must not leave him stranded beyond it.
    if cave.previous == room::FAR_BRIDGE_END {
        cave.before_previous = room::NEAR_BRIDGE_END;
    }
    let where_he_fell = cave.before_previous;

    if cave.world.carries(MONGOOSE) {
        cave.edition.mongoose_is_loose = true;
    }
    // A liquid stays in its bottle, and must not be put on the floor with the rest.
    cave.unlist_liquids();
    // A room lists the latest arrival first, so this order lists them in rising number.
    for object in cave.world.carried().into_iter().rev() {
        cave.world.put(object, where_he_fell);
    }

    if cave.is_deep() {
        cave.world.room = where_he_fell;
    } else {
        cave.world.room = room::BUILDING;
        if cave.world.lies_in(LAMP, where_he_fell) {
            cave.world.put(LAMP, room::ROAD);
            cave.world[LAMP].state = state::LAMP_OFF;
        }
    }
    cave.previous = cave.world.room;
    Step::Describe
}
