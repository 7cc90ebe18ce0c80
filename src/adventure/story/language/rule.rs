//! A compiled rule: the headings that set it off, its conditions and its steps.
//!
//! A thing is anything that the player can name. An object is a thing that has a place and a state.

use std::collections::BTreeSet;
use std::rc::Rc;

use retrace_hal::speaker::Tune;

use super::condition::{Award, Condition, Flag, Quantity, Timer};
use super::named::Id;
use super::text::Text;
use super::thing_id::ThingId;
use super::vocabulary::{Preposition, Verb};
use crate::adventure::database::{Message, Motion, Object, Room};

#[derive(Default)]
pub struct Rule {
    /// Where it stands and how it is headed, such as `line 12: on take lamp`, for tracing.
    pub label: String,
    pub headings: Vec<Heading>,
    /// The lists of steps that `else` separates.
    pub branches: Vec<Vec<Step>>,
}

impl Rule {
    /// Those of all its branches.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.branches.iter().flatten()
    }
}

pub enum Heading {
    Command(CommandPattern),
    /// After the built-in action has succeeded.
    After(CommandPattern),
    /// The player tells a person to do something.
    Order {
        person: ThingId,
        order: OrderPattern,
    },
    Go(Choice<Motion>),
    Start,
    Entering(Choice<Room>),
    Describing(Choice<Room>),
    Timer(Id<Timer>),
    /// The travel table leads to this special destination.
    Special(u16),
    EveryTurn,
}

pub enum OrderPattern {
    Any,
    Command(CommandPattern),
    Go(Choice<Motion>),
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
    Say(Text),
    SayMessage(Message),
    Set {
        flag: Id<Flag>,
        value: Quantity,
    },
    Add {
        flag: Id<Flag>,
        amount: Quantity,
    },
    /// Puts the object in a state.
    Make {
        object: Object,
        state: i32,
    },
    Put {
        object: Object,
        room: Room,
    },
    PutHere(Object),
    PutWithin {
        object: Object,
        holder: Object,
    },
    Give(Object),
    Wear(Object),
    /// Moves what it holds to the player, if it is carried, and otherwise to its room.
    Empty(Object),
    Wander {
        thing: ThingId,
        object: Object,
        rooms: Vec<Room>,
    },
    Go(Room),
    Look,
    Award(Id<Award>),
    Start {
        timer: Id<Timer>,
        turns: i32,
    },
    Stop(Id<Timer>),
    Play(Id<Tune>),
    /// Shows the scene of this name until the next command.
    Show(Rc<str>),
    End {
        text: Text,
        ending: Ending,
    },
    /// Calls one of the hint book's functions, 50 to 53, on one of its topics.
    Extern {
        topic: u8,
        function: u8,
    },
    /// Does this command in place of the player's.
    Instead(Rc<str>),
    Continue,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Death,
    Victory,
}

/// A `hint` line: HINT offers the book's topic once `from` has held, while `until` does not.
pub struct Topic {
    pub number: u8,
    pub from: Condition,
    pub until: Condition,
    /// The things after whose names HINT offers it.
    pub about: Vec<ThingId>,
}
