//! The sections that hold numbers and words.

use super::{Builder, Content, OBJECTS, ROOMS, message, room, within};
use crate::adventure::database::scan::{FIELD, Record};
use crate::adventure::database::*;
use crate::files::{excerpt, is_unprintable};

const MOST_EXITS: usize = 1000;

impl Builder<'_> {
    pub(super) fn row(&mut self, content: Content, record: &Record<'_>) -> Result<(), String> {
        let first = record.number.ok_or_else(|| {
            format!("{} lacks its number; mend or delete it", excerpt(record.rest))
        })?;
        if content == Content::Words {
            return self.word(first, record);
        }
        let numbers = self.numbers(record)?;
        let (line, field) = (record.line, |index: usize| numbers.get(index).copied().unwrap_or(0));
        match content {
            Content::Travel => {
                self.travel(room(within(first, ROOMS, "a room's number")?)?, &numbers, line)?
            }
            Content::Homes => self.home(first, field(0), field(1), line)?,
            Content::Defaults => drop(self.database.defaults.insert(
                Verb(within(first, 0..=999, "a verb's number")? as u16),
                (message(field(0))?, line),
            )),
            Content::Flags => {
                for &number in numbers.iter().filter(|&&number| number != 0) {
                    let place = &mut self.database.places[usize::from(room(number)?.0)];
                    place.flags |= 1 << within(first, 0..=31, "a flag's number")?;
                    place.flagged_on.get_or_insert(line);
                }
            }
            _ => {
                let (turns, cost) = (
                    within(field(0), 0..=999_999, "a hint's turns")?,
                    within(field(1), 0..=9999, "a hint's cost")?,
                );
                let hint = Hint {
                    turns,
                    cost,
                    question: message(field(2))?,
                    text: message(field(3))?,
                    line,
                };
                self.database.hints.insert(within(first, 1..=31, "a hint's number")? as u8, hint);
            }
        }
        Ok(())
    }

    fn numbers(&mut self, record: &Record<'_>) -> Result<Vec<i32>, String> {
        let bytes = record.rest.as_bytes();
        let ends = (1..=bytes.len()).filter(|&end| {
            bytes[end - 1] != b' ' && bytes.get(end).is_none_or(|&next| next == b' ')
        });
        if let Some(end) =
            ends.filter(|_| self.database.dialect == Dialect::Fixed).find(|end| end % FIELD != 0)
        {
            self.faults.add(
                record.line,
                Severity::Fault,
                format!("a number ends in column {}, out of its {FIELD} columns", FIELD + end),
            );
        }
        record
            .fields()
            .map(|field| field.parse().map_err(|_| format!("{} is not a number", excerpt(field))))
            .collect()
    }

    fn travel(&mut self, from: Room, numbers: &[i32], line: usize) -> Result<(), String> {
        let (value, motions) = match (self.database.dialect, numbers) {
            (Dialect::Decus, [condition, destination, motions @ ..]) => {
                (1000 * condition + within(*destination, 0..=999, "a destination")?, motions)
            }
            (_, [value, motions @ ..]) if motions.iter().any(|&motion| motion != 0) => {
                (*value, motions)
            }
            _ => {
                return Err(
                    "a travel row needs a room, a destination and at least one motion".into()
                );
            }
        };
        let value = within(value, 0..=9_999_999, "a destination with its condition")? as u32;
        let exits = &mut self.database.places[usize::from(from.0)].exits;
        for &motion in motions.iter().filter(|&&motion| motion != 0) {
            exits.push(Exit {
                motion: Motion(within(motion, 1..=999, "a motion's number")? as u16),
                value,
                line,
            });
        }
        if exits.len() > MOST_EXITS {
            Err(format!("a room may have {MOST_EXITS} motions at most"))
        } else {
            Ok(())
        }
    }

    fn word(&mut self, number: i32, record: &Record<'_>) -> Result<(), String> {
        let mut fields = record.fields();
        let Some(spelling) = fields.next() else {
            self.faults.add(
                record.line,
                Severity::Fault,
                "this line of the vocabulary has no word",
            );
            return Ok(());
        };
        let index = (within(number, 0..=3999, "a word's number")? % 1000) as u16;
        let meaning = match number / 1000 {
            0 => Meaning::Motion(Motion(index)),
            1 => {
                Meaning::Object(Object(within(index.into(), OBJECTS, "an object's number")? as u8))
            }
            2 => Meaning::Verb(Verb(index)),
            _ => Meaning::Message(Message(index)),
        };
        if self.homes_in_words && matches!(meaning, Meaning::Object(_)) {
            let mut places = fields.map_while(|field| field.parse().ok());
            self.home(
                index.into(),
                places.next().unwrap_or(0),
                places.next().unwrap_or(0),
                record.line,
            )?;
        }
        let spelling = spelling.to_uppercase().replace(is_unprintable, "");
        self.database.words.push(Word { spelling, meaning, line: record.line });
        Ok(())
    }

    fn home(&mut self, object: i32, first: i32, second: i32, line: usize) -> Result<(), String> {
        let fixing = match second {
            0 => Fixing::Free,
            -1 => Fixing::Immovable,
            second => Fixing::Also(room(second)?),
        };
        self.database.homes[within(object, OBJECTS, "an object's number")? as usize] =
            Home { room: room(first)?, fixing, line };
        Ok(())
    }
}
