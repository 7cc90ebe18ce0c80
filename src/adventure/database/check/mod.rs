//! Looks in an adventure's database for what would go wrong in play.

mod references;
mod travel;

use super::family::Family;
use super::fault::{Faults, Severity};
use super::ids::{Room, TextId};
use super::model::Database;

pub fn check(database: &Database, faults: &mut Faults) {
    // A game with rules of its own may start anywhere.
    if database.family != Family::Authored && !database.has(TextId::Long(Room::FIRST)) {
        let cause = "room 1, where play starts, has no description in section 1";
        faults.add_without_line(Severity::Error, cause);
    }
    references::check(database, faults);
    travel::check(database, faults);
}
