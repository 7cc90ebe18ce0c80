//! What each verb does when no rule has answered it.
//!
//! A verb that does nothing has stock answers, which the phrasebook names after it: `push-thing`,
//! `push-person`, and `jump-alone` for one that needs no thing.

mod carrying;
mod locks;
mod looking;
mod offering;
mod orders;
mod places;
mod talking;
mod topics;

use super::actions::cost_of;
use super::state::Prompt;
use super::story::Story;
use super::terms::{Cost, Detail, Outcome};
use crate::adventure::database::Motion;
use crate::adventure::engine::Externs;
use crate::adventure::story::language::{Attribute, Form, Kind, Preposition, Sense, ThingId, Verb};
use crate::adventure::story::parser::{Action, Scope};

impl Story {
    pub(super) fn do_as_standard(&mut self, action: &Action, host: &mut dyn Externs) -> Cost {
        match action.verb {
            Verb::Score => self.events.score_so_far(self.score(), self.full_score()),
            Verb::Quit => self.ask(Prompt::ReallyQuit),
            Verb::About => self.tell_about_game(),
            Verb::Verbose => self.choose_detail(Detail::Full),
            Verb::Brief => self.choose_detail(Detail::Brief),
            Verb::Pronouns => self.list_pronouns(),
            Verb::Topics => self.list_topics(),
            Verb::Exits => self.list_exits(),
            Verb::Inventory => self.list_inventory(),
            Verb::Back => self.go_back(host),
            Verb::Say | Verb::Shout => return self.speak(action, host),
            Verb::Talk | Verb::Ask | Verb::Tell | Verb::Request => {
                return self.converse(action, host);
            }
            Verb::GoTo | Verb::Find if action.first.is_some() => return self.seek(action, host),
            _ => {
                return match action.thing() {
                    Some(thing) => self.do_to_thing(action, thing, host),
                    None => self.do_alone(action, host),
                };
            }
        }
        cost_of(action.verb)
    }

    fn do_alone(&mut self, action: &Action, host: &mut dyn Externs) -> Cost {
        match action.verb {
            Verb::Look | Verb::Search => self.describe(Detail::Full, host),
            Verb::Climb if self.has_way(Motion::UP) => self.go(Motion::UP, host),
            Verb::Climb | Verb::ClimbDown if self.has_way(Motion::DOWN) => {
                self.go(Motion::DOWN, host)
            }
            Verb::Exit => self.go(Motion::OUT, host),
            Verb::Stand if self.state.seat.is_some() => self.get_off(),
            Verb::Follow if action.first.is_some() => return self.seek(action, host),
            _ => return self.answer_alone(action, host),
        }
        Cost::Turn
    }

    fn answer_alone(&mut self, action: &Action, host: &mut dyn Externs) -> Cost {
        // YES or SORRY may be something that the game waits to hear.
        let mut subjects = action.topics();
        subjects.retain(|&thing| self.script.things[thing].kind == Kind::Subject);
        if action.first.is_none() && !subjects.is_empty() {
            let saying = Action { verb: Verb::Say, first: Some(subjects), ..action.clone() };
            if self.try_saying(&saying, host) == Outcome::Answered {
                return Cost::Turn;
            }
        }
        if let Some(thing) = self.obvious_thing(action.verb) {
            self.reply_on("assuming", thing);
            return self.act(&action.on(action.verb, thing), host);
        }
        match self.script.stock_reply(action.verb, "alone") {
            Some(name) => {
                self.reply(&name);
                cost_of(action.verb)
            }
            None if action.first.is_some() => {
                self.reply("other-thing");
                Cost::Turn
            }
            None => self.ask_for_noun(action),
        }
    }

    /// The one thing that a verb with no noun could mean.
    fn obvious_thing(&self, verb: Verb) -> Option<ThingId> {
        if self.script.vocabulary.is_courtesy(verb) {
            return self.listener();
        }
        let is_guessable = matches!(verb, Verb::Open | Verb::Close | Verb::Unlock | Verb::Doff);
        if !is_guessable || self.script.form == Form::Numbered {
            return None;
        }
        let surroundings = self.surroundings();
        let mut things = self.objects_in_sight();
        things.retain(|&thing| surroundings.suits(verb, thing) && surroundings.has_met(thing));
        if things.len() == 1 { things.pop() } else { None }
    }

    fn do_to_thing(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> Cost {
        let is_switch = self.can_be(thing, Sense::On);
        match action.verb {
            Verb::Think => self.stock_answer(action, thing),
            Verb::Examine
            | Verb::Look
            | Verb::Read
            | Verb::LookUp
            | Verb::Search
            | Verb::LookUnder => self.look_at(action, thing, host),
            _ if self.script.things[thing].kind == Kind::Subject && !self.is_own_verb(action) => {
                self.reply("not-here");
                Cost::Free
            }
            Verb::Remove if self.is_worn(thing) => self.take_off(action, thing, host),
            Verb::Take | Verb::Remove => self.take(action, thing, host),
            Verb::Drop => self.put_down(action, thing, host),
            Verb::Put => self.put(action, thing, host),
            Verb::Throw => self.throw(action, thing, host),
            Verb::Empty | Verb::Pour if self.holder_kind(thing).is_some() => {
                self.empty(action, thing, host)
            }
            Verb::Wear => self.wear(action, thing, host),
            Verb::Doff => self.take_off(action, thing, host),
            Verb::Eat if self.has(thing, Attribute::Edible) => self.eat(action, thing, host),
            Verb::Open => self.open(action, thing, host),
            Verb::Close => self.close(action, thing, host),
            Verb::Unlock => self.unlock(action, thing, host),
            Verb::Lock => self.lock(action, thing, host),
            Verb::Push | Verb::Pull
                if self.has(thing, Attribute::Door) && self.is_closed(thing) =>
            {
                self.act(&action.on(Verb::Open, thing), host)
            }
            Verb::SwitchOn | Verb::Light if is_switch => {
                self.switch(action, thing, Sense::On, host)
            }
            Verb::SwitchOff | Verb::Extinguish if is_switch => {
                self.switch(action, thing, Sense::Off, host)
            }
            Verb::Switch if is_switch => self.toggle(action, thing, host),
            Verb::Enter => self.enter(action, thing, host),
            Verb::Exit => self.leave(action, thing, host),
            Verb::Climb | Verb::ClimbDown => self.climb(action, thing, host),
            Verb::Sit | Verb::Lie | Verb::Stand if self.has(thing, Attribute::Enterable) => {
                self.enter(action, thing, host)
            }
            Verb::Give | Verb::Show => self.offer(action, thing, host),
            Verb::Feed => self.feed(action, thing, host),
            Verb::Use => self.make_use_of(action, thing, host),
            Verb::Fill if action.preposition() == Some(Preposition::With) => {
                self.fill(action, thing, host)
            }
            _ => self.stock_answer(action, thing),
        }
    }

    fn is_own_verb(&self, action: &Action) -> bool {
        matches!(action.verb, Verb::Declared(_)) && self.script.vocabulary.is_own(action.verb)
    }

    /// USE does what the thing is plainly for.
    fn make_use_of(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> Cost {
        let meant = match action.second_thing() {
            Some(lock) if self.can_be(lock, Sense::Locked) => {
                action.on(Verb::Unlock, lock).and(Preposition::With, thing)
            }
            Some(person) if self.is_person(person) => {
                action.on(Verb::Show, thing).and(Preposition::To, person)
            }
            Some(second) => return self.answer_on_both("use-together", thing, second),
            None if self.can_be(thing, Sense::On) => action.on(Verb::Switch, thing),
            None if self.has(thing, Attribute::Wearable) => action.on(Verb::Wear, thing),
            None if self.has(thing, Attribute::Enterable) || self.has(thing, Attribute::Door) => {
                action.on(Verb::Enter, thing)
            }
            None => match self.lock_for(thing) {
                Some(lock) => action.on(Verb::Unlock, lock).and(Preposition::With, thing),
                None => return self.stock_answer(action, thing),
            },
        };
        self.act(&meant, host)
    }

    fn stock_answer(&mut self, action: &Action, thing: ThingId) -> Cost {
        let stock = |kind: &str| self.script.stock_reply(action.verb, kind);
        if self.is_person(thing) {
            let name = stock("person");
            return self.answer(name.as_deref().unwrap_or("other-person"), thing);
        }
        let name = stock("thing").or_else(|| stock("alone"));
        self.answer(name.as_deref().unwrap_or("other-thing"), thing)
    }

    pub(super) fn act_on_oneself(&mut self, verb: Verb) -> Cost {
        let is_looking = matches!(verb, Verb::Examine | Verb::Look);
        match verb {
            Verb::Search => self.list_inventory(),
            Verb::Help => self.reply("help-alone"),
            _ => self.reply(if is_looking { "examine-self" } else { "other-self" }),
        }
        cost_of(verb)
    }
}
