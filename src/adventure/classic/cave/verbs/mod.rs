//! The verbs.

mod carrying;
mod creatures;
mod liquids;
mod locks;
mod words;

use super::names::{message, object, state, verb};
use super::{Cave, Edition, Question, Step};
use crate::adventure::database::{Fixing, Object, Verb};
use crate::adventure::engine::BuiltIn;

const NEVER_AGAIN: i32 = 10_000;

impl<E: Edition> Cave<E> {
    pub fn perform(&mut self, verb: Verb, object: Option<Object>) -> Step {
        if let Some(step) = E::perform(self, verb, object) {
            return step;
        }
        match (verb, object) {
            (verb::SAY, _) if self.second_word.is_some() => self.say_word(),
            (verb::SAY, _) => self.ask_for_object(),
            (verb::NOTHING, _) => self.reply(message::OK),
            (verb::ON | verb::OFF, _) => self.switch_lamp(verb == verb::ON),
            (verb::BLAST, _) => self.blast(),
            (verb::POUR, _) => self.pour(object),
            (verb::DRINK, _) => self.drink(object),
            (verb::FILL, _) => self.fill(object),
            (_, Some(object)) => self.perform_on(verb, object),
            (_, None) => self.perform_alone(verb),
        }
    }

    fn perform_on(&mut self, verb: Verb, object: Object) -> Step {
        match verb {
            verb::TAKE => self.take(object),
            verb::DROP => self.drop(object),
            verb::OPEN | verb::LOCK => self.work_lock(object, verb == verb::OPEN),
            verb::WAVE => self.wave(object),
            verb::ATTACK => self.attack(object),
            verb::EAT => self.eat(object),
            verb::RUB if object != object::LAMP => self.reply(message::PECULIAR),
            verb::THROW => self.throw(object),
            verb::FIND | verb::INVENTORY => self.find(object),
            verb::FEED => self.feed(object),
            verb::READ => self.read(object),
            verb::BREAK => self.smash(object),
            verb::WAKE if object == object::DWARF && self.closing.is_closed => {
                self.say(message::DWARF_PRODDED);
                self.wake_dwarves()
            }
            _ => self.reply_by_default(),
        }
    }

    fn perform_alone(&mut self, verb: Verb) -> Step {
        match verb {
            verb::TAKE => self.take_the_only_thing(),
            verb::OPEN | verb::LOCK => self.work_some_lock(verb),
            verb::ATTACK => self.attack_something(),
            verb::EAT if self.world.is_here(object::FOOD) => self.eat(object::FOOD),
            verb::QUIT => self.ask(Question::Quit),
            verb::INVENTORY => self.list_inventory(),
            verb::SCORE => {
                self.tell_score();
                self.ask(Question::QuitAfterScore)
            }
            verb::CHANT => self.chant(),
            verb::BRIEF => {
                (self.long_period, self.looks) = (NEVER_AGAIN, NEVER_AGAIN);
                self.reply(message::NOW_BRIEF)
            }
            verb::READ => self.read_something(),
            verb::SUSPEND => {
                self.out.built_in(BuiltIn::new(
                    "suspend",
                    "The game can be put away now, and taken up again whenever you like.",
                ));
                self.ask(Question::Suspend)
            }
            verb::DROP | verb::WAVE | verb::CALM | verb::EAT | verb::RUB | verb::THROW => {
                self.ask_for_object()
            }
            verb::FIND | verb::FEED | verb::BREAK | verb::WAKE => self.ask_for_object(),
            _ => self.reply_by_default(),
        }
    }

    fn wave(&mut self, waved: Object) -> Step {
        if !self.world.carries(self.rod_meant_by(waved)) {
            return self.reply(message::NOT_CARRIED);
        }
        if waved != object::ROD
            || !self.world.carries(waved)
            || !self.world.is_at(object::FISSURE)
            || self.closing.has_begun
        {
            return self.reply_by_default();
        }
        let (now, text) = match self.world[object::FISSURE].state {
            state::FISSURE_BRIDGED => (state::PLAIN, state::FISSURE_UNBRIDGED),
            _ => (state::FISSURE_BRIDGED, state::FISSURE_BRIDGED),
        };
        self.world[object::FISSURE].state = now;
        self.show(object::FISSURE, text);
        Step::Finish
    }

    fn smash(&mut self, target: Object) -> Step {
        match target {
            object::MIRROR if self.closing.is_closed => {
                self.say(message::MIRROR_BREAKS);
                self.wake_dwarves()
            }
            object::MIRROR => self.reply(message::TOO_FAR_UP),
            vase if vase == E::SITE.vase && self.world[vase].state == state::VASE_WHOLE => {
                self.set_down(vase);
                (self.world[vase].state, self.world[vase].fixing) =
                    (state::VASE_BROKEN, Fixing::Immovable);
                self.reply(message::VASE_HURLED)
            }
            _ => self.reply_by_default(),
        }
    }
}
