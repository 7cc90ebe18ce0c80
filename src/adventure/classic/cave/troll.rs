//! The troll and his bridge.
//!
//! While he stands there, the travel table itself bars the way. A treasure thrown to him sends him
//! off for one crossing, and the bear sends him off for good.

use super::names::object::{ABSENT_TROLL, BEAR, CHASM, TROLL};
use super::names::{message, state};
use super::{Cave, Edition, Step};
use crate::adventure::database::{Fixing, Object, Room};

impl<E: Edition> Cave<E> {
    /// The near end and the far end, which are the two rooms that the troll starts in.
    pub fn bridge_ends(&self) -> [Room; 2] {
        self.database.home(TROLL).rooms()
    }

    /// The player steps onto the bridge, with no troll in sight.
    pub(super) fn cross_troll_bridge(&mut self) -> Step {
        match self.world[TROLL].state {
            state::TROLL_LURKING => return self.troll_steps_out(),
            // This crossing uses up the toll.
            state::TROLL_WAITING => self.world[TROLL].state = state::TROLL_LURKING,
            _ => {}
        }
        let other_side = self.other_end(self.bridge_ends());
        if self.world.carries(BEAR) {
            return self.bridge_falls(other_side);
        }
        Step::Arrive(other_side)
    }

    fn troll_steps_out(&mut self) -> Step {
        self.show(TROLL, state::TROLL_LURKING);
        self.world[TROLL].state = state::TROLL_WAITING;
        self.replace_at_bridge(ABSENT_TROLL, TROLL);
        self.stay()
    }

    /// The bridge cannot hold the bear, and the player dies with it.
    fn bridge_falls(&mut self, other_side: Room) -> Step {
        self.say(message::BRIDGE_FALLS);
        self.world[CHASM].state = state::CHASM_BRIDGE_FALLEN;
        self.world[TROLL].state = state::TROLL_GONE;
        self.world.put(BEAR, other_side);
        self.world[BEAR].fixing = Fixing::Immovable;
        self.world[BEAR].state = state::BEAR_DEAD;
        E::bridge_fell(self);
        self.die_in(other_side)
    }

    pub(super) fn troll_leaves(&mut self) {
        self.replace_at_bridge(TROLL, ABSENT_TROLL);
    }

    /// Swaps the troll with `ABSENT_TROLL`, an object whose only use is to say that he has gone.
    fn replace_at_bridge(&mut self, leaving: Object, coming: Object) {
        self.world.remove(leaving);
        // Freeing it takes it out of its second room, at the far end.
        self.world.fix(leaving, Fixing::Free);
        self.world.put_in_home_of(&self.database, coming, TROLL);
        // The bridge is to be described before whoever stands on it.
        self.world.list_first(CHASM);
    }
}
