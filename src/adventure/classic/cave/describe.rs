//! Describing the room and what lies in it.

use super::names::{message, object};
use super::{Cave, Edition, Step};
use crate::adventure::database::{Fixing, Motion, Object, Room, TextId};
use crate::adventure::engine::Cue;

/// Once only lost treasures are unseen the game cannot be won, so the lamp is made to fail.
const LAMP_LIFE_WHEN_HOPELESS: i32 = 35;

impl<E: Edition> Cave<E> {
    pub(super) fn describe(&mut self) -> Step {
        let room = self.world.room;
        if room == Room::NOWHERE {
            return Step::Die;
        }
        E::before_describing(self);
        let is_due = self.visits[usize::from(room.0)].checked_rem(self.long_period) == Some(0);
        let mut text = if is_due || !self.database.has(TextId::Short(room)) {
            TextId::Long(room)
        } else {
            TextId::Short(room)
        };
        if self.is_dark() && !self.database.is_forced(room) {
            if self.chance_if(self.was_dark, "pit", 35) {
                self.say(message::FELL_IN_PIT);
                self.before_previous = room;
                return Step::Die;
            }
            text = TextId::Message(message::PITCH_DARK);
        }
        if self.world.carries(object::BEAR) {
            self.say(message::BEAR_FOLLOWS);
        }
        self.out.text(text);
        if self.database.is_forced(room) {
            return Step::Move(Motion::FORCED);
        }
        if E::hears_voice(self) {
            self.say(message::HOLLOW_VOICE);
        }
        if !self.is_dark() {
            self.visits[usize::from(room.0)] += 1;
            for object in self.world.contents(room) {
                self.discover(object);
                self.show_in_room(object);
            }
        }
        Step::Finish
    }

    /// The room as it is, with no effect on the game.
    pub(super) fn glance(&mut self) {
        if self.is_dark() {
            return self.say(message::PITCH_DARK);
        }
        self.out.text(TextId::Long(self.world.room));
        self.world
            .contents(self.world.room)
            .into_iter()
            .for_each(|object| self.show_in_room(object));
    }

    fn discover(&mut self, object: Object) {
        if self.world[object].is_found() || self.closing.is_closed {
            return;
        }
        // The rug starts under the dragon, and the chain round the bear.
        self.world[object].state = (object == E::SITE.rug || object == E::SITE.chain).into();
        self.unseen -= 1;
        self.out.cue(Cue::Treasure);
        if self.unseen == self.lost && self.unseen != 0 {
            self.lamp_life = self.lamp_life.min(LAMP_LIFE_WHEN_HOPELESS);
        }
    }

    fn show_in_room(&mut self, object: Object) {
        match object {
            object::STEPS if self.world.carries(E::SITE.nugget) => {}
            object::STEPS if self.world[object].fixing == Fixing::Also(self.world.room) => {
                self.show(object, 1)
            }
            _ => self.show(object, self.world[object].state),
        }
    }
}
