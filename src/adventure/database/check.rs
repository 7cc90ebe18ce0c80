//! Looks for what would go wrong in play.

use std::collections::BTreeSet;

use super::*;

const CHANT_WORDS: u16 = 5;

pub fn check(database: &Database, faults: &mut Faults) {
    if database.family != Family::Authored && !database.has(TextId::Long(Room::FIRST)) {
        faults.add(
            None,
            Severity::Error,
            "room 1, where play starts, has no description in section 1",
        );
    }
    references(database, faults);
    for room in (1..=LAST_ROOM).map(Room) {
        dead_ends(database, room, faults);
        if database.family.is_own() {
            strays(database, room, faults);
        }
        endless_loop(database, room, faults);
    }
}

fn references(database: &Database, faults: &mut Faults) {
    let mut need = |line: usize, id: TextId| {
        let missing = match id {
            TextId::Long(Room(number @ 1..)) => format!("room {number}"),
            TextId::Message(Message(number @ 1..)) => format!("message {number}"),
            TextId::Name(Object(number)) => format!("object {number}"),
            _ => return,
        };
        if !database.has(id) {
            faults.add(line, Severity::Fault, format!("{missing} does not exist"));
        }
    };
    for (from, exit) in database.all_exits() {
        need(exit.line, TextId::Long(from));
        match exit.destination() {
            Destination::Room(room) => need(exit.line, TextId::Long(room)),
            Destination::Message(message) => need(exit.line, TextId::Message(message)),
            Destination::Special(_) => {}
        }
        if let Condition::Carrying(object)
        | Condition::CarryingOrAt(object)
        | Condition::StateIsNot(object, _) = exit.condition()
        {
            need(exit.line, TextId::Name(object));
        }
    }
    for (object, home) in Object::all()
        .map(|object| (object, database.home(object)))
        .filter(|(_, home)| home.room != Room::NOWHERE)
    {
        need(home.line, TextId::Long(home.room));
        need(home.line, TextId::Name(object));
        if let Fixing::Also(second) = home.fixing {
            need(home.line, TextId::Long(second));
        }
    }
    // The words of the cave's chant are numbered by their place in it, not by a message.
    let is_chant = |message: Message| !database.family.is_own() && message.0 <= CHANT_WORDS;
    for word in &database.words {
        if let Meaning::Message(message) = word.meaning
            && !is_chant(message)
        {
            need(word.line, TextId::Message(message));
        }
    }
    database.defaults.values().for_each(|&(message, line)| need(line, TextId::Message(message)));
    database.hints.values().for_each(|hint| {
        [hint.question, hint.text]
            .into_iter()
            .for_each(|message| need(hint.line, TextId::Message(message)))
    });
    (0..)
        .zip(&database.places)
        .filter_map(|(room, place)| Some((room, place.flagged_on?)))
        .for_each(|(room, line)| need(line, TextId::Long(Room(room))));
    for (id, text) in &database.texts {
        if let TextId::Short(room) = id {
            need(text.line, TextId::Long(*room));
        }
    }
    wordless_motions(database, faults);
}

fn wordless_motions(database: &Database, faults: &mut Faults) {
    let listed = database.words.iter().filter_map(|word| {
        if let Meaning::Motion(motion) = word.meaning { Some(motion) } else { None }
    });
    let built_in =
        Motion::directions().map(|(motion, _)| motion).filter(|_| database.family.is_own());
    let known: BTreeSet<Motion> = listed.chain(built_in).chain([Motion::FORCED]).collect();
    for (_, exit) in database.all_exits().filter(|(_, exit)| !known.contains(&exit.motion)) {
        faults.add(
            exit.line,
            Severity::Warning,
            format!("motion {} does not exist: no word has that number", exit.motion.0),
        );
    }
}

fn dead_ends(database: &Database, room: Room, faults: &mut Faults) {
    let exits = database.exits(room);
    let uncovered =
        &exits[exits.iter().rposition(|exit| exit.is_certain()).map_or(0, |last| last + 1)..];
    if let Some(exit) = uncovered.first() {
        let cause = format!(
            "travel from room {} can run out of entries: \
             no row follows for when the condition fails",
            room.0
        );
        faults.add(exit.line, Severity::Fault, cause);
    }
}

/// A condition that fails leads on to the next row, even if that was meant for another direction.
fn strays(database: &Database, room: Room, faults: &mut Faults) {
    let rows: Vec<&[Exit]> = database.exits(room).chunk_by(|a, b| a.line == b.line).collect();
    for [row, next] in rows.array_windows() {
        let fits = |exit: &Exit| {
            exit.motion == Motion::FORCED || row.iter().any(|own| own.motion == exit.motion)
        };
        if !row[0].is_certain() && next[0].room().is_some() && !next.iter().any(fits) {
            let cause =
                "when this condition fails the next row is taken, which is for other motions";
            faults.add(row[0].line, Severity::Warning, cause);
        }
    }
}

/// Forced motion from `start` that can come back to it, and has no way out.
fn endless_loop(database: &Database, start: Room, faults: &mut Faults) {
    if !database.is_forced(start) {
        return;
    }
    let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
    while let Some(room) = open.pop() {
        let exits = database.exits(room);
        for exit in &exits
            [..exits.iter().position(|exit| exit.is_certain()).map_or(exits.len(), |last| last + 1)]
        {
            let next = match exit.destination() {
                Destination::Room(next) if database.is_forced(next) => next,
                Destination::Message(_) => room,
                // Only chance is sure to let the player out in the end; a condition may never change.
                _ if exit.is_certain() || matches!(exit.condition(), Condition::Chance(_)) => {
                    return;
                }
                _ => continue,
            };
            if seen.insert(next) {
                open.push(next);
            }
        }
    }
    if seen.contains(&start) {
        faults.add(
            database.exits(start)[0].line,
            Severity::Fault,
            format!("forced travel from room {} can loop for ever", start.0),
        );
    }
}

impl Database {
    /// Warns of the rooms that no exit leads to from `entrances`, which are where the rules can put the player.
    pub fn check_reach(&self, entrances: impl IntoIterator<Item = Room>, faults: &mut Faults) {
        let mut open: Vec<Room> = entrances.into_iter().collect();
        let mut seen: BTreeSet<Room> = open.iter().copied().collect();
        while let Some(room) = open.pop() {
            open.extend(
                self.exits(room)
                    .iter()
                    .filter_map(|exit| exit.room())
                    .filter(|&next| seen.insert(next)),
            );
        }
        for room in self.rooms().filter(|room| !seen.contains(room)) {
            faults.add(
                self.texts[&TextId::Long(room)].line,
                Severity::Warning,
                format!("room {} cannot be reached", room.0),
            );
        }
    }
}
