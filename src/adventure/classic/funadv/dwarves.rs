//! FunAdv's dwarves. The axe never kills one, and after the first volley their knives never miss.
//! The player can be rid of one by feeding him coal, and is safe in the ring or the mail.
//!
//! The figures are the original program's. A wizard is a player who has given the password.

use super::FunAdv;
use super::names::message;
use super::names::object::COAL;
use crate::adventure::classic::cave::{Cave, Edition, Step};
use crate::adventure::database::Room;
use crate::adventure::engine::BuiltIn;

/// At this level of anger every knife hits.
const FURY: i32 = 20;
/// A dwarf who has hit flees to one of the first so many deep rooms.
const REFUGES: u32 = 8;
/// The original tosses a coin for the axe, but its generator never gives the second side. The toss
/// is still made and thrown away, so that the random numbers that follow stay the same.
const COIN_SIDES: u32 = 2;

pub fn dodge_axe(cave: &mut Cave<FunAdv>) {
    cave.idle_draw(COIN_SIDES);
    cave.say(message::DWARF_DODGES);
}

/// A dwarf whose knife has hit flees, or dies if his target is a wizard.
pub fn flee_after_hit(cave: &mut Cave<FunAdv>, dwarf: usize) {
    // The refuge is drawn even for one who will not live to reach it.
    let offset = cave.draw("flee", REFUGES) as u16;
    if cave.edition.is_wizard {
        kill(cave, dwarf);
    } else {
        cave.dwarves.band[dwarf].room = Room(FunAdv::NUMBERS.first_deep_room.0 + offset);
    }
}

/// Unlike Colossal Cave's dead, he still counts as having seen the player, and may go on barring
/// the way that he came by. The original has that fault.
fn kill(cave: &mut Cave<FunAdv>, dwarf: usize) {
    cave.dwarves.band[dwarf].room = Room::NOWHERE;
}

/// How many of the `hits` do harm, or `None` for a wizard, who is told of the outcome here.
pub fn after_volley(cave: &mut Cave<FunAdv>, hits: u32) -> Option<u32> {
    cave.dwarves.anger = FURY;
    if cave.edition.is_wizard {
        if hits > 0 {
            let wording = "Knives rebound from wizards. Dwarves felled by their own: {}.";
            cave.out.built_in(BuiltIn::new("wiz-kills", wording).with(hits));
        }
        return None;
    }
    let is_protected = cave.edition.wears_ring || cave.edition.wears_mail;
    if is_protected { Some(0) } else { Some(hits) }
}

/// FEED DWARF, with the coal at hand. It takes him out of the game.
pub fn feed_coal(cave: &mut Cave<FunAdv>) -> Step {
    let Some(dwarf) = cave.dwarves.first_in(cave.world.room) else {
        return cave.reply(message::NO_DWARF_FOR_COAL);
    };
    kill(cave, dwarf);
    cave.world.remove(COAL);
    cave.reply(message::DWARF_FED_COAL)
}
