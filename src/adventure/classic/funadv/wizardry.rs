//! What a wizard can do: go anywhere, fetch anything, look behind the scenes, and not die.
//!
//! A wizard is a player of FunAdv who has given the password. The name beside each text, such as
//! "wiz-room", is what a trace calls it.

use super::names::object::{MONGOOSE, OIL, PIRATE, SACK, WATER};
use super::names::{message, state};
use super::{FunAdv, input};
use crate::adventure::classic::cave::{Cave, Step, first_letters};
use crate::adventure::database::{Meaning, Object, Room, TextId};
use crate::adventure::engine::{BuiltIn, Location};

/// The highest room that GOTO takes by number.
const LAST_NUMBERED_ROOM: u16 = 220;
const ROOM_DIGITS: usize = 3;

/// GOTO, with a room's number or the name of something in it. To others it is an unknown word.
pub fn go_to(cave: &mut Cave<FunAdv>) -> Step {
    if !cave.edition.is_wizard || cave.second_word.is_none() {
        return input::reject_word(cave);
    }
    // Only to move the second word up. The step that it returns is not wanted.
    cave.next_word();
    if let Some(room) = room_numbered(&cave.word.key) {
        return teleport(cave, room);
    }
    let Some(Meaning::Object(object)) = cave.look_up(&cave.word) else {
        return input::reject_word(cave);
    };
    if object == PIRATE {
        return go_to_pirate(cave);
    }
    match cave.world[object].location {
        Location::In(room) => teleport(cave, room),
        Location::Carried => input::reject_word(cave),
    }
}

/// The original reads the digits among a word's first few characters, and skips anything else.
fn room_numbered(word: &str) -> Option<Room> {
    let start = first_letters(word, ROOM_DIGITS);
    let digits: String = start.chars().filter(char::is_ascii_digit).collect();
    match digits.parse() {
        Ok(number @ 1..=LAST_NUMBERED_ROOM) => Some(Room(number)),
        _ => None,
    }
}

fn go_to_pirate(cave: &mut Cave<FunAdv>) -> Step {
    let pirate = cave.dwarves.pirate;
    if !pirate.is_alive() {
        cave.out.built_in(BuiltIn::new("pirate-dead", "The pirate is no more."));
        return Step::Listen;
    }
    teleport(cave, pirate.room)
}

fn teleport(cave: &mut Cave<FunAdv>, room: Room) -> Step {
    let room_exists = cave.database.has(TextId::Long(room));
    if !room_exists {
        return input::reject_word(cave);
    }
    cave.remember_room();
    Step::Arrive(room)
}

/// Brings an object here from wherever it is, so that TAKE can go on as usual.
pub fn summon(cave: &mut Cave<FunAdv>, object: Object) {
    // A liquid never lies anywhere.
    if matches!(object, WATER | OIL) {
        return;
    }
    cave.world.put_here(object);
    if cave.world[SACK].state == state::SACK_FULL {
        match object {
            SACK => cave.world.put_here(MONGOOSE),
            MONGOOSE => cave.world.put_here(SACK),
            _ => {}
        }
    }
}

/// FIND DWARF.
pub fn locate_dwarves(cave: &mut Cave<FunAdv>) -> Step {
    let wording =
        "The dwarves are in rooms {}, {}, {}, {}, {}, {} and {}, and the pirate is in {}.";
    let mut text = BuiltIn::new("wiz-dwarves", wording);
    for dwarf in &cave.dwarves.band {
        text = text.with(dwarf.room.0);
    }
    cave.out.built_in(text.with(cave.dwarves.pirate.room.0));
    Step::Finish
}

/// SAY WHERE.
pub fn tell_room_number(cave: &mut Cave<FunAdv>) {
    cave.out.built_in(BuiltIn::new("wiz-room", "This is room {}.").with(cave.world.room.0));
}

/// SAY CLOSING. The cave counts as closed from now on, but nothing in it is moved.
pub fn declare_cave_closed(cave: &mut Cave<FunAdv>) -> Step {
    cave.closing.has_begun = true;
    cave.closing.has_panicked = true;
    cave.closing.is_closed = true;
    Step::Finish
}

/// The wizard wakes, with all his things, where anyone else's would have been left.
pub fn shrug_off_death(cave: &mut Cave<FunAdv>) -> Step {
    cave.say(message::WIZARDS_LIVE);
    cave.world.room = cave.before_previous;
    Step::Describe
}
