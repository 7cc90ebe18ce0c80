//! Makes the model of a scanned document.

mod content;
mod rows;
mod texts;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::family::has_places_in_vocabulary;
use super::scan::Document;
use super::*;
pub use content::Content;
pub use texts::numbered;

const LAST_MESSAGE: i32 = 9999;
const ROOMS: RangeInclusive<i32> = 1..=LAST_ROOM as i32;
const OBJECTS: RangeInclusive<i32> = 1..=LAST_OBJECT as i32;

struct Builder<'a> {
    database: Database,
    faults: &'a mut Faults,
    homes_in_words: bool,
    /// Said of the first bad line, in case what was skipped was no title.
    title_note: String,
}

pub fn build(document: &Document<'_>, faults: &mut Faults) -> Database {
    let database = Database {
        dialect: document.dialect,
        family: Family::Plain,
        texts: BTreeMap::new(),
        places: vec![Place::default(); usize::from(LAST_ROOM) + 1],
        words: Vec::new(),
        homes: vec![Home::default(); usize::from(LAST_OBJECT) + 1],
        defaults: BTreeMap::new(),
        ranks: Vec::new(),
        hints: BTreeMap::new(),
        script: Vec::new(),
    };
    let title_note = if document.title_lines > 0 {
        format!(" (from line 1 to {} was taken for a title)", document.title_lines)
    } else {
        String::new()
    };
    let mut builder = Builder {
        database,
        faults,
        homes_in_words: has_places_in_vocabulary(document),
        title_note,
    };
    for section in &document.sections {
        match Content::of(section.number, builder.homes_in_words) {
            Some(Content::Script) => builder
                .database
                .script
                .extend(section.records.iter().map(|record| (record.line, record.rest.to_owned()))),
            Some(content) if content.is_text() => builder.texts(content, &section.records),
            Some(content) => {
                for record in section.records.iter().filter(|record| !record.is_blank()) {
                    builder.row(content, record).unwrap_or_else(|cause| {
                        builder.faults.add(record.line, Severity::Error, cause)
                    });
                }
            }
            None => {}
        }
    }
    builder.database
}

fn within(number: i32, range: RangeInclusive<i32>, what: &str) -> Result<i32, String> {
    if range.contains(&number) {
        Ok(number)
    } else {
        Err(format!(
            "{what} runs from {} to {}, so {number} cannot be one",
            range.start(),
            range.end()
        ))
    }
}

fn room(number: i32) -> Result<Room, String> {
    Ok(Room(within(number, 0..=LAST_ROOM.into(), "a room's number")? as u16))
}

fn message(number: i32) -> Result<Message, String> {
    Ok(Message(within(number, 0..=LAST_MESSAGE, "a message's number")? as u16))
}
