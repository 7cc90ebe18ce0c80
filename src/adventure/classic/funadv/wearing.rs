//! WEAR. The ring and the mail can be worn, and either keeps the dwarves' knives off.
//!
//! This is FunAdv's. The name beside each text, such as "wear-what", is what a trace calls it.

use super::FunAdv;
use super::names::object::{FOOD, MAIL, RING};
use super::names::state;
use crate::adventure::classic::cave::{Cave, Edition, Step};
use crate::adventure::database::Object;
use crate::adventure::engine::BuiltIn;

pub fn wear(cave: &mut Cave<FunAdv>, named: Option<Object>) -> Step {
    let Some(object) = named else {
        cave.out.built_in(BuiltIn::new("wear-what", "What would you like to put on?"));
        return Step::Listen;
    };
    match object {
        RING | MAIL if cave.edition.is_worn(object) => {
            cave.out.built_in(BuiltIn::new("worn-already", "You have it on already."));
        }
        RING | MAIL => put_on(cave, object),
        FOOD => {
            let wording = "It does not suit you, and now nobody can eat it.";
            cave.out.built_in(BuiltIn::new("wear-food", wording));
            cave.world.remove(FOOD);
        }
        _ => cave.out.built_in(BuiltIn::new("wear-cannot", "That was not made to be worn.")),
    }
    Step::Finish
}

/// It is picked up if need be, however much the player carries already.
fn put_on(cave: &mut Cave<FunAdv>, garment: Object) {
    match garment {
        RING => cave.edition.wears_ring = true,
        _mail => cave.edition.wears_mail = true,
    }
    cave.world.pick_up(garment);
    cave.world[garment].state = state::WORN;
    cave.show(garment, state::WORN);
}

/// For an object that is about to be dropped. It does nothing to one that cannot be worn.
pub fn take_off(cave: &mut Cave<FunAdv>, object: Object) {
    match object {
        RING => cave.edition.wears_ring = false,
        MAIL => cave.edition.wears_mail = false,
        _ => return,
    }
    cave.world[object].state = state::PLAIN;
}
