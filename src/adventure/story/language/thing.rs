//! Things: all that a player can name in a command.

use std::collections::BTreeSet;

use super::named::Named;
use super::noun::Noun;
use super::person::Person;
use super::text::{Text, Varying};
use crate::adventure::database::{Object, Room};

#[derive(Default, PartialEq, Eq)]
pub enum Kind {
    /// It has a place and a state, which play can change. Doors and people are objects, and so is
    /// scenery that has states or holds things.
    Object(Object),
    /// It belongs to these rooms, and never changes.
    Scenery(BTreeSet<Room>),
    /// Scenery of every room, such as the sky.
    SceneryEverywhere,
    /// Something to say or ask about, which is always at hand.
    #[default]
    Subject,
}

/// One of an object's states.
pub struct ObjectState {
    /// What the built-in verbs take it for. Each state of a door, a lid or a switch has one.
    pub sense: Option<Sense>,
}

/// What a state means to the built-in verbs, whatever its author calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Open,
    Shut,
    Locked,
    On,
    Off,
}

impl Sense {
    pub(super) fn named(word: &str) -> Option<Self> {
        let senses = [Self::Open, Self::Shut, Self::Locked, Self::On, Self::Off];
        senses.into_iter().find(|sense| sense.name() == word)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Shut => "shut",
            Self::Locked => "locked",
            Self::On => "on",
            Self::Off => "off",
        }
    }
}

/// When an object gives light.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shining {
    #[default]
    Never,
    Always,
    /// In each state that counts as on.
    WhileOn,
    InState(i32),
}

/// Where an object starts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Start {
    /// At its home in the database, which may be nowhere.
    #[default]
    Home,
    Carried,
    Worn,
    /// In a container or on a supporter.
    Within(Object),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Container,
    Supporter,
}

/// What a line of one word, such as `edible`, says of a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attribute {
    Wearable,
    Edible,
    Plural,
    Switchable,
    Enterable,
    Transparent,
    /// It was declared with `door`.
    Door,
    /// It was declared with `scenery`, so no room lists it unless it has a `lies` line.
    Scenery,
}

#[derive(Default)]
pub struct Thing {
    pub kind: Kind,
    pub noun: Noun,
    pub attributes: BTreeSet<Attribute>,
    pub start: Start,
    /// The answer to EXAMINE when no rule gives one.
    pub description: Varying<Text>,
    /// Its sentence in a room's description. An empty one says nothing.
    pub lies: Varying<Text>,
    /// Its line in the inventory.
    pub listed: Varying<Text>,
    /// While one of these applies, TAKE ALL and the lists leave it out, but the player can still
    /// name it.
    pub hidden: Varying<()>,
    /// Why it cannot be taken.
    pub fixed_reason: Option<Text>,
    /// Names for the states from 0 up. An object starts in 0, and may be in a state that has none.
    pub states: Named<ObjectState>,
    pub shining: Shining,
    pub holder: Option<Holder>,
    /// How many things it holds, if there is a limit.
    pub capacity: Option<usize>,
    /// What locks and unlocks it.
    pub key: Option<Object>,
    pub person: Option<Person>,
    /// What the player is told when it wanders in.
    pub arrives: Option<Text>,
    /// What the player is told when it wanders out.
    pub leaves: Option<Text>,
}

impl Thing {
    pub fn object(&self) -> Option<Object> {
        match self.kind {
            Kind::Object(object) => Some(object),
            _ => None,
        }
    }

    pub fn is(&self, attribute: Attribute) -> bool {
        self.attributes.contains(&attribute)
    }

    pub fn state_named(&self, name: &str) -> Option<i32> {
        let state = self.states.find(name)?;
        i32::try_from(state.index()).ok()
    }

    pub fn name_of_state(&self, state: i32) -> Option<&str> {
        let index = usize::try_from(state).ok()?;
        self.states.names().get(index).map(String::as_str)
    }

    pub fn sense_of(&self, state: i32) -> Option<Sense> {
        self.states.get(usize::try_from(state).ok()?)?.sense
    }

    pub fn shines_in(&self, state: i32) -> bool {
        match self.shining {
            Shining::Never => false,
            Shining::Always => true,
            Shining::WhileOn => self.sense_of(state) == Some(Sense::On),
            Shining::InState(lit_state) => state == lit_state,
        }
    }

    /// The states that have this sense, in rising order.
    pub fn states_for(&self, sense: Sense) -> impl Iterator<Item = i32> {
        (0..self.states.count() as i32).filter(move |&state| self.sense_of(state) == Some(sense))
    }

    /// The state that a built-in verb puts it in. A container with no lid has none for `Shut`.
    pub fn state_for(&self, sense: Sense) -> Option<i32> {
        self.states_for(sense).next()
    }
}
