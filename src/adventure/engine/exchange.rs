//! A game's state as a list of numbers, for saves and for undo.

use crate::adventure::database::{Fixing, LAST_OBJECT, LAST_ROOM, Message, Object, Room, Verb};

/// No counter gets near this in play, and none overflows from it.
const LARGEST: i32 = 10_000_000;

pub enum Exchange<'a> {
    Export(&'a mut Vec<i32>),
    /// What is left to read, or `None` once a value was missing or impossible.
    Import(Option<&'a [i32]>),
}

impl Exchange<'_> {
    pub fn field<T: Field>(&mut self, field: &mut T) {
        match self {
            Self::Export(values) => values.push(field.to_number()),
            Self::Import(rest) => {
                let read = rest
                    .and_then(<[i32]>::split_first)
                    .and_then(|(&first, rest)| Some((T::from_number(first)?, rest)));
                *rest = read.map(|(value, rest)| {
                    *field = value;
                    rest
                });
            }
        }
    }

    pub fn fields<'f, T: Field + 'f>(&mut self, fields: impl IntoIterator<Item = &'f mut T>) {
        fields.into_iter().for_each(|field| self.field(field));
    }
}

/// A value that is stored as one number.
pub trait Field: Sized {
    fn to_number(&self) -> i32;

    fn from_number(number: i32) -> Option<Self>;
}

impl Field for i32 {
    fn to_number(&self) -> i32 {
        (*self).clamp(-LARGEST, LARGEST)
    }

    fn from_number(number: i32) -> Option<Self> {
        (-LARGEST..=LARGEST).contains(&number).then_some(number)
    }
}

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
        (*self).into()
    }

    fn from_number(number: i32) -> Option<Self> {
        (0..=1).contains(&number).then_some(number == 1)
    }
}

macro_rules! numbered_fields {
    ($($name:ident up to $last:expr),*) => {$(
        impl Field for $name {
            fn to_number(&self) -> i32 {
                self.0.into()
            }

            fn from_number(number: i32) -> Option<Self> {
                number.try_into().ok().filter(|number| (0..=$last).contains(number)).map(Self)
            }
        }
    )*};
}

numbered_fields!(Room up to LAST_ROOM, Object up to LAST_OBJECT, Verb up to 999, Message up to 9999);

impl<T: Field> Field for Option<T> {
    fn to_number(&self) -> i32 {
        self.as_ref().map_or(i32::MIN, T::to_number)
    }

    fn from_number(number: i32) -> Option<Self> {
        if number == i32::MIN { Some(None) } else { T::from_number(number).map(Some) }
    }
}

impl Field for Fixing {
    fn to_number(&self) -> i32 {
        match self {
            Self::Free => 0,
            Self::Immovable => -1,
            Self::Also(room) => room.to_number(),
        }
    }

    fn from_number(number: i32) -> Option<Self> {
        match number {
            0 => Some(Self::Free),
            -1 => Some(Self::Immovable),
            room => Room::from_number(room).map(Self::Also),
        }
    }
}
