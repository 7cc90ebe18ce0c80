//! Travel, arrival, and death.

use super::names::{message, motion, object, room, state, verb};
use super::{Cave, Edition, Question, Step};
use crate::adventure::database::{Destination, Exit, Fixing, Motion, Object, Room, RoomFlag};
use crate::adventure::engine::{Cue, Event, Route, Verdict};

const TIGHT_TUNNEL: u16 = 301;
const DROP_EMERALD: u16 = 302;
const TROLL_BRIDGE: u16 = 303;
const APOLOGIES_FOR_LOOK: i32 = 3;

impl<E: Edition> Cave<E> {
    pub(super) fn travel(&mut self, wanted: Motion) -> Step {
        if let Some(step) = E::travel(self, wanted) {
            return step;
        }
        match wanted {
            motion::STAY => {}
            Motion::LOOK => self.look(),
            motion::CAVE => self.say(if self.world.room < room::ABOVE_GRATE {
                message::CAVE_UNKNOWN
            } else {
                message::NEED_DETAIL
            }),
            Motion::BACK => return self.go_back(),
            _ => {
                self.remember_room();
                return self.follow(wanted);
            }
        }
        self.stay()
    }

    pub fn stay(&self) -> Step {
        Step::Arrive(self.world.room)
    }

    pub fn remember_room(&mut self) {
        (self.before_previous, self.previous) = (self.previous, self.world.room);
    }

    fn look(&mut self) {
        if self.looks < APOLOGIES_FOR_LOOK {
            self.say(message::NO_MORE_DETAIL);
        }
        self.looks += 1;
        self.was_dark = false;
        self.visits[usize::from(self.world.room.0)] = 0;
    }

    fn go_back(&mut self) -> Step {
        let target = if self.database.is_forced(self.previous) {
            self.before_previous
        } else {
            self.previous
        };
        self.remember_room();
        match Route::motion_to(&self.database, self.world.room, target) {
            _ if target == self.world.room => self.say(message::FORGOT_THE_WAY),
            Some(motion) => return self.follow(motion),
            None => self.say(message::NO_WAY_BACK),
        }
        self.stay()
    }

    fn follow(&mut self, wanted: Motion) -> Step {
        let database = self.database.clone();
        let Some(mut route) = Route::find(&database, self.world.room, wanted) else {
            self.explain_no_way(wanted);
            return self.stay();
        };
        self.out.push(Event::Went(wanted));
        route.find_map(|exit| self.take_exit(exit)).unwrap_or_else(|| {
            self.out.broken_travel();
            self.stay()
        })
    }

    fn explain_no_way(&mut self, wanted: Motion) {
        self.say(match wanted {
            motion::CRAWL => message::WHICH_WAY,
            motion::XYZZY | motion::PLUGH => message::NOTHING_HAPPENS,
            _ if matches!(self.verb, Some(verb::FIND | verb::INVENTORY)) => {
                message::ONLY_WHAT_YOU_SEE
            }
            Motion::IN | Motion::OUT => message::NO_IN_OR_OUT,
            motion::FORWARD | motion::LEFT | motion::RIGHT => message::UNSURE_FACING,
            _ if Motion::directions().any(|(direction, _)| direction == wanted) => {
                message::NO_SUCH_WAY
            }
            _ => message::CANNOT_APPLY,
        });
    }

    /// `None` if the entry fails, and the next is to be tried.
    fn take_exit(&mut self, exit: Exit) -> Option<Step> {
        let passes = match self.world.judge(exit.condition()) {
            Verdict::Holds => true,
            Verdict::Fails => false,
            Verdict::LeftToChance { percent } => {
                self.chance_if(percent > 0, "travel", percent.into()) || percent == 0
            }
        };
        match Some(exit.destination()).filter(|_| passes)? {
            Destination::Room(room) => Some(Step::Arrive(room)),
            Destination::Message(message) => {
                self.say(message);
                Some(self.stay())
            }
            Destination::Special(TIGHT_TUNNEL) => Some(self.squeeze_through()),
            Destination::Special(DROP_EMERALD) => {
                self.world.put_here(E::SITE.emerald);
                None
            }
            Destination::Special(TROLL_BRIDGE) => Some(self.cross_bridge()),
            Destination::Special(number) => E::special(self, number),
        }
    }

    /// Of two rooms, the one that the player is not in.
    pub fn other_of(&self, [first, second]: [Room; 2]) -> Room {
        if self.world.room == first { second } else { first }
    }

    fn squeeze_through(&mut self) -> Step {
        if self.world.load == i32::from(self.world.carries(E::SITE.emerald)) || self.world.load == 0
        {
            return Step::Arrive(self.other_of(E::SITE.tunnel));
        }
        self.say(message::TUNNEL_TOO_TIGHT);
        self.stay()
    }

    /// The two rooms that an object starts in.
    pub fn both_homes(&self, object: Object) -> [Room; 2] {
        self.database.home(object).rooms()
    }

    fn cross_bridge(&mut self) -> Step {
        if self.world[object::TROLL].state == state::TROLL_PAID {
            self.show(object::TROLL, state::TROLL_PAID);
            self.world[object::TROLL].state = state::TROLL_WAITING;
            self.swap_trolls(object::ABSENT_TROLL, object::TROLL);
            return self.stay();
        }
        let far_side = self.other_of(self.both_homes(object::TROLL));
        if self.world[object::TROLL].state == state::TROLL_WAITING {
            self.world[object::TROLL].state = state::TROLL_PAID;
        }
        if !self.world.carries(object::BEAR) {
            return Step::Arrive(far_side);
        }
        self.say(message::BRIDGE_FALLS);
        self.world[object::CHASM].state = state::BRIDGE_FALLEN;
        self.world[object::TROLL].state = state::TROLL_GONE;
        self.world.put(object::BEAR, far_side);
        (self.world[object::BEAR].fixing, self.world[object::BEAR].state) =
            (Fixing::Immovable, state::BEAR_DEAD);
        E::bridge_fell(self);
        self.before_previous = far_side;
        Step::Die
    }

    pub fn troll_leaves(&mut self) {
        self.swap_trolls(object::TROLL, object::ABSENT_TROLL);
    }

    fn swap_trolls(&mut self, leaving: Object, coming: Object) {
        self.world.remove(leaving);
        self.world.fix(leaving, Fixing::Free);
        self.world.put_in_home_of(&self.database, coming, object::TROLL);
        self.world.list_first(object::CHASM);
    }

    pub(super) fn arrive(&mut self, mut destination: Room) -> Step {
        let here = self.world.room;
        if self.closing.has_begun
            && (Room::FIRST..=E::SITE.last_outside_room).contains(&destination)
        {
            self.say(message::EXIT_CLOSED);
            self.closing.panic();
            destination = here;
        }
        if destination != here && self.admits_dwarves(here) && self.dwarves.blocks(destination) {
            self.say(message::DWARF_BLOCKS);
            destination = here;
        }
        self.world.room = destination;
        if destination != Room::NOWHERE && self.admits_dwarves(destination) {
            self.move_dwarves()
        } else {
            Step::Describe
        }
    }

    fn admits_dwarves(&self, room: Room) -> bool {
        !self.database.is_forced(room) && !self.database.has_flag(room, RoomFlag::NO_PIRATE)
    }

    pub(super) fn die(&mut self) -> Step {
        if let Some(step) = E::escapes_death(self) {
            return step;
        }
        self.out.cue(Cue::Death);
        self.deaths += 1;
        if self.closing.has_begun {
            self.say(message::DEAD_AT_CLOSING);
            return Step::End;
        }
        if E::obituary(self).is_some() { self.ask(Question::AnotherLife) } else { Step::End }
    }
}
