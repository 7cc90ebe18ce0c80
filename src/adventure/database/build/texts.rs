//! The sections that hold text.

use std::collections::BTreeSet;

use super::{Builder, Content, OBJECTS, ROOMS, message, room, within};
use crate::adventure::database::scan::{FIELD, Record};
use crate::adventure::database::{Object, Severity, Text, TextId};
use crate::files::{excerpt, is_unprintable};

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
    pub(super) fn texts(&mut self, content: Content, records: &[Record<'_>]) {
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
                let Some((object, states)) = object.as_mut().filter(|_| number % 100 == 0) else {
                    return Err(format!(
                        "{number} is neither an object from 1 to 100 \
                         nor a state such as 000 or 100 after one"
                    ));
                };
                *states =
                    within(i32::from(*states) + 1, 1..=1000, "the count of an object's states")?
                        as u16;
                TextId::State(*object, *states - 1)
            }
        })
    }
}
