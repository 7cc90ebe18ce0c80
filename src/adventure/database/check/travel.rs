//! Looks for travel that runs out, strays or never ends, and for rooms that it cannot reach.
//!
//! A room's exits are tried in order: when a condition fails, the next row is taken, whatever
//! motions that row is for.
//!
//! A forced room is one that sends the player on at once, with no command.

use std::collections::BTreeSet;

use crate::adventure::database::exit::{Condition, Destination, Exit};
use crate::adventure::database::fault::{Faults, Severity};
use crate::adventure::database::ids::{LAST_ROOM, Room, TextId};
use crate::adventure::database::model::Database;
use crate::adventure::database::motion::Motion;

pub fn check(database: &Database, faults: &mut Faults) {
    let onward: Vec<Onward> =
        (0..=LAST_ROOM).map(|room| Onward::of(Room(room), database)).collect();
    for room in (1..=LAST_ROOM).map(Room) {
        let exits = database.exits(room);
        check_last_row(room, exits, faults);
        // The old games fall through to other motions' rows on purpose.
        if database.family.is_own() {
            check_strays(exits, faults);
        }
        if database.is_forced(room) && loops_for_ever(room, &onward) {
            let cause = format!("forced travel from room {} can loop for ever", room.0);
            faults.add(exits[0].line, Severity::Fault, cause);
        }
    }
}

/// Every condition needs a row after it that cannot fail.
fn check_last_row(room: Room, exits: &[Exit], faults: &mut Faults) {
    let uncovered = exits.iter().rev().take_while(|exit| !exit.is_certain());
    if let Some(first_uncovered) = uncovered.last() {
        let cause = format!(
            "travel from room {} can run out of entries: \
             no row follows for when the condition fails",
            room.0
        );
        faults.add(first_uncovered.line, Severity::Fault, cause);
    }
}

/// Warns of a condition whose failure leads on to a row that was meant for another direction.
fn check_strays(exits: &[Exit], faults: &mut Faults) {
    let rows: Vec<&[Exit]> = exits.chunk_by(|a, b| a.line == b.line).collect();
    for [row, next] in rows.array_windows() {
        if row[0].is_certain() || next[0].room().is_none() {
            continue;
        }
        let mut fitting: BTreeSet<Motion> = row.iter().map(|exit| exit.motion).collect();
        fitting.insert(Motion::FORCED);
        if !next.iter().any(|exit| fitting.contains(&exit.motion)) {
            let cause =
                "when this condition fails the next row is taken, which is for other motions";
            faults.add(row[0].line, Severity::Warning, cause);
        }
    }
}

/// Where forced travel can go in one step from a room.
enum Onward {
    /// Sooner or later it is sure to end.
    LetsOut,
    /// It may be that only these forced rooms follow.
    ToForced(BTreeSet<Room>),
}

impl Onward {
    fn of(room: Room, database: &Database) -> Self {
        let mut rooms = BTreeSet::new();
        for exit in database.exits(room) {
            // Chance is sure to come up in the end, but another condition may never change.
            let is_taken_in_the_end = matches!(exit.condition(), Condition::Chance(_));
            match exit.destination() {
                Destination::Room(next) if database.is_forced(next) => rooms.extend([next]),
                // A message leaves the player here, to be sent on again.
                Destination::Message(_) => rooms.extend([room]),
                _ if is_taken_in_the_end => return Self::LetsOut,
                _ => {}
            }
            if exit.is_certain() {
                break;
            }
        }
        Self::ToForced(rooms)
    }
}

/// Whether forced travel from `start` can come back to it, and has no sure way out. `onward` is
/// indexed by room.
fn loops_for_ever(start: Room, onward: &[Onward]) -> bool {
    let mut is_reached = vec![false; onward.len()];
    let mut to_visit = vec![start];
    while let Some(room) = to_visit.pop() {
        let Onward::ToForced(next_rooms) = &onward[usize::from(room.0)] else { return false };
        for &next in next_rooms {
            if !is_reached[usize::from(next.0)] {
                is_reached[usize::from(next.0)] = true;
                to_visit.push(next);
            }
        }
    }
    is_reached[usize::from(start.0)]
}

impl Database {
    /// The rooms that no exit leads to from `entrances`, which are where the rules can put the
    /// player. Each comes with its line.
    pub fn unreached_rooms(&self, entrances: impl IntoIterator<Item = Room>) -> Vec<(Room, usize)> {
        let mut to_visit: Vec<Room> = entrances.into_iter().collect();
        let mut reached = BTreeSet::new();
        while let Some(room) = to_visit.pop() {
            let is_new = reached.insert(room);
            if is_new {
                to_visit.extend(self.exits(room).iter().filter_map(|exit| exit.room()));
            }
        }
        let unreached = self.rooms().filter(|room| !reached.contains(room));
        unreached.map(|room| (room, self.texts[&TextId::Long(room)].line)).collect()
    }
}
