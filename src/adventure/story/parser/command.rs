//! What the parser makes of a line. None of it is worded here: the runtime does that.

use crate::adventure::database::{Motion, Object};
use crate::adventure::story::language::{Preposition, ThingId, Verb};

/// The things that a phrase may mean, the likeliest first. A topic of unknown words means none.
pub type Noun = Vec<ThingId>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Go(Motion),
    Act(Action),
    TakeAll,
    DropAll,
}

/// A verb with up to two things, as in PUT COIN IN SLOT.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    pub verb: Verb,
    pub first: Option<Noun>,
    pub second: Option<(Preposition, Noun)>,
}

impl Action {
    /// The likeliest meaning of the first noun.
    pub fn thing(&self) -> Option<ThingId> {
        self.first.as_ref()?.first().copied()
    }
}

/// Why a line is no command. This costs no turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Refusal(Refusal),
    Question(Question),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoWords,
    /// The first word is known, but is no verb.
    NoVerb,
    /// GO, followed by something that is no motion.
    NoSuchWay,
    UnknownWord(String),
    NotAtHand,
    TooDarkToFind,
}

/// A command that lacks something, which the next line may supply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    WhichWay,
    /// The verb needs a thing, and has none.
    WhatThing(Verb),
    /// A noun fits these objects equally well. The answer goes between the words round that noun.
    WhichOne {
        rivals: Vec<Object>,
        before: Vec<String>,
        after: Vec<String>,
    },
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Refusal(refusal)
    }
}

impl From<Question> for Problem {
    fn from(question: Question) -> Self {
        Self::Question(question)
    }
}
