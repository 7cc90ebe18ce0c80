//! The lamp: switching it, its running down, and the batteries that renew it once.
//!
//! The lamp's life is counted in turns, and the figures are the original program's.

use super::names::object::{BATTERIES, LAMP};
use super::names::{message, room, state};
use super::{Cave, Edition, Step};

/// With so few turns left, the lamp is dim.
pub const DIM_LIFE: i32 = 30;
const BATTERY_LIFE: i32 = 2500;
/// A life of 0 is the one turn on which the lamp goes out. Afterwards it is this.
const BURNT_OUT: i32 = -1;

impl<E: Edition> Cave<E> {
    /// A turn's wear. It ends the game of a player who is above ground with a dead lamp.
    pub(super) fn burn_lamp(&mut self) -> Option<Step> {
        if self.world[LAMP].state == state::LAMP_ON {
            self.lamp_life -= 1;
        }
        let is_seen_dim = self.lamp_life <= DIM_LIFE && self.world.is_here(LAMP);
        let has_fresh_batteries =
            self.world.is_here(BATTERIES) && self.world[BATTERIES].state == state::BATTERIES_FRESH;
        let is_above_ground = self.world.room <= room::ABOVE_GRATE;

        if is_seen_dim && has_fresh_batteries {
            self.change_batteries();
        } else if self.lamp_life == 0 {
            self.lamp_goes_out();
        } else if self.lamp_is_dead() && is_above_ground {
            self.say(message::GIVE_UP_OUTSIDE);
            self.gave_up = true;
            return Some(Step::End);
        } else if is_seen_dim && !self.warned_of_lamp {
            self.warn_of_dim_lamp();
        }
        None
    }

    fn lamp_is_dead(&self) -> bool {
        self.lamp_life <= BURNT_OUT
    }

    fn change_batteries(&mut self) {
        self.say(message::BATTERIES_CHANGED);
        self.world[BATTERIES].state = state::BATTERIES_USED;
        self.set_down(BATTERIES);
        self.lamp_life += BATTERY_LIFE;
        self.warned_of_lamp = false;
    }

    fn lamp_goes_out(&mut self) {
        self.lamp_life = BURNT_OUT;
        self.world[LAMP].state = state::LAMP_OFF;
        if self.world.is_here(LAMP) {
            self.say(message::LAMP_DEAD);
        }
    }

    fn warn_of_dim_lamp(&mut self) {
        let warning = if self.world[BATTERIES].state == state::BATTERIES_USED {
            message::NO_MORE_BATTERIES
        } else if self.world.is_nowhere(BATTERIES) {
            message::LAMP_DIM
        } else {
            message::FETCH_BATTERIES
        };
        self.say(warning);
        self.warned_of_lamp = true;
        // The original program keeps this warning and a verb's default reply in one variable. So a
        // verb that is waiting for its object now falls back on the warning.
        self.default_reply = warning;
    }

    pub(super) fn light_lamp(&mut self) -> Step {
        if !self.world.is_here(LAMP) {
            return self.reply_by_default();
        }
        if self.lamp_is_dead() {
            return self.reply(message::LAMP_DEAD);
        }
        self.world[LAMP].state = state::LAMP_ON;
        self.say(message::LAMP_NOW_ON);
        if self.was_dark { Step::Describe } else { Step::Finish }
    }

    pub(super) fn put_out_lamp(&mut self) -> Step {
        if !self.world.is_here(LAMP) {
            return self.reply_by_default();
        }
        self.world[LAMP].state = state::LAMP_OFF;
        self.say(message::LAMP_NOW_OFF);
        if self.is_dark() {
            self.say(message::PITCH_DARK);
        }
        Step::Finish
    }
}
