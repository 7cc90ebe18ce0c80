//! State as a flat list of numbers, for undo and for the classic games' saves.
//!
//! A type lists its fields once, in [`Exchangeable::exchange`]. That one list serves for writing
//! and for reading, so the two cannot come to disagree.

use std::ops::RangeInclusive;

use crate::adventure::database::{
    Fixing, LAST_MESSAGE, LAST_OBJECT, LAST_ROOM, LAST_VERB, Message, Object, Room, Verb,
};

/// No counter gets near this in play, and none overflows from it.
const LARGEST_COUNT: i32 = 10_000_000;

// These stand for what has no number of its own. Saves hold them, so they never change.
const ABSENT: i32 = i32::MIN;
const FREE: i32 = 0;
const IMMOVABLE: i32 = -1;

/// State that can be written as numbers and read back.
pub trait Exchangeable {
    /// Passes every field through `exchange`, always in the same order.
    fn exchange(&mut self, exchange: &mut Exchange<'_>);

    fn to_numbers(&mut self) -> Vec<i32> {
        let mut numbers = Vec::new();
        self.exchange(&mut Exchange::Writing(&mut numbers));
        numbers
    }

    /// Returns false, and changes nothing, unless there is exactly one possible number for each
    /// field.
    fn take_numbers(&mut self, numbers: &[i32]) -> bool {
        let before = self.to_numbers();
        let mut reading = Exchange::Reading(numbers);
        self.exchange(&mut reading);
        let is_whole = matches!(reading, Exchange::Reading([]));
        if !is_whole {
            self.exchange(&mut Exchange::Reading(&before));
        }
        is_whole
    }
}

/// One pass over a type's fields.
pub enum Exchange<'a> {
    /// Each field is added to this list.
    Writing(&'a mut Vec<i32>),
    /// Each field is set from the first of these numbers, which are those not yet read.
    Reading(&'a [i32]),
    /// A number was missing or impossible, so the remaining fields are left alone.
    Failed,
}

impl Exchange<'_> {
    pub fn field<T: Field>(&mut self, field: &mut T) {
        match self {
            Self::Writing(numbers) => numbers.push(field.to_number()),
            Self::Reading([number, rest @ ..]) => match T::from_number(*number) {
                Some(value) => {
                    *field = value;
                    *self = Self::Reading(rest);
                }
                None => *self = Self::Failed,
            },
            Self::Reading([]) | Self::Failed => *self = Self::Failed,
        }
    }

    pub fn fields<'f, T: Field + 'f>(&mut self, fields: impl IntoIterator<Item = &'f mut T>) {
        for field in fields {
            self.field(field);
        }
    }
}

/// A value that is written as one number.
pub trait Field: Sized {
    fn to_number(&self) -> i32;

    /// `None` for a number that no value is written as.
    fn from_number(number: i32) -> Option<Self>;
}

/// `number` as a narrower type, if it lies in `range`.
fn within<T: TryFrom<i32> + PartialOrd>(number: i32, range: RangeInclusive<T>) -> Option<T> {
    let narrowed = T::try_from(number).ok()?;
    if range.contains(&narrowed) { Some(narrowed) } else { None }
}

/// A counter, or an object's state.
impl Field for i32 {
    fn to_number(&self) -> i32 {
        (*self).clamp(-LARGEST_COUNT, LARGEST_COUNT)
    }

    fn from_number(number: i32) -> Option<Self> {
        within(number, -LARGEST_COUNT..=LARGEST_COUNT)
    }
}

/// Thirty-two bits, such as a generator's state. Every pattern is possible.
impl Field for u32 {
    fn to_number(&self) -> i32 {
        self.cast_signed()
    }

    fn from_number(number: i32) -> Option<Self> {
        Some(number.cast_unsigned())
    }
}

impl Field for bool {
    fn to_number(&self) -> i32 {
        i32::from(*self)
    }

    fn from_number(number: i32) -> Option<Self> {
        match number {
            0 => Some(false),
            1 => Some(true),
            _ => None,
        }
    }
}

/// Implements [`Field`] for a newtype that holds a number from 0 to `$last`.
macro_rules! numbered_field {
    ($newtype:ident, $last:expr) => {
        impl Field for $newtype {
            fn to_number(&self) -> i32 {
                i32::from(self.0)
            }

            fn from_number(number: i32) -> Option<Self> {
                within(number, 0..=$last).map(Self)
            }
        }
    };
}

numbered_field!(Room, LAST_ROOM);
numbered_field!(Object, LAST_OBJECT);
numbered_field!(Verb, LAST_VERB);
numbered_field!(Message, LAST_MESSAGE);

impl<T: Field> Field for Option<T> {
    fn to_number(&self) -> i32 {
        match self {
            Some(value) => value.to_number(),
            None => ABSENT,
        }
    }

    fn from_number(number: i32) -> Option<Self> {
        if number == ABSENT {
            return Some(None);
        }
        let value = T::from_number(number)?;
        Some(Some(value))
    }
}

impl Field for Fixing {
    fn to_number(&self) -> i32 {
        match self {
            Self::Free => FREE,
            Self::Immovable => IMMOVABLE,
            Self::Also(room) => room.to_number(),
        }
    }

    fn from_number(number: i32) -> Option<Self> {
        match number {
            FREE => Some(Self::Free),
            IMMOVABLE => Some(Self::Immovable),
            room => Room::from_number(room).map(Self::Also),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Sample {
        is_lit: bool,
        room: Option<Room>,
    }

    impl Exchangeable for Sample {
        fn exchange(&mut self, exchange: &mut Exchange<'_>) {
            exchange.field(&mut self.is_lit);
            exchange.field(&mut self.room);
        }
    }

    const START: Sample = Sample { is_lit: false, room: None };

    #[test]
    fn what_was_written_is_read_back() {
        let mut written = Sample { is_lit: true, room: Some(Room(7)) };
        let mut read = START;
        assert!(read.take_numbers(&written.to_numbers()), "the numbers were refused");
        assert_eq!(read, written);
    }

    #[test]
    fn too_few_too_many_or_impossible_numbers_change_nothing() {
        let no_such_room = i32::from(LAST_ROOM) + 1;
        // In turn: too few, too many, a room that cannot exist, and 2 for a `bool`.
        for numbers in [&[1][..], &[1, 7, 0], &[1, no_such_room], &[2, 7]] {
            let mut sample = START;
            assert!(!sample.take_numbers(numbers), "{numbers:?} were taken");
            assert_eq!(sample, START, "after {numbers:?}");
        }
    }
}
