//! The verbs that FunAdv adds or changes: which rule each goes to, and the few that need no file of
//! their own.
//!
//! A wizard is a player who has given the password. The figures are the original program's.

use super::names::object::{COAL, DWARF, FISSURE, MONGOOSE, MUCK, ROD, ROPE, SACK, SWITCH};
use super::names::{message, room, state, verb};
use super::{FunAdv, drinking, dwarves, moving, password, wearing, wizardry};
use crate::adventure::classic::cave::{Cave, Step};
use crate::adventure::database::{Object, Verb};

/// Switching the floodlights on also renews the lamp, for so many turns.
const LAMP_LIFE_FROM_SWITCH: i32 = 600;

/// `None` leaves the command to the shared rules. The first case that fits is taken.
pub fn perform(cave: &mut Cave<FunAdv>, verb: Verb, object: Option<Object>) -> Option<Step> {
    let step = match (verb, object) {
        (verb::SAY, _) => say(cave),
        (verb::SUSPEND, _) => cave.suspend(),
        (_, Some(SWITCH)) => use_switch(cave),
        (verb::OPEN, Some(SACK)) => cave.drop(MONGOOSE),
        (verb::LOCK, Some(SACK)) => cave.reply(message::SACK_LOCKED),
        (verb::WAVE, Some(ROD)) if cave.world.carries(ROD) => return wave_rod(cave),
        (verb::EAT, Some(MUCK)) => eat_muck(cave),
        (verb::EAT, Some(COAL)) => {
            cave.world.remove(COAL);
            cave.reply(message::COAL_EATEN)
        }
        (verb::DRINK, _) => drinking::drink(cave, object),
        (verb::FIND | verb::INVENTORY, Some(DWARF)) if cave.edition.is_wizard => {
            wizardry::locate_dwarves(cave)
        }
        (verb::FEED, Some(DWARF)) if cave.world.is_here(COAL) => dwarves::feed_coal(cave),
        // Colossal Cave would go on to ask whether to quit.
        (verb::SCORE, None) => {
            cave.tell_score();
            Step::Finish
        }
        (verb::WEAR, _) => wearing::wear(cave, object),
        (verb::RELIEVE, _) => drinking::relieve(cave, object),
        (verb::SWIM, _) => moving::swim(cave, object),
        _ => return None,
    };
    Some(step)
}

fn say(cave: &mut Cave<FunAdv>) -> Step {
    if cave.second_word_is(&["QUESTION"]) {
        return password::begin(cave);
    }
    if cave.edition.is_wizard && cave.second_word_is(&["CLOSING"]) {
        return wizardry::declare_cave_closed(cave);
    }
    if cave.edition.is_wizard && cave.second_word_is(&["WHERE"]) {
        wizardry::tell_room_number(cave);
    }
    cave.say_word()
}

/// The switch for the floodlights. Turning it on kills anyone but a wizard or the ring's wearer.
pub fn use_switch(cave: &mut Cave<FunAdv>) -> Step {
    let turns_it_off = match cave.verb {
        Some(verb::OFF) => true,
        Some(verb::ON) => false,
        // Any other verb, or none, flips it.
        _ => cave.edition.is_floodlit,
    };
    if turns_it_off {
        cave.edition.is_floodlit = false;
        return cave.reply(message::LIGHTS_OFF);
    }
    let is_insulated = cave.world.is_here(SWITCH) && cave.edition.wears_ring;
    if !is_insulated && !cave.edition.is_wizard {
        cave.say(message::LIGHTNING);
        return Step::Die;
    }
    cave.edition.is_floodlit = true;
    cave.lamp_life = LAMP_LIFE_FROM_SWITCH;
    cave.say(message::LIGHTS_ON);
    cave.stay()
}

/// Here the rod works on the rope. Waved at the fissure, as in Colossal Cave, it falls in.
fn wave_rod(cave: &mut Cave<FunAdv>) -> Option<Step> {
    if cave.world.is_at(FISSURE) {
        cave.world.put(ROD, room::FOOT_OF_SLOPES);
        Some(cave.reply(message::ROD_FALLS))
    } else if cave.world.is_at(ROPE) && !cave.closing.has_begun {
        Some(moving::wave_rod_at_rope(cave))
    } else {
        None
    }
}

/// It is never used up, and has two replies, which it gives in turn.
fn eat_muck(cave: &mut Cave<FunAdv>) -> Step {
    if cave.world[MUCK].state == state::MUCK_TASTED {
        cave.world[MUCK].state = state::PLAIN;
        cave.reply(message::MUCK_EATEN_AGAIN)
    } else {
        cave.world[MUCK].state = state::MUCK_TASTED;
        cave.reply(message::MUCK_EATEN)
    }
}
