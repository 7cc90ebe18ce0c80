//! POUR, DRINK and FILL.

use crate::adventure::classic::cave::names::object::*;
use crate::adventure::classic::cave::names::{message, motion, state};
use crate::adventure::classic::cave::{Cave, Edition, Step};
use crate::adventure::database::{Fixing, Object};

/// The plant's states go up in twos, with the text of each growth between them.
const PLANT_STATES: i32 = 6;

impl<E: Edition> Cave<E> {
    pub fn empty_bottle(&mut self, liquid: Object) {
        self.world[BOTTLE].state = state::BOTTLE_EMPTY;
        self.mark_carried(liquid, false);
    }

    pub(super) fn pour(&mut self, named: Option<Object>) -> Step {
        let Some(liquid) = named.filter(|&named| named != BOTTLE).or(self.bottled_liquid()) else {
            self.object = None;
            return self.ask_for_object();
        };
        if !self.world.carries(liquid) {
            return self.reply_by_default();
        }
        if !matches!(liquid, WATER | OIL) {
            return self.reply(message::CANNOT_POUR);
        }
        self.empty_bottle(liquid);
        if self.world.is_at(DOOR) {
            self.world[DOOR].state = if liquid == OIL { state::DOOR_OILED } else { 0 };
            return self.reply(if liquid == OIL {
                message::HINGES_FREED
            } else {
                message::HINGES_RUSTED
            });
        }
        match liquid {
            _ if !self.world.is_at(PLANT) => self.reply(message::GROUND_WET),
            OIL => self.reply(message::PLANT_REFUSES_OIL),
            _ => self.grow_plant(),
        }
    }

    pub fn grow_plant(&mut self) -> Step {
        let before = self.world[PLANT].state;
        self.show(PLANT, before + 1);
        self.world[PLANT].state = (before + 2) % PLANT_STATES;
        self.world[PLANT_TOP].state = self.world[PLANT].state / 2;
        Step::Move(motion::STAY)
    }

    fn has_bottle_of_water(&self) -> bool {
        self.world.is_here(BOTTLE) && self.bottled_liquid() == Some(WATER)
    }

    pub fn has_water(&self) -> bool {
        self.room_liquid() == Some(WATER) || self.has_bottle_of_water()
    }

    pub(super) fn drink(&mut self, named: Option<Object>) -> Step {
        match named {
            None if !self.has_water() => self.ask_for_object(),
            None | Some(WATER) if self.has_bottle_of_water() => {
                self.empty_bottle(WATER);
                self.reply(message::BOTTLE_DRUNK)
            }
            None | Some(WATER) => self.reply_by_default(),
            Some(_) => self.reply(message::RIDICULOUS),
        }
    }

    pub(super) fn fill(&mut self, named: Option<Object>) -> Step {
        match (named, self.room_liquid()) {
            (Some(vase), liquid) if vase == E::SITE.vase => self.fill_vase(liquid),
            (Some(other), _) if other != BOTTLE => self.reply_by_default(),
            (None, _) if !self.world.is_here(BOTTLE) => self.ask_for_object(),
            _ if self.bottled_liquid().is_some() => self.reply(message::BOTTLE_FULL),
            (_, None) => self.reply(message::NO_LIQUID),
            (_, Some(liquid)) => {
                self.world[BOTTLE].state =
                    if liquid == OIL { state::BOTTLE_OIL } else { state::BOTTLE_WATER };
                self.mark_carried(liquid, self.world.carries(BOTTLE));
                self.reply(if liquid == OIL {
                    message::FILLED_WITH_OIL
                } else {
                    message::FILLED_WITH_WATER
                })
            }
        }
    }

    fn fill_vase(&mut self, liquid: Option<Object>) -> Step {
        if liquid.is_none() {
            return self.reply(message::NOTHING_FOR_VASE);
        }
        if !self.world.carries(E::SITE.vase) {
            return self.reply(message::NOT_CARRIED);
        }
        self.say(message::VASE_SHATTERS);
        self.world[E::SITE.vase].fixing = Fixing::Immovable;
        self.land_vase();
        self.release(E::SITE.vase)
    }
}
