//! Why words were not understood, and what the player may have meant to type.
//!
//! A suggestion is never the name of something that the player has yet to find.

use super::command::{Problem, Question, Refusal, Slip};
use super::context::{Parser, Presence};
use super::phrase::Phrase;
use super::words::COMMA;
use crate::adventure::story::language::{Attribute, Form, Kind, Small, ThingId, spelling};

/// A shorter topic that the game does not know is more likely another word than a slip.
const SHORTEST_MISSPELT_TOPIC: usize = 5;

/// The nearest of `words` to `typed`, if any is near. One with the right first letter is nearer.
fn nearest<'w>(typed: &str, words: impl Iterator<Item = &'w str>) -> Option<String> {
    let rank = |word: &'w str| {
        let starts_otherwise = word.chars().next() != typed.chars().next();
        Some((spelling::slips_between(typed, word)?, starts_otherwise, word))
    };
    let (_, _, word) = words.filter_map(rank).min()?;
    Some(word.to_owned())
}

/// A slip in the word at `offset` within `phrase`.
fn slip_at(slip: Slip, phrase: Phrase<'_>, offset: usize, suggestion: Option<String>) -> Problem {
    let words = phrase.command().to_vec();
    Question::Slip { slip, words, position: phrase.place().start + offset, suggestion }.into()
}

impl Parser<'_> {
    pub(super) fn why_no_verb(&self, all: Phrase<'_>) -> Problem {
        let word = &all.words()[0];
        if self.vocabulary().knows(word) {
            // POST is a thing, but in POST LETTER it is meant for a verb.
            let is_meant_for_verb = self.preposition(word).is_none() && self.is_noun(all.skip(1));
            return if is_meant_for_verb {
                slip_at(Slip::UnknownVerb, all, 0, None)
            } else {
                Refusal::NoVerb.into()
            };
        }
        let mut suggestion = nearest(word, self.vocabulary().opening_words());
        if suggestion.is_none() {
            suggestion = self.nearest_noun(word, |thing| self.is_in_view(thing));
        }
        slip_at(Slip::UnknownVerb, all, 0, suggestion)
    }

    pub(super) fn why_not_found(&self, phrase: Phrase<'_>) -> Problem {
        if self.scope.is_dark() {
            return Refusal::TooDarkToFind.into();
        }
        let words = phrase.words();
        let Some(last_word) = words.last() else { return Refusal::Muddled.into() };
        let is_unknown = |word: &String| {
            word != COMMA && !self.vocabulary().knows(word) && !self.scope.has_just_read(word)
        };
        if let Some(offset) = words.iter().position(is_unknown) {
            let suggestion = self.nearest_noun(&words[offset], |thing| self.is_in_view(thing));
            let is_last = offset + 1 == words.len();
            let slip = if is_last { Slip::UnknownNoun } else { Slip::UnknownWord };
            return slip_at(slip, phrase, offset, suggestion);
        }
        if words.len() > 1 && words.iter().all(|word| self.is_word_at_hand(word)) {
            return Refusal::Muddled.into();
        }
        if let Some(thing) = self.known_object_called(words) {
            return Refusal::Gone(thing).into();
        }
        let is_anywhere = [Small::Floor, Small::Overhead, Small::Surroundings, Small::Here]
            .into_iter()
            .any(|kind| self.is(last_word, kind));
        // A thing that is elsewhere may have been spoken of, and is not therefore in view.
        let is_in_text = self.scope.has_just_read(last_word) && !self.names_object(words);
        if is_anywhere || is_in_text {
            return Refusal::OnlyScenery.into();
        }
        slip_at(Slip::NotAtHand, phrase, words.len() - 1, None)
    }

    pub(super) fn misspelt_way(&self, phrase: Phrase<'_>) -> Option<Problem> {
        let [word] = phrase.words() else { return None };
        let vocabulary = self.vocabulary();
        let ways = vocabulary.opening_words().filter(|way| vocabulary.motion(way).is_some());
        Some(slip_at(Slip::UnknownWord, phrase, 0, Some(nearest(word, ways)?)))
    }

    pub(super) fn misspelt_topic(&self, phrase: Phrase<'_>) -> Option<Problem> {
        let [word] = phrase.words() else { return None };
        let is_a_word = self.vocabulary().knows(word) || self.scope.has_just_read(word);
        if is_a_word || word.chars().count() < SHORTEST_MISSPELT_TOPIC {
            return None;
        }
        let suggestion = self.nearest_noun(word, |thing| self.scope.has_met(thing))?;
        let starts_alike = suggestion.chars().next() == word.chars().next();
        if starts_alike {
            Some(slip_at(Slip::UnknownWord, phrase, 0, Some(suggestion)))
        } else {
            None
        }
    }

    fn nearest_noun(&self, typed: &str, is_known: impl Fn(ThingId) -> bool) -> Option<String> {
        let mut words = Vec::new();
        for (word, things) in self.vocabulary().things.words() {
            let is_near = spelling::slips_between(typed, word).is_some();
            if is_near && things.iter().any(|&thing| is_known(thing)) {
                words.push(word);
            }
        }
        nearest(typed, words.into_iter())
    }

    fn is_in_view(&self, thing: ThingId) -> bool {
        let is_present = matches!(self.scope.presence(thing), Presence::Carried | Presence::Nearby);
        is_present && self.script.things[thing].kind != Kind::Subject
    }

    /// The one person or portable thing of this name that the player has met.
    fn known_object_called(&self, words: &[String]) -> Option<ThingId> {
        let mut things = self.candidates(words).exact;
        things.retain(|&id| {
            let thing = &self.script.things[id];
            thing.object().is_some()
                && !thing.is(Attribute::Scenery)
                && !thing.is(Attribute::Door)
                && self.scope.has_met(id)
        });
        match things[..] {
            [thing] if self.script.form == Form::Named => Some(thing),
            _ => None,
        }
    }

    fn names_object(&self, words: &[String]) -> bool {
        self.candidates(words).exact.into_iter().any(|thing| self.script.object_of(thing).is_some())
    }
}
