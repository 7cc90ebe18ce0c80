//! Where each thing starts: the part of its heading after its name.
//!
//! Of the things, only an object has a place that play can change. Its home is the room that it
//! starts in, and its fixing says whether it can be moved, or is in a second room too.

use super::Game;
use super::blocks::Block;
use crate::adventure::database::{Faults, Fixing, Home, Object, Room, Severity};
use crate::adventure::story::language::compile::cursor::{Cursor, Parsed};
use crate::adventure::story::language::compile::names::Place;
use crate::adventure::story::language::script::Script;
use crate::adventure::story::language::thing::{Attribute, Kind, Start};
use crate::adventure::story::language::thing_id::ThingId;

/// How many holders may stand round a thing at the start.
const DEEPEST_NESTING: usize = 16;

pub fn place_all(game: &mut Game, things: &[(ThingId, &Block<'_>)], faults: &mut Faults) {
    for &(thing, block) in things {
        block.heading().parse(faults, |cursor| {
            // Passes the name, which an earlier pass has declared.
            cursor.name()?;
            match game.script.things[thing].kind {
                Kind::Object(object) => place_object(game, thing, object, block, cursor),
                Kind::Scenery(_) | Kind::SceneryEverywhere => {
                    game.script.things[thing].kind = cursor.scenery_rooms(&game.script)?;
                    Ok(())
                }
                Kind::Subject => Ok(()),
            }
        });
    }
    for &(thing, block) in things {
        if is_nested_too_deep(&game.script, thing) {
            let cause = format!("this is inside itself, or inside over {DEEPEST_NESTING} things");
            faults.add(block.heading().line, Severity::Error, cause);
        }
    }
}

fn place_object(
    game: &mut Game,
    id: ThingId,
    object: Object,
    block: &Block<'_>,
    cursor: &mut Cursor<'_>,
) -> Parsed<()> {
    let script = &game.script;
    let is_fixed =
        block.heading().keyword != "thing" || block.body.iter().any(|line| line.keyword == "fixed");
    let fixing = if is_fixed { Fixing::Immovable } else { Fixing::Free };
    let mut home = Home { room: Room::NOWHERE, fixing, line: block.heading().line };
    let mut start = Start::Home;

    if script.things[id].is(Attribute::Door) {
        cursor.require("between")?;
        home.room = cursor.room(script)?;
        home.fixing = Fixing::Also(second_room(script, home.room, cursor)?);
    } else if cursor.accept("carried") {
        start = Start::Carried;
    } else if cursor.accept("worn") {
        start = Start::Worn;
    } else if !cursor.is_done() {
        if cursor.word_after_next() == Some("everywhere") {
            return Err("only scenery that never changes can be everywhere".into());
        }
        if !matches!(cursor.next_word(), Some("in" | "on")) {
            let cause = cursor.expected("\"in\", \"on\", \"carried\" or \"worn\"");
            return Err(format!("{cause}; a name of two words takes a hyphen"));
        }
        match cursor.place(script)? {
            Place::Within(holder) => start = Start::Within(holder),
            Place::Room(room) => home.room = room,
        }
        if home.room != Room::NOWHERE && !cursor.is_done() {
            home.fixing = Fixing::Also(second_room(script, home.room, cursor)?);
        }
    }
    game.database.set_home(object, home);
    let thing = &mut game.script.things[id];
    thing.start = start;
    if start == Start::Worn {
        thing.attributes.insert(Attribute::Wearable);
    }
    Ok(())
}

fn second_room(script: &Script, first: Room, cursor: &mut Cursor<'_>) -> Parsed<Room> {
    if !cursor.accept("and") {
        cursor.accept(",");
    }
    let second = cursor.room(script)?;
    if second == first {
        return Err("the two rooms must differ".into());
    }
    if !cursor.is_done() {
        return Err("a thing that can change or hold others is in two rooms at most".into());
    }
    Ok(second)
}

/// Follows its holders outwards. A ring of things inside each other never ends, so it counts too.
fn is_nested_too_deep(script: &Script, mut thing: ThingId) -> bool {
    for _ in 0..=DEEPEST_NESTING {
        let Start::Within(holder) = script.things[thing].start else { return false };
        let Some(outer) = script.thing_of(holder) else { return false };
        thing = outer;
    }
    true
}
