//! OPEN and LOCK.

use crate::adventure::classic::cave::names::object::*;
use crate::adventure::classic::cave::names::{message, state};
use crate::adventure::classic::cave::{Cave, Edition, Step};
use crate::adventure::database::{Fixing, Message, Object, Verb};

impl<E: Edition> Cave<E> {
    pub(super) fn work_some_lock(&mut self, verb: Verb) -> Step {
        let movable = E::SITE
            .containers
            .iter()
            .copied()
            .chain([CLAM, OYSTER])
            .filter(|&object| self.world.is_here(object));
        self.object = movable
            .chain([DOOR, GRATE].into_iter().filter(|&object| self.world.is_at(object)))
            .next_back();
        self.default_reply = message::NO_LOCK_HERE;
        match (self.object, self.world.is_here(E::SITE.chain)) {
            (Some(_), true) => self.ask_for_object(),
            (Some(object), false) => self.perform(verb, Some(object)),
            (None, true) => self.perform(verb, Some(E::SITE.chain)),
            (None, false) => self.reply_by_default(),
        }
    }

    pub(super) fn work_lock(&mut self, target: Object, opening: bool) -> Step {
        let reply = match target {
            CLAM | OYSTER if opening => self.open_shell(target),
            CLAM | OYSTER => message::WHAT,
            DOOR if self.world[DOOR].state == state::DOOR_OILED => message::OK,
            DOOR => message::DOOR_RUSTY,
            CAGE => message::HAS_NO_LOCK,
            KEYS => message::CANNOT_UNLOCK_KEYS,
            _ if target != GRATE && target != E::SITE.chain => self.default_reply,
            _ if !self.world.is_here(KEYS) => message::NO_KEYS,
            GRATE => self.work_grate(opening),
            chain if opening => self.unlock_chain(chain),
            chain => self.lock_chain(chain),
        };
        self.reply(reply)
    }

    fn open_shell(&mut self, shell: Object) -> Message {
        match (shell, self.world.carries(E::SITE.trident), self.world.carries(shell)) {
            (CLAM, false, _) => message::CLAM_TOO_STRONG,
            (CLAM, _, true) => message::PUT_DOWN_CLAM,
            (CLAM, ..) => {
                self.world.remove(CLAM);
                self.world.put_here(OYSTER);
                self.world.put(E::SITE.pearl, E::SITE.pearl_room);
                message::PEARL_FALLS
            }
            (_, false, _) => message::OYSTER_TOO_STRONG,
            (_, _, true) => message::PUT_DOWN_OYSTER,
            _ => message::OYSTER_EMPTY,
        }
    }

    fn work_grate(&mut self, opening: bool) -> Message {
        if self.closing.has_begun {
            self.closing.panic();
            return message::EXIT_CLOSED;
        }
        let before = std::mem::replace(
            &mut self.world[GRATE].state,
            if opening { state::UNLOCKED } else { state::LOCKED },
        );
        match (before, opening) {
            (state::LOCKED, false) => message::ALREADY_LOCKED,
            (state::LOCKED, true) => message::GRATE_UNLOCKED,
            (_, false) => message::GRATE_LOCKED,
            (_, true) => message::ALREADY_UNLOCKED,
        }
    }

    fn unlock_chain(&mut self, chain: Object) -> Message {
        if self.world[chain].state == state::CHAIN_LOOSE {
            return message::ALREADY_UNLOCKED;
        }
        if self.world[BEAR].state == state::BEAR_FIERCE {
            return message::BEAR_GUARDS_CHAIN;
        }
        (self.world[chain].state, self.world[chain].fixing) = (state::CHAIN_LOOSE, Fixing::Free);
        if self.world[BEAR].state != state::BEAR_DEAD {
            (self.world[BEAR].state, self.world[BEAR].fixing) = (state::BEAR_FREED, Fixing::Free);
        }
        message::CHAIN_UNLOCKED
    }

    fn lock_chain(&mut self, chain: Object) -> Message {
        if !self.is_in_home_of(chain) {
            return message::NOWHERE_TO_LOCK;
        }
        if self.world[chain].state != state::CHAIN_LOOSE {
            return message::ALREADY_LOCKED;
        }
        self.set_down(chain);
        (self.world[chain].state, self.world[chain].fixing) =
            (state::CHAIN_ON_WALL, Fixing::Immovable);
        message::CHAIN_LOCKED
    }
}
