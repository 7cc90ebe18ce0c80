//! TAKE, FIND and INVENTORY.
//!
//! The repository is where the end game is played. Its objects are stashed: their states are made
//! negative, so that the room does not describe them.

use crate::adventure::classic::cave::names::object::{
    BEAR, BIRD, BOTTLE, CAGE, DWARF, OIL, PLANT, WATER,
};
use crate::adventure::classic::cave::names::{message, state, verb};
use crate::adventure::classic::cave::{Cave, Edition, Step};
use crate::adventure::database::{Fixing, Meaning, Message, Object, TextId};

impl<E: Edition> Cave<E> {
    /// TAKE with no object. A dwarf counts as a second thing that might be meant.
    pub(super) fn take_the_only_thing(&mut self) -> Step {
        match self.world.contents(self.world.room)[..] {
            [only] if !self.meets_dwarf() => self.take(only),
            _ => self.ask_for_object(),
        }
    }

    pub(super) fn take(&mut self, wanted: Object) -> Step {
        if self.world.carries(wanted) {
            return self.reply_by_default();
        }
        if let Some(refusal) = E::before_taking(self, wanted) {
            return self.reply(refusal);
        }
        if self.world[wanted].fixing != Fixing::Free {
            return self.reply(self.why_immovable(wanted));
        }
        match wanted {
            WATER | OIL => self.take_liquid(wanted),
            _ => self.lift(wanted),
        }
    }

    fn why_immovable(&self, wanted: Object) -> Message {
        let bear_state = self.world[BEAR].state;
        // The repository's plant is stashed, which puts its state below a seedling's.
        if wanted == PLANT && self.world[PLANT].state <= state::PLANT_SEEDLING {
            message::PLANT_ROOTED
        } else if wanted == BEAR && bear_state == state::BEAR_FED {
            message::BEAR_CHAINED
        } else if wanted == E::NUMBERS.chain && bear_state != state::BEAR_FIERCE {
            message::CHAIN_STILL_LOCKED
        } else {
            message::NOT_SERIOUS
        }
    }

    /// To take a liquid is to take the bottle that holds it, or else to fill the bottle with it.
    fn take_liquid(&mut self, liquid: Object) -> Step {
        if self.has_bottle_of(liquid) {
            self.lift(BOTTLE)
        } else if !self.world.carries(BOTTLE) {
            self.reply(message::NO_CONTAINER)
        } else if self.world[BOTTLE].state == state::BOTTLE_EMPTY {
            self.perform(verb::FILL, Some(BOTTLE))
        } else {
            self.reply(message::BOTTLE_FULL)
        }
    }

    /// Picks up something that is free to move, with whatever it holds.
    fn lift(&mut self, wanted: Object) -> Step {
        if !E::can_carry_more(self) {
            return self.reply(message::LOAD_TOO_GREAT);
        }
        if wanted == BIRD && !self.bird_is_caged() {
            if E::scares_bird(self) {
                return self.reply(message::BIRD_AFRAID);
            }
            if !self.world.carries(CAGE) {
                return self.reply(message::BIRD_NEEDS_CAGE);
            }
            self.world[BIRD].state = state::BIRD_CAGED;
            E::bird_caught(self);
        }
        if matches!(wanted, BIRD | CAGE) && self.bird_is_caged() {
            let partner = if wanted == BIRD { CAGE } else { BIRD };
            if self.world.is_here(partner) {
                self.world.pick_up(partner);
            }
        }
        self.world.pick_up(wanted);
        if wanted == BOTTLE
            && let Some(liquid) = self.bottled_liquid()
        {
            self.list_liquid_as_carried(liquid);
        }
        E::after_taking(self);
        self.reply(message::OK)
    }

    /// The stashed bird of the repository is caged too.
    pub(super) fn bird_is_caged(&self) -> bool {
        self.world[BIRD].state != state::BIRD_FREE
    }

    pub(super) fn find(&mut self, sought: Object) -> Step {
        if self.world.carries(sought) {
            self.reply(message::ALREADY_CARRIED)
        } else if self.closing.is_closed {
            self.reply(message::AROUND_SOMEWHERE)
        } else if self.is_in_plain_sight(sought) {
            self.reply(message::RIGHT_HERE)
        } else {
            self.reply_by_default()
        }
    }

    fn is_in_plain_sight(&self, sought: Object) -> bool {
        let is_in_bottle = self.bottled_liquid() == Some(sought) && self.world.is_at(BOTTLE);
        // The original program looks at the last word typed: FIND WATER sees a pool, and WATER FIND
        // does not.
        let was_named_last = matches!(self.look_up(&self.word), Some(Meaning::Object(_)));
        let is_in_pool = self.room_liquid() == Some(sought) && was_named_last;
        let is_dwarf_here = sought == DWARF && self.meets_dwarf();
        self.world.is_at(sought) || is_in_bottle || is_in_pool || is_dwarf_here
    }

    /// The bear counts as carried, but is told of as following.
    pub(super) fn list_inventory(&mut self) -> Step {
        let mut carried = self.world.carried();
        if carried.is_empty() {
            return self.reply(message::CARRYING_NOTHING);
        }
        carried.retain(|&object| object != BEAR);
        if !carried.is_empty() {
            self.say(message::CARRYING);
        }
        for object in carried {
            if self.edition.is_worn(object) {
                self.show(object, state::WORN);
            } else {
                self.out.text(TextId::Name(object));
            }
        }
        if self.world.carries(BEAR) {
            self.say(message::BEAR_FOLLOWS);
        }
        Step::Finish
    }
}
