//! A game's rules, filed by what sets them off, so that finding some never means reading all.

use std::collections::HashMap;

use super::condition::Timer;
use super::named::Id;
use super::rule::{Choice, Heading, Rule};
use super::thing_id::ThingId;
use super::vocabulary::Verb;
use crate::adventure::database::{Motion, Room};

/// What a rule is filed under.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Occasion {
    Start,
    EveryTurn,
    Timer(Id<Timer>),
    Special(u16),
    Going(Motion),
    GoingAnyWay,
    Entering(Room),
    EnteringAnyRoom,
    Describing(Room),
    DescribingAnyRoom,
    /// A command whose first thing is this. The rest of the heading may still not fit.
    CommandOn(ThingId),
    /// A command with this verb, for headings that name no first thing. The rest may still not fit.
    CommandWith(Verb),
    /// An order to this person. The rest of the heading may still not fit.
    Order(ThingId),
}

#[derive(Default)]
pub struct Rulebook {
    rules: Vec<Rule>,
    /// Positions in `rules`.
    filed: HashMap<Occasion, Vec<usize>>,
}

impl Rulebook {
    pub(super) fn new(rules: Vec<Rule>) -> Self {
        let mut filed: HashMap<Occasion, Vec<usize>> = HashMap::new();
        for (position, rule) in rules.iter().enumerate() {
            for occasion in rule.headings.iter().flat_map(occasions_of) {
                filed.entry(occasion).or_default().push(position);
            }
        }
        Self { rules, filed }
    }

    pub fn all(&self) -> &[Rule] {
        &self.rules
    }

    /// The rules for any of these occasions, each once, in the order in which they were written.
    pub fn rules_for(&self, occasions: &[Occasion]) -> Vec<&Rule> {
        let mut positions: Vec<usize> = Vec::new();
        for occasion in occasions {
            positions.extend(self.filed.get(occasion).into_iter().flatten());
        }
        positions.sort_unstable();
        positions.dedup();
        positions.into_iter().map(|position| &self.rules[position]).collect()
    }
}

fn occasions_of(heading: &Heading) -> Vec<Occasion> {
    match heading {
        Heading::Start => vec![Occasion::Start],
        Heading::EveryTurn => vec![Occasion::EveryTurn],
        Heading::Timer(timer) => vec![Occasion::Timer(*timer)],
        Heading::Order { person, .. } => vec![Occasion::Order(*person)],
        Heading::Special(number) => vec![Occasion::Special(*number)],
        Heading::Go(Choice::Any) => vec![Occasion::GoingAnyWay],
        Heading::Go(Choice::OneOf(motions)) => one_each(motions, Occasion::Going),
        Heading::Entering(Choice::Any) => vec![Occasion::EnteringAnyRoom],
        Heading::Entering(Choice::OneOf(rooms)) => one_each(rooms, Occasion::Entering),
        Heading::Describing(Choice::Any) => vec![Occasion::DescribingAnyRoom],
        Heading::Describing(Choice::OneOf(rooms)) => one_each(rooms, Occasion::Describing),
        // Filing under each pair of a verb and a thing would square the size of a long heading.
        Heading::Command(pattern) | Heading::After(pattern) => match &pattern.first {
            Some(Choice::OneOf(things)) => one_each(things, Occasion::CommandOn),
            Some(Choice::Any) | None => one_each(&pattern.verbs, Occasion::CommandWith),
        },
    }
}

fn one_each<'a, T: Copy + 'a>(
    items: impl IntoIterator<Item = &'a T>,
    occasion: fn(T) -> Occasion,
) -> Vec<Occasion> {
    items.into_iter().copied().map(occasion).collect()
}
