//! The lamp, and its batteries.

use super::names::message;
use super::names::object::{BATTERIES, LAMP};
use super::names::state::{BATTERIES_FRESH, BATTERIES_USED, LAMP_OFF, LAMP_ON};
use super::{Cave, Edition, Step};

pub const DIM_LIFE: i32 = 30;
const BATTERY_LIFE: i32 = 2500;

impl<E: Edition> Cave<E> {
    /// A turn's wear. It ends the game of a player who is outside with a dead lamp.
    pub(super) fn burn_lamp(&mut self) -> Option<Step> {
        self.lamp_life -= i32::from(self.world[LAMP].state == LAMP_ON);
        let is_seen_dim = self.lamp_life <= DIM_LIFE && self.world.is_here(LAMP);
        if is_seen_dim
            && self.world.is_here(BATTERIES)
            && self.world[BATTERIES].state == BATTERIES_FRESH
        {
            self.change_batteries();
        } else if self.lamp_life == 0 {
            (self.lamp_life, self.world[LAMP].state) = (-1, LAMP_OFF);
            if is_seen_dim {
                self.say(message::LAMP_DEAD);
            }
        } else if self.lamp_life < 0 && self.world.room <= super::names::room::ABOVE_GRATE {
            self.say(message::GIVE_UP_OUTSIDE);
            self.gave_up = true;
            return Some(Step::End);
        } else if is_seen_dim && !self.warned_of_lamp {
            self.warned_of_lamp = true;
            self.default_reply = match self.world[BATTERIES].state {
                BATTERIES_USED => message::NO_MORE_BATTERIES,
                _ if self.world.is_nowhere(BATTERIES) => message::LAMP_DIM,
                _ => message::FETCH_BATTERIES,
            };
            self.say(self.default_reply);
        }
        None
    }

    fn change_batteries(&mut self) {
        self.say(message::BATTERIES_CHANGED);
        self.world[BATTERIES].state = BATTERIES_USED;
        self.set_down(BATTERIES);
        self.lamp_life += BATTERY_LIFE;
        self.warned_of_lamp = false;
    }

    pub(super) fn switch_lamp(&mut self, on: bool) -> Step {
        if !self.world.is_here(LAMP) {
            return self.reply_by_default();
        }
        if on && self.lamp_life < 0 {
            return self.reply(message::LAMP_DEAD);
        }
        self.world[LAMP].state = if on { LAMP_ON } else { LAMP_OFF };
        self.say(if on { message::LAMP_NOW_ON } else { message::LAMP_NOW_OFF });
        if self.is_dark() {
            self.say(message::PITCH_DARK);
        }
        if on && self.was_dark { Step::Describe } else { Step::Finish }
    }
}
