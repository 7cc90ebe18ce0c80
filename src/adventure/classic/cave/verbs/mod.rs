//! The verbs: which rule each goes to, and the few that need no file of their own.
//!
//! A verb that has nothing to do in the present case "replies by default", with the message that
//! the database gives for it.

mod carrying;
mod dropping;
mod feeding;
mod fighting;
mod liquids;
mod locks;
mod reading;
mod speaking;

use super::names::object::{DWARF, FISSURE, FOOD, LAMP, MIRROR, ROD};
use super::names::{message, state, verb};
use super::{Cave, Edition, Question, Step};
use crate::adventure::database::{Fixing, Object, Verb};
use crate::adventure::engine::BuiltIn;
pub use speaking::Chant;

/// A count of visits or of looks that no game reaches.
const NEVER_AGAIN: i32 = 10_000;

impl<E: Edition> Cave<E> {
    pub(super) fn perform(&mut self, verb: Verb, object: Option<Object>) -> Step {
        if let Some(step) = E::perform(self, verb, object) {
            return step;
        }
        // These ignore the object, or can work out for themselves what it is.
        match verb {
            verb::SAY if self.second_word.is_some() => self.say_word(),
            verb::SAY => self.ask_for_object(),
            verb::NOTHING => self.reply(message::OK),
            verb::ON => self.light_lamp(),
            verb::OFF => self.put_out_lamp(),
            verb::BLAST => self.blast(),
            verb::POUR => self.pour(object),
            verb::DRINK => self.drink(object),
            verb::FILL => self.fill(object),
            _ => match object {
                Some(object) => self.perform_on(verb, object),
                None => self.perform_alone(verb),
            },
        }
    }

    fn perform_on(&mut self, verb: Verb, object: Object) -> Step {
        match verb {
            verb::TAKE => self.take(object),
            verb::DROP => self.drop(object),
            verb::OPEN => self.open(object),
            verb::LOCK => self.lock(object),
            verb::WAVE => self.wave(object),
            verb::ATTACK => self.attack(object),
            verb::EAT => self.eat(object),
            verb::RUB if object != LAMP => self.reply(message::PECULIAR),
            verb::THROW => self.throw(object),
            verb::FIND | verb::INVENTORY => self.find(object),
            verb::FEED => self.feed(object),
            verb::READ => self.read(object),
            verb::BREAK => self.smash(object),
            verb::WAKE if object == DWARF && self.closing.is_closed => {
                self.say(message::DWARF_PRODDED);
                self.wake_dwarves()
            }
            _ => self.reply_by_default(),
        }
    }

    fn perform_alone(&mut self, verb: Verb) -> Step {
        match verb {
            verb::TAKE => self.take_the_only_thing(),
            verb::OPEN | verb::LOCK => self.open_or_lock_something(verb),
            verb::ATTACK => self.attack_something(),
            verb::EAT if self.world.is_here(FOOD) => self.eat(FOOD),
            verb::QUIT => self.ask(Question::Quit),
            verb::INVENTORY => self.list_inventory(),
            verb::SCORE => {
                self.tell_score();
                self.ask(Question::QuitAfterScore)
            }
            verb::CHANT => self.say_word_of_chant(),
            verb::BRIEF => self.be_brief(),
            verb::READ => self.read_something(),
            verb::SUSPEND => self.offer_to_suspend(),
            verb::BREAK
            | verb::CALM
            | verb::DROP
            | verb::EAT
            | verb::FEED
            | verb::FIND
            | verb::RUB
            | verb::THROW
            | verb::WAKE
            | verb::WAVE => self.ask_for_object(),
            _ => self.reply_by_default(),
        }
    }

    /// Ends the repeats of long descriptions, and LOOK's apologies.
    fn be_brief(&mut self) -> Step {
        self.visits_per_long_description = NEVER_AGAIN;
        self.times_looked = NEVER_AGAIN;
        self.reply(message::NOW_BRIEF)
    }

    fn offer_to_suspend(&mut self) -> Step {
        let wording = "The game can be put away now, and taken up again whenever you like.";
        self.out.built_in(BuiltIn::new("suspend", wording));
        self.ask(Question::Suspend)
    }

    /// The rod makes a bridge over the fissure, or takes it away again.
    fn wave(&mut self, named: Object) -> Step {
        let waved = self.carried_meaning_of(named);
        if !self.world.carries(waved) {
            return self.reply(message::NOT_CARRIED);
        }
        let works_magic = waved == ROD && self.world.is_at(FISSURE) && !self.closing.has_begun;
        if !works_magic {
            return self.reply_by_default();
        }
        if self.world[FISSURE].state == state::FISSURE_BRIDGED {
            self.world[FISSURE].state = state::FISSURE_OPEN;
            self.show(FISSURE, state::FISSURE_BRIDGE_VANISHES_TEXT);
        } else {
            self.world[FISSURE].state = state::FISSURE_BRIDGED;
            self.show(FISSURE, state::FISSURE_BRIDGED);
        }
        Step::Finish
    }

    /// BREAK.
    fn smash(&mut self, target: Object) -> Step {
        let vase = E::NUMBERS.vase;
        // The mirror is in reach only in the end game, where the noise wakes the dwarves.
        if target == MIRROR && self.closing.is_closed {
            self.say(message::MIRROR_BREAKS);
            self.wake_dwarves()
        } else if target == MIRROR {
            self.reply(message::TOO_FAR_UP)
        } else if target == vase && self.world[vase].state == state::VASE_WHOLE {
            self.set_down(vase);
            self.world[vase].state = state::VASE_BROKEN;
            self.world[vase].fixing = Fixing::Immovable;
            self.reply(message::VASE_HURLED)
        } else {
            self.reply_by_default()
        }
    }
}
