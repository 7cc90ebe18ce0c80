//! Makes the model of a scanned document.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::family::has_places_in_vocabulary;
use super::scan::{Document, FIELD, Record, SCRIPT_SECTION};
use super::*;
use crate::files::{excerpt, is_unprintable};

const LAST_MESSAGE: i32 = 9999;
const MOST_EXITS: usize = 1000;
const ROOMS: RangeInclusive<i32> = 1..=LAST_ROOM as i32;
const OBJECTS: RangeInclusive<i32> = 1..=LAST_OBJECT as i32;

/// What a section holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Long,
    Short,
    Travel,
    Words,
    ObjectTexts,
    Messages,
    Homes,
    Defaults,
    Flags,
    Ranks,
    Hints,
    Magic,
    Script,
}

impl Content {
    /// FunAdv has no section of homes, so its later sections come one sooner.
    pub fn of(section: i32, homes_in_words: bool) -> Option<Self> {
        use Content::*;
        let usual = [
            Long,
            Short,
            Travel,
            Words,
            ObjectTexts,
            Messages,
            Homes,
            Defaults,
            Flags,
            Ranks,
            Hints,
            Magic,
        ];
        let mut present =
            usual.into_iter().filter(|&content| !(homes_in_words && content == Homes));
        if section == SCRIPT_SECTION { Some(Script) } else { present.nth(section as usize - 1) }
    }

    pub fn is_text(self) -> bool {
        matches!(
            self,
            Self::Long
                | Self::Short
                | Self::ObjectTexts
                | Self::Messages
                | Self::Ranks
                | Self::Magic
        )
    }
}

/// Gives each unnumbered line of a text section the number of the line before it. Blank lines count
/// only among unnumbered text, where they are an animation's pauses; elsewhere they are left out.
pub fn numbered<'a>(records: &[Record<'a>]) -> Vec<(Option<i32>, Record<'a>)> {
    let mut last = None;
    let runs = records.chunk_by(|a, b| a.number.is_none() && b.number.is_none());
    let meant = runs.filter(|run| !run.iter().all(Record::is_blank)).flatten();
    let with_number = |&record: &Record<'a>| {
        last = record.number.or(last);
        (last, record)
    };
    meant.map(with_number).collect()
}

/// States count by position, but one translation interleaves them (200, 300, 200). Three or more
/// different numbers after one object can only mean what they say, so those are put in order.
fn gather_interleaved_states(lines: &mut [(Option<i32>, Record<'_>)]) {
    let is_state = |number: Option<i32>| number.is_some_and(|number| number % 100 == 0);
    for states in lines.chunk_by_mut(|a, b| is_state(a.0) && is_state(b.0)) {
        let numbers: BTreeSet<_> = states.iter().map(|(number, _)| *number).collect();
        if numbers.len() >= 3
            && states[1..]
                .iter()
                .skip_while(|(number, _)| *number == Some(0))
                .all(|(number, _)| *number != Some(0))
        {
            states.sort_by_key(|(number, _)| *number);
        }
    }
}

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

/// Tabs and no-break spaces become spaces, and what a terminal would obey is left out.
fn push_line(body: &mut String, line: &str) {
    let mut column = 0;
    for character in line
        .chars()
        .map(|c| if c == '\u{A0}' { ' ' } else { c })
        .filter(|&c| c == '\t' || !is_unprintable(c))
    {
        let (shown, width) =
            if character == '\t' { (' ', FIELD - column % FIELD) } else { (character, 1) };
        body.extend(std::iter::repeat_n(shown, width));
        column += width;
    }
}

impl Builder<'_> {
    fn texts(&mut self, content: Content, records: &[Record<'_>]) {
        let (mut current_object, mut lines) = (None, numbered(records));
        if content == Content::ObjectTexts {
            gather_interleaved_states(&mut lines);
        }
        for run in lines.chunk_by(|a, b| a.0 == b.0) {
            let mut text = Text { body: String::new(), line: run[0].1.line };
            for (_, record) in run {
                self.check_text_line(record);
                push_line(&mut text.body, record.rest);
                text.body.push('\n');
            }
            text.body.pop();
            match run[0]
                .0
                .ok_or("no numbered line comes before this text".to_owned())
                .and_then(|number| self.text_id(content, number, &mut current_object))
            {
                Ok(id) => {
                    let line = text.line;
                    if let Some(earlier) = self.database.texts.insert(id, text) {
                        self.faults.add(
                            line,
                            Severity::Warning,
                            format!(
                                "this text replaces the one with the same number on line {}",
                                earlier.line
                            ),
                        );
                    }
                }
                Err(cause) => self.faults.add(text.line, Severity::Error, cause),
            }
        }
    }

    fn check_text_line(&mut self, record: &Record<'_>) {
        if record.number.is_none() && (self.homes_in_words || record.is_blank()) {
            self.faults.add(record.line, Severity::Fault, "this line lacks its number");
        } else if record.number.is_none() {
            let cause = format!(
                "{} lacks its number{}; delete it, or let `retrace dat fix` number it",
                excerpt(record.rest),
                std::mem::take(&mut self.title_note)
            );
            self.faults.add(record.line, Severity::Error, cause);
        }
        if record.rest.is_empty() {
            self.faults.add(record.line, Severity::Fault, "this line holds no text");
        }
    }

    /// `object` is the object whose texts these are, and how many states it has had.
    fn text_id(
        &mut self,
        content: Content,
        number: i32,
        object: &mut Option<(Object, u16)>,
    ) -> Result<TextId, String> {
        Ok(match content {
            Content::Long => TextId::Long(room(within(number, ROOMS, "a room's number")?)?),
            Content::Short => TextId::Short(room(within(number, ROOMS, "a room's number")?)?),
            Content::Messages => TextId::Message(message(number)?),
            Content::Magic => TextId::Magic(message(number)?.0),
            Content::Ranks => {
                self.database.ranks.push(within(number, -99_999..=999_999, "a rank's score")?);
                TextId::Rank(within(
                    self.database.ranks.len() as i32,
                    1..=1000,
                    "the count of ranks",
                )? as u16)
            }
            // 100 is the text of state 1 where one of state 0 comes before it, and otherwise an object.
            _ if OBJECTS.contains(&number)
                && (number < 100 || object.is_none_or(|(_, states)| states != 1)) =>
            {
                TextId::Name(object.insert((Object(number as u8), 0)).0)
            }
            _ => {
                let (object, states) = object.as_mut().filter(|_| number % 100 == 0).ok_or(format!("{number} is neither an object from 1 to 100 nor a state such as 000 or 100 after one"))?;
                *states =
                    within(i32::from(*states) + 1, 1..=1000, "the count of an object's states")?
                        as u16;
                TextId::State(*object, *states - 1)
            }
        })
    }

    fn row(&mut self, content: Content, record: &Record<'_>) -> Result<(), String> {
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
