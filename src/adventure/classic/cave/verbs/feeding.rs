//! FEED and EAT. There is one meal in the game, and the bear needs it.

use crate::adventure::classic::cave::names::object::{
    AXE, BEAR, BIRD, CLAM, DRAGON, DWARF, FOOD, OYSTER, SNAKE, TROLL,
};
use crate::adventure::classic::cave::names::{message, state};
use crate::adventure::classic::cave::{Cave, Edition, Step};
use crate::adventure::database::{Fixing, Object};

impl<E: Edition> Cave<E> {
    pub(super) fn feed(&mut self, fed: Object) -> Step {
        match fed {
            BIRD => self.reply(message::BIRD_NOT_HUNGRY),
            TROLL => self.reply(message::TROLL_NO_GLUTTON),
            SNAKE if self.world.is_here(BIRD) && !self.closing.is_closed => {
                self.kill_bird(message::SNAKE_EATS_BIRD)
            }
            SNAKE => self.reply(message::NOTHING_IT_EATS),
            DRAGON if self.world[DRAGON].state == state::DRAGON_ALIVE => {
                self.reply(message::NOTHING_IT_EATS)
            }
            DRAGON => self.reply(message::RIDICULOUS),
            DWARF => self.feed_dwarf(),
            BEAR => self.feed_bear(),
            _ => self.reply(message::EXPLAIN_HOW),
        }
    }

    /// The offer insults the dwarves, and angrier dwarves aim better.
    fn feed_dwarf(&mut self) -> Step {
        if !self.world.is_here(FOOD) {
            return self.reply_by_default();
        }
        self.dwarves.anger += 1;
        self.reply(message::DWARVES_EAT_COAL)
    }

    fn feed_bear(&mut self) -> Step {
        if !self.world.is_here(FOOD) {
            return match self.world[BEAR].state {
                state::BEAR_FIERCE => self.reply(message::NOTHING_IT_EATS),
                state::BEAR_DEAD => self.reply(message::RIDICULOUS),
                _ => self.reply_by_default(),
            };
        }
        self.world.remove(FOOD);
        self.world[BEAR].state = state::BEAR_FED;
        // An axe that was thrown at the bear is now safe to fetch.
        self.world[AXE].fixing = Fixing::Free;
        self.world[AXE].state = state::PLAIN;
        self.reply(message::BEAR_EATS)
    }

    pub(super) fn eat(&mut self, eaten: Object) -> Step {
        match eaten {
            FOOD => {
                self.world.remove(FOOD);
                self.reply(message::DELICIOUS)
            }
            BIRD | SNAKE | CLAM | OYSTER | DWARF | DRAGON | TROLL | BEAR => {
                self.reply(message::LOST_APPETITE)
            }
            _ => self.reply_by_default(),
        }
    }
}
