//! A first noun that stands for several things: a list, THEM, or ALL with its exceptions.

use std::collections::BTreeSet;

use super::command::{Action, Command, Meanings, Problem, Question, Refusal, Slip};
use super::context::Parser;
use super::phrase::Phrase;
use super::words::COMMA;
use crate::adventure::story::language::{Preposition, Pronoun, Small, ThingId, Verb};

impl Parser<'_> {
    /// Whether the phrase has the form of a first noun, whatever is at hand.
    pub(super) fn is_noun(&self, phrase: Phrase<'_>) -> bool {
        let (wanted, exceptions) = self.split_off_exceptions(phrase);
        let mut items = self.items(wanted);
        items.extend(exceptions.into_iter().flat_map(|exceptions| self.items(exceptions)));
        let is_item = |item: &Phrase<'_>| match self.after_all(*item) {
            Some(kind) => kind.is_empty() || self.is_single_noun(kind.words()),
            None => self.is_single_noun(item.words()),
        };
        !items.is_empty() && items.iter().all(is_item)
    }

    pub(super) fn split_off_exceptions<'w>(
        &self,
        phrase: Phrase<'w>,
    ) -> (Phrase<'w>, Option<Phrase<'w>>) {
        match phrase.split_at_first(|word| self.is(word, Small::Except)) {
            Some((wanted, rest)) if !self.names_something(phrase.words()) => {
                (wanted, Some(rest.skip_while(|word| self.is(word, Small::For))))
            }
            _ => (phrase, None),
        }
    }

    /// The parts between AND and commas. BUCKET AND SPADE is one, if a thing has that name.
    pub(super) fn items<'w>(&self, mut phrase: Phrase<'w>) -> Vec<Phrase<'w>> {
        let mut items = Vec::new();
        while !self.names_something(phrase.words())
            && let Some((item, rest)) =
                phrase.split_at_first(|word| word == COMMA || self.is(word, Small::And))
        {
            items.push(item);
            phrase = rest;
        }
        items.push(phrase);
        items.retain(|item| !item.is_empty());
        items
    }

    /// What narrows ALL, such as KEYS in ALL OF THE KEYS. `None` if the phrase is no ALL.
    fn after_all<'w>(&self, phrase: Phrase<'w>) -> Option<Phrase<'w>> {
        match phrase.words() {
            words if !self.physical_things_named(words).is_empty() => None,
            [them, all] if self.is(them, Small::Them) && self.is(all, Small::All) => {
                Some(phrase.take(1))
            }
            [all, ..] if self.is(all, Small::All) => {
                Some(phrase.skip(1).skip_while(|word| self.is(word, Small::Of)))
            }
            _ => None,
        }
    }

    /// Completes `action` with what `phrase` names, less the `exceptions` that stood elsewhere.
    pub(super) fn with_first_noun(
        &self,
        action: Action,
        phrase: Phrase<'_>,
        exceptions: Option<Phrase<'_>>,
    ) -> Result<Command, Problem> {
        let with = |first: Meanings| Action { first: Some(first), ..action.clone() };
        let (wanted, own_exceptions) = self.split_off_exceptions(phrase);
        let items = self.items(wanted);
        if let Some(things) = self.several(&action, &items)? {
            let left_out = self.things_left_out(own_exceptions.or(exceptions))?;
            let mut actions = Vec::new();
            for thing in things {
                if !left_out.contains(&thing) && Some(thing) != action.second_thing() {
                    actions.push(with(vec![thing]));
                }
            }
            if actions.is_empty() {
                return Err(Refusal::NothingFor(action.verb).into());
            }
            return Ok(Command::All(actions));
        }
        match items[..] {
            [] => Err(Refusal::Muddled.into()),
            [item] => self.with_one_thing(action, item),
            _ => {
                let mut actions = Vec::new();
                for item in items {
                    match self.noun_at_hand(action.verb, item) {
                        Err(which @ Problem::Question(Question::WhichOne { .. })) => {
                            return Err(which);
                        }
                        found => actions.push(found.map(with)),
                    }
                }
                Ok(Command::List(actions))
            }
        }
    }

    fn with_one_thing(&self, action: Action, item: Phrase<'_>) -> Result<Command, Problem> {
        let words = item.words();
        let is_unlisted = self.physical_things_named(words).is_empty();
        if is_unlisted && self.is_only(words, Small::Me) && !self.names_subject(words) {
            return Ok(Command::OnOneself(action.verb));
        }
        let first = match self.noun_at_hand(action.verb, item) {
            Ok(meanings) => Some(meanings),
            Err(problem) if problem.is_want_of_a_thing() && self.takes_words_first(action.verb) => {
                Some(self.guess(item))
            }
            // SIT ON FLOOR is SIT, and SING SONG is SING.
            Err(problem)
                if action.second.is_none() && self.can_do_without(action.verb, &problem) =>
            {
                None
            }
            Err(problem) => return Err(problem),
        };
        Ok(Command::Act(Action { first, ..action }))
    }

    /// Whether the verb may as well stand alone, when its noun has this problem.
    fn can_do_without(&self, verb: Verb, problem: &Problem) -> bool {
        let is_absent =
            matches!(problem, Problem::Question(Question::Slip { slip: Slip::NotAtHand, .. }));
        self.script.stock_reply(verb, "alone").is_some()
            && (problem.is_mere_words() || (is_absent && self.script.is_intransitive(verb)))
    }

    /// The things that ALL or THEM stands for. `None` if the items are neither.
    fn several(&self, action: &Action, items: &[Phrase<'_>]) -> Result<Option<Meanings>, Problem> {
        let &[item] = items else { return Ok(None) };
        let after_all = self.after_all(item);
        let kind = after_all.unwrap_or(item);
        if self.pronoun(kind.words()) == Some(Pronoun::Them) {
            let them = self.at_hand(self.scope.antecedents(Pronoun::Them));
            if them.len() > 1 {
                return Ok(Some(them));
            }
        }
        if after_all.is_none() {
            return Ok(None);
        }
        let is_from = matches!(
            (action.verb, action.preposition()),
            (
                Verb::Take | Verb::Remove,
                Some(Preposition::From | Preposition::In | Preposition::On)
            )
        );
        let source = if is_from { action.second_thing() } else { None };
        let mut things = self.scope.everything(action.verb, source);
        if !kind.is_empty() && self.pronoun(kind.words()).is_none() {
            let of_kind: BTreeSet<ThingId> = self.things_of_kind(kind)?.into_iter().collect();
            things.retain(|thing| of_kind.contains(thing));
            if things.is_empty() {
                things.extend(of_kind);
            }
        }
        Ok(Some(things))
    }

    /// Everything at hand that the phrase fits.
    fn things_of_kind(&self, phrase: Phrase<'_>) -> Result<Meanings, Problem> {
        if let Some(pronoun) = self.pronoun(phrase.words()) {
            return Ok(self.scope.antecedents(pronoun));
        }
        let things = self.physical_things_named(phrase.words());
        if things.is_empty() { self.noun_at_hand(Verb::Examine, phrase) } else { Ok(things) }
    }

    fn things_left_out(
        &self,
        exceptions: Option<Phrase<'_>>,
    ) -> Result<BTreeSet<ThingId>, Problem> {
        let mut things = BTreeSet::new();
        for item in exceptions.into_iter().flat_map(|exceptions| self.items(exceptions)) {
            things.extend(self.things_of_kind(item)?);
        }
        Ok(things)
    }
}
