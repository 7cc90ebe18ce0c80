//! A `room` and the lines under it.

use super::blocks::{Block, misplaced};
use super::{Game, music};
use crate::adventure::database::{Faults, LAST_ROOM, Motion, Object, Room, Severity, TextId};
use crate::adventure::story::language::compile::conditions::optional_condition;
use crate::adventure::story::language::compile::cursor::{Cursor, Parsed};
use crate::adventure::story::language::compile::statement::Statement;
use crate::adventure::story::language::compile::texts::{add_case, case, text};
use crate::adventure::story::language::compile::{hidden, settings};
use crate::adventure::story::language::named::Id;
use crate::adventure::story::language::room::{Leads, NamedRoom, Way};
use crate::adventure::story::language::script::Script;
use crate::adventure::story::language::thing::Attribute;

/// The keywords that may stand under a room, for the error about one that may not.
const LINES: [&str; 9] =
    ["words", "describe", "brief", "dark", "unmapped", "exit", "show", "music", "colours"];

/// Returns each room that could be declared, with its block.
pub fn declare_all<'a>(
    game: &mut Game,
    blocks: impl Iterator<Item = &'a Block<'a>>,
    faults: &mut Faults,
) -> Vec<(Id<NamedRoom>, &'a Block<'a>)> {
    let mut rooms = Vec::new();
    for block in blocks {
        block.heading().parse(faults, |cursor| {
            let id = declare(&mut game.script, cursor.name()?)?;
            rooms.push((id, block));
            let title = cursor.text()?;
            let script = &mut game.script;
            script.rooms[id].title = title.to_string();
            script.vocabulary.add_place(&title, script.rooms[id].room);
            Ok(())
        });
    }
    rooms
}

fn declare(script: &mut Script, name: &str) -> Parsed<Id<NamedRoom>> {
    if matches!(name, "nowhere" | "everywhere" | "any") {
        return Err(format!("\"{name}\" is a word of the language, and cannot name a room"));
    }
    if script.rooms.count() == usize::from(LAST_ROOM) {
        return Err(format!("a game may have {LAST_ROOM} rooms at most"));
    }
    // Rooms are numbered from 1, since room 0 is nowhere.
    let room = Room(script.rooms.count() as u16 + 1);
    settings::add_room(script, name, room)
}

pub fn read(game: &mut Game, id: Id<NamedRoom>, block: &Block<'_>, faults: &mut Faults) {
    for line in block.body {
        line.parse(faults, |cursor| read_line(game, id, line, cursor));
    }
    let has_line = |keyword: &str| block.body.iter().any(|line| line.keyword == keyword);
    let line = block.heading().line;
    if !has_line("describe") {
        let cause = format!("room {} is never described", game.script.rooms.name(id));
        faults.add(line, Severity::Warning, cause);
    }

    let room = &game.script.rooms[id];
    // An exit that was refused is missing from the room, so the two would not pair up.
    if faults.is_playable() {
        let exits = block.body.iter().filter(|line| line.keyword == "exit");
        hidden::check_ways(&room.ways, exits.map(|exit| exit.line), faults);
    }
    // The engine's tables take one fixed text for a room: the words of its last `describe` line.
    let usual_text = room.description.cases.last().map(|case| case.value.passages().concat());
    game.database.add_text(TextId::Long(room.room), &usual_text.unwrap_or_default(), line);
    if !has_line("dark") {
        game.database.light(room.room);
    }
}

fn read_line(
    game: &mut Game,
    id: Id<NamedRoom>,
    line: &Statement,
    cursor: &mut Cursor<'_>,
) -> Parsed<()> {
    let script = &mut game.script;
    let room = script.rooms[id].room;
    match line.keyword.as_str() {
        "words" => {
            for phrase in cursor.phrases()? {
                script.vocabulary.add_place(&phrase, room);
            }
        }
        "describe" => {
            let case = case(script, text(script, cursor)?, cursor)?;
            add_case(&mut script.rooms[id].description, case)?;
        }
        "brief" => {
            let case = case(script, text(script, cursor)?, cursor)?;
            add_case(&mut script.rooms[id].brief, case)?;
        }
        "show" => {
            let case = case(script, cursor.scene(script)?, cursor)?;
            add_case(&mut script.rooms[id].scene, case)?;
        }
        "music" => {
            let case = case(script, music::named(script, cursor)?, cursor)?;
            add_case(&mut script.rooms[id].music, case)?;
        }
        "colours" => {
            script.palettes.insert(room, settings::ink_and_paper(cursor)?);
        }
        "exit" => {
            let way = way(script, cursor)?;
            if let Leads::To { room: to, door } = way.leads {
                if door.is_some_and(|door| !game.database.home(door).rooms().contains(&room)) {
                    return Err("this door is between two other rooms".into());
                }
                for &motion in &way.motions {
                    game.database.add_exit(room, motion, to, line.line);
                }
            }
            script.rooms[id].ways.push(way);
        }
        "unmapped" => script.rooms[id].is_unmapped = true,
        // The caller looks for this line.
        "dark" => {}
        other => return Err(misplaced(other, "a room", &LINES)),
    }
    Ok(())
}

/// `WAY/WAY to ROOM [through DOOR] [if CONDITION [else "text"]]`, or `WAY says "text" [if …]`.
fn way(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Way> {
    let motions: Vec<Motion> = cursor.separated("/", |cursor| cursor.motion(script))?;
    let leads = if cursor.accept("says") {
        Leads::Nowhere(text(script, cursor)?)
    } else {
        cursor.require("to")?;
        let room = cursor.room(script)?;
        let door = if cursor.accept("through") { Some(door(script, cursor)?) } else { None };
        Leads::To { room, door }
    };
    let condition = optional_condition(script, cursor)?;
    let has_refusal = condition.is_some() && cursor.accept("else");
    let refusal = if has_refusal { Some(text(script, cursor)?) } else { None };
    Ok(Way { motions, leads, condition, refusal })
}

fn door(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Object> {
    let (thing, object) = cursor.object(script)?;
    let name = script.things.name(thing);
    if !script.things[thing].is(Attribute::Door) {
        return Err(format!("{name} is no door; declare it with `door`"));
    }
    Ok(object)
}
