//! The end game.
//!
//! Some turns after the last treasure has been seen, the cave begins to close: the ways out are
//! barred, and its creatures leave. Some turns later it is closed, and the player is put in the
//! repository, where its props are stored and the dwarves sleep. The way out is to blast a wall.
//!
//! The counts of turns are the original program's.

use super::names::object::{
    AXE, BEAR, BIRD, BOTTLE, CAGE, DWARF, FISSURE, GRATE, LAMP, MARKED_ROD, MIRROR, OYSTER, PILLOW,
    PLANT, ROD, SNAKE,
};
use super::names::{message, room, state};
use super::{Cave, Edition, Step};
use crate::adventure::database::{Fixing, Message, Object, Room};
use crate::adventure::engine::Cue;

const TURNS_UNTIL_CLOSED: i32 = 50;
/// To panic is to try to get out once the closing has begun.
const TURNS_UNTIL_CLOSED_AFTER_PANIC: i32 = 15;
/// `turns_until_closing` is 0 for the one turn on which the closing begins, and then this.
const RUN_OUT: i32 = -1;

// What each end of the repository is stocked with, and in which state.
const NORTH_EAST_STOCK: [(Object, i32); 6] = [
    (BOTTLE, state::BOTTLE_EMPTY),
    (PLANT, state::PLANT_SEEDLING),
    (OYSTER, state::PLAIN),
    (LAMP, state::LAMP_OFF),
    (ROD, state::PLAIN),
    (DWARF, state::PLAIN),
];
const SOUTH_WEST_STOCK: [(Object, i32); 5] = [
    (SNAKE, state::SNAKE_GONE),
    (BIRD, state::BIRD_CAGED),
    (CAGE, state::PLAIN),
    (MARKED_ROD, state::PLAIN),
    (PILLOW, state::PLAIN),
];

/// What the final blast does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Victory,
    Flood,
    BlownUp,
}

impl Ending {
    pub const ALL: [Self; 3] = [Self::Victory, Self::Flood, Self::BlownUp];

    pub fn message(self) -> Message {
        match self {
            Self::Victory => message::BLAST_WINS,
            Self::Flood => message::BLAST_FLOODS,
            Self::BlownUp => message::BLAST_KILLS,
        }
    }
}

pub struct Closing {
    /// Counts down once every treasure has been seen.
    pub(super) turns_until_closing: i32,
    /// Counts down after that.
    pub(super) turns_until_closed: i32,
    pub has_begun: bool,
    pub is_closed: bool,
    /// The player has tried to get out since the closing began.
    pub has_panicked: bool,
    pub(super) ending: Option<Ending>,
}

impl Closing {
    pub fn new(turns_until_closing: i32) -> Self {
        Self {
            turns_until_closing,
            turns_until_closed: TURNS_UNTIL_CLOSED,
            has_begun: false,
            is_closed: false,
            has_panicked: false,
            ending: None,
        }
    }

    /// The first attempt to get out sets how long is left.
    pub fn panic(&mut self) {
        if !self.has_panicked {
            self.has_panicked = true;
            self.turns_until_closed = TURNS_UNTIL_CLOSED_AFTER_PANIC;
        }
    }
}

impl<E: Edition> Cave<E> {
    /// Counts a turn towards the closing, and against the lamp. Returns a step if what comes of
    /// that takes the place of the player's command.
    pub(super) fn pass_time(&mut self) -> Option<Step> {
        // The closing never begins at the junction, where one word would take the player outside.
        let is_well_inside = self.is_deep() && self.world.room != E::NUMBERS.junction;
        if self.unseen_treasures == 0 && is_well_inside {
            self.closing.turns_until_closing -= 1;
        }
        if self.closing.turns_until_closing == 0 {
            self.begin_closing();
            return None;
        }
        if self.closing.turns_until_closing <= RUN_OUT {
            self.closing.turns_until_closed -= 1;
        }
        if self.closing.turns_until_closed == 0 {
            return Some(self.close());
        }
        self.burn_lamp()
    }

    fn begin_closing(&mut self) {
        self.dwarves.banish();
        self.troll_leaves();
        if self.world[BEAR].state != state::BEAR_DEAD {
            self.world.remove(BEAR);
        }
        self.world[GRATE].state = state::GRATE_LOCKED;
        self.world[FISSURE].state = state::FISSURE_OPEN;
        // With the bear gone, nothing holds the chain or guards the axe.
        for object in [E::NUMBERS.chain, AXE] {
            self.world[object].state = state::PLAIN;
            self.world[object].fixing = Fixing::Free;
        }
        E::closing_began(self);
        self.say(message::CLOSING_SOON);
        self.closing.turns_until_closing = RUN_OUT;
        self.closing.has_begun = true;
    }

    fn close(&mut self) -> Step {
        self.stock_repository();
        for object in self.world.carried() {
            self.world.remove(object);
        }
        E::cave_closed(self);
        self.world.room = room::NORTH_EAST_END;
        self.previous = room::NORTH_EAST_END;
        self.say(message::CAVE_CLOSED);
        self.closing.is_closed = true;
        self.stay()
    }

    fn stock_repository(&mut self) {
        self.world.put(GRATE, room::SOUTH_WEST_END);
        for (object, state) in NORTH_EAST_STOCK {
            self.stock(room::NORTH_EAST_END, object, state);
        }
        for (object, state) in SOUTH_WEST_STOCK {
            self.stock(room::SOUTH_WEST_END, object, state);
        }
        // The mirror stretches from one end to the other.
        self.stock(room::NORTH_EAST_END, MIRROR, state::PLAIN);
        self.world.fix_unlisted(MIRROR, room::SOUTH_WEST_END);
    }

    /// The room's own text tells of its stock. So each object is stashed: its state is made
    /// negative, which keeps it from being described again.
    fn stock(&mut self, end: Room, object: Object, state: i32) {
        self.world.put(object, end);
        self.world[object].stash(state);
    }

    /// A disturbance in the repository is fatal.
    pub(super) fn wake_dwarves(&mut self) -> Step {
        self.say(message::DWARVES_WAKE);
        self.out.cue(Cue::Death);
        Step::End
    }

    /// Sets off the marked rod, which the player must have handled.
    pub(super) fn blast(&mut self) -> Step {
        if !self.closing.is_closed || !self.world[MARKED_ROD].is_found() {
            return self.reply_by_default();
        }
        let ending = if self.world.is_here(MARKED_ROD) {
            Ending::BlownUp
        } else if self.world.room == room::NORTH_EAST_END {
            Ending::Flood
        } else {
            Ending::Victory
        };
        self.closing.ending = Some(ending);
        self.say(ending.message());
        self.out.cue(if ending == Ending::Victory { Cue::Victory } else { Cue::Death });
        Step::End
    }
}
