//! The two clocks that close the cave, and the repository.

use super::names::object::*;
use super::names::{message, room, state};
use super::{Cave, Edition, Step};
use crate::adventure::database::{Fixing, Message, Object, Room};
use crate::adventure::engine::Cue;

const SECOND_CLOCK: i32 = 50;
const SECOND_CLOCK_AFTER_PANIC: i32 = 15;

/// What each end of the repository is stocked with, and in which state.
const STOCK: [(Room, &[(Object, i32)]); 2] = [
    (
        room::NORTH_EAST_END,
        &[
            (BOTTLE, state::BOTTLE_EMPTY),
            (PLANT, state::PLAIN),
            (OYSTER, state::PLAIN),
            (LAMP, state::LAMP_OFF),
            (ROD, state::PLAIN),
            (DWARF, state::PLAIN),
        ],
    ),
    (
        room::SOUTH_WEST_END,
        &[
            (SNAKE, state::SNAKE_GONE),
            (BIRD, state::BIRD_CAGED),
            (CAGE, state::PLAIN),
            (MARKED_ROD, state::PLAIN),
            (PILLOW, state::PLAIN),
        ],
    ),
];

#[derive(Clone)]
pub struct Closing {
    /// Runs once every treasure has been seen, and begins the closing.
    pub(super) first_clock: i32,
    /// Runs after that, and closes the cave.
    pub(super) second_clock: i32,
    pub has_begun: bool,
    pub is_closed: bool,
    pub panicked: bool,
    /// What the final blast did.
    pub(super) ending: Option<Message>,
}

impl Closing {
    pub fn new(first_clock: i32) -> Self {
        Self {
            first_clock,
            second_clock: SECOND_CLOCK,
            has_begun: false,
            is_closed: false,
            panicked: false,
            ending: None,
        }
    }

    /// The first attempt to get out resets the second clock.
    pub fn panic(&mut self) {
        if !std::mem::replace(&mut self.panicked, true) {
            self.second_clock = SECOND_CLOCK_AFTER_PANIC;
        }
    }
}

impl<E: Edition> Cave<E> {
    /// Returns a step if the clocks or the lamp take the place of the command.
    pub(super) fn run_clocks(&mut self) -> Option<Step> {
        let is_deep =
            self.world.room >= E::SITE.first_deep_room && self.world.room != E::SITE.junction;
        self.closing.first_clock -= i32::from(self.unseen == 0 && is_deep);
        if self.closing.first_clock == 0 {
            self.begin_closing();
            return None;
        }
        self.closing.second_clock -= i32::from(self.closing.first_clock < 0);
        if self.closing.second_clock == 0 { Some(self.close()) } else { self.burn_lamp() }
    }

    fn begin_closing(&mut self) {
        self.dwarves.banish();
        self.troll_leaves();
        if self.world[BEAR].state != state::BEAR_DEAD {
            self.world.remove(BEAR);
        }
        for object in [GRATE, FISSURE, E::SITE.chain, AXE] {
            self.world[object].state = state::PLAIN;
        }
        for object in [E::SITE.chain, AXE] {
            self.world[object].fixing = Fixing::Free;
        }
        E::closing_began(self);
        self.say(message::CLOSING_SOON);
        (self.closing.first_clock, self.closing.has_begun) = (-1, true);
    }

    fn close(&mut self) -> Step {
        self.world.put(GRATE, room::SOUTH_WEST_END);
        for (end, stock) in
            STOCK.into_iter().chain([(room::NORTH_EAST_END, &[(MIRROR, state::PLAIN)][..])])
        {
            for &(object, state) in stock {
                self.world.put(object, end);
                self.world[object].stash(state);
            }
        }
        self.world.fix_unlisted(MIRROR, room::SOUTH_WEST_END);
        self.world.carried().into_iter().for_each(|object| self.world.remove(object));
        E::cave_closed(self);
        (self.world.room, self.previous) = (room::NORTH_EAST_END, room::NORTH_EAST_END);
        self.say(message::CAVE_CLOSED);
        self.closing.is_closed = true;
        self.stay()
    }

    pub(super) fn wake_dwarves(&mut self) -> Step {
        self.say(message::DWARVES_WAKE);
        self.out.cue(Cue::Death);
        Step::End
    }

    pub(super) fn blast(&mut self) -> Step {
        if !self.closing.is_closed || !self.world[MARKED_ROD].is_found() {
            return self.reply_by_default();
        }
        let ending = match self.world.room {
            _ if self.world.is_here(MARKED_ROD) => message::BLAST_KILLS,
            room::NORTH_EAST_END => message::BLAST_FLOODS,
            _ => message::BLAST_WINS,
        };
        self.closing.ending = Some(ending);
        self.say(ending);
        self.out.cue(if ending == message::BLAST_WINS { Cue::Victory } else { Cue::Death });
        Step::End
    }
}
