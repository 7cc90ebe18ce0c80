//! FunAdv's own ways of getting about: the boat, the rope and the river, and the slopes that
//! objects slide down.
//!
//! The rooms and the odds are the original program's.

use std::ops::RangeInclusive;

use super::FunAdv;
use super::names::object::{BOAT, FOUNTAIN, RING, ROPE, WATER};
use super::names::{message, room, state};
use crate::adventure::classic::cave::{Cave, Edition, Step};
use crate::adventure::database::{Object, Room, TextId};

// Special destinations: numbers that stand in the travel table in place of a room, and call a rule.
const ROW_BOAT: u16 = 304;
const CROSS_ROPE: u16 = 305;

const PERCENT_ROPE_HOLDS: u32 = 60;
const SLOPES: RangeInclusive<Room> = Room(117)..=Room(126);

/// A stretch of the river, which carries a swimmer one way.
struct Current {
    from: Room,
    to: Room,
}

const CURRENTS: [Current; 5] = [
    Current { from: Room(10), to: Room(11) },
    Current { from: Room(11), to: Room(12) },
    Current { from: Room(12), to: Room(13) },
    Current { from: Room(14), to: Room(65) },
    Current { from: Room(65), to: room::RING_POOL },
];

/// The rooms that the rope and the river can put the player in without the travel table.
pub fn entrances() -> Vec<Room> {
    let mut rooms = vec![room::BELOW_BROKEN_ROPE];
    rooms.extend(room::ROPE_ENDS);
    rooms.extend(CURRENTS.map(|current| current.to));
    rooms
}

/// `None` goes on to the next exit of the travel table.
pub fn special_travel(cave: &mut Cave<FunAdv>, number: u16) -> Option<Step> {
    match number {
        // The next exit says where the boat goes.
        ROW_BOAT => {
            cave.edition.is_rowing = true;
            None
        }
        CROSS_ROPE => Some(cross_rope(cave)),
        _ => None,
    }
}

/// If the player has just rowed here, the boat has come too.
pub fn land_boat(cave: &mut Cave<FunAdv>) {
    if cave.edition.is_rowing {
        cave.edition.is_rowing = false;
        cave.world.put_here(BOAT);
    }
}

fn cross_rope(cave: &mut Cave<FunAdv>) -> Step {
    // A charmed rope is safe, and makes no draw.
    let holds =
        cave.world[ROPE].state == state::ROPE_CHARMED || cave.chance("rope", PERCENT_ROPE_HOLDS);
    if !holds {
        cave.world[ROPE].state = state::ROPE_BROKEN;
        cave.say(message::ROPE_BREAKS);
        return Step::Arrive(room::BELOW_BROKEN_ROPE);
    }
    // The original notes this room a second time, so the one before it is forgotten.
    cave.remember_room();
    Step::Arrive(cave.other_end(room::ROPE_ENDS))
}

/// The rod charms a slack rope, and slackens a charmed one.
pub fn wave_rod_at_rope(cave: &mut Cave<FunAdv>) -> Step {
    match cave.world[ROPE].state {
        ..=state::ROPE_SLACK => {
            cave.world[ROPE].state = state::ROPE_CHARMED;
            cave.show(ROPE, state::ROPE_CHARMED);
            cave.reply_by_default()
        }
        state::ROPE_CHARMED => {
            cave.world[ROPE].state = state::ROPE_SLACK;
            cave.show(ROPE, state::ROPE_SLACK);
            Step::Finish
        }
        // The original overlooks a broken rope. It puts it in state -1, and prints the text before
        // that of state 0, which is the rope's name.
        _ => {
            cave.world[ROPE].state = state::UNSEEN;
            cave.out.text(TextId::Name(ROPE));
            Step::Finish
        }
    }
}

pub fn swim(cave: &mut Cave<FunAdv>, named: Option<Object>) -> Step {
    let names_water = matches!(named, None | Some(FOUNTAIN | WATER));
    if !names_water || cave.room_liquid() != Some(WATER) {
        return cave.reply_by_default();
    }
    // The gold is too heavy to swim with.
    if cave.world.carries(FunAdv::NUMBERS.nugget) {
        cave.say(message::DROWNED);
        return Step::Die;
    }
    let here = cave.world.room;
    if let Some(current) = CURRENTS.iter().find(|current| current.from == here) {
        cave.previous = here;
        cave.before_previous = here;
        cave.say(message::SWIMMING);
        return Step::Arrive(current.to);
    }
    if here == room::RING_POOL && cave.world.is_nowhere(RING) {
        cave.world.put_here(RING);
        return cave.reply(message::RING_FOUND);
    }
    cave.reply(message::FEET_WET)
}

/// For an object that has just been dropped.
pub fn slide_if_on_slope(cave: &mut Cave<FunAdv>, object: Object) {
    if SLOPES.contains(&cave.world.room) {
        cave.world.put(object, room::FOOT_OF_SLOPES);
    }
}
