//! Faults that show only in the whole of a compiled game, and in no one line of it.
//!
//! Section 20 is the part of a database that holds a game's rules and names. Sections 1 to 12 hold
//! its texts and its map, by number.

use std::collections::HashSet;

use crate::adventure::database::{Database, Faults, Severity, TextId};
use crate::adventure::story::language::rule::Heading;
use crate::adventure::story::language::script::Script;

pub fn check(script: &Script, database: &Database, faults: &mut Faults) {
    check_opening(script, database, faults);
    check_names(script, database, faults);
    check_special_destinations(script, database, faults);
}

fn check_opening(script: &Script, database: &Database, faults: &mut Faults) {
    if script.name.is_empty() {
        let first_line = database.script.first().map(|(number, _)| *number);
        let cause = "section 20 needs a line such as: game my-game \"My Game\"";
        faults.add(first_line, Severity::Error, cause);
    }
    if !database.has(TextId::Long(script.begin)) {
        let number = script.begin.0;
        let cause = format!("room {number}, where play starts, has no description in section 1");
        faults.add_without_line(Severity::Error, cause);
    }
}

/// Every room and object of the numbered sections needs a name.
fn check_names(script: &Script, database: &Database, faults: &mut Faults) {
    let mut report = |text: TextId, declaration: String| {
        let cause = format!("saves go by names, so section 20 needs: {declaration}");
        faults.add(database.texts[&text].line, Severity::Error, cause);
    };
    for room in database.rooms() {
        if script.room_name(room).is_none() {
            report(TextId::Long(room), format!("room {} NAME \"Title\"", room.0));
        }
    }
    for object in database.objects() {
        if script.thing_of(object).is_none() {
            report(TextId::Name(object), format!("object {} NAME", object.0));
        }
    }
}

/// An exit may lead to a special destination in place of a room. A rule must then say what happens.
fn check_special_destinations(script: &Script, database: &Database, faults: &mut Faults) {
    let mut handled = HashSet::new();
    for heading in script.rules.all().iter().flat_map(|rule| &rule.headings) {
        if let Heading::Special(number) = heading {
            handled.insert(*number);
        }
    }
    for (_, exit) in database.all_exits() {
        if let Some(number) = exit.special()
            && !handled.contains(&number)
        {
            let cause = format!(
                "special destination {number} does not exist: \
                 no rule is headed `on special {number}`"
            );
            faults.add(exit.line, Severity::Fault, cause);
        }
    }
}
