//! What the parser makes of a line. None of it is worded here: the runtime does that.

use std::ops::Range;
use std::rc::Rc;

use crate::adventure::database::{Motion, Room};
use crate::adventure::story::language::{Matter, Preposition, ThingId, Verb};

/// The things that a phrase may mean, the likeliest first. A topic of unknown words means none.
pub type Meanings = Vec<ThingId>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Go(Motion),
    LookTowards(Motion),
    Act(Action),
    /// An action for each thing that ALL stands for.
    All(Vec<Action>),
    /// An action for each thing that was named, or the reason why there is none.
    List(Vec<Result<Action, Problem>>),
    /// The verb is applied to the player.
    OnOneself(Verb),
    Order {
        person: Meanings,
        /// `None` if it was not understood.
        order: Option<Box<Command>>,
    },
}

/// A verb with up to two things, as in PUT COIN IN SLOT.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    pub verb: Verb,
    pub first: Option<Meanings>,
    pub second: Option<(Preposition, Meanings)>,
    /// All that its topic or its destination may mean, at hand or not, the likeliest first.
    pub matters: Vec<Matter>,
    /// The player's words for the verb. They are empty if only a noun was typed.
    pub typed_verb: String,
    /// The whole command, for a question to build on.
    pub words: Rc<[String]>,
}

impl Action {
    /// One that the player has not typed, with nothing but its verb.
    pub fn of(verb: Verb) -> Self {
        Self {
            verb,
            first: None,
            second: None,
            matters: Vec::new(),
            typed_verb: String::new(),
            words: Rc::default(),
        }
    }

    /// The likeliest meaning of the first noun.
    pub fn thing(&self) -> Option<ThingId> {
        self.first.as_ref()?.first().copied()
    }

    pub fn second_thing(&self) -> Option<ThingId> {
        let (_, meanings) = self.second.as_ref()?;
        meanings.first().copied()
    }

    pub fn preposition(&self) -> Option<Preposition> {
        self.second.as_ref().map(|&(preposition, _)| preposition)
    }

    pub fn places(&self) -> Vec<Room> {
        let room_of = |matter: &Matter| match *matter {
            Matter::Room(room) => Some(room),
            Matter::Thing(_) => None,
        };
        self.matters.iter().filter_map(room_of).collect()
    }

    /// The things among its matters.
    pub fn topics(&self) -> Meanings {
        let thing_of = |matter: &Matter| match *matter {
            Matter::Thing(thing) => Some(thing),
            Matter::Room(_) => None,
        };
        self.matters.iter().filter_map(thing_of).collect()
    }

    pub fn with_verb(&self, verb: Verb) -> Self {
        Self { verb, ..self.clone() }
    }

    /// The same command, made into another verb with just this thing.
    pub fn on(&self, verb: Verb, thing: ThingId) -> Self {
        Self { verb, first: Some(vec![thing]), second: None, ..self.clone() }
    }

    pub fn and(self, preposition: Preposition, thing: ThingId) -> Self {
        Self { second: Some((preposition, vec![thing])), ..self }
    }

    /// FILL POT WITH TEA as POUR TEA IN POT, and the like.
    pub fn turned_round(&self, verb: Verb, preposition: Preposition) -> Option<Self> {
        let (_, second) = self.second.clone()?;
        let first = self.first.clone()?;
        Some(Self { verb, first: Some(second), second: Some((preposition, first)), ..self.clone() })
    }
}

/// Why a line is no command. This costs no turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Refusal(Refusal),
    Question(Question),
}

impl Problem {
    /// Whether a noun failed by being no thing of the game's, and no likely slip either.
    pub fn is_mere_words(&self) -> bool {
        matches!(
            self,
            Self::Refusal(Refusal::OnlyScenery)
                | Self::Question(Question::Slip {
                    slip: Slip::UnknownNoun | Slip::UnknownWord,
                    suggestion: None,
                    ..
                })
        )
    }

    /// Whether a noun failed for any reason but fitting too many things.
    pub fn is_want_of_a_thing(&self) -> bool {
        matches!(
            self,
            Self::Refusal(Refusal::OnlyScenery | Refusal::Gone(_))
                | Self::Question(Question::Slip { .. })
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoWords,
    TooManyWords,
    /// The first word is known, but is no verb.
    NoVerb,
    /// GO, followed by something that is no motion and no place.
    NoSuchWay,
    TooDarkToFind,
    /// The word was in the text, but the game has no such thing.
    OnlyScenery,
    /// The pronoun stands for nothing yet.
    UnclearPronoun(String),
    /// The player knows of the thing, but it is not at hand.
    Gone(ThingId),
    /// Each word is known, but they make no command.
    Muddled,
    /// ALL stands for nothing with this verb.
    NothingFor(Verb),
    OneAtATime,
    NothingToCorrect,
}

/// A command that the next line may complete or correct. `words` is that command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// The answer goes after the words.
    Lacks { lack: Lack, words: Vec<String> },
    /// The words in `place` fit these things equally well.
    WhichOne { rivals: Meanings, words: Vec<String>, place: Range<usize> },
    /// OOPS replaces the word at `position`, and YES accepts the suggestion.
    Slip { slip: Slip, words: Vec<String>, position: usize, suggestion: Option<String> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Way,
    Thing,
    Topic,
    Speech,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    UnknownVerb,
    UnknownWord,
    /// The unknown word ends a noun.
    UnknownNoun,
    NotAtHand,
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
