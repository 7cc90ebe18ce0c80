//! Greeting people, asking and telling them, and saying things aloud.

use std::collections::HashMap;
use std::rc::Rc;

use crate::adventure::engine::Externs;
use crate::adventure::story::language::{
    Choice, Form, Kind, Matter, Preposition, Remark, Text, ThingId, Verb,
};
use crate::adventure::story::parser::{Action, Command};
use crate::adventure::story::runtime::story::Story;
use crate::adventure::story::runtime::terms::{Cost, Outcome};

impl Story {
    /// The remark on the likeliest of `matters` that has one.
    pub(super) fn remark_on<'r>(
        &self,
        remarks: &'r [Remark],
        matters: &[Matter],
    ) -> Option<&'r Text> {
        let ranks: HashMap<Matter, usize> = matters.iter().copied().zip(0..).collect();
        let rank_of = |remark: &'r Remark| {
            let Choice::OneOf(about) = &remark.about else { return None };
            let rank = about.iter().filter_map(|matter| ranks.get(matter)).min()?;
            if self.applies(remark) { Some((rank, &remark.says.value)) } else { None }
        };
        let (_, text) = remarks.iter().filter_map(rank_of).min_by_key(|&(rank, _)| rank)?;
        Some(text)
    }

    pub(super) fn remark_on_anything<'r>(&self, remarks: &'r [Remark]) -> Option<&'r Text> {
        let is_general =
            |remark: &&Remark| matches!(remark.about, Choice::Any) && self.applies(remark);
        remarks.iter().find(is_general).map(|remark| &remark.says.value)
    }

    pub(super) fn applies(&self, remark: &Remark) -> bool {
        remark.says.applies(|condition| self.holds_without_drawing(condition))
    }

    pub(super) fn say_or(&mut self, text: Option<&Text>, reply: &str, person: ThingId) -> Cost {
        match text {
            Some(text) => self.say_text(text),
            None => self.reply_on(reply, person),
        }
        Cost::Turn
    }

    /// The person who is meant when none is named: the only one here, or the last spoken to.
    pub(super) fn listener(&self) -> Option<ThingId> {
        let people = self.people_here();
        let recent = [self.memory.last_listener, self.mentions.him, self.mentions.her];
        let last = recent.into_iter().flatten().find(|person| people.contains(person));
        self.only_person_here().or(last)
    }

    /// TALK, ASK and TELL.
    pub(super) fn converse(&mut self, action: &Action, host: &mut dyn Externs) -> Cost {
        let Some(id) = action.thing() else { return self.find_listener(action, host) };
        if action.verb == Verb::Talk && action.second.is_some() {
            return self.act(&action.with_verb(Verb::Ask), host);
        }
        let script = Rc::clone(&self.script);
        let Some(person) = &script.things[id].person else {
            if action.verb != Verb::Talk && action.second.is_none() {
                return self.act(&action.with_verb(Verb::Talk), host);
            }
            return self.fail_to_reach(id);
        };
        self.memory.last_listener = Some(id);
        if action.verb == Verb::Talk {
            return self.say_or(self.current(&person.greeting), "talk-person", id);
        }
        if action.second.is_none() {
            return self.ask_for("about-what", action, Preposition::About);
        }
        if action.verb == Verb::Request {
            let giving = Action {
                verb: Verb::Give,
                first: Some(action.topics()),
                second: None,
                ..action.clone()
            };
            if self.try_order(id, &Command::Act(giving), host) == Outcome::Answered {
                return Cost::Turn;
            }
        }
        let on_topic = self.remark_on(&person.topics, &action.matters);
        let is_about_self = action.matters.first() == Some(&Matter::Thing(id));
        let on_self = if is_about_self { self.current(&person.greeting) } else { None };
        let remark = on_topic
            .or_else(|| self.remark_on(&person.shown, &self.matters_in_hand(action)))
            .or(on_self)
            .or_else(|| self.remark_on_anything(&person.topics));
        self.say_or(remark, "ask-person", id)
    }

    /// The answer to speaking to what is no person. A subject may name one who is elsewhere.
    pub(super) fn fail_to_reach(&mut self, thing: ThingId) -> Cost {
        let is_subject = self.script.things[thing].kind == Kind::Subject;
        if is_subject && self.script.form == Form::Named {
            self.reply("not-here");
            return Cost::Free;
        }
        self.answer("no-reply", thing)
    }

    /// To ask about what one is holding is as good as to show it.
    fn matters_in_hand(&self, action: &Action) -> Vec<Matter> {
        let mut things = action.topics();
        things.retain(|&thing| self.is_carried(thing));
        things.into_iter().map(Matter::Thing).collect()
    }

    fn find_listener(&mut self, action: &Action, host: &mut dyn Externs) -> Cost {
        if let Some(person) = self.listener() {
            return self.act(&Action { first: Some(vec![person]), ..action.clone() }, host);
        }
        let people = self.people_here();
        if people.is_empty() && (self.script.form == Form::Named || action.verb == Verb::Talk) {
            self.reply("nobody-here");
            return Cost::Turn;
        }
        if action.second.is_none() {
            return self.ask_for_noun(action);
        }
        // A question to the room is taken up by whoever knows the answer.
        let knows = |&&person: &&ThingId| {
            let topics = self.script.things[person].person.as_ref().map(|person| &person.topics);
            topics.is_some_and(|topics| self.remark_on(topics, &action.matters).is_some())
        };
        let Some(&person) = people.iter().find(knows).or(people.first()) else {
            self.reply("nobody-here");
            return Cost::Turn;
        };
        self.act(&Action { first: Some(vec![person]), ..action.clone() }, host)
    }

    /// SAY and SHOUT.
    pub(super) fn speak(&mut self, action: &Action, host: &mut dyn Externs) -> Cost {
        if action.first.is_none() {
            return self.answer_alone(action, host);
        }
        if self.try_saying(action, host) == Outcome::Answered {
            return Cost::Turn;
        }
        let script = Rc::clone(&self.script);
        let hearer = action.second_thing().or_else(|| self.listener());
        match hearer.and_then(|id| Some((id, script.things[id].person.as_ref()?))) {
            Some((id, person)) => {
                self.say_or(self.remark_on(&person.topics, &action.matters), "say-person", id)
            }
            None => {
                self.reply("said");
                Cost::Turn
            }
        }
    }

    /// Tries the rules for saying it aloud, for saying it to whoever is here, and for asking them.
    pub(super) fn try_saying(&mut self, action: &Action, host: &mut dyn Externs) -> Outcome {
        let saying = action.with_verb(Verb::Say);
        let mut readings = Vec::new();
        match action.second_thing() {
            Some(hearer) => {
                readings.push(Action { second: None, ..saying.clone() });
                readings.extend(
                    saying.and(Preposition::To, hearer).turned_round(Verb::Ask, Preposition::About),
                );
            }
            None => {
                readings.extend(
                    self.listener().map(|person| saying.clone().and(Preposition::To, person)),
                );
                // The rules for SAY itself have been tried, unless another verb has led here.
                if self
                    .script
                    .vocabulary
                    .verb(&action.typed_verb)
                    .is_some_and(|verb| !verb.is_speech())
                {
                    readings.push(saying);
                }
            }
        }
        self.try_each(&readings, host)
    }
}
