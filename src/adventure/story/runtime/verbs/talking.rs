//! People: greeting them, asking, telling, showing and giving, and giving them orders.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use crate::adventure::engine::Externs;
use crate::adventure::story::language::{
    Article, Choice, Form, Heading, Matter, Occasion, OrderPattern, Preposition, Remark, Rule,
    Text, ThingId, Verb,
};
use crate::adventure::story::parser::{Action, Command, Presence, Scope};
use crate::adventure::story::runtime::matching::{Prepositions, Reading};
use crate::adventure::story::runtime::story::Story;
use crate::adventure::story::runtime::terms::{Cost, Outcome};

impl Story {
    /// The remark on the likeliest of `matters` that has one.
    fn remark_on<'r>(&self, remarks: &'r [Remark], matters: &[Matter]) -> Option<&'r Text> {
        let ranks: HashMap<Matter, usize> = matters.iter().copied().zip(0..).collect();
        let rank_of = |remark: &'r Remark| {
            let Choice::OneOf(about) = &remark.about else { return None };
            let rank = about.iter().filter_map(|matter| ranks.get(matter)).min()?;
            if self.applies(remark) { Some((rank, &remark.says.value)) } else { None }
        };
        let (_, text) = remarks.iter().filter_map(rank_of).min_by_key(|&(rank, _)| rank)?;
        Some(text)
    }

    fn remark_on_anything<'r>(&self, remarks: &'r [Remark]) -> Option<&'r Text> {
        let is_general =
            |remark: &&Remark| matches!(remark.about, Choice::Any) && self.applies(remark);
        remarks.iter().find(is_general).map(|remark| &remark.says.value)
    }

    fn applies(&self, remark: &Remark) -> bool {
        remark.says.applies(|condition| self.holds_without_drawing(condition))
    }

    fn say_or(&mut self, text: Option<&Text>, reply: &str, person: ThingId) -> Cost {
        match text {
            Some(text) => self.say_text(text),
            None => self.reply_on(reply, person),
        }
        Cost::Turn
    }

    /// The person who is meant when none is named: the only one here, or the last spoken to.
    fn listener(&self) -> Option<ThingId> {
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
            return self.answer("no-reply", id);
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
        let on_self = self.current(&person.greeting).filter(|_| is_about_self);
        let remark = on_topic
            .or_else(|| self.remark_on(&person.shown, &self.matters_in_hand(action)))
            .or(on_self)
            .or_else(|| self.remark_on_anything(&person.topics));
        self.say_or(remark, "ask-person", id)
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
        let first = people.iter().find(knows).or(people.first()).map(|&person| vec![person]);
        if first.is_none() {
            self.reply("nobody-here");
            return Cost::Turn;
        }
        self.act(&Action { first, ..action.clone() }, host)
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
        for reading in readings {
            if self.try_rules(&reading, host) == Outcome::Answered {
                return Outcome::Answered;
            }
        }
        Outcome::Unanswered
    }

    /// GIVE and SHOW.
    pub(super) fn offer(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> Cost {
        let is_gift = action.verb == Verb::Give;
        let Some(id) = action.second_thing() else {
            return match self.listener() {
                _ if self.is_person(thing) => self.answer("offer-what", thing),
                Some(person) => {
                    self.reply_on("assuming-to", person);
                    self.act(&action.clone().and(Preposition::To, person), host)
                }
                None if self.script.form == Form::Named && self.people_here().is_empty() => {
                    self.answer("nobody-here", thing)
                }
                None => self.ask_for("to-whom", action, Preposition::To),
            };
        };
        if is_gift && let Some(cost) = self.retry_in_hand(action, thing, host) {
            return cost;
        }
        let script = Rc::clone(&self.script);
        let reply = if is_gift { "not-wanted" } else { "no-interest" };
        let Some(person) = &script.things[id].person else {
            return self.answer_on_both(
                if is_gift { "give-thing" } else { "show-thing" },
                thing,
                id,
            );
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
        let remark = particular
            .or_else(|| self.remark_on_anything(offered))
            .or_else(|| self.remark_on(&person.topics, &matters))
            .or_else(|| self.remark_on_anything(&person.shown));
        match remark {
            Some(text) => self.say_text(text),
            None => self.reply_on_both(reply, thing, id),
        }
        Cost::Turn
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

    pub(in crate::adventure::story::runtime) fn give_order(
        &mut self,
        meanings: &[ThingId],
        order: Option<&Command>,
        host: &mut dyn Externs,
    ) -> Cost {
        let id = meanings[0];
        let action = match order {
            Some(Command::Act(action)) => Some(action),
            _ => None,
        };
        self.note_for_pronouns(id);
        self.mentions.first = action.and_then(Action::thing);
        self.mentions.second = action.and_then(Action::second_thing);
        if order.is_some_and(|order| self.try_order(id, order, host) == Outcome::Answered) {
            return Cost::Turn;
        }
        let script = Rc::clone(&self.script);
        let refusal =
            script.things[id].person.as_ref().and_then(|person| self.current(&person.refuses));
        // GIVE ME THE KEY is ASK FOR KEY, for which there may be a rule.
        let request = action
            .filter(|action| matches!(action.verb, Verb::Give | Verb::Show))
            .and_then(|action| {
                let wanted = action.first.clone()?;
                let matters = wanted.iter().copied().map(Matter::Thing).collect();
                let second = Some((Preposition::About, wanted));
                Some(Action {
                    verb: Verb::Request,
                    first: Some(meanings.to_vec()),
                    second,
                    matters,
                    ..action.clone()
                })
            });
        let general =
            rules_for_order(&script.rules.rules_for(&[Occasion::Order(id)]), id, |pattern| {
                matches!(pattern, OrderPattern::Any)
            });
        if let Some(request) = &request {
            let has_topic = script.things[id]
                .person
                .as_ref()
                .is_none_or(|person| self.remark_on(&person.topics, &request.matters).is_some());
            if has_topic && general.is_empty() {
                return self.act(request, host);
            }
        }
        if self.run_until_answered(&general, host) == Outcome::Answered {
            return Cost::Turn;
        }
        let reply = if self.is_person(id) { "order-refused" } else { "no-reply" };
        self.say_or(refusal, reply, id)
    }

    /// Tries the rules for this very order.
    fn try_order(&mut self, person: ThingId, order: &Command, host: &mut dyn Externs) -> Outcome {
        let script = Rc::clone(&self.script);
        let readings = match order {
            Command::Act(action) => {
                let reading = Reading::widest(action);
                vec![reading.or_verb(action.verb.broader().unwrap_or(action.verb))]
            }
            _ => Vec::new(),
        };
        let fits = |pattern: &OrderPattern| match (pattern, order) {
            (OrderPattern::Go(Choice::Any), Command::Go(_)) => true,
            (OrderPattern::Go(Choice::OneOf(motions)), Command::Go(motion)) => {
                motions.contains(motion)
            }
            (OrderPattern::Command(pattern), _) => readings.iter().any(|reading| {
                let ways = [Prepositions::Same, Prepositions::Different, Prepositions::Ignored];
                ways.into_iter().any(|prepositions| reading.fits(pattern, prepositions))
            }),
            _ => false,
        };
        let rules =
            rules_for_order(&script.rules.rules_for(&[Occasion::Order(person)]), person, fits);
        self.run_until_answered(&rules, host)
    }

    pub(super) fn list_topics(&mut self) {
        let surroundings = self.surroundings();
        let mut speakers: Vec<ThingId> = self.script.things.ids().collect();
        speakers.retain(|&thing| surroundings.presence(thing) == Presence::Nearby);
        let mut lists = Vec::new();
        for speaker in speakers {
            let topics = self.known_topics_of(speaker);
            if self.is_person(speaker) || !topics.is_empty() {
                lists.push((speaker, self.joined(topics, "list-or")));
            }
        }
        if lists.is_empty() {
            self.reply("nobody-here");
        }
        for (speaker, list) in lists {
            let noun = self.script.things[speaker].noun.clone();
            self.reply_with("topics", &[("noun", noun.into()), ("list", list.into())]);
        }
    }

    /// The names of what the speaker has an answer for, and the player has met.
    fn known_topics_of(&self, speaker: ThingId) -> Vec<String> {
        let mut matters = BTreeSet::new();
        let remarks = self.script.things[speaker].person.iter().flat_map(|person| &person.topics);
        for remark in remarks.filter(|remark| self.applies(remark)) {
            // The first that is known stands for all those that get the same answer.
            if let Choice::OneOf(about) = &remark.about {
                matters.extend(about.iter().find(|&&matter| self.knows_of(matter)));
            }
        }
        let rules = self.script.rules.rules_for(&[Occasion::CommandOn(speaker)]);
        for heading in rules.iter().flat_map(|rule| &rule.headings) {
            if let Heading::Command(pattern) = heading
                && pattern.verbs.contains(&Verb::Ask)
                && matches!(&pattern.first, Some(Choice::OneOf(asked)) if asked.contains(&speaker))
                && let Some(Choice::OneOf(things)) =
                    pattern.second.as_ref().map(|second| &second.things)
            {
                matters.extend(
                    things.iter().copied().map(Matter::Thing).find(|&it| self.knows_of(it)),
                );
            }
        }
        let name_of = |matter: Matter| match matter {
            Matter::Thing(thing) => self.script.things[thing].noun.with(Article::Definite),
            Matter::Room(room) => self.title_of(room),
        };
        matters.into_iter().map(name_of).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn knows_of(&self, matter: Matter) -> bool {
        match matter {
            Matter::Thing(thing) => self.memory.met.contains(&thing),
            Matter::Room(room) => self.state.visited.contains(room),
        }
    }
}

fn rules_for_order<'r>(
    rules: &[&'r Rule],
    addressed: ThingId,
    fits: impl Fn(&OrderPattern) -> bool,
) -> Vec<&'r Rule> {
    let is_for_order = |heading: &Heading| matches!(heading, Heading::Order { person, order } if *person == addressed && fits(order));
    rules.iter().copied().filter(|rule| rule.headings.iter().any(is_for_order)).collect()
}
