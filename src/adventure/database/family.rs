//! Which rules a database was written for. The tables decide, and never the texts.

use super::scan::{Document, LAST_SECTION, SCRIPT_SECTION};
use super::{Database, Destination, Fixing, Meaning, Object, TextId};

/// Colossal Cave's objects that lie in two rooms: the grate, steps, fissure, plant top, shadowy
/// figure, dragon, chasm and troll.
const CAVE_SIGNATURE: [u8; 8] = [3, 7, 12, 25, 27, 31, 32, 33];
const LAST_VERB: u16 = 32;
const LAST_SPECIAL: u16 = 303;
const PLAYABLE: &str = "Retrace plays the 350-point Colossal Cave, FunAdv, \
                        and games with rules of their own in section 20";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Woods350,
    FunAdv,
    /// With its rules in section 20.
    Authored,
    /// Only a world: travel, carrying, light, treasures, hints and ranks.
    Plain,
}

impl Family {
    /// Whether the file holds the whole game, with none of it in a program of its time.
    pub fn is_own(self) -> bool {
        matches!(self, Self::Authored | Self::Plain)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Woods350 => "350",
            Self::FunAdv => "funadv",
            Self::Authored => "section 20",
            Self::Plain => "plain",
        }
    }
}

pub fn has_places_in_vocabulary(document: &Document<'_>) -> bool {
    let objects =
        document.records(4).filter(|record| record.number.is_some_and(|number| number / 1000 == 1));
    let placed = objects
        .clone()
        .filter(|record| record.fields().nth(1).is_some_and(|place| place.parse::<i32>().is_ok()));
    document.sections.iter().all(|section| section.number <= 10)
        && 4 * placed.count() > objects.count()
}

/// The rules, or why there are none to play it by.
pub fn identify(
    document: &Document<'_>,
    database: &Database,
    is_readable: bool,
) -> Result<Family, String> {
    let other_rules = |sign: String| {
        Err(format!(
            "it has {sign}, so it belongs to a later Adventure whose rules were in its own program. {PLAYABLE}"
        ))
    };
    let numbers = || document.sections.iter().map(|section| section.number);
    if !document.has_section(1) {
        return Err("this is no Adventure database: it has no section 1, which starts with a line that holds only 1".into());
    }
    if document.is_complete {
        if let Some(section) =
            numbers().find(|&number| number > LAST_SECTION && number != SCRIPT_SECTION)
        {
            return other_rules(format!("a section {section}"));
        }
        if numbers().eq(1..=6) {
            return Err(format!(
                "it has only six sections, like Crowther's first version, whose objects and rules \
                 were in its program. {PLAYABLE}. A game of your own needs a section 7, even an empty one"
            ));
        }
    }
    let in_two_rooms = CAVE_SIGNATURE
        .iter()
        .filter(|&&object| matches!(database.home(Object(object)).fixing, Fixing::Also(_)));
    // Where the places cannot be read, the objects' mere existence has to do.
    let names_the_same = !is_readable
        && CAVE_SIGNATURE.iter().all(|&object| database.has(TextId::Name(Object(object))));
    if document.has_section(SCRIPT_SECTION) {
        return Ok(Family::Authored);
    } else if has_places_in_vocabulary(document) {
        return Ok(Family::FunAdv);
    } else if in_two_rooms.count() + 2 < CAVE_SIGNATURE.len() && !names_the_same {
        return Ok(Family::Plain);
    }
    let verbs = database.words.iter().filter_map(|word| {
        if let Meaning::Verb(verb) = word.meaning { Some(verb.0) } else { None }
    });
    let specials = database.all_exits().filter_map(|(_, exit)| {
        if let Destination::Special(number) = exit.destination() { Some(number) } else { None }
    });
    match (verbs.max(), specials.max()) {
        (Some(verb), _) if verb > LAST_VERB => {
            other_rules(format!("Colossal Cave's objects but a verb {verb}"))
        }
        (_, Some(special)) if special > LAST_SPECIAL => {
            other_rules(format!("Colossal Cave's objects but a special destination {special}"))
        }
        _ => Ok(Family::Woods350),
    }
}
