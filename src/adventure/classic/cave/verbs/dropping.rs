//! DROP, which solves several puzzles: the bird routs the snake, the bear routs the troll, and the
//! coins buy batteries.

use crate::adventure::classic::cave::names::object::{
    BATTERIES, BEAR, BIRD, BOTTLE, CAGE, MACHINE, MARKED_ROD, PILLOW, ROD, SNAKE, TROLL,
};
use crate::adventure::classic::cave::names::{message, state};
use crate::adventure::classic::cave::{Cave, Edition, Step};
use crate::adventure::database::{Fixing, Object};

impl<E: Edition> Cave<E> {
    /// Both rods answer to ROD. It is the marked one when only that is carried.
    pub(super) fn carried_meaning_of(&self, named: Object) -> Object {
        let has_only_marked_rod = self.world.carries(MARKED_ROD) && !self.world.carries(ROD);
        if named == ROD && has_only_marked_rod { MARKED_ROD } else { named }
    }

    /// Puts it here, if it is carried, with no other effect.
    pub fn set_down(&mut self, object: Object) {
        if self.world.carries(object) {
            self.world.put_here(object);
        }
    }

    pub fn drop(&mut self, named: Object) -> Step {
        let dropped = self.carried_meaning_of(named);
        if !self.world.carries(dropped) {
            return self.reply_by_default();
        }
        E::before_dropping(self, dropped);
        if dropped == BIRD && self.world.is_here(SNAKE) {
            self.set_bird_on_snake()
        } else if dropped == BIRD && self.faces_dragon() {
            self.kill_bird(message::DRAGON_BURNS_BIRD)
        } else if dropped == BEAR && self.world.is_at(TROLL) {
            self.set_bear_on_troll()
        } else if dropped == E::NUMBERS.coins && self.world.is_here(MACHINE) {
            self.buy_batteries()
        } else if dropped == E::NUMBERS.vase && !self.is_in_home_of(PILLOW) {
            // The room that the pillow starts in is soft all over. Anywhere else there is a risk.
            self.land_vase();
            self.release(dropped)
        } else {
            self.say(message::OK);
            self.release(dropped)
        }
    }

    fn set_bird_on_snake(&mut self) -> Step {
        self.say(message::BIRD_ROUTS_SNAKE);
        // In the end game the noise wakes the sleeping dwarves.
        if self.closing.is_closed {
            return self.wake_dwarves();
        }
        self.world.remove(SNAKE);
        self.world[SNAKE].state = state::SNAKE_GONE;
        self.release(BIRD)
    }

    fn set_bear_on_troll(&mut self) -> Step {
        self.say(message::BEAR_ROUTS_TROLL);
        self.troll_leaves();
        self.world[TROLL].state = state::TROLL_GONE;
        self.release(BEAR)
    }

    fn buy_batteries(&mut self) -> Step {
        self.world.remove(E::NUMBERS.coins);
        self.world.put_here(BATTERIES);
        self.show(BATTERIES, state::BATTERIES_FRESH);
        Step::Finish
    }

    /// The vase breaks unless the pillow lies here.
    pub(super) fn land_vase(&mut self) {
        let vase = E::NUMBERS.vase;
        if self.world.is_at(PILLOW) {
            self.world[vase].state = state::VASE_WHOLE;
            self.show(vase, state::VASE_LANDS_SOFTLY_TEXT);
        } else {
            self.world[vase].state = state::VASE_BROKEN;
            self.world[vase].fixing = Fixing::Immovable;
            self.show(vase, state::VASE_SMASHES_TEXT);
        }
    }

    /// Puts a carried object here, with whatever it holds. A liquid goes down in its bottle.
    pub(super) fn release(&mut self, named: Object) -> Step {
        let bottled = self.bottled_liquid();
        let released = if bottled == Some(named) { BOTTLE } else { named };
        match released {
            BOTTLE => {
                if let Some(liquid) = bottled {
                    self.unlist_liquid(liquid);
                }
            }
            CAGE if self.bird_is_caged() => self.set_down(BIRD),
            BIRD => self.world[BIRD].state = state::BIRD_FREE,
            _ => {}
        }
        self.world.put_here(released);
        E::after_dropping(self, released);
        Step::Finish
    }
}
