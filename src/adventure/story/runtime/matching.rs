//! Which rules' headings fit a command.

use std::collections::BTreeSet;

use crate::adventure::story::language::{
    Choice, CommandPattern, Heading, Occasion, Preposition, Rule, Rulebook, ThingId, Verb,
};
use crate::adventure::story::parser::Action;

/// How a heading's preposition must compare with the player's.
#[derive(Clone, Copy)]
pub enum Prepositions {
    Same,
    /// So that a rule for PUT KEY UNDER MAT answers PUT KEY ON MAT, if no other does.
    Different,
    /// So that a rule for BREAK VASE answers BREAK VASE WITH POKER, if no other does.
    Ignored,
}

/// One way to understand an action. Its nouns are sets, since both they and the headings may be
/// long, and comparing two lists item by item would take their product.
pub struct Reading {
    verbs: Vec<Verb>,
    first: Option<BTreeSet<ThingId>>,
    second: Option<(Preposition, BTreeSet<ThingId>)>,
}

impl Reading {
    /// The first noun may mean any of its things.
    pub fn widest(action: &Action) -> Self {
        let as_set = |noun: &[ThingId]| noun.iter().copied().collect();
        Self {
            verbs: vec![action.verb],
            first: action.first.as_deref().map(as_set),
            second: action.second.as_ref().map(|(preposition, noun)| (*preposition, as_set(noun))),
        }
    }

    /// The first noun means only the likeliest of its things.
    pub fn likeliest(action: &Action) -> Self {
        let mut reading = Self::widest(action);
        if let Some(thing) = action.thing() {
            reading.first = Some(BTreeSet::from([thing]));
        }
        reading
    }

    pub fn or_verb(mut self, verb: Verb) -> Self {
        self.verbs.push(verb);
        self
    }

    /// The `on` rules that fit.
    pub fn rules<'a>(&self, rulebook: &'a Rulebook, prepositions: Prepositions) -> Vec<&'a Rule> {
        self.rules_with(rulebook, |heading| match heading {
            Heading::Command(pattern) => self.fits(pattern, prepositions),
            _ => false,
        })
    }

    /// The `after` rules that fit.
    pub fn rules_after<'a>(&self, rulebook: &'a Rulebook) -> Vec<&'a Rule> {
        self.rules_with(rulebook, |heading| match heading {
            Heading::After(pattern) => {
                self.fits(pattern, Prepositions::Same) || self.fits(pattern, Prepositions::Ignored)
            }
            _ => false,
        })
    }

    fn rules_with<'a>(
        &self,
        rulebook: &'a Rulebook,
        fits: impl Fn(&Heading) -> bool,
    ) -> Vec<&'a Rule> {
        let mut occasions = Vec::from_iter(self.verbs.iter().copied().map(Occasion::CommandWith));
        if let Some(things) = &self.first {
            occasions.extend(things.iter().copied().map(Occasion::CommandOn));
        }
        let mut rules = rulebook.rules_for(&occasions);
        rules.retain(|rule| rule.headings.iter().any(&fits));
        rules
    }

    pub fn fits(&self, pattern: &CommandPattern, prepositions: Prepositions) -> bool {
        self.verbs.iter().any(|verb| pattern.verbs.contains(verb))
            && self.first_fits(pattern)
            && self.second_fits(pattern, prepositions)
    }

    fn first_fits(&self, pattern: &CommandPattern) -> bool {
        match (&pattern.first, &self.first) {
            (Some(wanted), Some(noun)) => allows(wanted, noun),
            (None, None) => true,
            (Some(_), None) | (None, Some(_)) => false,
        }
    }

    fn second_fits(&self, pattern: &CommandPattern, prepositions: Prepositions) -> bool {
        let Some((preposition, noun)) = &self.second else {
            return match prepositions {
                Prepositions::Same => pattern.second.as_ref().is_none_or(|part| part.is_optional),
                // With no preposition, there is none to differ.
                Prepositions::Different | Prepositions::Ignored => false,
            };
        };
        let Some(wanted) = &pattern.second else {
            return matches!(prepositions, Prepositions::Ignored);
        };
        let is_same = wanted.prepositions.contains(preposition);
        let preposition_fits = match prepositions {
            Prepositions::Same => is_same,
            Prepositions::Different => !is_same,
            Prepositions::Ignored => false,
        };
        preposition_fits && allows(&wanted.things, noun)
    }
}

fn allows(wanted: &Choice<ThingId>, noun: &BTreeSet<ThingId>) -> bool {
    match wanted {
        Choice::Any => true,
        Choice::OneOf(things) => !things.is_disjoint(noun),
    }
}
