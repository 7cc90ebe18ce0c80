//! Reads the sections that hold numbers and words into the model.

use super::numbers::{self, Cause, message, object, room, room_or_nowhere};
use crate::adventure::database::content::{Content, Layout};
use crate::adventure::database::dialect::{Dialect, FIELD};
use crate::adventure::database::document::{
    MOTION_CLASS, OBJECT_CLASS, Record, VERB_CLASS, WORDS_PER_CLASS,
};
use crate::adventure::database::exit::Exit;
use crate::adventure::database::fault::{Faults, Severity};
use crate::adventure::database::ids::{Message, Verb};
use crate::adventure::database::model::{Database, Fixing, Hint, Home, Meaning, Word};
use crate::adventure::database::motion::Motion;
use crate::files::{excerpt, is_unprintable};

/// For one room. The limit is arbitrary.
const MOST_EXITS: usize = 1000;
/// What stands in place of an object's second room, if it has none.
const FREE: i32 = 0;
const IMMOVABLE: i32 = -1;

/// The numbers on a line.
struct Row {
    line: usize,
    first: i32,
    rest: Vec<i32>,
}

impl Row {
    /// So many numbers after the first. As in Fortran, a missing one is 0.
    fn following<const COUNT: usize>(&self) -> [i32; COUNT] {
        std::array::from_fn(|index| self.rest.get(index).copied().unwrap_or(0))
    }
}

/// A list of motions or rooms, without the zeros that pad it.
fn unpadded(list: &[i32]) -> Vec<i32> {
    list.iter().copied().filter(|&number| number != 0).collect()
}

pub struct RowReader<'a> {
    pub database: &'a mut Database,
    pub faults: &'a mut Faults,
    pub layout: Layout,
}

impl RowReader<'_> {
    pub fn read(&mut self, content: Content, records: &[Record<'_>]) {
        for record in records.iter().filter(|record| !record.is_blank()) {
            if let Err(cause) = self.read_record(content, record) {
                self.faults.add(record.line, Severity::Error, cause);
            }
        }
    }

    fn read_record(&mut self, content: Content, record: &Record<'_>) -> Result<(), Cause> {
        let Some(first) = record.number else {
            return Err(format!("{} lacks its number; mend or delete it", excerpt(record.rest)));
        };
        if content == Content::Words {
            return self.add_word(first, record);
        }
        if self.database.dialect == Dialect::Fixed {
            self.check_columns(record);
        }
        let parse =
            |field: &str| field.parse().map_err(|_| format!("{} is not a number", excerpt(field)));
        let rest = record.fields().map(parse).collect::<Result<_, _>>()?;
        let row = Row { line: record.line, first, rest };
        match content {
            Content::Travel => self.add_exits(&row),
            Content::Homes => self.add_home(&row),
            Content::Defaults => self.add_default(&row),
            Content::Flags => self.add_flags(&row),
            Content::Hints => self.add_hint(&row),
            _ => unreachable!("the other sections hold text"),
        }
    }

    /// The game's original program would misread a number that has slipped out of its columns.
    fn check_columns(&mut self, record: &Record<'_>) {
        let mut end = FIELD;
        for field in record.rest.split(' ') {
            end += field.len();
            if !field.is_empty() && !end.is_multiple_of(FIELD) {
                let cause = format!("a number ends in column {end}, out of its {FIELD} columns");
                self.faults.add(record.line, Severity::Fault, cause);
                return;
            }
            end += " ".len();
        }
    }

    fn add_exits(&mut self, row: &Row) -> Result<(), Cause> {
        let from = room(row.first)?;
        let (value, motions) = match (self.database.dialect, &row.rest[..]) {
            // This dialect writes the two apart. The others have them packed into one number.
            (Dialect::Decus, [condition, destination, motions @ ..]) => {
                let destination: i32 = numbers::DESTINATION.check(*destination)?;
                (Exit::CONDITION_FACTOR as i32 * condition + destination, motions)
            }
            (_, [value, motions @ ..]) if !unpadded(motions).is_empty() => (*value, motions),
            _ => {
                let cause = "a travel row needs a room, a destination and at least one motion";
                return Err(cause.into());
            }
        };
        let value = numbers::TRAVEL_VALUE.check(value)?;
        let exits = &mut self.database.place_mut(from).exits;
        for motion in unpadded(motions) {
            let motion = Motion(numbers::MOTION.check(motion)?);
            exits.push(Exit { motion, value, line: row.line });
        }
        if exits.len() > MOST_EXITS {
            return Err(format!("a room may have {MOST_EXITS} motions at most"));
        }
        Ok(())
    }

    fn add_word(&mut self, number: i32, record: &Record<'_>) -> Result<(), Cause> {
        let line = record.line;
        let mut fields = record.fields();
        let Some(spelling) = fields.next() else {
            self.faults.add(line, Severity::Fault, "this line of the vocabulary has no word");
            return Ok(());
        };
        let number: i32 = numbers::WORD.check(number)?;
        let index = number % WORDS_PER_CLASS;
        let meaning = match number / WORDS_PER_CLASS {
            MOTION_CLASS => Meaning::Motion(Motion(index as u16)),
            OBJECT_CLASS => Meaning::Object(object(index)?),
            VERB_CLASS => Meaning::Verb(Verb(index as u16)),
            _ => Meaning::Message(Message(index as u16)),
        };
        // FunAdv's database gives an object's rooms after its word.
        if self.layout == Layout::FunAdv && matches!(meaning, Meaning::Object(_)) {
            let rooms = fields.map_while(|field| field.parse().ok()).collect();
            self.add_home(&Row { line, first: index, rest: rooms })?;
        }
        let spelling = spelling.to_uppercase().replace(is_unprintable, "");
        self.database.words.push(Word { spelling, meaning, line });
        Ok(())
    }

    /// A row that says where an object starts.
    fn add_home(&mut self, row: &Row) -> Result<(), Cause> {
        let [first_room, second_room] = row.following();
        let fixing = match second_room {
            FREE => Fixing::Free,
            IMMOVABLE => Fixing::Immovable,
            _ => Fixing::Also(room_or_nowhere(second_room)?),
        };
        let home = Home { room: room_or_nowhere(first_room)?, fixing, line: row.line };
        self.database.set_home(object(row.first)?, home);
        Ok(())
    }

    /// A row that gives the message with which a verb answers when nothing else applies.
    fn add_default(&mut self, row: &Row) -> Result<(), Cause> {
        let verb = Verb(numbers::VERB.check(row.first)?);
        let [answer] = row.following();
        self.database.defaults.insert(verb, (message(answer)?, row.line));
        Ok(())
    }

    /// A row of a flag's number, and then the rooms that have that flag.
    fn add_flags(&mut self, row: &Row) -> Result<(), Cause> {
        for number in unpadded(&row.rest) {
            let place = self.database.place_mut(room_or_nowhere(number)?);
            let bit: u32 = numbers::FLAG.check(row.first)?;
            place.flags |= 1 << bit;
            place.flagged_on.get_or_insert(row.line);
        }
        Ok(())
    }

    fn add_hint(&mut self, row: &Row) -> Result<(), Cause> {
        let [turns, cost, question, text] = row.following();
        let hint = Hint {
            turns: numbers::HINT_TURNS.check(turns)?,
            cost: numbers::HINT_COST.check(cost)?,
            question: message(question)?,
            text: message(text)?,
            line: row.line,
        };
        self.database.hints.insert(numbers::HINT.check(row.first)?, hint);
        Ok(())
    }
}
