//! A compiled rule: the headings that set it off, its conditions and its steps.

use std::collections::BTreeSet;
use std::rc::Rc;

use retrace_hal::speaker::Tune;

use super::named::Id;
use super::thing::ThingId;
use super::vocabulary::{Preposition, Verb};
use crate::adventure::database::{Message, Motion, Object, Room};

/// A whole number that rules set and test. Its value belongs to the game in progress.
pub struct Flag;

/// A countdown in turns. Its value belongs to the game in progress.
pub struct Timer;

/// Something that scores, once.
pub struct Award {
    pub points: i32,
}

#[derive(Default)]
pub struct Rule {
    pub headings: Vec<Heading>,
    /// The lists of steps that `else` separates.
    pub branches: Vec<Vec<Step>>,
}

pub enum Heading {
    Command(CommandPattern),
    /// After the built-in TAKE or DROP has succeeded.
    After(CommandPattern),
    Go(Choice<Motion>),
    Start,
    Entering(Choice<Room>),
    Describing(Choice<Room>),
    Timer(Id<Timer>),
    /// The travel table leads to this special destination.
    Special(u16),
    EveryTurn,
}

/// `any`, or alternatives such as `door/gate`.
pub enum Choice<T> {
    Any,
    OneOf(BTreeSet<T>),
}

/// The commands that a heading such as `on unlock/open door [with key]` stands for.
pub struct CommandPattern {
    pub verbs: Vec<Verb>,
    /// `None` if the verb stands alone.
    pub first: Option<Choice<ThingId>>,
    pub second: Option<SecondPattern>,
}

/// The part of a heading such as `with key`.
pub struct SecondPattern {
    pub prepositions: Vec<Preposition>,
    pub things: Choice<ThingId>,
    /// It stands in brackets, so the player may leave it out.
    pub is_optional: bool,
}

pub enum Step {
    If(Condition),
    Say(Rc<str>),
    SayMessage(Message),
    Set { flag: Id<Flag>, value: i32 },
    Add { flag: Id<Flag>, amount: i32 },
    Make { object: Object, state: i32 },
    Put { object: Object, room: Room },
    PutHere(Object),
    Give(Object),
    Wander { thing: ThingId, object: Object, rooms: Vec<Room> },
    Go(Room),
    Look,
    Award(Id<Award>),
    Start { timer: Id<Timer>, turns: i32 },
    Stop(Id<Timer>),
    Play(Id<Tune>),
    End { text: Rc<str>, ending: Ending },
    Extern { topic: u8, function: u8 },
    Instead(Rc<str>),
    Continue,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Death,
    Victory,
}

/// Terms joined by `and` and `or`. It holds if every term of any one alternative does.
pub struct Condition {
    pub alternatives: Vec<Vec<Term>>,
}

impl Condition {
    pub fn term_count(&self) -> usize {
        self.alternatives.iter().map(Vec::len).sum()
    }
}

pub struct Term {
    pub test: Test,
    pub is_negated: bool,
}

pub enum Test {
    At(BTreeSet<Room>),
    Visited(Room),
    Carrying(Object),
    Here(Object),
    In(Object, Room),
    InState(Object, i32),
    NotInState(Object, i32),
    Flag(Id<Flag>, Comparison, i32),
    Awarded(Id<Award>),
    Running(Id<Timer>),
    Dark,
    Chance {
        percent: u8,
    },
    /// The latest call to the hint book failed.
    Failed,
}

#[derive(Clone, Copy)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Comparison {
    pub fn holds(self, left: i32, right: i32) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }
}

/// A `hint` line: HINT offers the book's topic once `from` has held, while `until` does not.
pub struct Topic {
    pub number: u8,
    pub from: Condition,
    pub until: Condition,
}
