//! What rules and texts can ask about a game in progress.

use std::collections::BTreeSet;

use super::named::Id;
use crate::adventure::database::{Object, Room};

/// A whole number that rules set and test. Its value belongs to the game in progress.
pub struct Flag;

/// A countdown in turns. Its value belongs to the game in progress.
pub struct Timer;

/// Something that scores, once.
pub struct Award {
    pub points: i32,
}

/// Terms joined by `and` and `or`. It holds if every term of any one alternative does.
pub struct Condition {
    pub alternatives: Vec<Vec<Term>>,
}

impl Condition {
    pub fn term_count(&self) -> usize {
        let mut count = 0;
        for term in self.alternatives.iter().flatten() {
            count += match &term.test {
                Test::Bracketed(inner) => inner.term_count(),
                _ => 1,
            };
        }
        count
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
    /// Directly in a container or on a supporter.
    Within {
        object: Object,
        holder: Object,
    },
    Wearing(Object),
    InState(Object, i32),
    NotInState(Object, i32),
    Compare(Quantity, Comparison, Quantity),
    Bracketed(Condition),
    Awarded(Id<Award>),
    Running(Id<Timer>),
    Dark,
    Chance {
        percent: u8,
    },
    /// The latest call to the hint book failed.
    Failed,
}

/// A whole number that a rule or a text can read.
#[derive(Clone, Copy)]
pub enum Quantity {
    Number(i32),
    Flag(Id<Flag>),
    Score,
    Turns,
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
