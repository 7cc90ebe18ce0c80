//! How the words after a verb fall into a first noun, a preposition and a second noun.

use super::command::{Action, Command, Noun, Problem};
use super::context::Parser;
use super::phrase::Phrase;
use crate::adventure::story::language::small_words::{EVERYTHING, IT};
use crate::adventure::story::language::{Preposition, Verb};

/// The two nouns of a command, not yet looked up.
struct Pair<'a> {
    first: Phrase<'a>,
    preposition: Preposition,
    second: Phrase<'a>,
}

impl Parser<'_> {
    /// Tries each form that `rest`, the words after the verb, may have. The first that fits is taken.
    pub(super) fn action(&self, verb: Verb, rest: Phrase<'_>) -> Result<Command, Problem> {
        let words = rest.words();
        let Some(first_word) = words.first() else {
            return Ok(Command::Act(Action { verb, first: None, second: None }));
        };
        match verb {
            Verb::Take if rest.is_one_of(&EVERYTHING) => return Ok(Command::TakeAll),
            Verb::Drop if rest.is_one_of(&EVERYTHING) => return Ok(Command::DropAll),
            _ => {}
        }
        // OPEN DOOR. This comes first because the name of a thing may hold a preposition.
        if self.is_noun(rest) {
            return self.with_one_noun(verb, rest);
        }
        match Preposition::of(first_word) {
            Some(Preposition::About) if verb == Verb::Ask => {
                return Ok(self.ask_anyone_about(rest.skip(1)));
            }
            // KNOCK ON DOOR is KNOCK DOOR.
            Some(_) => return self.action(verb, rest.skip(1)),
            None => {}
        }
        // PUT COIN IN SLOT.
        if let Some(pair) = self.pair_round_a_preposition(rest) {
            return self.with_two_nouns(verb, &pair);
        }
        // GIVE KEEPER COIN.
        if matches!(verb, Verb::Give | Verb::Show | Verb::Ask)
            && let Some((person, thing)) = self.adjacent_nouns(rest)
        {
            return self.with_person_first(verb, person, thing);
        }
        // TURN WHEEL ROUND is TURN WHEEL.
        if words.last().is_some_and(|word| Preposition::of(word).is_some()) {
            return self.action(verb, rest.without_last());
        }
        // Looking the words up gives the reason why they fail, unless they are a pronoun or speech.
        self.with_one_noun(verb, rest)
    }

    fn is_noun(&self, phrase: Phrase<'_>) -> bool {
        phrase.is_one_of(&[IT]) || self.names_something(phrase.words())
    }

    /// Divides the words at the first preposition that follows a noun, or else at the first of all.
    fn pair_round_a_preposition<'w>(&self, rest: Phrase<'w>) -> Option<Pair<'w>> {
        let mut fallback = None;
        let inner_words = rest.without_last().words().iter().enumerate().skip(1);
        for (position, word) in inner_words {
            let Some(preposition) = Preposition::of(word) else { continue };
            let pair =
                Pair { first: rest.take(position), preposition, second: rest.skip(position + 1) };
            if self.is_noun(pair.first) {
                return Some(pair);
            }
            fallback.get_or_insert(pair);
        }
        fallback
    }

    fn adjacent_nouns<'w>(&self, rest: Phrase<'w>) -> Option<(Phrase<'w>, Phrase<'w>)> {
        for position in 1..rest.words().len() {
            let first = rest.take(position);
            let second = rest.skip(position);
            if self.is_noun(first) && self.is_noun(second) {
                return Some((first, second));
            }
        }
        None
    }

    fn with_one_noun(&self, verb: Verb, phrase: Phrase<'_>) -> Result<Command, Problem> {
        let first = self.first_noun(verb, phrase)?;
        Ok(Command::Act(Action { verb, first: Some(first), second: None }))
    }

    fn with_two_nouns(&self, verb: Verb, pair: &Pair<'_>) -> Result<Command, Problem> {
        let first = self.first_noun(verb, pair.first)?;
        let second = if pair.preposition == Preposition::About {
            self.topic(pair.second)
        } else {
            self.noun_at_hand(verb, pair.second)?
        };
        Ok(Command::Act(Action {
            verb,
            first: Some(first),
            second: Some((pair.preposition, second)),
        }))
    }

    /// TELL KEEPER NEWS is ASK KEEPER ABOUT NEWS, and GIVE KEEPER COIN is GIVE COIN TO KEEPER.
    fn with_person_first(
        &self,
        verb: Verb,
        person: Phrase<'_>,
        thing: Phrase<'_>,
    ) -> Result<Command, Problem> {
        let pair = if verb == Verb::Ask {
            Pair { first: person, preposition: Preposition::About, second: thing }
        } else {
            Pair { first: thing, preposition: Preposition::To, second: person }
        };
        self.with_two_nouns(verb, &pair)
    }

    /// ASK ABOUT RAIN names nobody, so anything at hand that has a rule for it may answer.
    fn ask_anyone_about(&self, topic: Phrase<'_>) -> Command {
        Command::Act(Action {
            verb: Verb::Ask,
            first: Some(self.at_hand(self.script.things.ids())),
            second: Some((Preposition::About, self.topic(topic))),
        })
    }

    fn first_noun(&self, verb: Verb, phrase: Phrase<'_>) -> Result<Noun, Problem> {
        if verb == Verb::Say { Ok(self.topic(phrase)) } else { self.noun_at_hand(verb, phrase) }
    }
}
