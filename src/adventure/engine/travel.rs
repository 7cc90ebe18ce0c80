//! Searching a room's entries in the travel table.
//!
//! A row of the table has a condition, a destination and several motions. The database keeps one
//! [`Exit`] for each motion, so the exits of one row stand together and have the same `value`.
//!
//! A motion is a way to go, such as north or XYZZY. A forced room sends the player on at once. "The
//! original programs" are those of Colossal Cave and FunAdv.

use super::outlook::Way;
use super::world::World;
use crate::adventure::database::{Condition, Database, Destination, Exit, Motion, Room};

/// The exits to try for a motion, one from each row, until one's condition holds.
///
/// It starts at the first row that has the motion. When that row's condition fails, the original
/// programs go on to the next row, whatever motions that has.
pub struct Route<'a> {
    untried: &'a [Exit],
}

impl<'a> Route<'a> {
    /// `None` if the room has no entry for the motion.
    pub fn find(database: &'a Database, room: Room, motion: Motion) -> Option<Self> {
        let exits = database.exits(room);
        let fits = |exit: &Exit| exit.motion == motion || exit.motion == Motion::FORCED;
        let first = exits.iter().position(fits)?;
        Some(Self { untried: &exits[first..] })
    }

    /// The directions that could do more in `room` than print a message, each as an untried way.
    pub fn ways_out(database: &Database, room: Room) -> Vec<Way> {
        let mut ways = Vec::new();
        for (motion, name) in Motion::directions() {
            if Route::find(database, room, motion).is_some_and(Route::may_lead_out) {
                ways.push(Way { motion, word: name.to_owned(), leads_to: None });
            }
        }
        ways
    }

    fn may_lead_out(self) -> bool {
        for exit in self {
            // Rows after one that cannot fail belong to other motions.
            let is_last = exit.is_certain();
            match exit.destination() {
                Destination::Room(_) => return true,
                Destination::Special(_) if is_last => return true,
                Destination::Message(_) if is_last => return false,
                Destination::Special(_) | Destination::Message(_) => {}
            }
        }
        false
    }

    /// The motion that leads from `room` to `target`, for the command BACK.
    pub fn motion_to(database: &Database, room: Room, target: Room) -> Option<Motion> {
        let exits = database.exits(room);
        if let Some(direct) = exits.iter().find(|exit| exit.room() == Some(target)) {
            return Some(direct.motion);
        }
        // Failing that, the original programs take the last way through a forced room.
        let indirect = exits.iter().rfind(|exit| leads_on_to(database, **exit, target))?;
        Some(indirect.motion)
    }
}

/// Whether `exit` leads to a forced room that sends the player straight on to `target`.
fn leads_on_to(database: &Database, exit: Exit, target: Room) -> bool {
    let Some(between) = exit.room() else { return false };
    database.is_forced(between) && database.exits(between)[0].room() == Some(target)
}

impl Iterator for Route<'_> {
    type Item = Exit;

    fn next(&mut self) -> Option<Exit> {
        let exit = *self.untried.first()?;
        let row_length = self.untried.iter().take_while(|other| other.value == exit.value).count();
        self.untried = &self.untried[row_length..];
        Some(exit)
    }
}

/// What the world has to say about an exit's condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Holds,
    Fails,
    /// The rule set must draw a random number, since each draws in its own way.
    LeftToChance {
        percent: u8,
    },
}

impl World {
    pub fn judge(&self, condition: Condition) -> Verdict {
        let holds = match condition {
            Condition::Chance(percent) => return Verdict::LeftToChance { percent },
            Condition::Carrying(object) => self.carries(object),
            Condition::CarryingOrAt(object) => self.carries(object) || self.is_at(object),
            Condition::StateIsNot(object, state) => self[object].state != state,
        };
        if holds { Verdict::Holds } else { Verdict::Fails }
    }
}
