//! OPEN and LOCK. The keys work the grate and the bear's chain, and the trident opens the clam.

use crate::adventure::classic::cave::names::object::{BEAR, CAGE, CLAM, DOOR, GRATE, KEYS, OYSTER};
use crate::adventure::classic::cave::names::{message, state};
use crate::adventure::classic::cave::{Cave, Edition, Step};
use crate::adventure::database::{Fixing, Message, Object, Verb};

impl<E: Edition> Cave<E> {
    /// OPEN or LOCK with no object.
    pub(super) fn open_or_lock_something(&mut self, verb: Verb) -> Step {
        self.object = self.obvious_thing_to_open();
        self.default_reply = message::NO_LOCK_HERE;
        let chain = E::NUMBERS.chain;
        let chain_is_here = self.world.is_here(chain);
        match self.object {
            // The player could mean that or the chain.
            Some(_) if chain_is_here => self.ask_for_object(),
            Some(object) => self.perform(verb, Some(object)),
            None if chain_is_here => self.perform(verb, Some(chain)),
            None => self.reply_by_default(),
        }
    }

    /// The likeliest of the things here that open, leaving the chain aside.
    fn obvious_thing_to_open(&self) -> Option<Object> {
        for fixture in [GRATE, DOOR] {
            if self.world.is_at(fixture) {
                return Some(fixture);
            }
        }
        let mut movables = [OYSTER, CLAM].iter().chain(E::NUMBERS.containers).copied();
        movables.find(|&movable| self.world.is_here(movable))
    }

    pub(super) fn open(&mut self, target: Object) -> Step {
        let reply = match target {
            CLAM => self.open_clam(),
            OYSTER => self.open_oyster(),
            _ if !self.can_turn_key_in(target) => self.why_no_key_turns_in(target),
            GRATE => self.turn_key_in_grate(state::GRATE_UNLOCKED),
            _chain => self.unlock_chain(),
        };
        self.reply(reply)
    }

    pub(super) fn lock(&mut self, target: Object) -> Step {
        let reply = match target {
            CLAM | OYSTER => message::WHAT,
            _ if !self.can_turn_key_in(target) => self.why_no_key_turns_in(target),
            GRATE => self.turn_key_in_grate(state::GRATE_LOCKED),
            _chain => self.lock_chain(),
        };
        self.reply(reply)
    }

    fn has_keyhole(object: Object) -> bool {
        object == GRATE || object == E::NUMBERS.chain
    }

    fn can_turn_key_in(&self, target: Object) -> bool {
        Self::has_keyhole(target) && self.world.is_here(KEYS)
    }

    fn why_no_key_turns_in(&self, target: Object) -> Message {
        match target {
            DOOR if self.world[DOOR].state == state::DOOR_OILED => message::OK,
            DOOR => message::DOOR_RUSTY,
            CAGE => message::HAS_NO_LOCK,
            KEYS => message::CANNOT_UNLOCK_KEYS,
            _ if Self::has_keyhole(target) => message::NO_KEYS,
            _ => self.default_reply,
        }
    }

    /// Once it has given up its pearl, the clam is known for an oyster.
    fn open_clam(&mut self) -> Message {
        if !self.world.carries(E::NUMBERS.trident) {
            return message::CLAM_TOO_STRONG;
        }
        if self.world.carries(CLAM) {
            return message::PUT_DOWN_CLAM;
        }
        self.world.remove(CLAM);
        self.world.put_here(OYSTER);
        self.world.put(E::NUMBERS.pearl, E::NUMBERS.pearl_room);
        message::PEARL_FALLS
    }

    fn open_oyster(&self) -> Message {
        if !self.world.carries(E::NUMBERS.trident) {
            message::OYSTER_TOO_STRONG
        } else if self.world.carries(OYSTER) {
            message::PUT_DOWN_OYSTER
        } else {
            message::OYSTER_EMPTY
        }
    }

    fn turn_key_in_grate(&mut self, new_state: i32) -> Message {
        if self.closing.has_begun {
            // In the end game the grate stays shut, and the first try at it sets how long is left.
            self.closing.panic();
            return message::EXIT_CLOSED;
        }
        let old_state = self.world[GRATE].state;
        self.world[GRATE].state = new_state;
        match (old_state, new_state) {
            (state::GRATE_LOCKED, state::GRATE_LOCKED) => message::ALREADY_LOCKED,
            (state::GRATE_LOCKED, _) => message::GRATE_UNLOCKED,
            (_, state::GRATE_LOCKED) => message::GRATE_LOCKED,
            _ => message::ALREADY_UNLOCKED,
        }
    }

    /// Frees the bear too, which must have been fed.
    fn unlock_chain(&mut self) -> Message {
        let chain = E::NUMBERS.chain;
        if self.world[chain].state == state::CHAIN_LOOSE {
            return message::ALREADY_UNLOCKED;
        }
        if self.world[BEAR].state == state::BEAR_FIERCE {
            return message::BEAR_GUARDS_CHAIN;
        }
        self.world[chain].state = state::CHAIN_LOOSE;
        self.world[chain].fixing = Fixing::Free;
        if self.world[BEAR].state != state::BEAR_DEAD {
            self.world[BEAR].state = state::BEAR_FREED;
            self.world[BEAR].fixing = Fixing::Free;
        }
        message::CHAIN_UNLOCKED
    }

    /// Only the wall that it came from has a place for it.
    fn lock_chain(&mut self) -> Message {
        let chain = E::NUMBERS.chain;
        if !self.is_in_home_of(chain) {
            return message::NOWHERE_TO_LOCK;
        }
        if self.world[chain].state != state::CHAIN_LOOSE {
            return message::ALREADY_LOCKED;
        }
        self.set_down(chain);
        self.world[chain].state = state::CHAIN_ON_WALL;
        self.world[chain].fixing = Fixing::Immovable;
        message::CHAIN_LOCKED
    }
}
