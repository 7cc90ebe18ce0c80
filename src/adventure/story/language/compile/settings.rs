//! The declarations that are the same whether a game is written in numbered sections or by names:
//! its title, flags, words and tunes.

use std::ops::RangeInclusive;

use retrace_hal::speaker::{Tune, TuneError};
use retrace_hal::vga::Rgb;

use super::cursor::{Cursor, Parsed, hexadecimal_colour};
use super::{conditions, steps};
use crate::adventure::database::Room;
use crate::adventure::story::language::condition::{Award, Flag, Timer};
use crate::adventure::story::language::named::{Id, Named};
use crate::adventure::story::language::noun::Noun;
use crate::adventure::story::language::room::NamedRoom;
use crate::adventure::story::language::script::Script;
use crate::adventure::story::language::thing::{Kind, Thing};
use crate::adventure::story::language::thing_id::ThingId;
use crate::files::excerpt;

/// How many things the player can carry.
const CAPACITIES: RangeInclusive<i32> = 1..=5000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Game,
    Author,
    Version,
    About,
    Blurb,
    Begin,
    Capacity,
    Flag,
    Timer,
    Verb,
    Palette,
    Tune,
}

impl Setting {
    const BY_KEYWORD: [(&str, Self); 12] = [
        ("game", Self::Game),
        ("author", Self::Author),
        ("version", Self::Version),
        ("about", Self::About),
        ("blurb", Self::Blurb),
        ("begin", Self::Begin),
        ("capacity", Self::Capacity),
        ("flag", Self::Flag),
        ("timer", Self::Timer),
        ("verb", Self::Verb),
        ("palette", Self::Palette),
        ("tune", Self::Tune),
    ];

    pub fn of(keyword: &str) -> Option<Self> {
        let &(_, setting) = Self::BY_KEYWORD.iter().find(|(word, _)| *word == keyword)?;
        Some(setting)
    }

    pub fn keywords<'a>() -> impl Iterator<Item = &'a str> {
        Self::BY_KEYWORD.into_iter().map(|(keyword, _)| keyword)
    }
}

pub fn declare(script: &mut Script, setting: Setting, cursor: &mut Cursor<'_>) -> Parsed<()> {
    match setting {
        Setting::Game => {
            script.name = cursor.name()?.to_owned();
            script.title = cursor.text()?.to_string();
        }
        Setting::Author => script.author = cursor.text()?.to_string(),
        Setting::Version => script.version = cursor.text()?.to_string(),
        Setting::About => script.about = cursor.text()?.to_string(),
        Setting::Blurb => script.blurb = cursor.text()?.to_string(),
        Setting::Begin => script.begin = cursor.room(script)?,
        Setting::Capacity => script.capacity = Some(cursor.number(CAPACITIES)?),
        Setting::Flag => {
            cursor.rest_of_line(|cursor| add_flag(script, cursor.name()?))?;
        }
        Setting::Timer => {
            cursor.rest_of_line(|cursor| add_new(&mut script.timers, cursor.name()?, Timer))?;
        }
        Setting::Verb => script.vocabulary.add_verb(&cursor.phrases()?),
        Setting::Palette => palette(script, cursor)?,
        Setting::Tune => tune(script, cursor)?,
    }
    Ok(())
}

pub fn add_new<T, K>(declared: &mut Named<T, K>, name: &str, item: T) -> Parsed<Id<K>> {
    require_new(declared, name)?;
    Ok(declared.push(name, item))
}

pub fn require_new<T, K>(declared: &Named<T, K>, name: &str) -> Parsed<()> {
    if declared.find(name).is_some() {
        return Err(format!("the name {} is taken already", excerpt(name)));
    }
    Ok(())
}

/// Declares `name` even if its item was refused, so that the lines which use it are not blamed too.
/// The game cannot be played then, so `stand_in` is never used.
pub fn add_even_if_refused<T>(
    declared: &mut Named<T>,
    name: &str,
    item: Parsed<T>,
    stand_in: impl FnOnce() -> T,
) -> Parsed<()> {
    match item {
        Ok(item) => add_new(declared, name, item).map(drop),
        Err(cause) => {
            declared.push(name, stand_in());
            Err(cause)
        }
    }
}

fn add_flag(script: &mut Script, name: &str) -> Parsed<Id<Flag>> {
    if conditions::is_reserved(script.form, name) {
        return Err(format!("\"{name}\" is a word of the conditions, and cannot name a flag"));
    }
    add_new(&mut script.flags, name, Flag)
}

pub fn add_room(script: &mut Script, name: &str, room: Room) -> Parsed<Id<NamedRoom>> {
    let id = add_new(&mut script.rooms, name, NamedRoom { room, ..NamedRoom::default() })?;
    script.room_ids.insert(room, id);
    Ok(id)
}

/// A thing's name is a word for it, and is its title until it is given another.
pub fn add_thing(script: &mut Script, name: &str, kind: Kind) -> Parsed<ThingId> {
    let noun = Noun::common(&name.replace('-', " "));
    let thing = add_new(&mut script.things, name, Thing { kind, noun, ..Thing::default() })?;
    script.vocabulary.add_noun(name, thing);
    if let Some(object) = script.object_of(thing) {
        script.object_ids.insert(object, thing);
    }
    Ok(thing)
}

/// Declares an award from the first `award NAME POINTS` step that gives it. A faulty step is passed
/// over here, and reported when the rules are compiled.
pub fn declare_award(script: &mut Script, mut cursor: Cursor<'_>) {
    if let Some(name) = cursor.optional_name()
        && let Ok(points) = cursor.number(steps::AWARD_POINTS)
        && script.awards.find(name).is_none()
    {
        script.awards.push(name, Award { points });
    }
}

fn palette(script: &mut Script, cursor: &mut Cursor<'_>) -> Parsed<()> {
    let colours = ink_and_paper(cursor)?;
    cursor.require("for")?;
    for room in cursor.rest_of_line(|cursor| cursor.room(script))? {
        script.palettes.insert(room, colours);
    }
    Ok(())
}

/// The colour of a room's text, and then that of its background.
pub fn ink_and_paper(cursor: &mut Cursor<'_>) -> Parsed<[Rgb; 2]> {
    Ok([colour(cursor)?, colour(cursor)?])
}

fn colour(cursor: &mut Cursor<'_>) -> Parsed<Rgb> {
    cursor.take("a colour such as ffc040", hexadecimal_colour).map(Rgb::from_8_bit)
}

fn tune(script: &mut Script, cursor: &mut Cursor<'_>) -> Parsed<()> {
    let name = cursor.name()?;
    let tune = cursor.text().and_then(|notes| read_tune(&notes));
    let silence = || "".parse().expect("a tune may have no notes");
    add_even_if_refused(&mut script.tunes, name, tune, silence)
}

fn read_tune(notes: &str) -> Parsed<Tune> {
    notes.parse().map_err(|TuneError { position, mut cause, .. }| {
        let rest: String = notes.chars().skip(position.saturating_sub(1)).collect();
        // In GW-BASIC these bring in a variable, and the speaker's error speaks of that. In a
        // game they are only slips.
        if rest.starts_with(['X', 'x', '=']) {
            cause = "that is no note or command; the notes are A to G".to_owned();
        }
        format!("in the tune, at character {position}, {}: {cause}", excerpt(&rest))
    })
}
