//! A command with a verb: the obvious step is taken, the game's rules are tried, and then the verb
//! does what it does by itself.

use std::rc::Rc;

use super::matching::{Prepositions, Reading};
use super::story::Story;
use super::terms::{Cost, Manner, Outcome};
use crate::adventure::engine::{Event, Externs};
use crate::adventure::story::language::{Article, Form, Preposition, ThingId, Verb};
use crate::adventure::story::parser::Action;
use crate::adventure::typeset::capitalised;

/// Commands about the game, and not in it, are free.
pub fn cost_of(verb: Verb) -> Cost {
    match verb {
        Verb::Score | Verb::Help | Verb::Quit | Verb::Exits | Verb::About => Cost::Free,
        Verb::Verbose | Verb::Brief | Verb::Topics | Verb::Pronouns => Cost::Free,
        _ => Cost::Turn,
    }
}

impl Story {
    pub(super) fn act(&mut self, action: &Action, host: &mut dyn Externs) -> Cost {
        self.note_mentions(action);
        if self.prepare(action, host) == Outcome::Answered {
            return Cost::Turn;
        }
        if self.try_rules(action, host) == Outcome::Answered {
            return cost_of(action.verb);
        }
        if self.try_each(&self.synonymous_readings(action), host) == Outcome::Answered {
            return Cost::Turn;
        }
        if self.manner == Manner::FirstRelease
            && let Some(cost) = self.act_as_released(action, host)
        {
            return cost;
        }
        if self.try_each(&self.kindred_readings(action), host) == Outcome::Answered {
            return Cost::Turn;
        }
        self.do_as_standard(action, host)
    }

    /// Tries the rules for each reading of a command, until one answers.
    pub(super) fn try_each(&mut self, readings: &[Action], host: &mut dyn Externs) -> Outcome {
        for reading in readings {
            if self.try_rules(reading, host) == Outcome::Answered {
                return Outcome::Answered;
            }
        }
        Outcome::Unanswered
    }

    /// Acts on one of several things, and puts its name before the answer.
    pub(super) fn act_under_heading(&mut self, action: &Action, host: &mut dyn Externs) -> Cost {
        let start = self.events.list.len();
        let cost = self.act(action, host);
        let Some(thing) = action.thing() else { return cost };
        if self.is_waiting_for_a_noun() {
            return cost;
        }
        let name = capitalised(&self.script.things[thing].noun.with(Article::None));
        let is_text = |event: &Event| matches!(event, Event::Prose(_) | Event::Text(_));
        let Some(offset) = self.events.list[start..].iter().position(is_text) else { return cost };
        let position = start + offset;
        let mut answer = String::new();
        if let Event::Prose(text) = &self.events.list[position] {
            answer = text.to_string();
            self.events.list.remove(position);
        }
        let values = [("name", name.into()), ("answer", answer.into())];
        let line = self.phrasebook.reply("each", &values);
        self.events.list.insert(position, Event::Prose(line.trim_end().into()));
        cost
    }

    /// Takes the obvious steps that must come before any rule. If one fails, that is the answer.
    fn prepare(&mut self, action: &Action, host: &mut dyn Externs) -> Outcome {
        let is_handling = !matches!(
            action.verb,
            Verb::Examine | Verb::Look | Verb::Read | Verb::Find | Verb::Think | Verb::GoTo
        );
        let Some(thing) = action.thing() else { return Outcome::Unanswered };
        if !is_handling || action.verb.is_speech() {
            return Outcome::Unanswered;
        }
        if let Some(barrier) = self.barrier_round(thing)
            && !self.open_first(action, barrier, host)
        {
            return Outcome::Answered;
        }
        let mut to_hold = Vec::new();
        if action.verb.needs_holding() && (action.second.is_some() || action.verb != Verb::Put) {
            to_hold.push(thing);
        }
        if action.preposition() == Some(Preposition::With) && action.verb != Verb::Fill {
            to_hold.extend(action.second_thing());
        }
        // A thing with rules for TAKE may be one that a puzzle wants used where it lies.
        to_hold.retain(|&thing| self.is_portable(thing) && self.is_simply_taken(action, thing));
        for thing in to_hold {
            if !self.take_first(action, thing, host) {
                return Outcome::Answered;
            }
        }
        Outcome::Unanswered
    }

    fn is_simply_taken(&self, action: &Action, thing: ThingId) -> bool {
        let taking = Reading::likeliest(&action.on(Verb::Take, thing));
        self.script.form == Form::Named
            && taking.rules(&self.script.rules, Prepositions::Same).is_empty()
    }

    /// Picks the thing up if need be, and returns whether the player now has it.
    pub(super) fn take_first(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> bool {
        if !self.is_carried(thing) {
            self.step_first("first-taking", &action.on(Verb::Take, thing), host);
        }
        self.is_carried(thing) && !self.is_over()
    }

    /// Does `step` for the player, announced by the reply `name`.
    pub(super) fn step_first(&mut self, name: &str, step: &Action, host: &mut dyn Externs) {
        if let Some(thing) = step.thing() {
            self.reply_on(name, thing);
        }
        let mentions = self.mentions.clone();
        let was_quiet = std::mem::replace(&mut self.is_quiet, true);
        self.nested(|story| _ = story.act(step, host));
        self.is_quiet = was_quiet;
        self.mentions = mentions;
    }

    /// Tries the rules from the closest fit to the loosest, until one answers.
    pub(super) fn try_rules(&mut self, action: &Action, host: &mut dyn Externs) -> Outcome {
        let mut readings = vec![Reading::likeliest(action)];
        // A rule for something else that the word may mean must not keep an object from being
        // taken or dropped.
        let has_other_meanings = action.first.as_ref().is_some_and(|noun| noun.len() > 1);
        if has_other_meanings && !self.handles_an_object(action) {
            readings.push(Reading::widest(action));
        }
        let mut fits = vec![Prepositions::Same, Prepositions::Different];
        if self.may_ignore_tool(action) {
            fits.push(Prepositions::Ignored);
        }
        let script = Rc::clone(&self.script);
        for reading in readings {
            for &prepositions in &fits {
                let rules = reading.rules(&script.rules, prepositions);
                if self.run_until_answered(&rules, host) == Outcome::Answered {
                    return Outcome::Answered;
                }
            }
        }
        Outcome::Unanswered
    }

    fn handles_an_object(&self, action: &Action) -> bool {
        let Some(thing) = action.thing() else { return false };
        let is_object = match self.script.form {
            Form::Numbered => self.script.object_of(thing).is_some(),
            Form::Named => self.is_portable(thing),
        };
        is_object && matches!(action.verb, Verb::Take | Verb::Remove | Verb::Drop)
    }

    /// A rule for the first thing alone may answer, unless the second is the point of the command.
    fn may_ignore_tool(&self, action: &Action) -> bool {
        let is_tool = matches!(action.preposition(), Some(Preposition::With | Preposition::From));
        let needs_second =
            matches!(action.verb, Verb::Use | Verb::Unlock | Verb::Lock | Verb::Fill);
        self.script.form == Form::Named && is_tool && !needs_second
    }

    /// The command with each other verb that the player's word may be meant for.
    fn synonymous_readings(&self, action: &Action) -> Vec<Action> {
        let vocabulary = &self.script.vocabulary;
        let mut verbs = Vec::new();
        // STAND ON is built in, but a game that has a STAND of its own means that.
        let first_word = action.typed_verb.split(' ').next().unwrap_or_default();
        if vocabulary.own_verb(&action.typed_verb).is_none() {
            verbs.extend(vocabulary.own_verb(first_word));
        }
        let is_apart = self.script.form == Form::Numbered && vocabulary.is_own(action.verb);
        let is_worn = action.thing().is_some_and(|thing| self.is_worn(thing));
        let is_carried = action.thing().is_some_and(|thing| self.is_carried(thing));
        if action.verb == Verb::Remove && is_carried {
            verbs.push(Verb::Doff);
        }
        let is_undressing = action.verb == Verb::Remove && is_worn;
        if !is_apart && !is_undressing {
            verbs.extend(action.verb.broader());
        }
        if action.verb == Verb::Take && self.takes_by_remove() {
            verbs.push(Verb::Remove);
        }
        verbs.retain(|&verb| verb != action.verb);
        verbs.into_iter().map(|verb| action.with_verb(verb)).collect()
    }

    /// Other commands that come to the same, whose rules may answer for this one.
    fn kindred_readings(&self, action: &Action) -> Vec<Action> {
        let mut readings: Vec<Action> =
            cousins(action).into_iter().map(|verb| action.with_verb(verb)).collect();
        readings.extend(turned_round(action));
        // SING SHANTY is still singing.
        if action.first.is_some()
            && self.script.form == Form::Named
            && self.script.is_intransitive(action.verb)
        {
            readings.push(Action { first: None, second: None, ..action.clone() });
        }
        readings
    }

    /// In section 20 `on remove` is heard for TAKE too, unless the game has a `verb remove` line.
    fn takes_by_remove(&self) -> bool {
        self.script.form == Form::Numbered && !self.script.vocabulary.is_own(Verb::Remove)
    }

    /// Reports by the reply `name` that `action` has succeeded, and runs the `after` rules.
    pub(super) fn succeed(&mut self, name: &str, action: &Action, host: &mut dyn Externs) -> Cost {
        match (action.thing(), action.second_thing()) {
            _ if self.is_quiet => {}
            (Some(thing), Some(second)) => self.reply_on_both(name, thing, second),
            (Some(thing), None) => self.reply_on(name, thing),
            (None, _) => self.reply(name),
        }
        self.run_rules_after(action, host);
        Cost::Turn
    }

    pub(super) fn run_rules_after(&mut self, action: &Action, host: &mut dyn Externs) {
        let mut reading = Reading::likeliest(action);
        if action.verb == Verb::Take && self.takes_by_remove() {
            reading = reading.or_verb(Verb::Remove);
        }
        let script = Rc::clone(&self.script);
        for rule in reading.rules_after(&script.rules) {
            self.run_rule(rule, host);
        }
    }
}

/// The verbs that players use for one another.
fn cousins(action: &Action) -> Vec<Verb> {
    let is_into = matches!(action.preposition(), Some(Preposition::In | Preposition::On));
    match action.verb {
        Verb::Light => vec![Verb::SwitchOn, Verb::Burn],
        Verb::Extinguish => vec![Verb::SwitchOff],
        Verb::SwitchOn => vec![Verb::Switch, Verb::Turn],
        Verb::SwitchOff => vec![Verb::Switch, Verb::Close],
        Verb::Doff => vec![Verb::Remove],
        Verb::Ask => vec![Verb::Tell],
        Verb::Search => vec![Verb::LookUnder],
        Verb::Pour | Verb::Empty | Verb::Throw if is_into => vec![Verb::Put],
        Verb::Pour => vec![Verb::Empty],
        Verb::Put if is_into => vec![Verb::Pour, Verb::Drop],
        Verb::Attack => vec![Verb::Break],
        Verb::Break => vec![Verb::Attack],
        Verb::Sit | Verb::Lie | Verb::Stand | Verb::Swim if action.first.is_some() => {
            vec![Verb::Enter]
        }
        _ => Vec::new(),
    }
}

/// The same deed, told with its two things the other way about.
fn turned_round(action: &Action) -> Vec<Action> {
    let others: &[(Verb, Preposition)] = match (action.verb, action.preposition()) {
        (Verb::Fill, Some(Preposition::With)) => {
            &[(Verb::Put, Preposition::In), (Verb::Pour, Preposition::In)]
        }
        (Verb::Put | Verb::Pour, Some(Preposition::In)) => &[(Verb::Fill, Preposition::With)],
        (Verb::Feed, Some(Preposition::To)) => &[(Verb::Feed, Preposition::With)],
        (Verb::Feed, Some(Preposition::With)) => &[(Verb::Feed, Preposition::To)],
        (Verb::Tie, Some(_)) => &[(Verb::Tie, Preposition::To)],
        (Verb::Use, Some(Preposition::With)) => &[(Verb::Use, Preposition::On)],
        _ => &[],
    };
    others
        .iter()
        .filter_map(|&(verb, preposition)| action.turned_round(verb, preposition))
        .collect()
}
