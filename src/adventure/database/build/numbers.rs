//! The range of each kind of number in a database.
//!
//! Most follow from how a database packs two numbers into one: a word's is 1000 times its class
//! plus its index, and an exit's is 1000 times its condition plus its destination. A room has 32
//! flags, and each hint takes one. The other limits are arbitrary.

use crate::adventure::database::ids::{
    LAST_MESSAGE, LAST_OBJECT, LAST_ROOM, LAST_VERB, Message, Object, Room,
};

/// Why a line cannot be used.
pub type Cause = String;

pub struct Range {
    /// What a message calls such a number.
    name: &'static str,
    least: i32,
    most: i32,
}

const ROOM: Range = Range::new("a room's number", 1, LAST_ROOM as i32);
const ROOM_OR_NOWHERE: Range = Range { least: 0, ..ROOM };
const OBJECT: Range = Range::new("an object's number", 1, LAST_OBJECT as i32);
const MESSAGE: Range = Range::new("a message's number", 0, LAST_MESSAGE as i32);
pub const MOTION: Range = Range::new("a motion's number", 1, 999);
pub const VERB: Range = Range::new("a verb's number", 0, LAST_VERB as i32);
pub const WORD: Range = Range::new("a word's number", 0, 3999);
pub const FLAG: Range = Range::new("a flag's number", 0, 31);
pub const HINT: Range = Range::new("a hint's number", 1, 31);
pub const HINT_TURNS: Range = Range::new("a hint's turns", 0, 999_999);
pub const HINT_COST: Range = Range::new("a hint's cost", 0, 9999);
pub const DESTINATION: Range = Range::new("a destination", 0, 999);
pub const TRAVEL_VALUE: Range = Range::new("a destination with its condition", 0, 9_999_999);
pub const RANK_SCORE: Range = Range::new("a rank's score", -99_999, 999_999);
pub const RANK_COUNT: Range = Range::new("the count of ranks", 1, 1000);
pub const STATE_COUNT: Range = Range::new("the count of an object's states", 1, 1000);

impl Range {
    const fn new(name: &'static str, least: i32, most: i32) -> Self {
        Self { name, least, most }
    }

    /// `number` as the type that the model keeps it in, if it is within the range.
    pub fn check<T: TryFrom<i32>>(&self, number: i32) -> Result<T, Cause> {
        let Self { name, least, most } = *self;
        match T::try_from(number) {
            Ok(converted) if (least..=most).contains(&number) => Ok(converted),
            _ => Err(format!("{name} runs from {least} to {most}, so {number} cannot be one")),
        }
    }
}

pub fn room(number: i32) -> Result<Room, Cause> {
    ROOM.check(number).map(Room)
}

pub fn room_or_nowhere(number: i32) -> Result<Room, Cause> {
    ROOM_OR_NOWHERE.check(number).map(Room)
}

pub fn object(number: i32) -> Result<Object, Cause> {
    OBJECT.check(number).map(Object)
}

pub fn message(number: i32) -> Result<Message, Cause> {
    MESSAGE.check(number).map(Message)
}
