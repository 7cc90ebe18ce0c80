//! The verbs that FunAdv adds or changes.

use super::names::object::*;
use super::names::state::*;
use super::names::{message, room, verb as own};
use super::{FunAdv, USUAL_CAPACITY, wizard};
use crate::adventure::classic::cave::names::object::{
    BOTTLE, DWARF, FISSURE, FOOD, OIL, PLANT, PLANT_TOP, ROD, WATER,
};
use crate::adventure::classic::cave::names::{self as cave, state, verb};
use crate::adventure::classic::cave::{Cave, Edition, IDLE, Step};
use crate::adventure::database::{Object, Room, TextId, Verb};
use crate::adventure::engine::BuiltIn;

const FLOODLIT_LAMP_LIFE: i32 = 600;
const TURNS_TO_BLADDER: i32 = 25;
const STRONG_CAPACITY: i32 = 14;
const WEAK_CAPACITY: i32 = 4;
const WORN: i32 = 1;

pub fn perform(cave: &mut Cave<FunAdv>, verb: Verb, object: Option<Object>) -> Option<Step> {
    let holds_rod = object == Some(ROD) && cave.world.carries(ROD);
    Some(match (verb, object) {
        (verb::SAY, _) => say(cave),
        (verb::SUSPEND, _) => cave.suspend(),
        (_, Some(SWITCH)) => use_switch(cave),
        (verb::OPEN, Some(SACK)) => cave.drop(MONGOOSE),
        (verb::LOCK, Some(SACK)) => cave.reply(message::SACK_LOCKED),
        (verb::WAVE, _) if holds_rod && cave.world.is_at(FISSURE) => {
            cave.world.put(ROD, room::LOST_PROPERTY);
            cave.reply(message::ROD_FALLS)
        }
        (verb::WAVE, _) if holds_rod && cave.world.is_at(ROPE) && !cave.closing.has_begun => {
            charm_rope(cave)
        }
        (verb::EAT, Some(MUCK)) => {
            let is_first_taste = cave.world[MUCK].state != MUCK_TASTED;
            cave.world[MUCK].state = is_first_taste.into();
            cave.reply(if is_first_taste { message::MUCK_EATEN } else { message::MUCK_EATEN_AGAIN })
        }
        (verb::EAT, Some(COAL)) => {
            cave.world.remove(COAL);
            cave.reply(message::COAL_EATEN)
        }
        (verb::DRINK, _) => drink(cave, object),
        (verb::FIND | verb::INVENTORY, Some(DWARF)) if cave.edition.wizard.is_proven => {
            locate_dwarves(cave)
        }
        (verb::FEED, Some(DWARF)) if cave.world.is_here(COAL) => feed_coal(cave),
        (verb::SCORE, None) => {
            cave.tell_score();
            Step::Finish
        }
        (own::WEAR, _) => wear(cave, object),
        (own::RELIEVE, _) => relieve(cave, object),
        (own::SWIM, _) => swim(cave, object),
        _ => return None,
    })
}

pub fn use_switch(cave: &mut Cave<FunAdv>) -> Step {
    if cave.verb == Some(verb::OFF) || (cave.edition.floodlit && cave.verb != Some(verb::ON)) {
        cave.edition.floodlit = false;
        cave.reply(message::LIGHTS_OFF)
    } else if cave.edition.wizard.is_proven
        || (cave.world.is_here(SWITCH) && cave.edition.wears_ring)
    {
        (cave.edition.floodlit, cave.lamp_life) = (true, FLOODLIT_LAMP_LIFE);
        cave.say(message::LIGHTS_ON);
        cave.stay()
    } else {
        cave.say(message::LIGHTNING);
        Step::Die
    }
}

fn say(cave: &mut Cave<FunAdv>) -> Step {
    let is_wizard = cave.edition.wizard.is_proven;
    if cave.second_word_is(&["QUESTION"]) {
        return wizard::begin(cave);
    }
    if is_wizard && cave.second_word_is(&["CLOSING"]) {
        (cave.closing.has_begun, cave.closing.panicked, cave.closing.is_closed) =
            (true, true, true);
        return Step::Finish;
    }
    if is_wizard && cave.second_word_is(&["WHERE"]) {
        cave.out.built_in(BuiltIn::new("wiz-room", "This is room {}.").with(cave.world.room.0));
    }
    cave.say_word()
}

fn charm_rope(cave: &mut Cave<FunAdv>) -> Step {
    let before = cave.world[ROPE].state;
    if before <= ROPE_SLACK {
        cave.world[ROPE].state = ROPE_CHARMED;
        cave.show(ROPE, ROPE_CHARMED);
        return cave.reply_by_default();
    }
    // A broken rope goes to state -1, and the original prints the name that lies before state 0.
    cave.world[ROPE].state = ROPE_CHARMED - before;
    cave.out.text(if before > ROPE_CHARMED {
        TextId::Name(ROPE)
    } else {
        TextId::State(ROPE, ROPE_SLACK as u16)
    });
    Step::Finish
}

fn drink(cave: &mut Cave<FunAdv>, named: Option<Object>) -> Step {
    match named {
        None if !cave.has_water() => cave.ask_for_object(),
        Some(OIL) => cave.reply(cave::message::RIDICULOUS),
        _ if cave.edition.bladder_full => cave.reply(message::BLADDER_FULL),
        _ if cave.world.is_here(FOUNTAIN) => drink_from_fountain(cave, named),
        _ => {
            (cave.edition.bladder_full, cave.edition.bladder_due) =
                (true, Some(cave.turns + TURNS_TO_BLADDER));
            cave.mark_carried(WATER, false);
            if !cave.world.is_here(BOTTLE) || cave.world[BOTTLE].state != state::BOTTLE_WATER {
                return cave.reply_by_default();
            }
            cave.empty_bottle(WATER);
            cave.reply(cave::message::BOTTLE_DRUNK)
        }
    }
}

fn drink_from_fountain(cave: &mut Cave<FunAdv>, named: Option<Object>) -> Step {
    if named != Some(POTION) {
        (cave.edition.bladder_full, cave.edition.capacity) = (true, USUAL_CAPACITY);
        if cave.chance("water", 50) {
            return cave.reply(message::FOUNTAIN_REFRESHES);
        }
    }
    let is_wizard = cave.edition.wizard.is_proven;
    if cave.chance_if(!is_wizard, "potion", 40) || is_wizard {
        cave.edition.capacity = STRONG_CAPACITY;
        return cave.reply(message::FOUNTAIN_STRENGTHENS);
    }
    cave.unmark_liquids();
    cave.world.carried().into_iter().for_each(|object| cave.world.put_here(object));
    cave.edition.capacity = WEAK_CAPACITY;
    cave.draw(IDLE, 100);
    cave.reply(message::FOUNTAIN_WEAKENS)
}

fn locate_dwarves(cave: &mut Cave<FunAdv>) -> Step {
    let text = BuiltIn::new(
        "wiz-dwarves",
        "The dwarves are in rooms {}, {}, {}, {}, {}, {} and {}, and the pirate is in {}.",
    );
    let everyone = cave.dwarves.band.iter().chain([&cave.dwarves.pirate]);
    cave.out.built_in(everyone.fold(text, |text, dwarf| text.with(dwarf.room.0)));
    Step::Finish
}

fn feed_coal(cave: &mut Cave<FunAdv>) -> Step {
    let Some(dwarf) = cave.dwarves.in_room(cave.world.room) else {
        return cave.reply(message::NO_DWARF_FOR_COAL);
    };
    cave.dwarves.band[dwarf].room = Room::NOWHERE;
    cave.world.remove(COAL);
    cave.reply(message::DWARF_FED_COAL)
}

fn wear(cave: &mut Cave<FunAdv>, named: Option<Object>) -> Step {
    let Some(garment) = named else {
        cave.out.built_in(BuiltIn::new("wear-what", "What would you like to put on?"));
        return Step::Listen;
    };
    match cave.edition.worn_mut(garment).map(|worn| std::mem::replace(worn, true)) {
        Some(true) => cave.out.built_in(BuiltIn::new("worn-already", "You have it on already.")),
        Some(false) => {
            cave.world.pick_up(garment);
            cave.world[garment].state = WORN;
            cave.show(garment, WORN);
        }
        None if garment == FOOD => {
            cave.out.built_in(BuiltIn::new(
                "wear-food",
                "It does not suit you, and now nobody can eat it.",
            ));
            cave.world.remove(FOOD);
        }
        None => cave.out.built_in(BuiltIn::new("wear-cannot", "That was not made to be worn.")),
    }
    Step::Finish
}

fn relieve(cave: &mut Cave<FunAdv>, named: Option<Object>) -> Step {
    if named.is_some() {
        return cave.reply(message::HUH);
    }
    if !cave.edition.bladder_full {
        return cave.reply(message::BLADDER_EMPTY);
    }
    (cave.edition.bladder_full, cave.edition.bladder_due) = (false, None);
    cave.say(message::RELIEF);
    if cave.world.is_here(PLANT) || cave.world.is_here(PLANT_TOP) {
        cave.grow_plant()
    } else {
        Step::Finish
    }
}

fn swim(cave: &mut Cave<FunAdv>, named: Option<Object>) -> Step {
    let here = cave.world.room;
    if !matches!(named, None | Some(FOUNTAIN | WATER)) || cave.room_liquid() != Some(WATER) {
        cave.reply_by_default()
    } else if cave.world.carries(FunAdv::SITE.nugget) {
        cave.say(message::DROWNED);
        Step::Die
    } else if let Some(&(_, downstream)) = room::CURRENTS.iter().find(|(from, _)| *from == here) {
        (cave.previous, cave.before_previous) = (here, here);
        cave.say(message::SWIMMING);
        Step::Arrive(downstream)
    } else if here == room::RING_POOL && cave.world.is_nowhere(RING) {
        cave.world.put_here(RING);
        cave.reply(message::RING_FOUND)
    } else {
        cave.reply(cave::message::FEET_WET)
    }
}
