//! How play gets through a game: past its doors, out of its rooms and to an ending.
//!
//! The answers are for warnings. What a rule does is known only in play, so a rule that may serve
//! is taken to.

use std::collections::HashSet;

use super::condition::{Condition, Term, Test};
use super::room::Leads;
use super::rule::{Choice, Heading, Rule, Step};
use super::script::Script;
use super::thing::{Attribute, Kind};
use super::thing_id::ThingId;
use crate::adventure::database::{Database, Destination, Object, Room};

pub fn can_end(script: &Script) -> bool {
    script.rules.all().iter().flat_map(Rule::steps).any(is_ending)
}

/// The objects that an exit goes through or tests, and those that a rule about moving or ending
/// the game names or tests.
pub fn doors_in_use(script: &Script) -> HashSet<Object> {
    let mut doors = HashSet::new();
    for way in script.rooms.ids().flat_map(|room| &script.rooms[room].ways) {
        if let Leads::To { door: Some(door), .. } = way.leads {
            doors.insert(door);
        }
        doors.extend(way.condition.iter().flat_map(terms).filter_map(object_tested));
    }
    for rule in script.rules.all() {
        let guards_a_way = rule.headings.iter().any(|heading| matches!(heading, Heading::Go(_)));
        if guards_a_way || moves_the_player(rule) || rule.steps().any(is_ending) {
            doors.extend(terms_of(rule).filter_map(object_tested));
            doors.extend(things_named(rule).into_iter().filter_map(|id| script.object_of(id)));
        }
    }
    doors
}

/// The rooms that no exit leaves, and in which no rule moves the player on or ends the game.
pub fn dead_ends(script: &Script, database: &Database) -> Vec<Room> {
    if script.rooms.count() == 1 {
        return Vec::new();
    }
    let mut served = HashSet::new();
    for rule in script.rules.all() {
        let is_opening = rule.headings.iter().all(|heading| matches!(heading, Heading::Start));
        let moves = moves_the_player(rule) && !is_opening;
        let ends = rule.steps().any(is_ending);
        if !moves && !ends {
            continue;
        }
        let mut rooms = rooms_named(rule);
        let things = things_named(rule);
        let is_tied_down = !rooms.is_empty() || things.iter().any(|&id| stays_put(script, id));
        if moves && !is_tied_down {
            // Like a magic word, it may work anywhere.
            return Vec::new();
        }
        rooms.extend(things.into_iter().flat_map(|id| homes(script, database, id)));
        if ends {
            rooms.extend(rule.steps().filter_map(destination));
        }
        served.extend(rooms);
    }
    database.rooms().filter(|room| !served.contains(room) && !has_exit(database, *room)).collect()
}

fn has_exit(database: &Database, room: Room) -> bool {
    database.exits(room).iter().any(|exit| match exit.destination() {
        Destination::Room(to) => to != room,
        Destination::Special(_) => true,
        Destination::Message(_) => false,
    })
}

fn stays_put(script: &Script, id: ThingId) -> bool {
    let thing = &script.things[id];
    match thing.kind {
        Kind::Scenery(_) => true,
        Kind::Object(_) => thing.is(Attribute::Scenery) || thing.is(Attribute::Door),
        Kind::SceneryEverywhere | Kind::Subject => false,
    }
}

/// The rooms that a thing starts in.
fn homes(script: &Script, database: &Database, id: ThingId) -> Vec<Room> {
    match &script.things[id].kind {
        Kind::Scenery(rooms) => rooms.iter().copied().collect(),
        Kind::Object(object) => database.home(*object).rooms().to_vec(),
        Kind::SceneryEverywhere | Kind::Subject => Vec::new(),
    }
}

/// The rooms of a rule's headings, and those that it tests with `at`.
fn rooms_named(rule: &Rule) -> Vec<Room> {
    let mut rooms = Vec::new();
    for heading in &rule.headings {
        if let Heading::Entering(choice) | Heading::Describing(choice) = heading
            && let Choice::OneOf(named) = choice
        {
            rooms.extend(named);
        }
    }
    for term in terms_of(rule).filter(|term| !term.is_negated) {
        if let Test::At(named) = &term.test {
            rooms.extend(named.iter());
        }
    }
    rooms
}

/// The things of a rule's headings.
fn things_named(rule: &Rule) -> Vec<ThingId> {
    let mut things = Vec::new();
    for heading in &rule.headings {
        let (Heading::Command(pattern) | Heading::After(pattern)) = heading else { continue };
        let second = pattern.second.as_ref().map(|second| &second.things);
        for choice in pattern.first.iter().chain(second) {
            if let Choice::OneOf(named) = choice {
                things.extend(named);
            }
        }
    }
    things
}

fn is_ending(step: &Step) -> bool {
    matches!(step, Step::End { .. })
}

fn destination(step: &Step) -> Option<Room> {
    if let Step::Go(room) = step { Some(*room) } else { None }
}

fn moves_the_player(rule: &Rule) -> bool {
    rule.steps().any(|step| matches!(step, Step::Go(_)))
}

/// Those in brackets are among them.
fn terms(condition: &Condition) -> Vec<&Term> {
    let mut all = Vec::new();
    for term in condition.alternatives.iter().flatten() {
        match &term.test {
            Test::Bracketed(inner) => all.extend(terms(inner)),
            _ => all.push(term),
        }
    }
    all
}

fn terms_of(rule: &Rule) -> impl Iterator<Item = &Term> {
    let conditions = rule.steps().filter_map(|step| match step {
        Step::If(condition) => Some(condition),
        _ => None,
    });
    conditions.flat_map(terms)
}

fn object_tested(term: &Term) -> Option<Object> {
    match term.test {
        Test::InState(object, _) | Test::NotInState(object, _) => Some(object),
        _ => None,
    }
}
