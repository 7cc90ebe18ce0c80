//! Commands in which the player speaks: SAY, ASK and TELL, greetings, and orders to people.

use std::collections::HashSet;

use super::command::{Action, Command, Meanings, Problem};
use super::context::Parser;
use super::nouns::Candidates;
use super::phrase::Phrase;
use super::words::COMMA;
use crate::adventure::story::language::{Form, LONGEST_PHRASE, Matter, Preposition, Small, Verb};

impl Parser<'_> {
    /// PORTER, GIVE ME THE UMBRELLA. `None` if the command addresses nobody.
    pub(super) fn address(&self, all: Phrase<'_>) -> Option<Result<Command, Problem>> {
        let (person, said) = all.split_at_first(|word| word == COMMA)?;
        if self.is_in_order || !self.is_address(person.words()) {
            return None;
        }
        Some(self.noun_at_hand(Verb::Talk, person).and_then(|person| self.said_to(person, said)))
    }

    /// What is said to someone is a question, a greeting, an order or a mere remark.
    fn said_to(&self, person: Meanings, said: Phrase<'_>) -> Result<Command, Problem> {
        let said = said.skip(self.preamble_length(said.words()));
        let talk = Action {
            first: Some(person.clone()),
            words: said.command().into(),
            ..Action::of(Verb::Talk)
        };
        let Some(first_word) = said.words().first() else { return Ok(Command::Act(talk)) };
        let verb = self.vocabulary().verb(first_word);
        let whole_verb = self.vocabulary().verb(&said.words().join(" "));
        if self.is(first_word, Small::Question) || verb == Some(Verb::Tell) {
            return self.about(talk.with_verb(Verb::Ask), said.skip(1));
        }
        let is_strange_order =
            said.len() > 1 && !self.vocabulary().knows(first_word) && self.matters(said).is_empty();
        if is_strange_order {
            return Ok(Command::Order { person, order: None });
        }
        let is_name = self.names_something(said.words()) && whole_verb.is_none();
        if is_name || self.names_subject(said.words()) || !self.opens_command(said.words()) {
            return Ok(Command::Act(self.remark(talk, said, Some(person))));
        }
        if let Some(verb) = whole_verb.filter(|&verb| self.vocabulary().is_courtesy(verb)) {
            return Ok(Command::Act(talk.with_verb(verb)));
        }
        let order = Parser { is_in_order: true, ..*self }.command(said);
        Ok(Command::Order { person, order: order.ok().map(Box::new) })
    }

    /// `None` if the verb is not one of speech.
    pub(super) fn speech(
        &self,
        action: &Action,
        rest: Phrase<'_>,
    ) -> Option<Result<Command, Problem>> {
        if action.verb.is_speech() {
            return Some(self.saying(action.clone(), rest));
        }
        if action.verb == Verb::WhatIs {
            let is_in_view = !self.physical_things_named(rest.words()).is_empty()
                || self.pronoun(rest.words()).is_some();
            if is_in_view {
                return Some(self.action(action.with_verb(Verb::Examine), rest));
            }
            return Some(self.ask_anyone_about(action.with_verb(Verb::Ask), rest));
        }
        if action.verb.is_conversation() && !self.is_in_order {
            return Some(self.conversation(action.clone(), rest));
        }
        None
    }

    /// SAY HERON, SAY HERON TO PORTER, or SHOUT AT GULL.
    fn saying(&self, action: Action, rest: Phrase<'_>) -> Result<Command, Problem> {
        let mut said = rest;
        let mut hearer = None;
        let is_joint = |word: &String| self.preposition(word).is_some() || word == COMMA;
        if !self.names_something(rest.words())
            && let Some(position) = rest.words().iter().rposition(is_joint)
            && self.is_single_noun(rest.skip(position + 1).words())
        {
            let is_to = self.preposition(&rest.words()[position]) == Some(Preposition::To);
            let named = rest.skip(position + 1);
            if is_to || !self.physical_things_named(named.words()).is_empty() {
                hearer = Some(self.noun_at_hand(Verb::Talk, named)?);
                said = rest.take(position);
            }
        }
        let courtesy = match said.words() {
            [] => Some(Verb::Talk),
            words if self.names_something(words) => None,
            words => self
                .vocabulary()
                .verb(&words.join(" "))
                .filter(|&verb| self.vocabulary().is_courtesy(verb)),
        };
        Ok(Command::Act(match courtesy {
            Some(verb) => Action { verb, first: hearer, ..action },
            None => self.remark(action, said, hearer),
        }))
    }

    fn remark(&self, action: Action, said: Phrase<'_>, hearer: Option<Meanings>) -> Action {
        Action {
            verb: if action.verb.is_speech() { action.verb } else { Verb::Say },
            first: Some(self.topic(said)),
            second: hearer.map(|hearer| (Preposition::To, hearer)),
            matters: self.matters(said),
            ..action
        }
    }

    /// The person comes first, if one is named. Then comes a topic, or TO and an order.
    fn conversation(&self, mut action: Action, rest: Phrase<'_>) -> Result<Command, Problem> {
        let is_about = |word: &str| self.preposition(word) == Some(Preposition::About);
        let rest = rest.skip_while(|word| self.preposition(word).is_some() && !is_about(word));
        let Some(first_word) = rest.words().first() else { return Ok(Command::Act(action)) };
        let length = self.length_of_hearer(rest);
        let has_hearer = self.names_person_at_hand(rest.take(length).words());
        // ASK TIDE and ASK FOR BEER name only a topic.
        let is_all_topic = match action.verb {
            Verb::Request => !has_hearer,
            Verb::Ask => {
                length == rest.len()
                    && self.script.form == Form::Named
                    && !self.may_be_a_person(rest.words())
            }
            _ => false,
        };
        if is_about(first_word) || self.is(first_word, Small::Question) || is_all_topic {
            return self.ask_anyone_about(action, rest);
        }
        if self.is_only(rest.words(), Small::Me) {
            return Ok(Command::OnOneself(action.verb));
        }
        let person = self.noun_at_hand(Verb::Talk, rest.take(length))?;
        let after = rest.skip(length).skip_while(|word| word == COMMA);
        let Some(joint) = after.words().first() else {
            return Ok(Command::Act(Action { first: Some(person), ..action }));
        };
        if self.preposition(joint) == Some(Preposition::To)
            && self.opens_command(after.skip(1).words())
        {
            return self.said_to(person, after.skip(1));
        }
        if self.is(joint, Small::For) && action.verb == Verb::Ask {
            action.verb = Verb::Request;
        }
        action.first = Some(person);
        self.about(action, after)
    }

    fn may_be_a_person(&self, words: &[String]) -> bool {
        self.names_person_at_hand(words) || self.pronoun(words).is_some()
    }

    /// How many words name the hearer: those before a preposition, or the most that name anything.
    fn length_of_hearer(&self, rest: Phrase<'_>) -> usize {
        let words = rest.words();
        let is_joint = |word: &String| self.preposition(word).is_some() || word == COMMA;
        let before_joint = words.iter().position(is_joint).filter(|&length| length > 0);
        let longest = (1..=words.len()).rev().find(|&length| self.is_single_noun(&words[..length]));
        match (longest, before_joint) {
            (Some(length), _) if !self.physical_things_named(&words[..length]).is_empty() => length,
            (Some(1), _) if self.pronoun(&words[..1]).is_some() => 1,
            (_, Some(length)) => length,
            (_, None) => words.len(),
        }
    }

    /// ASK ABOUT RAIN names nobody, so anything at hand that has a rule for it may answer.
    pub(super) fn ask_anyone_about(
        &self,
        mut action: Action,
        topic: Phrase<'_>,
    ) -> Result<Command, Problem> {
        if self.script.form == Form::Numbered {
            action.first = Some(self.at_hand(self.script.things.ids()));
        }
        if self.is(&topic.words()[0], Small::For) && action.verb == Verb::Ask {
            action.verb = Verb::Request;
        }
        self.about(action, topic)
    }

    /// Gives `action` its topic.
    fn about(&self, mut action: Action, words: Phrase<'_>) -> Result<Command, Problem> {
        let mut topic = words.skip_while(|word| self.preposition(word).is_some());
        if self.names_something(words.words()) {
            topic = words;
        }
        if topic.is_empty() {
            return Ok(Command::Act(action));
        }
        let mut things = self.topic(topic);
        action.matters = self.matters(topic);
        let is_her_own = self.is_only(topic.words(), Small::Oneself) && things.is_empty();
        if is_her_own && let Some(person) = action.thing() {
            things = vec![person];
            action.matters = vec![Matter::Thing(person)];
        }
        if action.matters.is_empty()
            && let Some(slip) = self.misspelt_topic(topic)
        {
            return Err(slip);
        }
        action.second = Some((Preposition::About, things));
        Ok(Command::Act(action))
    }

    /// The things that are said or asked about. They need not be at hand, or even known.
    pub(super) fn topic(&self, phrase: Phrase<'_>) -> Meanings {
        if let Some(pronoun) = self.pronoun(phrase.words()) {
            return self.scope.antecedents(pronoun);
        }
        let Candidates { exact, loose } = self.candidates(self.key_words(phrase.words()));
        if exact.is_empty() { loose } else { exact }
    }

    /// As [`Self::topic`], but with the rooms too, and with the looser fits after the exact ones.
    pub(super) fn matters(&self, phrase: Phrase<'_>) -> Vec<Matter> {
        match self.pronoun(phrase.words()) {
            Some(pronoun) => {
                self.scope.antecedents(pronoun).into_iter().map(Matter::Thing).collect()
            }
            None => self.matters_named(self.key_words(phrase.words())),
        }
    }

    /// What a few typed words may be about.
    pub fn matters_in(&self, text: &str) -> Vec<Matter> {
        self.matters(Phrase::whole(&self.words(text)))
    }

    pub(super) fn matters_named(&self, words: &[String]) -> Vec<Matter> {
        let Candidates { mut exact, mut loose } = self.candidates(words);
        // Of two things that share a word, the one that the player knows of is meant.
        exact.sort_by_key(|&thing| !self.scope.has_met(thing));
        loose.sort_by_key(|&thing| !self.scope.has_met(thing));
        let mut matters: Vec<Matter> = exact.into_iter().map(Matter::Thing).collect();
        matters.extend(self.places_named(words).into_iter().map(Matter::Room));
        matters.extend(loose.into_iter().map(Matter::Thing));
        let mut seen = HashSet::new();
        matters.retain(|&matter| seen.insert(matter));
        matters
    }

    /// The words of a topic that name something: all if they do, and otherwise the longest whole
    /// name among them, so that WHERE THE SEA HAS GONE is about the sea.
    fn key_words<'w>(&self, words: &'w [String]) -> &'w [String] {
        if !self.matters_named(words).is_empty() {
            return words;
        }
        let vocabulary = self.vocabulary();
        let is_whole_name = |run: &&[String]| {
            let phrase = run.join(" ");
            let is_listed = !vocabulary.things.called(&phrase).is_empty()
                || !vocabulary.places.called(&phrase).is_empty();
            is_listed && !self.is(&phrase, Small::Me)
        };
        for length in (1..words.len().min(LONGEST_PHRASE)).rev() {
            if let Some(run) = words.windows(length).rev().find(is_whole_name) {
                return run;
            }
        }
        words
    }
}
