//! Gives each `thing`, `scenery`, `door`, `person` and `subject` its name and its kind.
//!
//! All five are things, which the player can name. Those that play can move or change are also
//! objects, and get a number in the engine's tables.

use std::collections::BTreeSet;

use super::Game;
use super::blocks::Block;
use super::nature;
use crate::adventure::database::Faults;
use crate::adventure::story::language::compile::cursor::Parsed;
use crate::adventure::story::language::compile::settings;
use crate::adventure::story::language::person::Person;
use crate::adventure::story::language::thing::{Attribute, Kind};
use crate::adventure::story::language::thing_id::ThingId;

const MOST_OBJECTS: u16 = 5000;

/// Returns each thing that could be declared, with its block. The rest of its heading says where it
/// is, which may be in a thing that is declared later.
pub fn declare_all<'a>(
    game: &mut Game,
    blocks: impl Iterator<Item = &'a Block<'a>>,
    faults: &mut Faults,
) -> Vec<(ThingId, &'a Block<'a>)> {
    let mut things = Vec::new();
    for block in blocks {
        block.heading().parse(faults, |cursor| {
            things.push((declare(game, cursor.name()?, block)?, block));
            cursor.skip_rest();
            Ok(())
        });
    }
    things
}

fn declare(game: &mut Game, name: &str, block: &Block<'_>) -> Parsed<ThingId> {
    if name == "any" {
        return Err("\"any\" is a word of the language, and cannot name a thing".into());
    }
    let keyword = block.heading().keyword.as_str();
    let kind = match keyword {
        "subject" => Kind::Subject,
        "scenery" if !nature::can_change(block) => Kind::Scenery(BTreeSet::new()),
        _ if game.script.object_ids.len() == usize::from(MOST_OBJECTS) => {
            return Err(format!(
                "a game may have {MOST_OBJECTS} things, doors and people at most, besides scenery"
            ));
        }
        _ => Kind::Object(game.database.add_object()),
    };
    let id = settings::add_thing(&mut game.script, name, kind)?;
    let thing = &mut game.script.things[id];
    match keyword {
        "scenery" => _ = thing.attributes.insert(Attribute::Scenery),
        "door" => _ = thing.attributes.insert(Attribute::Door),
        "person" => thing.person = Some(Person::default()),
        _ => {}
    }
    Ok(id)
}
