//! Which things a phrase means, and the question to ask when it could mean several.

use super::command::{Noun, Problem, Question, Refusal};
use super::context::{Parser, Presence};
use super::phrase::Phrase;
use crate::adventure::database::Object;
use crate::adventure::story::language::small_words::{OF, PRONOUNS};
use crate::adventure::story::language::{Kind, Preposition, ThingId, Verb};

/// The things that fit a phrase, wherever they are.
#[derive(Default)]
struct Candidates {
    /// Those that have this very phrase.
    exact: Noun,
    /// Those that have each of its words, in any of their phrases.
    loose: Noun,
}

/// How likely a thing is to be the one meant. The likeliest sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    Object,
    /// One that the verb has no use for, such as one to take that is carried already.
    UnsuitedObject,
    Scenery,
    SceneryEverywhere,
    Subject,
}

impl Parser<'_> {
    /// Whether the words could mean any thing of the game, at hand or not.
    pub(super) fn names_something(&self, words: &[String]) -> bool {
        self.candidates(words).is_some()
    }

    fn candidates(&self, words: &[String]) -> Option<Candidates> {
        let vocabulary = self.vocabulary();
        let (first_word, later_words) = words.split_first()?;
        let mut loose: Noun = vocabulary.things_with_word(first_word)?.iter().copied().collect();
        for word in later_words {
            if word != OF {
                let things = vocabulary.things_with_word(word)?;
                loose.retain(|thing| things.contains(thing));
            }
        }
        if loose.is_empty() {
            return None;
        }
        let exact = vocabulary.things_called(&words.join(" ")).to_vec();
        // A preposition counts only in a whole name: IN alone must not mean the "ship in bottle".
        let has_preposition = words.iter().any(|word| Preposition::of(word).is_some());
        if has_preposition && exact.is_empty() {
            return None;
        }
        Some(Candidates { exact, loose })
    }

    fn candidates_or_pronoun(&self, phrase: Phrase<'_>) -> Candidates {
        if phrase.is_one_of(&PRONOUNS) {
            return Candidates {
                exact: Vec::from_iter(self.scope.last_thing()),
                loose: Vec::new(),
            };
        }
        self.candidates(phrase.words()).unwrap_or_default()
    }

    /// Something that is said or asked about. It need not be at hand, or even known.
    pub(super) fn topic(&self, phrase: Phrase<'_>) -> Noun {
        let Candidates { exact, loose } = self.candidates_or_pronoun(phrase);
        if exact.is_empty() { loose } else { exact }
    }

    /// The things at hand that `phrase` may mean after `verb`, the likeliest first.
    pub(super) fn noun_at_hand(&self, verb: Verb, phrase: Phrase<'_>) -> Result<Noun, Problem> {
        let mut things = self.best_fits_at_hand(self.candidates_or_pronoun(phrase));
        things.sort_by_key(|&thing| (self.likelihood(verb, thing), thing));
        things.dedup();
        let Some(&likeliest) = things.first() else {
            return Err(self.why_not_found(phrase).into());
        };
        let rivals = self.objects_as_likely_as(likeliest, &things, verb);
        if rivals.len() > 1 {
            let before = phrase.words_before().to_vec();
            let after = phrase.words_after().to_vec();
            return Err(Question::WhichOne { rivals, before, after }.into());
        }
        Ok(things)
    }

    /// An exact fit beats a loose one, except that a mere subject never hides something physical.
    fn best_fits_at_hand(&self, candidates: Candidates) -> Noun {
        let exact = self.at_hand(candidates.exact);
        let loose = self.at_hand(candidates.loose);
        let would_hide_something = !self.has_physical(&exact) && self.has_physical(&loose);
        if exact.is_empty() || would_hide_something { loose } else { exact }
    }

    pub(super) fn at_hand(&self, things: impl IntoIterator<Item = ThingId>) -> Noun {
        things.into_iter().filter(|&thing| self.scope.presence(thing) != Presence::Absent).collect()
    }

    fn has_physical(&self, things: &[ThingId]) -> bool {
        things.iter().any(|&thing| self.script.things[thing].kind != Kind::Subject)
    }

    fn likelihood(&self, verb: Verb, thing: ThingId) -> Likelihood {
        match self.script.things[thing].kind {
            Kind::Object(_) => {
                let is_carried = self.scope.presence(thing) == Presence::Carried;
                match verb {
                    Verb::Take if is_carried => Likelihood::UnsuitedObject,
                    Verb::Drop | Verb::Give | Verb::Wear if !is_carried => {
                        Likelihood::UnsuitedObject
                    }
                    _ => Likelihood::Object,
                }
            }
            Kind::Scenery(_) => Likelihood::Scenery,
            Kind::SceneryEverywhere => Likelihood::SceneryEverywhere,
            Kind::Subject => Likelihood::Subject,
        }
    }

    /// Only objects are asked about. Between two pieces of scenery the rules decide.
    fn objects_as_likely_as(&self, best: ThingId, things: &[ThingId], verb: Verb) -> Vec<Object> {
        let wanted = self.likelihood(verb, best);
        let equals = things.iter().filter(|&&thing| self.likelihood(verb, thing) == wanted);
        equals.filter_map(|&thing| self.script.object_of(thing)).collect()
    }

    fn why_not_found(&self, phrase: Phrase<'_>) -> Refusal {
        if self.scope.is_dark() {
            return Refusal::TooDarkToFind;
        }
        if phrase.is_one_of(&PRONOUNS) {
            return Refusal::NotAtHand;
        }
        let is_unknown = |word: &&String| *word != OF && !self.vocabulary().knows(word);
        match phrase.words().iter().find(is_unknown) {
            Some(word) => Refusal::UnknownWord(word.clone()),
            None => Refusal::NotAtHand,
        }
    }
}
