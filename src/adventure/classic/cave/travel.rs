//! Finding where a motion leads: LOOK and BACK, the travel table, and its special destinations.
//!
//! A motion is a way to go, such as north or XYZZY. A special destination is a number that stands
//! in the table in place of a room, and calls a rule. A forced room sends the player on at once.

use std::rc::Rc;

use super::names::{message, motion, room};
use super::{Cave, Edition, Step};
use crate::adventure::database::{Condition, Destination, Exit, Message, Motion, Room};
use crate::adventure::engine::{Event, Route, Verdict};

// The special destinations that both editions have.
const TIGHT_TUNNEL: u16 = 301;
/// Keeps a magic word from taking the emerald out, so that it has to go through the tunnel.
const DROP_EMERALD: u16 = 302;
const TROLL_BRIDGE: u16 = 303;

/// So many times LOOK first apologises for having nothing new to tell.
const APOLOGIES_FOR_LOOK: i32 = 3;

impl<E: Edition> Cave<E> {
    pub(super) fn travel(&mut self, wanted: Motion) -> Step {
        if let Some(step) = E::travel(self, wanted) {
            return step;
        }
        match wanted {
            motion::STAY => self.stay(),
            motion::CAVE if self.world.room < room::ABOVE_GRATE => {
                self.refuse_way(message::CAVE_UNKNOWN)
            }
            motion::CAVE => self.refuse_way(message::NEED_DETAIL),
            Motion::LOOK => self.look(),
            Motion::BACK => self.go_back(),
            _ => {
                self.remember_room();
                self.follow(wanted)
            }
        }
    }

    /// The player arrives again where he is, so the dwarves move and the room is described.
    pub fn stay(&self) -> Step {
        Step::Arrive(self.world.room)
    }

    pub(super) fn refuse_way(&mut self, reason: Message) -> Step {
        self.say(reason);
        self.stay()
    }

    /// Notes that the player sets out from here, for BACK.
    pub fn remember_room(&mut self) {
        self.before_previous = self.previous;
        self.previous = self.world.room;
    }

    fn look(&mut self) -> Step {
        if self.times_looked < APOLOGIES_FOR_LOOK {
            self.say(message::NO_MORE_DETAIL);
        }
        self.times_looked += 1;
        // Looking about in the dark is not walking in it, and risks no fall.
        self.was_dark = false;
        // A room that has had no visits gets its long description.
        *self.visits_here() = 0;
        self.stay()
    }

    fn go_back(&mut self) -> Step {
        // Nobody can stand in a forced room, so BACK goes to the one before it.
        let came_by_forced_room = self.database.is_forced(self.previous);
        let target = if came_by_forced_room { self.before_previous } else { self.previous };
        self.remember_room();
        if target == self.world.room {
            return self.refuse_way(message::FORGOT_THE_WAY);
        }
        match Route::motion_to(&self.database, self.world.room, target) {
            Some(motion) => self.follow(motion),
            None => self.refuse_way(message::NO_WAY_BACK),
        }
    }

    /// Tries the travel table's exits for a motion, until one leads somewhere.
    fn follow(&mut self, wanted: Motion) -> Step {
        let database = Rc::clone(&self.database);
        let Some(route) = Route::find(&database, self.world.room, wanted) else {
            return self.refuse_way(self.why_no_way(wanted));
        };
        self.out.push(Event::Went(wanted));
        for exit in route {
            if self.passes(exit.condition())
                && let Some(step) = self.take_exit(exit)
            {
                return step;
            }
        }
        self.out.broken_travel();
        self.stay()
    }

    /// The refusal of a motion that the room has no exit for. The first that fits is given.
    fn why_no_way(&self, wanted: Motion) -> Message {
        let is_direction = wanted.is_direction();
        match wanted {
            motion::CRAWL => message::WHICH_WAY,
            motion::XYZZY | motion::PLUGH => message::NOTHING_HAPPENS,
            _ if self.is_searching() => message::ONLY_WHAT_YOU_SEE,
            Motion::IN | Motion::OUT => message::NO_IN_OR_OUT,
            motion::FORWARD | motion::LEFT | motion::RIGHT => message::UNSURE_FACING,
            _ if is_direction => message::NO_SUCH_WAY,
            _ => message::CANNOT_APPLY,
        }
    }

    fn passes(&mut self, condition: Condition) -> bool {
        match self.world.judge(condition) {
            Verdict::Holds => true,
            Verdict::Fails => false,
            // In the table 0 means no condition at all. The original programs draw a random number
            // for it anyway, so one is thrown away here to keep in step with them.
            Verdict::LeftToChance { percent: 0 } => {
                self.idle_chance();
                true
            }
            Verdict::LeftToChance { percent } => self.chance("travel", u32::from(percent)),
        }
    }

    /// `None` if the exit only has an effect, and the next is to be tried.
    fn take_exit(&mut self, exit: Exit) -> Option<Step> {
        match exit.destination() {
            Destination::Room(room) => Some(Step::Arrive(room)),
            Destination::Message(reason) => Some(self.refuse_way(reason)),
            Destination::Special(TIGHT_TUNNEL) => Some(self.squeeze_through_tunnel()),
            Destination::Special(DROP_EMERALD) => {
                self.world.put_here(E::NUMBERS.emerald);
                None
            }
            Destination::Special(TROLL_BRIDGE) => Some(self.cross_troll_bridge()),
            Destination::Special(number) => E::special_travel(self, number),
        }
    }

    fn squeeze_through_tunnel(&mut self) -> Step {
        let carries_nothing = self.world.load == 0;
        let carries_only_emerald = self.world.load == 1 && self.world.carries(E::NUMBERS.emerald);
        if carries_nothing || carries_only_emerald {
            Step::Arrive(self.other_end(E::NUMBERS.tunnel_ends))
        } else {
            self.refuse_way(message::TUNNEL_TOO_TIGHT)
        }
    }

    /// Of the two ends of a passage, the one that the player is not at.
    pub fn other_end(&self, [first, second]: [Room; 2]) -> Room {
        if self.world.room == first { second } else { first }
    }
}
