//! Describing the room and what lies in it.
//!
//! More hangs on this than words: it is when a player who walks in the dark may fall, and when a
//! treasure counts as seen.
//!
//! The figures are the original program's. A forced room is one that sends the player on at once.

use super::names::object::{BEAR, STEPS};
use super::names::{message, state};
use super::{Cave, Edition, Step};
use crate::adventure::database::{Fixing, Motion, Object, Room, TextId};
use crate::adventure::engine::Cue;

const PERCENT_FALL_IN_THE_DARK: u32 = 35;
/// Once only lost treasures are unseen the game cannot be won, so the lamp is made to fail.
const LAMP_LIFE_WHEN_HOPELESS: i32 = 35;

impl<E: Edition> Cave<E> {
    pub(super) fn describe(&mut self) -> Step {
        let room = self.world.room;
        // The travel table kills by leading nowhere.
        if room == Room::NOWHERE {
            return Step::Die;
        }
        E::before_describing(self);
        // A forced room's text tells of something that happens, so it needs no light.
        let is_forced = self.database.is_forced(room);
        let is_hidden = self.is_dark() && !is_forced;
        // The first step into the dark is safe. Only a step from dark to dark can be fatal. "pit"
        // is what a trace calls the random draw.
        if is_hidden && self.chance_if(self.was_dark, "pit", PERCENT_FALL_IN_THE_DARK) {
            self.say(message::FELL_IN_PIT);
            return self.die_in(room);
        }
        if self.world.carries(BEAR) {
            self.say(message::BEAR_FOLLOWS);
        }
        if is_hidden {
            self.say(message::PITCH_DARK);
        } else {
            self.tell_of_room();
        }
        if is_forced {
            return Step::Move(Motion::FORCED);
        }
        if E::hears_voice(self) {
            self.say(message::HOLLOW_VOICE);
        }
        if !is_hidden {
            *self.visits_here() += 1;
            for object in self.world.contents(room) {
                self.notice_if_new_treasure(object);
                self.show_in_room(object);
            }
        }
        Step::Finish
    }

    /// The long description on the first visit and every so often, and otherwise the short one.
    fn tell_of_room(&mut self) {
        let room = self.world.room;
        let visits = *self.visits_here();
        // The period comes from a save, so it could be 0.
        let long_is_due = visits.checked_rem(self.visits_per_long_description) == Some(0);
        if long_is_due || !self.database.has(TextId::Short(room)) {
            self.out.text(TextId::Long(room));
        } else {
            self.out.text(TextId::Short(room));
        }
    }

    /// The room as it is, with no effect on the game.
    pub(super) fn glance(&mut self) {
        if self.is_dark() {
            self.say(message::PITCH_DARK);
            return;
        }
        self.out.text(TextId::Long(self.world.room));
        for object in self.world.contents(self.world.room) {
            self.show_in_room(object);
        }
    }

    fn notice_if_new_treasure(&mut self, object: Object) {
        // An unseen treasure has a negative state. In the end game so have the props, which are no
        // treasures.
        if self.world[object].is_found() || self.closing.is_closed {
            return;
        }
        self.world[object].state = if object == E::NUMBERS.rug {
            state::RUG_UNDER_DRAGON
        } else if object == E::NUMBERS.chain {
            state::CHAIN_ON_BEAR
        } else {
            state::PLAIN
        };
        self.unseen_treasures -= 1;
        self.out.cue(Cue::Treasure);
        let is_hopeless = self.lost_treasures != 0 && self.unseen_treasures == self.lost_treasures;
        if is_hopeless {
            self.lamp_life = self.lamp_life.min(LAMP_LIFE_WHEN_HOPELESS);
        }
    }

    fn show_in_room(&mut self, object: Object) {
        let is_in_second_room = self.world[object].fixing == Fixing::Also(self.world.room);
        match object {
            // The steps are gone for a player who carries the nugget.
            STEPS if self.world.carries(E::NUMBERS.nugget) => {}
            STEPS if is_in_second_room => self.show(STEPS, state::STEPS_FROM_BELOW_TEXT),
            _ => self.show(object, self.world[object].state),
        }
    }
}
