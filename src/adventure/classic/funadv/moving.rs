//! FunAdv's own ways of getting about: the boat, the rope, a wizard's GOTO, rebirth and the mongoose.

use super::FunAdv;
use super::names::object::*;
use super::names::state::*;
use super::names::{message, motion, room};
use crate::adventure::classic::cave::names::object::LAMP;
use crate::adventure::classic::cave::names::{self as cave, state};
use crate::adventure::classic::cave::{Cave, Edition, Step};
use crate::adventure::database::{Meaning, Motion, Room, TextId};
use crate::adventure::engine::{BuiltIn, Location};

const ROW_BOAT: u16 = 304;
const CROSS_ROPE: u16 = 305;
const LAST_ROOM: u16 = 220;

pub fn travel(cave: &mut Cave<FunAdv>, wanted: Motion) -> Option<Step> {
    let is_wizard = cave.edition.wizard.is_proven;
    Some(match wanted {
        motion::SIT if is_wizard => cave.reply(cave::message::OK),
        motion::SIT if cave.world.is_here(CHAIR) => {
            cave.say(message::CHAIR_CURSE);
            cave.deaths = super::LAST_LIFE;
            Step::Die
        }
        motion::SIT => cave.reply(message::SITTING),
        motion::GOTO if is_wizard && cave.second_word.is_some() => teleport(cave),
        motion::GOTO => FunAdv::unknown_word(cave),
        _ => return None,
    })
}

fn teleport(cave: &mut Cave<FunAdv>) -> Step {
    cave.next_word();
    let digits: String = cave.word.key.chars().take(3).filter(char::is_ascii_digit).collect();
    let target = match (digits.parse(), cave.look_up(&cave.word)) {
        (Ok(number @ 1..=LAST_ROOM), _) => Location::In(Room(number)),
        (_, Some(Meaning::Object(PIRATE))) if cave.dwarves.pirate.room == Room::NOWHERE => {
            cave.out.built_in(BuiltIn::new("pirate-dead", "The pirate is no more."));
            return Step::Listen;
        }
        (_, Some(Meaning::Object(PIRATE))) => Location::In(cave.dwarves.pirate.room),
        (_, Some(Meaning::Object(object))) => cave.world[object].location,
        _ => Location::NOWHERE,
    };
    match target {
        Location::In(room) if cave.database.has(TextId::Long(room)) => {
            cave.remember_room();
            Step::Arrive(room)
        }
        _ => FunAdv::unknown_word(cave),
    }
}

pub fn special(cave: &mut Cave<FunAdv>, number: u16) -> Option<Step> {
    cave.edition.rowing |= number == ROW_BOAT;
    (number == CROSS_ROPE).then(|| {
        if cave.world[ROPE].state == ROPE_CHARMED || cave.chance("rope", 60) {
            cave.remember_room();
            return Step::Arrive(cave.other_of(room::ROPE_ENDS));
        }
        cave.world[ROPE].state = ROPE_BROKEN;
        cave.say(message::ROPE_BREAKS);
        Step::Arrive(room::BELOW_BROKEN_ROPE)
    })
}

pub fn revive(cave: &mut Cave<FunAdv>) -> Step {
    if cave.previous == room::FAR_BRIDGE_END {
        cave.before_previous = room::NEAR_BRIDGE_END;
    }
    let spot = cave.before_previous;
    cave.unmark_liquids();
    cave.edition.mongoose_loose |= cave.world.carries(MONGOOSE);
    cave.world.carried().into_iter().rev().for_each(|object| cave.world.put(object, spot));
    let died_deep = cave.world.room >= FunAdv::SITE.first_deep_room;
    if !died_deep && cave.world.lies_in(LAMP, spot) {
        cave.world.put(LAMP, cave::room::ROAD);
        cave.world[LAMP].state = state::LAMP_OFF;
    }
    cave.world.room = if died_deep { spot } else { cave::room::BUILDING };
    cave.previous = cave.world.room;
    Step::Describe
}

pub fn move_mongoose(cave: &mut Cave<FunAdv>) {
    while cave.edition.mongoose_loose {
        if cave.world[MONGOOSE].location == cave.world[TRAP].location {
            cave.edition.mongoose_loose = false;
            (cave.world[MONGOOSE].state, cave.world[TRAP].state) = (state::BIRD_CAGED, TRAP_SPRUNG);
            if cave.world.is_at(TRAP) {
                cave.say(message::MONGOOSE_TRAPPED);
            }
            return;
        }
        if roam(cave) != cave.world.room {
            return;
        }
        cave.say(message::MONGOOSE_COMES);
        if !cave.chance("linger", 10) {
            roam(cave);
            return cave.say(message::MONGOOSE_GOES);
        }
    }
}

fn roam(cave: &mut Cave<FunAdv>) -> Room {
    const FIRST_HAUNT: u16 = 15;
    let room = Room(FIRST_HAUNT + cave.draw("roam", 18) as u16);
    cave.world.put(MONGOOSE, room);
    room
}
