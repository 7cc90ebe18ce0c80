//! Reads the sections that hold text into the model.

use std::collections::BTreeSet;

use super::numbers::{self, Cause, message, object, room};
use crate::adventure::database::content::{Content, Layout};
use crate::adventure::database::dialect::FIELD;
use crate::adventure::database::document::{Record, TextLine, text_lines, texts};
use crate::adventure::database::fault::{Faults, Severity};
use crate::adventure::database::ids::{Object, TextId};
use crate::adventure::database::model::{Database, Text};
use crate::files::{excerpt, is_unprintable};

/// After an object's name, the texts of its states are numbered 0, 100, 200 and so on.
const STATE_STEP: i32 = 100;
const NO_BREAK_SPACE: char = '\u{A0}';

pub struct TextReader {
    layout: Layout,
    /// Added to the error for the first line that lacks its number, in case the lines that were
    /// skipped as a title were really part of the game.
    title_note: String,
    /// The object that was named last in this section.
    object: Option<Object>,
    /// How many states that object has had.
    states: u16,
}

impl TextReader {
    pub fn new(layout: Layout, title_lines: usize) -> Self {
        let title_note = match title_lines {
            0 => String::new(),
            last => format!(" (from line 1 to {last} was taken for a title)"),
        };
        Self { layout, title_note, object: None, states: 0 }
    }

    /// Reads one section.
    pub fn read(
        &mut self,
        content: Content,
        records: &[Record<'_>],
        database: &mut Database,
        faults: &mut Faults,
    ) {
        self.object = None;
        let mut lines = text_lines(records);
        if content == Content::ObjectTexts {
            gather_interleaved_states(&mut lines);
        }
        for lines in texts(&lines) {
            for line in lines {
                self.check_line(&line.record, faults);
            }
            let line = lines[0].record.line;
            match self.text_id(content, lines[0].number, database) {
                Ok(id) => add_text(id, Text { body: body(lines), line }, database, faults),
                Err(cause) => faults.add(line, Severity::Error, cause),
            }
        }
    }

    fn check_line(&mut self, record: &Record<'_>, faults: &mut Faults) {
        // FunAdv, one of the old games, was published with lines that lack their numbers.
        let may_lack_number = self.layout == Layout::FunAdv || record.is_blank();
        if record.number.is_none() && may_lack_number {
            faults.add(record.line, Severity::Fault, "this line lacks its number");
        } else if record.number.is_none() {
            let cause = format!(
                "{} lacks its number{}; delete it, or let `retrace dat fix` number it",
                excerpt(record.rest),
                std::mem::take(&mut self.title_note)
            );
            faults.add(record.line, Severity::Error, cause);
        }
        if record.rest.is_empty() {
            faults.add(record.line, Severity::Fault, "this line holds no text");
        }
    }

    fn text_id(
        &mut self,
        content: Content,
        number: Option<i32>,
        database: &mut Database,
    ) -> Result<TextId, Cause> {
        let number = number.ok_or("no numbered line comes before this text")?;
        Ok(match content {
            Content::Long => TextId::Long(room(number)?),
            Content::Short => TextId::Short(room(number)?),
            Content::Messages => TextId::Message(message(number)?),
            Content::Magic => TextId::Magic(message(number)?.0),
            Content::Ranks => {
                database.ranks.push(numbers::RANK_SCORE.check(number)?);
                TextId::Rank(numbers::RANK_COUNT.check(database.ranks.len() as i32)?)
            }
            Content::ObjectTexts => self.name_or_state(number)?,
            _ => unreachable!("the other sections hold no text"),
        })
    }

    /// In the section of objects' texts, whether `number` starts a new object or its next state.
    fn name_or_state(&mut self, number: i32) -> Result<TextId, Cause> {
        // 100 is the text of state 1 where one of state 0 comes before it, and otherwise an object.
        let is_second_state = number == STATE_STEP && self.object.is_some() && self.states == 1;
        if !is_second_state && let Ok(object) = object(number) {
            self.object = Some(object);
            self.states = 0;
            return Ok(TextId::Name(object));
        }
        match self.object {
            Some(object) if is_state(number) => {
                let state = self.states;
                self.states = numbers::STATE_COUNT.check(i32::from(state) + 1)?;
                Ok(TextId::State(object, state))
            }
            _ => Err(format!(
                "{number} is neither an object from 1 to 100 \
                 nor a state such as 000 or 100 after one"
            )),
        }
    }
}

fn add_text(id: TextId, text: Text, database: &mut Database, faults: &mut Faults) {
    let line = text.line;
    if let Some(Text { line: earlier, .. }) = database.texts.insert(id, text) {
        let cause = format!("this text replaces the one with the same number on line {earlier}");
        faults.add(line, Severity::Warning, cause);
    }
}

fn is_state(number: i32) -> bool {
    number % STATE_STEP == 0
}

/// States count by position, but one translation interleaves them (200, 300, 200). Three or more
/// different numbers after one object can only mean what they say, so those are put in order.
fn gather_interleaved_states(lines: &mut [TextLine<'_>]) {
    const LEAST_DIFFERENT_NUMBERS: usize = 3;
    let is_of_a_state = |line: &TextLine<'_>| line.number.is_some_and(is_state);
    let is_of_state_0 = |line: &TextLine<'_>| line.number == Some(0);
    for run in lines.chunk_by_mut(|a, b| is_of_a_state(a) && is_of_a_state(b)) {
        let numbers: BTreeSet<Option<i32>> = run.iter().map(|line| line.number).collect();
        // A later 0 shows that the run holds object 100 too, whose states must stay apart.
        let mut later = run[1..].iter().skip_while(|line| is_of_state_0(line));
        if numbers.len() >= LEAST_DIFFERENT_NUMBERS && !later.any(is_of_state_0) {
            run.sort_by_key(|line| line.number);
        }
    }
}

fn body(lines: &[TextLine<'_>]) -> String {
    let cleaned: Vec<String> = lines.iter().map(|line| clean(line.record.rest)).collect();
    cleaned.join("\n")
}

/// Tabs and no-break spaces become spaces, and what a terminal would obey is left out.
fn clean(line: &str) -> String {
    let mut cleaned = Vec::with_capacity(line.len());
    for character in line.chars() {
        match character {
            '\t' => cleaned.resize((cleaned.len() + 1).next_multiple_of(FIELD), ' '),
            NO_BREAK_SPACE => cleaned.push(' '),
            _ if is_unprintable(character) => {}
            _ => cleaned.push(character),
        }
    }
    cleaned.into_iter().collect()
}
