//! Verbs that take a word and not a thing, as in SPELL HERON or SET DIAL TO HERON. A game shows
//! that one does by having a rule with a subject in that place. A wrong guess then reaches its
//! rules.

use super::command::Meanings;
use super::context::Parser;
use super::phrase::Phrase;
use crate::adventure::story::language::{
    Choice, CommandPattern, Heading, Kind, Preposition, ThingId, Verb,
};

impl Parser<'_> {
    pub(super) fn takes_words_first(&self, verb: Verb) -> bool {
        matches!(verb, Verb::Declared(_))
            && self.vocabulary().is_own(verb)
            && self
                .patterns_for(verb)
                .any(|pattern| pattern.first.as_ref().is_some_and(|first| self.has_subject(first)))
    }

    pub(super) fn takes_words_second(&self, verb: Verb, preposition: Preposition) -> bool {
        self.patterns_for(verb).any(|pattern| {
            let (Some(Choice::OneOf(first)), Some(second)) = (&pattern.first, &pattern.second)
            else {
                return false;
            };
            let is_setting =
                preposition == Preposition::To && matches!(verb, Verb::Turn | Verb::Declared(_));
            let takes_any = is_setting && matches!(second.things, Choice::Any);
            second.prepositions.contains(&preposition)
                && (takes_any || self.has_subject(&second.things))
                && !self.at_hand(first.iter().copied()).is_empty()
        })
    }

    /// The subjects that the words name. A thing that is not at hand is no more than a wrong guess.
    pub(super) fn guess(&self, phrase: Phrase<'_>) -> Meanings {
        self.at_hand(self.topic(phrase))
    }

    fn patterns_for(&self, verb: Verb) -> impl Iterator<Item = &CommandPattern> {
        let headings = self.script.rules.all().iter().flat_map(|rule| &rule.headings);
        headings.filter_map(move |heading| match heading {
            Heading::Command(pattern) if pattern.verbs.contains(&verb) => Some(pattern),
            _ => None,
        })
    }

    fn has_subject(&self, choice: &Choice<ThingId>) -> bool {
        let Choice::OneOf(things) = choice else { return false };
        things.iter().any(|&thing| self.script.things[thing].kind == Kind::Subject)
    }
}
