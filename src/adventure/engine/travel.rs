//! Searching a room's entries in the travel table.

use super::World;
use crate::adventure::database::{Condition, Database, Exit, Motion, Room};

/// The entries to try for a motion: the first that has it, and after that each with another value,
/// whatever its motion.
pub struct Route<'a>(&'a [Exit]);

impl<'a> Route<'a> {
    /// `None` if the room has no entry for the motion.
    pub fn find(database: &'a Database, room: Room, motion: Motion) -> Option<Self> {
        let exits = database.exits(room);
        let first =
            exits.iter().position(|exit| exit.motion == motion || exit.motion == Motion::FORCED)?;
        Some(Self(&exits[first..]))
    }

    /// The motion that leads from `room` to `target`, at once or through a forced room.
    pub fn motion_to(database: &Database, room: Room, target: Room) -> Option<Motion> {
        let leads_on =
            |via: Room| database.is_forced(via) && database.exits(via)[0].room() == Some(target);
        let exits = database.exits(room);
        let direct = exits.iter().find(|exit| exit.room() == Some(target));
        direct
            .or_else(|| exits.iter().rfind(|exit| exit.room().is_some_and(leads_on)))
            .map(|exit| exit.motion)
    }
}

impl Iterator for Route<'_> {
    type Item = Exit;

    fn next(&mut self) -> Option<Exit> {
        let exit = *self.0.first()?;
        self.0 = &self.0[self.0.iter().take_while(|other| other.value == exit.value).count()..];
        Some(exit)
    }
}

impl World {
    /// Whether a condition holds. One of chance is left to the caller, who has the dice.
    pub fn meets(&self, condition: Condition) -> Result<bool, u8> {
        match condition {
            Condition::Chance(percent) => Err(percent),
            Condition::Carrying(object) => Ok(self.carries(object)),
            Condition::CarryingOrAt(object) => Ok(self.carries(object) || self.is_at(object)),
            Condition::StateIsNot(object, state) => Ok(self[object].state != state),
        }
    }
}
