//! The declarations of section 20.

use retrace_hal::vga::{Point, Rect, Rgb};

use super::lex::{Cursor, Statement};
use super::rule::CONDITION_WORDS;
use super::{Kind, Names, Outline, Script, Shape, Thing, ThingId};
use crate::adventure::database::{
    Database, Faults, LAST_OBJECT, LAST_ROOM, Meaning, Object, Room, TextId,
};
use crate::settings::ramps::{self, Ramp};

const MOST_SHAPES: usize = 2000;
const MOST_CORNERS: usize = 100;
const KEYWORDS: &str = "game about begin capacity room object scenery subject flag timer verb palette tune \
                        picture words describe states light arrives leaves box oval shape stars";
const RAMPS: [(&str, Ramp); 12] = [
    ("grey", ramps::GREY),
    ("backdrop", ramps::BACKDROP),
    ("panel", ramps::PANEL),
    ("accent", ramps::ACCENT),
    ("scenery", ramps::SCENERY),
    ("cyan", ramps::CYAN),
    ("blue", ramps::BLUE),
    ("orange", ramps::ORANGE),
    ("yellow", ramps::YELLOW),
    ("green", ramps::GREEN),
    ("purple", ramps::PURPLE),
    ("red", ramps::RED),
];

pub fn is_declaration(keyword: &str) -> bool {
    KEYWORDS.split(' ').any(|known| known == keyword)
}

/// Rooms go first, since other declarations name them, and lights last, since they name states.
pub fn declare(
    script: &mut Script,
    database: &Database,
    statements: &[Statement],
    faults: &mut Faults,
) {
    for statement in statements.iter().filter(|statement| statement.keyword == "room") {
        statement.parse(faults, |cursor| room(script, database, cursor));
    }
    let mut lights = Vec::new();
    for statement in statements {
        match statement.keyword.as_str() {
            "light" => lights.push((script.things.len(), statement)),
            "award" => award(script, statement.cursor()),
            keyword if keyword != "room" && is_declaration(keyword) => {
                statement.parse(faults, |cursor| declaration(script, database, keyword, cursor))
            }
            _ => {}
        }
    }
    for (things_above, statement) in lights {
        statement.parse(faults, |cursor| {
            let thing = script.things[..things_above]
                .last_mut()
                .ok_or("no object is declared above this line")?;
            thing.lit_state = Some(cursor.state(&thing.states)?);
            Ok(())
        });
    }
    for word in &database.words {
        if let Some(thing) =
            if let Meaning::Object(object) = word.meaning { script.thing_of(object) } else { None }
        {
            script.vocabulary.add_noun(&word.spelling.to_lowercase(), thing);
        }
    }
}

fn new_name(names: &mut Names, name: &str) -> Result<usize, String> {
    match names.find(name) {
        Some(_) => Err(format!("the name \"{name}\" is taken already")),
        None => Ok(names.find_or_add(name)),
    }
}

fn flag(script: &mut Script, name: &str) -> Result<usize, String> {
    if CONDITION_WORDS.contains(&name) {
        return Err(format!("\"{name}\" is a word of the conditions, and cannot name a flag"));
    }
    new_name(&mut script.flags, name)
}

fn room(script: &mut Script, database: &Database, cursor: &mut Cursor<'_>) -> Result<(), String> {
    let (room, name, title) =
        (Room(cursor.number(1..=LAST_ROOM.into())? as u16), cursor.name()?, cursor.text()?);
    if !database.has(TextId::Long(room)) {
        return Err(format!("room {} has no description in section 1", room.0));
    } else if script.room_index(room).is_some() {
        return Err(format!("room {} has a name already", room.0));
    }
    new_name(&mut script.room_names, name)?;
    script.rooms.push((room, title.to_string()));
    Ok(())
}

/// An award is declared by the first step that gives it. Its faults are reported with the rules.
fn award(script: &mut Script, mut cursor: Cursor<'_>) {
    if let (Ok(name), Ok(points)) = (cursor.name(), cursor.number(0..=1000))
        && new_name(&mut script.awards, name).is_ok()
    {
        script.award_points.push(points);
    }
}

fn declaration(
    script: &mut Script,
    database: &Database,
    keyword: &str,
    cursor: &mut Cursor<'_>,
) -> Result<(), String> {
    match keyword {
        "game" => {
            (script.name, script.title) = (cursor.name()?.to_owned(), cursor.text()?.to_string())
        }
        "about" => script.about = cursor.text()?.to_string(),
        "begin" => script.begin = cursor.room(script)?,
        "capacity" => script.capacity = Some(cursor.number(1..=LAST_OBJECT.into())?),
        "flag" => drop(cursor.all(|cursor| flag(script, cursor.name()?))?),
        "timer" => drop(cursor.all(|cursor| new_name(&mut script.timers, cursor.name()?))?),
        "verb" => script.vocabulary.add_verb(&cursor.phrases()?),
        "object" | "scenery" | "subject" => thing(script, database, keyword, cursor)?,
        "palette" => {
            let colours = [colour(cursor)?, colour(cursor)?];
            cursor.require("for")?;
            let rooms = cursor.all(|cursor| cursor.room(script))?;
            script.palettes.extend(rooms.into_iter().map(|room| (room, colours)));
        }
        "tune" => {
            let (name, tune) = (
                cursor.name()?,
                cursor.text()?.parse().map_err(|error| format!("in the tune, {error}"))?,
            );
            new_name(&mut script.tune_names, name)?;
            script.tunes.push(tune);
        }
        "picture" => {}
        "box" | "oval" | "stars" | "shape" if script.picture.len() < MOST_SHAPES => {
            script.picture.push(shape(keyword, cursor)?)
        }
        "box" | "oval" | "stars" | "shape" => {
            return Err(format!("a picture may have {MOST_SHAPES} shapes at most"));
        }
        _ => property(script, keyword, cursor)?,
    }
    Ok(())
}

fn thing(
    script: &mut Script,
    database: &Database,
    keyword: &str,
    cursor: &mut Cursor<'_>,
) -> Result<(), String> {
    let object = (keyword == "object")
        .then(|| cursor.number(1..=LAST_OBJECT.into()))
        .transpose()?
        .map(|number| Object(number as u8));
    let name = cursor.name()?;
    let kind = match object {
        Some(object) if !database.has(TextId::Name(object)) => {
            return Err(format!("object {} has no text in section 5", object.0));
        }
        Some(object) if script.thing_of(object).is_some() => {
            return Err(format!("object {} has a name already", object.0));
        }
        Some(object) => Kind::Object(object),
        None if keyword == "subject" => Kind::Subject,
        None => {
            cursor.require("in")?;
            Kind::Scenery(if cursor.accept("everywhere") {
                Vec::new()
            } else {
                cursor.all(|cursor| cursor.room(script))?
            })
        }
    };
    let id = ThingId(new_name(&mut script.thing_names, name)?);
    script.vocabulary.add_noun(name, id);
    script.things.push(Thing {
        kind,
        description: None,
        states: Vec::new(),
        lit_state: None,
        arrives: None,
        leaves: None,
    });
    Ok(())
}

fn property(script: &mut Script, keyword: &str, cursor: &mut Cursor<'_>) -> Result<(), String> {
    let id = script
        .things
        .len()
        .checked_sub(1)
        .ok_or("no object, scenery or subject is declared above this line")?;
    let thing = &mut script.things[id];
    match keyword {
        "words" => cursor
            .phrases()?
            .iter()
            .for_each(|phrase| script.vocabulary.add_noun(phrase, ThingId(id))),
        "states" | "arrives" | "leaves" if !matches!(thing.kind, Kind::Object(_)) => {
            return Err(format!("`{keyword}` is for objects; scenery and subjects never change"));
        }
        "states" => thing.states = cursor.all(|cursor| cursor.name().map(str::to_owned))?,
        "arrives" => thing.arrives = Some(cursor.text()?),
        "leaves" => thing.leaves = Some(cursor.text()?),
        _ => thing.description = Some(cursor.text()?),
    }
    Ok(())
}

fn colour(cursor: &mut Cursor<'_>) -> Result<Rgb, String> {
    let [_, red, green, blue] = cursor
        .take("a colour such as ffc040", |word| {
            u32::from_str_radix(word, 16).ok().filter(|_| word.len() == 6)
        })?
        .to_be_bytes();
    Ok(Rgb::from_8_bit([red, green, blue]))
}

fn shape(keyword: &str, cursor: &mut Cursor<'_>) -> Result<Shape, String> {
    let ramp = cursor
        .take("a ramp such as grey or blue", |word| RAMPS.iter().find(|(name, _)| *name == word))?
        .1;
    let brightness = [cursor.number(0..=100)?, cursor.number(0..=100)?];
    let points = cursor
        .all(|cursor| Ok(Point::new(cursor.number(-1000..=1000)?, cursor.number(-1000..=1000)?)))?;
    let area = match points[..] {
        [corner, size] => Ok(Rect::new(corner.x, corner.y, size.x, size.y)),
        _ => Err("this shape takes X, Y, WIDTH and HEIGHT"),
    };
    let outline = match keyword {
        "box" => Outline::Box(area?),
        "oval" => Outline::Oval(area?),
        "stars" => Outline::Stars(area?),
        _ if (3..=MOST_CORNERS).contains(&points.len()) => Outline::Polygon(points),
        _ => return Err(format!("a polygon has from 3 to {MOST_CORNERS} corners")),
    };
    Ok(Shape { outline, ramp, brightness })
}
