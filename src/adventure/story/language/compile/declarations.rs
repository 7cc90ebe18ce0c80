//! The statements that declare a game's rooms, things, flags, words, colours and tunes.

use retrace_hal::vga::Rgb;

use super::cursor::{Cursor, Parsed};
use super::statement::Statement;
use super::{conditions, shapes, steps};
use crate::adventure::database::{
    Database, Faults, LAST_OBJECT, LAST_ROOM, Meaning, Object, Room, TextId,
};
use crate::adventure::story::language::named::{Id, Named};
use crate::adventure::story::language::room::NamedRoom;
use crate::adventure::story::language::rule::{Award, Flag, Timer};
use crate::adventure::story::language::script::Script;
use crate::adventure::story::language::text::{Text, Varying};
use crate::adventure::story::language::thing::{Kind, Noun, ObjectState, Thing, ThingId};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Declaration {
    Game,
    About,
    Begin,
    Capacity,
    Room,
    Object,
    Scenery,
    Subject,
    Flag,
    Timer,
    Verb,
    Palette,
    Tune,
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
        Some(match keyword {
            "game" => Self::Game,
            "about" => Self::About,
            "begin" => Self::Begin,
            "capacity" => Self::Capacity,
            "room" => Self::Room,
            "object" => Self::Object,
            "scenery" => Self::Scenery,
            "subject" => Self::Subject,
            "flag" => Self::Flag,
            "timer" => Self::Timer,
            "verb" => Self::Verb,
            "palette" => Self::Palette,
            "tune" => Self::Tune,
            "picture" => Self::Picture,
            "box" => Self::Shape(shapes::Form::Box),
            "oval" => Self::Shape(shapes::Form::Oval),
            "stars" => Self::Shape(shapes::Form::Stars),
            "shape" => Self::Shape(shapes::Form::Polygon),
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
            None if statement.keyword == "award" => award(script, statement.cursor()),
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
        Declaration::Game => {
            script.name = cursor.name()?.to_owned();
            script.title = cursor.text()?.to_string();
        }
        Declaration::About => script.about = cursor.text()?.to_string(),
        Declaration::Begin => script.begin = cursor.room(script)?,
        Declaration::Capacity => script.capacity = Some(cursor.number(1..=LAST_OBJECT)?.into()),
        Declaration::Object => object(script, database, cursor)?,
        Declaration::Scenery => scenery(script, cursor)?,
        Declaration::Subject => add_thing(script, cursor.name()?, Kind::Subject)?,
        Declaration::Flag => {
            cursor.rest_of_line(|cursor| add_flag(script, cursor.name()?))?;
        }
        Declaration::Timer => {
            cursor.rest_of_line(|cursor| add_new(&mut script.timers, cursor.name()?, Timer))?;
        }
        Declaration::Verb => script.vocabulary.add_verb(&cursor.phrases()?),
        Declaration::Palette => palette(script, cursor)?,
        Declaration::Tune => tune(script, cursor)?,
        Declaration::Shape(form) => shapes::add(&mut script.picture, form, cursor)?,
        Declaration::Property(property) => set_property(script, property, keyword, cursor)?,
        // This line only heads the shapes, for the reader.
        Declaration::Picture => {}
        // Each of these has a pass of its own.
        Declaration::Room | Declaration::Light => {}
    }
    Ok(())
}

fn add_new<T>(declared: &mut Named<T>, name: &str, item: T) -> Parsed<Id<T>> {
    if declared.find(name).is_some() {
        return Err(format!("the name \"{name}\" is taken already"));
    }
    Ok(declared.push(name, item))
}

fn add_flag(script: &mut Script, name: &str) -> Parsed<Id<Flag>> {
    if conditions::RESERVED_WORDS.contains(&name) {
        return Err(format!("\"{name}\" is a word of the conditions, and cannot name a flag"));
    }
    add_new(&mut script.flags, name, Flag)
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
    let id = add_new(&mut script.rooms, name, NamedRoom { room, title, ..NamedRoom::default() })?;
    script.room_ids.insert(room, id);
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
    add_thing(script, name, Kind::Object(object))?;
    if let (Some(thing), Some(title)) =
        (script.thing_of(object), database.text(TextId::Name(object)))
    {
        script.things[thing].noun = Noun::common(&title.to_lowercase());
    }
    Ok(())
}

fn scenery(script: &mut Script, cursor: &mut Cursor<'_>) -> Parsed<()> {
    let name = cursor.name()?;
    cursor.require("in")?;
    if cursor.accept("everywhere") {
        return add_thing(script, name, Kind::SceneryEverywhere);
    }
    let rooms = cursor.rest_of_line(|cursor| cursor.room(script))?;
    add_thing(script, name, Kind::Scenery(rooms.into_iter().collect()))
}

fn add_thing(script: &mut Script, name: &str, kind: Kind) -> Parsed<()> {
    let noun = Noun::common(&name.replace('-', " "));
    let thing = add_new(&mut script.things, name, Thing { kind, noun, ..Thing::default() })?;
    script.vocabulary.add_noun(name, thing);
    if let Some(object) = script.object_of(thing) {
        script.object_ids.insert(object, thing);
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
    thing.lit_state = Some(cursor.state(thing)?);
    Ok(())
}

/// An award is declared by the first step that gives it. Its faults are reported with the rules.
fn award(script: &mut Script, mut cursor: Cursor<'_>) {
    if let Ok(name) = cursor.name()
        && let Ok(points) = cursor.number(steps::AWARD_POINTS)
        && script.awards.find(name).is_none()
    {
        script.awards.push(name, Award { points });
    }
}

fn palette(script: &mut Script, cursor: &mut Cursor<'_>) -> Parsed<()> {
    let ink = colour(cursor)?;
    let paper = colour(cursor)?;
    cursor.require("for")?;
    for room in cursor.rest_of_line(|cursor| cursor.room(script))? {
        script.palettes.insert(room, [ink, paper]);
    }
    Ok(())
}

fn colour(cursor: &mut Cursor<'_>) -> Parsed<Rgb> {
    cursor.take("a colour such as ffc040", |word| {
        if word.len() != "rrggbb".len() {
            return None;
        }
        let [_, red, green, blue] = u32::from_str_radix(word, 16).ok()?.to_be_bytes();
        Some(Rgb::from_8_bit([red, green, blue]))
    })
}

fn tune(script: &mut Script, cursor: &mut Cursor<'_>) -> Parsed<()> {
    let name = cursor.name()?;
    let tune = cursor.text()?.parse().map_err(|error| format!("in the tune, {error}"))?;
    add_new(&mut script.tunes, name, tune)?;
    Ok(())
}

fn add_nouns_of_section_4(script: &mut Script, database: &Database) {
    for word in &database.words {
        if let Meaning::Object(object) = word.meaning
            && let Some(thing) = script.thing_of(object)
        {
            script.vocabulary.add_noun(&word.spelling.to_lowercase(), thing);
        }
    }
}
