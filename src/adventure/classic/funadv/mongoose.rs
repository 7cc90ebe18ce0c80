//! The mongoose, which FunAdv has in place of the bird.
//!
//! It starts in its sack. Once let out it darts to a new room after every command, until it is
//! caught again or runs into the trap.
//!
//! The figures are the original program's. "linger" and "roam" are what a trace calls the two
//! random draws.

use super::FunAdv;
use super::names::object::{MONGOOSE, SACK, TRAP};
use super::names::{message, state};
use crate::adventure::classic::cave::Cave;
use crate::adventure::database::Room;

/// It runs about in so many rooms, numbered from the first.
const HAUNTS: u32 = 18;
const FIRST_HAUNT: u16 = 15;
const PERCENT_LINGERS: u32 = 10;

pub fn start_in_sack(cave: &mut Cave<FunAdv>) {
    cave.world.put(MONGOOSE, cave.database.home(SACK).room);
    put_in_sack(cave);
}

pub fn put_in_sack(cave: &mut Cave<FunAdv>) {
    cave.world[MONGOOSE].state = state::MONGOOSE_CAUGHT;
    cave.world[SACK].state = state::SACK_FULL;
    cave.edition.mongoose_is_loose = false;
}

pub fn let_loose(cave: &mut Cave<FunAdv>) {
    cave.world[MONGOOSE].state = state::MONGOOSE_FREE;
    cave.world[SACK].state = state::SACK_EMPTY;
    cave.edition.mongoose_is_loose = true;
}

/// Taking anything in the trap's room sets the trap again, and not only taking the mongoose.
pub fn reset_trap_here(cave: &mut Cave<FunAdv>) {
    if cave.world.lies_in(TRAP, cave.world.room) {
        cave.world[TRAP].state = state::TRAP_SET;
    }
}

/// A loose mongoose's move. It takes another each time that it lingers in the player's room.
pub fn run_about(cave: &mut Cave<FunAdv>) {
    if !cave.edition.mongoose_is_loose {
        return;
    }
    loop {
        if cave.world[MONGOOSE].location == cave.world[TRAP].location {
            spring_trap(cave);
            return;
        }
        dart_off(cave);
        if !cave.world.lies_in(MONGOOSE, cave.world.room) {
            return;
        }
        cave.say(message::MONGOOSE_COMES);
        if !cave.chance("linger", PERCENT_LINGERS) {
            dart_off(cave);
            cave.say(message::MONGOOSE_GOES);
            return;
        }
    }
}

fn dart_off(cave: &mut Cave<FunAdv>) {
    let haunt = cave.draw("roam", HAUNTS) as u16;
    cave.world.put(MONGOOSE, Room(FIRST_HAUNT + haunt));
}

fn spring_trap(cave: &mut Cave<FunAdv>) {
    cave.edition.mongoose_is_loose = false;
    cave.world[MONGOOSE].state = state::MONGOOSE_CAUGHT;
    cave.world[TRAP].state = state::TRAP_SPRUNG;
    if cave.world.is_at(TRAP) {
        cave.say(message::MONGOOSE_TRAPPED);
    }
}
