//! An entry of the travel table, and the condition and destination that are packed into it.

use std::ops::RangeInclusive;

use super::ids::{LAST_ROOM, Message, Object, Room};
use super::motion::Motion;

/// When an exit can be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// So many times in a hundred, where 0 is always, and 100 is always but never for dwarves.
    Chance(u8),
    Carrying(Object),
    CarryingOrAt(Object),
    StateIsNot(Object, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Room(Room),
    /// 301 to 500: the rules decide what happens.
    Special(u16),
    Message(Message),
}

/// One motion of one row of the travel table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exit {
    pub motion: Motion,
    /// [`Self::CONDITION_FACTOR`] times the condition, plus the destination.
    pub value: u32,
    pub line: usize,
}

impl Exit {
    pub const CONDITION_FACTOR: u32 = 1000;
    const LAST_SPECIAL: u16 = 500;
    /// The destinations that are neither rooms nor messages.
    pub const SPECIALS: RangeInclusive<u16> = LAST_ROOM + 1..=Self::LAST_SPECIAL;

    /// Conditions come in hundreds: chances, two kinds of having an object, and then one for each
    /// state that an object must not be in.
    pub fn condition(self) -> Condition {
        const HUNDRED: u32 = 100;
        const LAST_CHANCE: u32 = 100;
        const LAST_CARRYING: u32 = 200;
        const LAST_CARRYING_OR_AT: u32 = 300;
        let number = self.value / Self::CONDITION_FACTOR;
        if number <= LAST_CHANCE {
            Condition::Chance(number as u8)
        } else if number <= LAST_CARRYING {
            Condition::Carrying(Object((number - LAST_CHANCE) as u16))
        } else if number <= LAST_CARRYING_OR_AT {
            Condition::CarryingOrAt(Object((number - LAST_CARRYING) as u16))
        } else {
            let state = (number - LAST_CARRYING_OR_AT) / HUNDRED;
            Condition::StateIsNot(Object((number % HUNDRED) as u16), state as i32)
        }
    }

    pub fn destination(self) -> Destination {
        match (self.value % Self::CONDITION_FACTOR) as u16 {
            room @ ..=LAST_ROOM => Destination::Room(Room(room)),
            special @ ..=Self::LAST_SPECIAL => Destination::Special(special),
            beyond => Destination::Message(Message(beyond - Self::LAST_SPECIAL)),
        }
    }

    pub fn room(self) -> Option<Room> {
        if let Destination::Room(room) = self.destination() { Some(room) } else { None }
    }

    pub fn special(self) -> Option<u16> {
        if let Destination::Special(number) = self.destination() { Some(number) } else { None }
    }

    /// Whether the player can always take it. Chances of 0 and of 100 both mean always.
    pub fn is_certain(self) -> bool {
        matches!(self.condition(), Condition::Chance(0 | 100))
    }
}
