//! Things: all that a player can name in a command.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::named::{Id, Named};
use crate::adventure::database::{Object, Room};

pub type ThingId = Id<Thing>;

#[derive(PartialEq, Eq)]
pub enum Kind {
    /// It has a place and a state, which play can change.
    Object(Object),
    /// It belongs to these rooms, and never changes.
    Scenery(BTreeSet<Room>),
    /// Scenery of every room, such as the sky.
    SceneryEverywhere,
    /// Something to say or ask about, which is always at hand.
    Subject,
}

/// One of an object's states. It is nothing but a name and a number.
pub struct ObjectState;

pub struct Thing {
    pub kind: Kind,
    /// The answer to EXAMINE when no rule gives one.
    pub description: Option<Rc<str>>,
    /// Names for the states from 0 up. An object may be in a state that has none.
    pub states: Named<ObjectState>,
    /// The state in which it gives light.
    pub lit_state: Option<i32>,
    /// What the player is told when it wanders in.
    pub arrives: Option<Rc<str>>,
    /// What the player is told when it wanders out.
    pub leaves: Option<Rc<str>>,
}

impl Thing {
    pub(super) fn new(kind: Kind) -> Self {
        Self {
            kind,
            description: None,
            states: Named::default(),
            lit_state: None,
            arrives: None,
            leaves: None,
        }
    }

    pub fn object(&self) -> Option<Object> {
        match self.kind {
            Kind::Object(object) => Some(object),
            _ => None,
        }
    }

    pub fn state_named(&self, name: &str) -> Option<i32> {
        let state = self.states.find(name)?;
        i32::try_from(state.index()).ok()
    }

    pub fn name_of_state(&self, state: i32) -> Option<&str> {
        let index = usize::try_from(state).ok()?;
        self.states.names().get(index).map(String::as_str)
    }
}
