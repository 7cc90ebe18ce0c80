//! Which rules a database was written for. The tables decide, and never the texts.

use super::content::{Content, DESCRIPTIONS_SECTION, LAST_SECTION, Layout, SCRIPT_SECTION};
use super::document::Document;
use super::family::Family;
use super::fault::Faults;
use super::ids::{LAST_ROOM, Object, TextId};
use super::model::{Database, Fixing, Meaning};

/// Colossal Cave's objects that lie in two rooms: the grate, steps, fissure, plant top, shadowy
/// figure, dragon, chasm and troll.
const CAVE_SIGNATURE: [u16; 8] = [3, 7, 12, 25, 27, 31, 32, 33];
/// An edited cave may have moved two of them.
const LEAST_OF_SIGNATURE: usize = CAVE_SIGNATURE.len() - 2;
/// The highest verb, and the highest special destination of travel, that the 350-point rules know.
const LAST_CAVE_VERB: u16 = 32;
const LAST_CAVE_SPECIAL: u16 = 303;
/// Crowther's first Adventure, before Woods enlarged it, has only so many sections.
const LAST_CROWTHER_SECTION: i32 = 6;
/// A room or two above `LAST_ROOM` is taken for a typing slip, and reported with its line. This
/// many are taken for a larger game.
const LEAST_ROOMS_OF_A_LARGER_GAME: usize = 5;
const PLAYABLE: &str = "Retrace plays the 350-point Colossal Cave, FunAdv, \
                        and games with rules of their own in section 20";

/// The rules, or why there are none to play it by. `faults` are those found in reading it.
pub fn identify(
    document: &Document<'_>,
    database: &Database,
    faults: &Faults,
) -> Result<Family, String> {
    refuse_by_sections(document)?;
    if document.has_section(SCRIPT_SECTION) {
        return Ok(Family::Authored);
    }
    refuse_by_rooms(document)?;
    if document.layout() == Layout::FunAdv {
        return Ok(Family::FunAdv);
    }
    if !has_the_caves_objects(database, faults) {
        return Ok(Family::Plain);
    }
    refuse_an_extended_cave(database)?;
    Ok(Family::Woods350)
}

/// The refusal of a game that is known by `sign` for a later one.
fn later_game(sign: &str) -> String {
    format!(
        "it has {sign}, so it belongs to a later Adventure whose rules were in its own program. \
         {PLAYABLE}"
    )
}

fn refuse_by_sections(document: &Document<'_>) -> Result<(), String> {
    if !document.has_section(DESCRIPTIONS_SECTION) {
        return Err("this is no Adventure database: it has no section 1, \
                    which starts with a line that holds only 1. Nor is it a game written by \
                    names, which starts with a line such as: game my-game \"My Game\""
            .into());
    }
    // In a file that is cut short or out of step, the sections' numbers prove nothing.
    if !document.is_complete {
        return Ok(());
    }
    let numbers = || document.sections.iter().map(|section| section.number);
    let is_unknown = |number: &i32| *number > LAST_SECTION && *number != SCRIPT_SECTION;
    if let Some(section) = numbers().find(is_unknown) {
        return Err(later_game(&format!("a section {section}")));
    }
    if numbers().eq(1..=LAST_CROWTHER_SECTION) {
        return Err(format!(
            "it has only six sections, like Crowther's first version, whose objects and rules \
             were in its program. {PLAYABLE}. A game of your own needs a section 7, even an empty one"
        ));
    }
    Ok(())
}

/// Refuses a game such as the 751-point Adventure, which has more rooms than travel can name here.
fn refuse_by_rooms(document: &Document<'_>) -> Result<(), String> {
    let descriptions = document.known_sections().filter(|(content, _)| *content == Content::Long);
    let records = descriptions.flat_map(|(_, section)| &section.records);
    let mut beyond: Vec<i32> = records.filter_map(|record| record.number).collect();
    beyond.retain(|&room| room > LAST_ROOM.into());
    beyond.dedup();
    let has_unknown_section = document.sections.iter().any(|section| section.number > LAST_SECTION);
    if beyond.len() >= LEAST_ROOMS_OF_A_LARGER_GAME || (has_unknown_section && !beyond.is_empty()) {
        return Err(later_game(&format!("rooms above {LAST_ROOM}")));
    }
    Ok(())
}

fn has_the_caves_objects(database: &Database, faults: &Faults) -> bool {
    let objects = CAVE_SIGNATURE.map(Object);
    let lies_in_two_rooms =
        |object: &Object| matches!(database.home(*object).fixing, Fixing::Also(_));
    if objects.into_iter().filter(lies_in_two_rooms).count() >= LEAST_OF_SIGNATURE {
        return true;
    }
    // Where the homes cannot be read, the objects' mere existence has to do.
    !faults.is_playable() && objects.iter().all(|&object| database.has(TextId::Name(object)))
}

fn refuse_an_extended_cave(database: &Database) -> Result<(), String> {
    let verbs = database.words.iter().filter_map(|word| match word.meaning {
        Meaning::Verb(verb) => Some(verb.0),
        _ => None,
    });
    if let Some(verb) = verbs.max()
        && verb > LAST_CAVE_VERB
    {
        return Err(later_game(&format!("Colossal Cave's objects but a verb {verb}")));
    }
    if let Some(&special) = database.specials().last()
        && special > LAST_CAVE_SPECIAL
    {
        let sign = format!("Colossal Cave's objects but a special destination {special}");
        return Err(later_game(&sign));
    }
    Ok(())
}
