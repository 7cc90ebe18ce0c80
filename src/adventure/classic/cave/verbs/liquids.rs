//! POUR, DRINK and FILL. Water makes the plant grow, and oil frees the door.
//!
//! The bottle's state says what it holds. A liquid is only listed as carried while its bottle is,
//! so that the inventory shows it.

use crate::adventure::classic::cave::names::object::{BOTTLE, DOOR, OIL, PLANT, PLANT_TOP, WATER};
use crate::adventure::classic::cave::names::{message, motion, state};
use crate::adventure::classic::cave::{Cave, Edition, Step};
use crate::adventure::database::{Fixing, Object};

/// Each size of the plant has two texts: its description, and then what watering does to it.
const TEXTS_PER_PLANT_SIZE: i32 = 2;
const PLANT_SIZES: i32 = 3;

impl<E: Edition> Cave<E> {
    pub fn empty_bottle(&mut self, liquid: Object) {
        self.world[BOTTLE].state = state::BOTTLE_EMPTY;
        self.unlist_liquid(liquid);
    }

    pub(super) fn pour(&mut self, named: Option<Object>) -> Step {
        let meant = match named {
            None | Some(BOTTLE) => self.bottled_liquid(),
            Some(other) => Some(other),
        };
        let Some(poured) = meant else {
            self.object = None;
            return self.ask_for_object();
        };
        if !self.world.carries(poured) {
            return self.reply_by_default();
        }
        if !matches!(poured, WATER | OIL) {
            return self.reply(message::CANNOT_POUR);
        }
        self.empty_bottle(poured);
        if self.world.is_at(DOOR) {
            self.wet_hinges(poured)
        } else if !self.world.is_at(PLANT) {
            self.reply(message::GROUND_WET)
        } else if poured == OIL {
            self.reply(message::PLANT_REFUSES_OIL)
        } else {
            self.grow_plant()
        }
    }

    fn wet_hinges(&mut self, liquid: Object) -> Step {
        if liquid == OIL {
            self.world[DOOR].state = state::DOOR_OILED;
            self.reply(message::HINGES_FREED)
        } else {
            self.world[DOOR].state = state::DOOR_RUSTED;
            self.reply(message::HINGES_RUSTED)
        }
    }

    /// The plant goes to its next size, or from the largest back to a seedling.
    pub fn grow_plant(&mut self) -> Step {
        let old_state = self.world[PLANT].state;
        let text_of_growth = old_state + 1;
        self.show(PLANT, text_of_growth);
        let new_state = (old_state + TEXTS_PER_PLANT_SIZE) % (PLANT_SIZES * TEXTS_PER_PLANT_SIZE);
        self.world[PLANT].state = new_state;
        // Its top has one text for each size.
        self.world[PLANT_TOP].state = new_state / TEXTS_PER_PLANT_SIZE;
        // The room is described again, with the plant at its new size.
        Step::Move(motion::STAY)
    }

    /// In the room, or in the bottle.
    pub fn has_water(&self) -> bool {
        self.room_liquid() == Some(WATER) || self.has_bottle_of(WATER)
    }

    pub(super) fn drink(&mut self, named: Option<Object>) -> Step {
        match named {
            None if !self.has_water() => self.ask_for_object(),
            None | Some(WATER) if self.has_bottle_of(WATER) => {
                self.empty_bottle(WATER);
                self.reply(message::BOTTLE_DRUNK)
            }
            // The default reply tells of drinking from the stream.
            None | Some(WATER) => self.reply_by_default(),
            Some(_) => self.reply(message::RIDICULOUS),
        }
    }

    pub(super) fn fill(&mut self, named: Option<Object>) -> Step {
        match named {
            None if !self.world.is_here(BOTTLE) => self.ask_for_object(),
            None | Some(BOTTLE) => self.fill_bottle(),
            Some(vessel) if vessel == E::NUMBERS.vase => self.fill_vase(),
            Some(_) => self.reply_by_default(),
        }
    }

    fn fill_bottle(&mut self) -> Step {
        if self.bottled_liquid().is_some() {
            return self.reply(message::BOTTLE_FULL);
        }
        let Some(liquid) = self.room_liquid() else { return self.reply(message::NO_LIQUID) };
        if self.world.carries(BOTTLE) {
            self.list_liquid_as_carried(liquid);
        } else {
            self.unlist_liquid(liquid);
        }
        if liquid == OIL {
            self.world[BOTTLE].state = state::BOTTLE_OIL;
            self.reply(message::FILLED_WITH_OIL)
        } else {
            self.world[BOTTLE].state = state::BOTTLE_WATER;
            self.reply(message::FILLED_WITH_WATER)
        }
    }

    /// The cold shatters it.
    fn fill_vase(&mut self) -> Step {
        let vase = E::NUMBERS.vase;
        if self.room_liquid().is_none() {
            return self.reply(message::NOTHING_FOR_VASE);
        }
        if !self.world.carries(vase) {
            return self.reply(message::NOT_CARRIED);
        }
        self.say(message::VASE_SHATTERS);
        self.world[vase].fixing = Fixing::Immovable;
        // The original program goes on to drop it, so a pillow here makes it whole again, though
        // immovable.
        self.land_vase();
        self.release(vase)
    }
}
