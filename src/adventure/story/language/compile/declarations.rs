//! The statements of section 20 that give names to a database's rooms and objects.
//!
//! Section 20 holds a game's rules; the sections before it hold its texts and map, by number. A
//! thing is anything that the player can name: an object, which has a place and a state, scenery,
//! or a subject to talk about.

use super::cursor::{Cursor, Parsed};
use super::settings::{self, Setting, add_room, add_thing};
use super::shapes;
use super::statement::Statement;
use crate::adventure::database::{
    Database, Faults, LAST_OBJECT, LAST_ROOM, Meaning, Object, Room, TextId,
};
use crate::adventure::story::language::named::Named;
use crate::adventure::story::language::noun::Noun;
use crate::adventure::story::language::script::Script;
use crate::adventure::story::language::text::{Text, Varying};
use crate::adventure::story::language::thing::{Kind, ObjectState, Shining};
use crate::adventure::story::language::thing_id::ThingId;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Declaration {
    Setting(Setting),
    Room,
    Object,
    Scenery,
    Subject,
    Picture,
    Shape(shapes::Form),
    Light,
    /// A line that says more about the thing above it.
    Property(Property),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Property {
    Words,
    Describe,
    States,
    Arrives,
    Leaves,
}

impl Declaration {
    fn of(keyword: &str) -> Option<Self> {
        if let Some(setting) = Setting::of(keyword) {
            return Some(Self::Setting(setting));
        }
        if let Some(form) = shapes::Form::of(keyword) {
            return Some(Self::Shape(form));
        }
        Some(match keyword {
            "room" => Self::Room,
            "object" => Self::Object,
            "scenery" => Self::Scenery,
            "subject" => Self::Subject,
            "picture" => Self::Picture,
            "light" => Self::Light,
            "words" => Self::Property(Property::Words),
            "describe" => Self::Property(Property::Describe),
            "states" => Self::Property(Property::States),
            "arrives" => Self::Property(Property::Arrives),
            "leaves" => Self::Property(Property::Leaves),
            _ => return None,
        })
    }
}

pub fn is_declaration(keyword: &str) -> bool {
    Declaration::of(keyword).is_some()
}

pub fn declare_all(
    script: &mut Script,
    database: &Database,
    statements: &[Statement],
    faults: &mut Faults,
) {
    // Rooms go first, since other declarations name them.
    for statement in statements {
        if Declaration::of(&statement.keyword) == Some(Declaration::Room) {
            statement.parse(faults, |cursor| room(script, database, cursor));
        }
    }

    let mut lights = Vec::new();
    for statement in statements {
        match Declaration::of(&statement.keyword) {
            Some(Declaration::Light) => lights.push((statement, script.things.latest())),
            Some(Declaration::Room) => {}
            Some(declaration) => statement.parse(faults, |cursor| {
                declare(script, database, declaration, &statement.keyword, cursor)
            }),
            // `award` is a step of a rule, but its first use also declares the award.
            None if statement.keyword == "award" => {
                settings::declare_award(script, statement.cursor())
            }
            None => {}
        }
    }

    // Lights go last, since `light` may stand above the `states` line that names its state.
    for (statement, thing_above) in lights {
        statement.parse(faults, |cursor| light(script, thing_above, cursor));
    }
    add_nouns_of_section_4(script, database);
}

fn declare(
    script: &mut Script,
    database: &Database,
    declaration: Declaration,
    keyword: &str,
    cursor: &mut Cursor<'_>,
) -> Parsed<()> {
    match declaration {
        Declaration::Setting(setting) => settings::declare(script, setting, cursor)?,
        Declaration::Object => object(script, database, cursor)?,
        Declaration::Scenery => {
            let name = cursor.name()?;
            let kind = cursor.scenery_rooms(script)?;
            add_thing(script, name, kind)?;
        }
        Declaration::Subject => _ = add_thing(script, cursor.name()?, Kind::Subject)?,
        Declaration::Shape(form) => shapes::add(&mut script.picture, form, cursor)?,
        Declaration::Property(property) => set_property(script, property, keyword, cursor)?,
        // This line only heads the shapes, for the reader.
        Declaration::Picture => {}
        // Each of these has a pass of its own.
        Declaration::Room | Declaration::Light => {}
    }
    Ok(())
}

fn room(script: &mut Script, database: &Database, cursor: &mut Cursor<'_>) -> Parsed<()> {
    let number = cursor.number(1..=LAST_ROOM)?;
    let name = cursor.name()?;
    let title = cursor.text()?.to_string();
    let room = Room(number);
    if !database.has(TextId::Long(room)) {
        return Err(format!("room {number} has no description in section 1"));
    }
    if script.room_name(room).is_some() {
        return Err(format!("room {number} has a name already"));
    }
    let id = add_room(script, name, room)?;
    script.rooms[id].title = title;
    Ok(())
}

fn object(script: &mut Script, database: &Database, cursor: &mut Cursor<'_>) -> Parsed<()> {
    let number = cursor.number(1..=LAST_OBJECT)?;
    let name = cursor.name()?;
    let object = Object(number);
    if !database.has(TextId::Name(object)) {
        return Err(format!("object {number} has no text in section 5"));
    }
    if script.thing_of(object).is_some() {
        return Err(format!("object {number} has a name already"));
    }
    let thing = add_thing(script, name, Kind::Object(object))?;
    if let Some(title) = database.text(TextId::Name(object)) {
        script.things[thing].noun = Noun::common(&title.to_lowercase());
    }
    Ok(())
}

fn set_property(
    script: &mut Script,
    property: Property,
    keyword: &str,
    cursor: &mut Cursor<'_>,
) -> Parsed<()> {
    let Some(id) = script.things.latest() else {
        return Err("no object, scenery or subject is declared above this line".into());
    };
    let thing = &mut script.things[id];
    match property {
        Property::Words => {
            for phrase in cursor.phrases()? {
                script.vocabulary.add_noun(&phrase, id);
            }
        }
        Property::Describe => thing.description = Varying::always(Text::plain(cursor.text()?)),
        _ if thing.object().is_none() => {
            return Err(format!("`{keyword}` is for objects; scenery and subjects never change"));
        }
        Property::States => thing.states = states(cursor)?,
        Property::Arrives => thing.arrives = Some(Text::plain(cursor.text()?)),
        Property::Leaves => thing.leaves = Some(Text::plain(cursor.text()?)),
    }
    Ok(())
}

fn states(cursor: &mut Cursor<'_>) -> Parsed<Named<ObjectState>> {
    let mut states = Named::default();
    for name in cursor.rest_of_line(Cursor::name)? {
        states.push(name, ObjectState { sense: None });
    }
    Ok(states)
}

fn light(script: &mut Script, thing_above: Option<ThingId>, cursor: &mut Cursor<'_>) -> Parsed<()> {
    let id = thing_above.ok_or("no object is declared above this line")?;
    let thing = &mut script.things[id];
    thing.shining = Shining::InState(cursor.state(thing)?);
    Ok(())
}

/// Section 4 is the database's own vocabulary. Its words for objects name them here too.
fn add_nouns_of_section_4(script: &mut Script, database: &Database) {
    for word in &database.words {
        if let Meaning::Object(object) = word.meaning
            && let Some(thing) = script.thing_of(object)
        {
            script.vocabulary.add_noun(&word.spelling.to_lowercase(), thing);
        }
    }
}
