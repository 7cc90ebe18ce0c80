//! TAKE, DROP, FIND and INVENTORY.

use crate::adventure::classic::cave::names::object::*;
use crate::adventure::classic::cave::names::{message, state, verb};
use crate::adventure::classic::cave::{Cave, Edition, Step};
use crate::adventure::database::{Fixing, Meaning, Message, Object, TextId};

impl<E: Edition> Cave<E> {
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
        if let Some(refusal) = E::before_taking(self, wanted).or_else(|| self.why_fixed(wanted)) {
            return self.reply(refusal);
        }
        match wanted {
            WATER | OIL if self.world.is_here(BOTTLE) && self.bottled_liquid() == Some(wanted) => {
                self.lift(BOTTLE)
            }
            WATER | OIL if !self.world.carries(BOTTLE) => self.reply(message::NO_CONTAINER),
            WATER | OIL if self.world[BOTTLE].state == state::BOTTLE_EMPTY => {
                self.perform(verb::FILL, Some(BOTTLE))
            }
            WATER | OIL => self.reply(message::BOTTLE_FULL),
            _ => self.lift(wanted),
        }
    }

    fn why_fixed(&self, wanted: Object) -> Option<Message> {
        let bear = self.world[BEAR].state;
        (self.world[wanted].fixing != Fixing::Free).then_some(match wanted {
            PLANT if self.world[PLANT].state <= state::PLAIN => message::PLANT_ROOTED,
            BEAR if bear == state::BEAR_FED => message::BEAR_CHAINED,
            _ if wanted == E::SITE.chain && bear != state::BEAR_FIERCE => {
                message::CHAIN_STILL_LOCKED
            }
            _ => message::NOT_SERIOUS,
        })
    }

    fn lift(&mut self, wanted: Object) -> Step {
        if !E::has_room_to_carry(self) {
            return self.reply(message::LOAD_TOO_GREAT);
        }
        if wanted == BIRD && self.world[BIRD].state == state::BIRD_FREE {
            if E::scares_bird(self) {
                return self.reply(message::BIRD_AFRAID);
            }
            if !self.world.carries(CAGE) {
                return self.reply(message::BIRD_NEEDS_CAGE);
            }
            self.world[BIRD].state = state::BIRD_CAGED;
            E::bird_caught(self);
        }
        if matches!(wanted, BIRD | CAGE) && self.world[BIRD].state != state::BIRD_FREE {
            let partner = if wanted == BIRD { CAGE } else { BIRD };
            if self.world.is_here(partner) {
                self.world.pick_up(partner);
            }
        }
        self.world.pick_up(wanted);
        if let Some(liquid) = self.bottled_liquid().filter(|_| wanted == BOTTLE) {
            self.mark_carried(liquid, true);
        }
        E::after_taking(self);
        self.reply(message::OK)
    }

    /// ROD is the marked rod when only that one is carried.
    pub(super) fn rod_meant_by(&self, named: Object) -> Object {
        if named == ROD && !self.world.carries(ROD) && self.world.carries(MARKED_ROD) {
            MARKED_ROD
        } else {
            named
        }
    }

    /// Puts it here, if it is carried.
    pub fn set_down(&mut self, object: Object) {
        if self.world.carries(object) {
            self.world.put_here(object);
        }
    }

    pub fn drop(&mut self, named: Object) -> Step {
        let dropped = self.rod_meant_by(named);
        if !self.world.carries(dropped) {
            return self.reply_by_default();
        }
        E::before_dropping(self, dropped);
        match dropped {
            BIRD if self.world.is_here(SNAKE) => {
                self.say(message::BIRD_ROUTS_SNAKE);
                if self.closing.is_closed {
                    return self.wake_dwarves();
                }
                self.world.remove(SNAKE);
                self.world[SNAKE].state = state::SNAKE_GONE;
            }
            BIRD if self.faces_dragon() => return self.lose_bird(message::DRAGON_BURNS_BIRD),
            BEAR if self.world.is_at(TROLL) => {
                self.say(message::BEAR_ROUTS_TROLL);
                self.troll_leaves();
                self.world[TROLL].state = state::TROLL_GONE;
            }
            coins if coins == E::SITE.coins && self.world.is_here(MACHINE) => {
                self.world.remove(coins);
                self.world.put_here(BATTERIES);
                self.show(BATTERIES, state::BATTERIES_FRESH);
                return Step::Finish;
            }
            vase if vase == E::SITE.vase && !self.is_in_home_of(PILLOW) => self.land_vase(),
            _ => self.say(message::OK),
        }
        self.release(dropped)
    }

    pub(super) fn land_vase(&mut self) {
        let (vase, is_cushioned) = (E::SITE.vase, self.world.is_at(PILLOW));
        self.world[vase].state = if is_cushioned { state::VASE_WHOLE } else { state::VASE_BROKEN };
        self.show(vase, self.world[vase].state + 1);
        if !is_cushioned {
            self.world[vase].fixing = Fixing::Immovable;
        }
    }

    pub(super) fn release(&mut self, named: Object) -> Step {
        let liquid = self.bottled_liquid();
        let released = if liquid == Some(named) { BOTTLE } else { named };
        match (released, liquid) {
            (BOTTLE, Some(liquid)) => self.mark_carried(liquid, false),
            (CAGE, _) if self.world[BIRD].state != state::BIRD_FREE => self.set_down(BIRD),
            (BIRD, _) => self.world[BIRD].state = state::BIRD_FREE,
            _ => {}
        }
        self.world.put_here(released);
        E::after_dropping(self, released);
        Step::Finish
    }

    pub(super) fn find(&mut self, sought: Object) -> Step {
        let is_bottled = self.bottled_liquid() == Some(sought) && self.world.is_at(BOTTLE);
        // The original compares the room's liquid with the last word read, whatever that was.
        let was_named_last = matches!(self.look_up(&self.word), Some(Meaning::Object(_)));
        let is_in_room = self.room_liquid() == Some(sought) && was_named_last;
        match sought {
            _ if self.world.carries(sought) => self.reply(message::ALREADY_CARRIED),
            _ if self.closing.is_closed => self.reply(message::AROUND_SOMEWHERE),
            _ if self.world.is_at(sought) || is_bottled || is_in_room => {
                self.reply(message::RIGHT_HERE)
            }
            DWARF if self.meets_dwarf() => self.reply(message::RIGHT_HERE),
            _ => self.reply_by_default(),
        }
    }

    pub(super) fn list_inventory(&mut self) -> Step {
        let carried = self.world.carried();
        if carried.iter().any(|&object| object != BEAR) {
            self.say(message::CARRYING);
        }
        for &object in carried.iter().filter(|&&object| object != BEAR) {
            self.out.text(if self.edition.is_worn(object) {
                TextId::State(object, 1)
            } else {
                TextId::Name(object)
            });
        }
        self.reply(match carried[..] {
            [] => message::CARRYING_NOTHING,
            _ if carried.contains(&BEAR) => message::BEAR_FOLLOWS,
            _ => message::NONE,
        })
    }
}
