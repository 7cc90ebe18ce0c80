//! Which things a phrase means, and the question to ask when it could mean several.

use std::collections::HashSet;

use super::command::{Meanings, Problem, Question, Refusal};
use super::context::{Parser, Presence};
use super::phrase::Phrase;
use crate::adventure::database::Room;
use crate::adventure::story::language::{Attribute, Form, Kind, Pronoun, Small, ThingId, Verb};

/// No typed word holds this, so it can mark a word that stands for one thing alone.
const PIN: char = '#';

/// The word for the thing with this name, once a question has settled on it.
pub fn pinned(name: &str) -> String {
    format!("{PIN}{name}")
}

/// The things that fit a phrase, wherever they are.
#[derive(Default)]
pub(super) struct Candidates {
    /// Those that have this very phrase.
    pub exact: Meanings,
    /// Those that have each of its words, in any of their phrases.
    pub loose: Meanings,
}

/// How likely a thing is to be the one meant. The likeliest sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    Object,
    /// One that the verb has no use for, such as one to take that is carried already.
    UnsuitedObject,
    Scenery,
    Hidden,
    SceneryEverywhere,
    Subject,
    /// An order to a person may name a thing that is not at hand.
    Elsewhere,
}

impl Parser<'_> {
    pub(super) fn candidates(&self, words: &[String]) -> Candidates {
        if let [word] = words
            && let Some(name) = word.strip_prefix(PIN)
        {
            let things = Vec::from_iter(self.script.things.find(name));
            return Candidates { exact: things.clone(), loose: things };
        }
        let names = &self.vocabulary().things;
        let exact = names.called(&words.join(" "));
        // These count only in a whole name: IN alone must not mean the "ship in bottle".
        let joins = |word: &String| self.preposition(word).is_some() || self.is(word, Small::And);
        let has_joint = words.iter().any(|word| joins(word) && !self.is(word, Small::Of));
        let starts_with_of = words.first().is_some_and(|word| self.is(word, Small::Of));
        if exact.is_empty() && (has_joint || starts_with_of) {
            return Candidates::default();
        }
        let loose = names.with_words(words.iter().filter(|word| !self.is(word, Small::Of)));
        Candidates { exact, loose }
    }

    /// Whether the words could mean any thing of the game, at hand or not.
    pub(super) fn names_something(&self, words: &[String]) -> bool {
        !self.candidates(words).loose.is_empty()
    }

    /// Whether the words are a name or a pronoun.
    pub(super) fn is_single_noun(&self, words: &[String]) -> bool {
        self.pronoun(words).is_some()
            || self.is_only(words, Small::Me)
            || self.names_something(words)
    }

    pub(super) fn pronoun(&self, words: &[String]) -> Option<Pronoun> {
        let kinds = [
            (Small::It, Pronoun::It),
            (Small::Them, Pronoun::Them),
            (Small::Him, Pronoun::Him),
            (Small::Her, Pronoun::Her),
        ];
        let (_, pronoun) = kinds.into_iter().find(|&(kind, _)| self.is_only(words, kind))?;
        Some(pronoun)
    }

    /// The rooms that the words could mean, those with this very name first.
    pub(super) fn places_named(&self, words: &[String]) -> Vec<Room> {
        let places = &self.vocabulary().places;
        let exact = places.called(&words.join(" "));
        let is_joint = |word: &String| self.preposition(word).is_some() || self.is(word, Small::Of);
        if words.iter().all(is_joint) {
            return exact;
        }
        let mut loose = places.with_words(words.iter().filter(|word| !self.is(word, Small::Of)));
        loose.retain(|room| !exact.contains(room));
        [exact, loose].concat()
    }

    pub(super) fn at_hand(&self, things: impl IntoIterator<Item = ThingId>) -> Meanings {
        things.into_iter().filter(|&thing| self.scope.presence(thing) != Presence::Absent).collect()
    }

    fn is_physical(&self, thing: ThingId) -> bool {
        self.script.things[thing].kind != Kind::Subject
    }

    /// All at hand that the words fit, but for subjects.
    pub(super) fn physical_things_named(&self, words: &[String]) -> Meanings {
        let mut things = self.at_hand(self.candidates(words).loose);
        things.retain(|&thing| self.is_physical(thing));
        things
    }

    pub(super) fn names_subject(&self, words: &[String]) -> bool {
        self.candidates(words).exact.into_iter().any(|thing| !self.is_physical(thing))
    }

    pub(super) fn is_word_at_hand(&self, word: &str) -> bool {
        !self.physical_things_named(&[word.to_owned()]).is_empty()
    }

    /// Whether the words name something at hand that is no person.
    pub(super) fn names_object_at_hand_with(&self, words: &[String]) -> bool {
        let things = self.physical_things_named(words);
        things.into_iter().any(|thing| !self.is_person(thing))
    }

    pub(super) fn names_person_at_hand(&self, words: &[String]) -> bool {
        let things = self.physical_things_named(words);
        things.into_iter().any(|thing| self.is_person(thing))
    }

    /// The things at hand that `phrase` may mean after `verb`, the likeliest first.
    pub(super) fn noun_at_hand(&self, verb: Verb, phrase: Phrase<'_>) -> Result<Meanings, Problem> {
        if let Some(pronoun) = self.pronoun(phrase.words()) {
            return self.antecedent_at_hand(pronoun, &phrase.words()[0]);
        }
        let mut things = self.best_fits(self.candidates(phrase.words()));
        if self.names_something_elsewhere(phrase.words()) {
            things.retain(|&thing| self.is_noun_of(thing, phrase.words()));
        }
        if things.is_empty() && !self.names_something(phrase.words()) {
            things = self.fits_of_main_words(phrase);
        }
        things.sort_by_cached_key(|&thing| (self.likelihood(verb, thing), thing));
        if things.is_empty() {
            return Err(self.why_not_found(phrase));
        }
        let rivals = self.rivals(&things, verb);
        if rivals.len() > 1 && !self.is_in_order {
            let words = phrase.command().to_vec();
            return Err(Question::WhichOne { rivals, words, place: phrase.place() }.into());
        }
        Ok(things)
    }

    /// Whether the words are the very name of a thing that the player has met, and of none at hand.
    /// BELL then means the bell, and not the bell clapper that is here.
    fn names_something_elsewhere(&self, words: &[String]) -> bool {
        let exact = self.candidates(words).exact;
        self.script.form == Form::Named
            && !self.is_in_order
            && exact.iter().any(|&thing| self.scope.has_met(thing))
            && self.at_hand(exact).is_empty()
    }

    /// Whether the last word ends the thing's title or one of its names, as LAMP ends "storm lamp".
    fn is_noun_of(&self, thing: ThingId, words: &[String]) -> bool {
        let Some(last) = words.last() else { return false };
        let title = self.vocabulary().without_articles(&self.script.things[thing].noun.title);
        title.last() == Some(last) || self.vocabulary().things.has_as_noun(thing, last)
    }

    fn antecedent_at_hand(&self, pronoun: Pronoun, word: &str) -> Result<Meanings, Problem> {
        let things = self.scope.antecedents(pronoun);
        let Some(&first) = things.first() else {
            return Err(Refusal::UnclearPronoun(word.to_owned()).into());
        };
        let at_hand = if self.is_in_order { things } else { self.at_hand(things) };
        match at_hand[..] {
            [] if self.scope.is_dark() => Err(Refusal::TooDarkToFind.into()),
            [] => Err(Refusal::Gone(first).into()),
            _ => Ok(at_hand),
        }
    }

    /// An exact fit beats a loose one, except that a mere subject never hides something physical.
    fn best_fits(&self, candidates: Candidates) -> Meanings {
        if self.is_in_order {
            return candidates.loose;
        }
        let exact = self.at_hand(candidates.exact);
        let loose = self.at_hand(candidates.loose);
        let has_physical = |things: &[ThingId]| things.iter().any(|&thing| self.is_physical(thing));
        let would_hide_something = !has_physical(&exact) && has_physical(&loose);
        if exact.is_empty() || would_hide_something { loose } else { exact }
    }

    /// Players copy words from the text that the author never listed, as in RUSTY OLD KEY or PIECE
    /// OF CHEESE. This passes over such words, and looks for the thing in the others.
    fn fits_of_main_words(&self, phrase: Phrase<'_>) -> Meanings {
        if let Some((part, whole)) = phrase.split_at_first(|word| self.is(word, Small::Of)) {
            let parts = self.fits_of_main_words(part);
            return if parts.is_empty() { self.fits_of_main_words(whole) } else { parts };
        }
        let words = phrase.words();
        let may_be_passed_over = |word: &String| {
            self.scope.has_just_read(word) || word.ends_with("'s") || self.is(word, Small::Her)
        };
        for end in (1..=words.len()).rev() {
            for start in 0..end {
                let mut others = words[..start].iter().chain(&words[end..]);
                if !others.all(may_be_passed_over) {
                    continue;
                }
                let mut things = self.best_fits(self.candidates(&words[start..end]));
                things.retain(|&thing| self.is_physical(thing));
                if !things.is_empty() {
                    return things;
                }
            }
        }
        Vec::new()
    }

    fn likelihood(&self, verb: Verb, id: ThingId) -> Likelihood {
        let thing = &self.script.things[id];
        match (self.scope.presence(id), &thing.kind) {
            (Presence::Absent, _) => Likelihood::Elsewhere,
            (Presence::Hidden, _) => Likelihood::Hidden,
            (_, Kind::Object(_)) if !self.scope.suits(verb, id) => Likelihood::UnsuitedObject,
            // To OPEN, a cupboard is as likely as a box. To EXAMINE, it is only scenery.
            (_, Kind::Object(_)) if thing.is(Attribute::Scenery) && verb == Verb::Examine => {
                Likelihood::Scenery
            }
            (_, Kind::Object(_)) => Likelihood::Object,
            (_, Kind::Scenery(_)) => Likelihood::Scenery,
            (_, Kind::SceneryEverywhere) => Likelihood::SceneryEverywhere,
            (_, Kind::Subject) => Likelihood::Subject,
        }
    }

    /// Those of `things`, which are sorted, that are as likely as the first and can be told from
    /// it. Section 20's scenery has no titles to ask by, so there the rules decide.
    fn rivals(&self, things: &[ThingId], verb: Verb) -> Meanings {
        let best = self.likelihood(verb, things[0]);
        let is_asked_about = match best {
            Likelihood::Object | Likelihood::UnsuitedObject => true,
            Likelihood::Scenery => self.script.form == Form::Named,
            _ => false,
        };
        if !is_asked_about {
            return Vec::new();
        }
        let mut titles = HashSet::new();
        let mut rivals = things.to_vec();
        rivals.retain(|&thing| {
            self.likelihood(verb, thing) == best
                && titles.insert(&self.script.things[thing].noun.title)
        });
        rivals
    }
}
