//! Looks for rooms, objects, messages and motions that are referred to, and do not exist.

use std::collections::BTreeSet;

use crate::adventure::database::exit::{Condition, Destination};
use crate::adventure::database::fault::{Faults, Severity};
use crate::adventure::database::ids::{Message, Object, Room, TextId};
use crate::adventure::database::model::{Database, Fixing, Meaning};
use crate::adventure::database::motion::Motion;

/// Colossal Cave's chant, FEE FIE FOE FOO, and FUM, are listed as messages 1 to 5. Those numbers
/// are their places in the chant, and name no text.
const CHANT_WORDS: u16 = 5;

pub fn check(database: &Database, faults: &mut Faults) {
    let mut checker = Checker { database, faults };
    checker.check_exits();
    checker.check_homes();
    checker.check_messages();
    checker.check_rooms();
    checker.check_motions();
}

struct Checker<'a> {
    database: &'a Database,
    faults: &'a mut Faults,
}

impl Checker<'_> {
    fn check_exits(&mut self) {
        for (from, exit) in self.database.all_exits() {
            self.need_room(from, exit.line);
            match exit.destination() {
                Destination::Room(room) => self.need_room(room, exit.line),
                Destination::Message(message) => self.need_message(message, exit.line),
                Destination::Special(_) => {}
            }
            match exit.condition() {
                Condition::Carrying(object)
                | Condition::CarryingOrAt(object)
                | Condition::StateIsNot(object, _) => self.need_object(object, exit.line),
                Condition::Chance(_) => {}
            }
        }
    }

    fn check_homes(&mut self) {
        for object in Object::all() {
            let home = self.database.home(object);
            if home.room == Room::NOWHERE {
                continue;
            }
            self.need_room(home.room, home.line);
            self.need_object(object, home.line);
            if let Fixing::Also(second) = home.fixing {
                self.need_room(second, home.line);
            }
        }
    }

    fn check_messages(&mut self) {
        let database = self.database;
        let is_chant = |message: Message| !database.family.is_own() && message.0 <= CHANT_WORDS;
        for word in &database.words {
            if let Meaning::Message(message) = word.meaning
                && !is_chant(message)
            {
                self.need_message(message, word.line);
            }
        }
        for &(message, line) in database.defaults.values() {
            self.need_message(message, line);
        }
        for hint in database.hints.values() {
            self.need_message(hint.question, hint.line);
            self.need_message(hint.text, hint.line);
        }
    }

    /// A room with a flag or a short description needs a long one.
    fn check_rooms(&mut self) {
        for (number, place) in (0..).zip(&self.database.places) {
            if let Some(line) = place.flagged_on {
                self.need_room(Room(number), line);
            }
        }
        for (id, text) in &self.database.texts {
            if let TextId::Short(room) = id {
                self.need_room(*room, text.line);
            }
        }
    }

    fn check_motions(&mut self) {
        let mut known = BTreeSet::from([Motion::FORCED]);
        known.extend(self.database.motion_words().map(|(motion, _)| motion));
        if self.database.family.is_own() {
            known.extend(Motion::directions().map(|(motion, _)| motion));
        }
        for (_, exit) in self.database.all_exits() {
            if !known.contains(&exit.motion) {
                let Motion(number) = exit.motion;
                let cause = format!("motion {number} does not exist: no word has that number");
                self.faults.add(exit.line, Severity::Warning, cause);
            }
        }
    }

    fn need_room(&mut self, room: Room, line: usize) {
        if room != Room::NOWHERE && !self.database.has(TextId::Long(room)) {
            self.faults.add(line, Severity::Fault, format!("room {} does not exist", room.0));
        }
    }

    fn need_message(&mut self, message: Message, line: usize) {
        if message != Message::NONE && !self.database.has(TextId::Message(message)) {
            self.faults.add(line, Severity::Fault, format!("message {} does not exist", message.0));
        }
    }

    fn need_object(&mut self, object: Object, line: usize) {
        if !self.database.has(TextId::Name(object)) {
            self.faults.add(line, Severity::Fault, format!("object {} does not exist", object.0));
        }
    }
}
