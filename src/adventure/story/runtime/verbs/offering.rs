//! Giving, showing and feeding.

use std::rc::Rc;

use crate::adventure::engine::Externs;
use crate::adventure::story::language::{Form, Matter, Preposition, Remark, ThingId, Verb};
use crate::adventure::story::parser::Action;
use crate::adventure::story::runtime::story::Story;
use crate::adventure::story::runtime::terms::{Cost, Outcome};

impl Story {
    /// GIVE and SHOW.
    pub(super) fn offer(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> Cost {
        let is_gift = action.verb == Verb::Give;
        let Some(id) = action.second_thing() else {
            return self.offer_to_anyone(action, thing, host);
        };
        if is_gift && let Some(cost) = self.retry_in_hand(action, thing, host) {
            return cost;
        }
        let script = Rc::clone(&self.script);
        let Some(person) = &script.things[id].person else {
            let reply = if is_gift { "give-thing" } else { "show-thing" };
            return self.answer_on_both(reply, thing, id);
        };
        self.memory.last_listener = Some(id);
        let matters: Vec<Matter> =
            action.first.iter().flatten().copied().map(Matter::Thing).collect();
        let offered: &[Remark] = if is_gift { &person.offered } else { &[] };
        let particular =
            self.remark_on(offered, &matters).or_else(|| self.remark_on(&person.shown, &matters));
        if particular.is_none()
            && is_gift
            && self.try_rules(&action.with_verb(Verb::Show), host) == Outcome::Answered
        {
            return Cost::Turn;
        }
        // The closer a remark is to this thing and this verb, the sooner it is chosen.
        let remark = particular
            .or_else(|| self.remark_on_anything(offered))
            .or_else(|| self.remark_on(&person.topics, &matters))
            .or_else(|| self.remark_on_anything(&person.shown));
        match remark {
            Some(text) => self.say_text(text),
            None if is_gift => self.reply_on_both("not-wanted", thing, id),
            None => self.reply_on_both("no-interest", thing, id),
        }
        Cost::Turn
    }

    /// GIVE or SHOW that names nobody.
    fn offer_to_anyone(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> Cost {
        match self.listener() {
            _ if self.is_person(thing) => self.answer("offer-what", thing),
            Some(person) => {
                self.reply_on("assuming-to", person);
                self.act(&action.clone().and(Preposition::To, person), host)
            }
            None if self.script.form == Form::Named && self.people_here().is_empty() => {
                self.answer("nobody-here", thing)
            }
            None => self.ask_for("to-whom", action, Preposition::To),
        }
    }

    pub(super) fn feed(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> Cost {
        let giving = match action.preposition() {
            Some(Preposition::With) => action.turned_round(Verb::Give, Preposition::To),
            Some(_) => Some(action.with_verb(Verb::Give)),
            None => None,
        };
        match giving {
            Some(giving) => self.act(&giving, host),
            None if self.is_person(thing) => self.ask_for("with-what", action, Preposition::With),
            None => self.stock_answer(action, thing),
        }
    }
}
