//! Cuts a database's text into sections of numbered records, in whichever dialect it is.
//!
//! A section starts with a line that holds only its number, and ends with a line of -1. A line of 0
//! ends the file. A dialect is a way of setting numbers apart: tabs, commas or fixed columns.

use super::content::{
    DESCRIPTIONS_SECTION, FLAGS_SECTION, LAST_SECTION, SCRIPT_SECTION, TRAVEL_SECTION,
};
use super::dialect::Dialect;
use super::document::{Document, END_OF_FILE, END_OF_SECTION, Section};
use super::fault::{Faults, Severity};
use super::split::{Line, Splitter};
use crate::files::{self, excerpt};

const LONGEST_TITLE_LINES: usize = 200;
/// A longer number in a condition's place must be a condition and a destination packed together.
const MOST_CONDITION_DIGITS: usize = 3;

pub fn scan<'a>(text: &'a str, faults: &mut Faults) -> Document<'a> {
    let mut lines: Vec<Line> =
        files::lines(text).map(|(place, text)| Line { place, text }).collect();
    let title = lines.drain(..title_length(&lines)).map(|line| line.text).collect();
    // A file in which every other line is blank has been double-spaced, and those are dropped.
    // Other blank lines stay, because the game FunAdv uses them as pauses.
    if lines.iter().skip(1).step_by(2).all(|line| line.is_blank()) {
        lines = lines.into_iter().step_by(2).collect();
    }
    let mut scanner = Scanner { splitter: Splitter::detect(&lines), rest: &lines, faults };
    let mut document = scanner.document(title);
    if let Some(last) = lines.last()
        && !document.is_complete
    {
        let cause = "the file ends without its terminator, a line with 0";
        faults.add(last.place, Severity::Fault, cause);
    }
    if document.dialect != Dialect::Fixed && has_conditions_apart(&document) {
        document.dialect = Dialect::Decus;
    }
    document
}

/// Whether a section starts near the top, as one does in every database that can be played.
pub fn has_sections(text: &str) -> bool {
    let mut top = files::lines(text).take(LONGEST_TITLE_LINES);
    top.any(|(place, text)| matches!(Line { place, text }.lone_number(), Some(1..=SCRIPT_SECTION)))
}

/// How many lines stand above the first section. All do, if none starts near the top.
fn title_length(lines: &[Line<'_>]) -> usize {
    let top = &lines[..lines.len().min(LONGEST_TITLE_LINES)];
    let numbers = || top.iter().map(|line| line.lone_number());
    // A title may hold a lone number too, so the sections that usually come first are preferred.
    let descriptions = numbers().position(|number| number == Some(DESCRIPTIONS_SECTION));
    let script = numbers().position(|number| number == Some(SCRIPT_SECTION));
    let any_section = numbers().position(|number| matches!(number, Some(1..=SCRIPT_SECTION)));
    match (descriptions, script) {
        (Some(descriptions), Some(script)) => descriptions.min(script),
        (Some(descriptions), None) => descriptions,
        (None, _) => any_section.unwrap_or(lines.len()),
    }
}

struct Scanner<'s, 'a> {
    splitter: Splitter,
    /// The lines that have not been taken yet.
    rest: &'s [Line<'a>],
    faults: &'s mut Faults,
}

impl<'a> Scanner<'_, 'a> {
    fn document(&mut self, title: Vec<&'a str>) -> Document<'a> {
        let mut sections = Vec::new();
        let mut is_complete = false;
        while !is_complete && let Some(&line) = self.rest.split_off_first() {
            match line.lone_number() {
                Some(END_OF_FILE) => is_complete = true,
                Some(number @ 1..) => sections.push(self.section(number)),
                _ if line.is_blank() => {}
                _ => {
                    let cause = format!("{} is not the number of a section", excerpt(line.text));
                    self.faults.add(line.place, Severity::Error, cause);
                }
            }
        }
        let notes = self.rest.iter().map(|line| line.text).collect();
        Document { dialect: self.splitter.dialect, title, sections, is_complete, notes }
    }

    /// Takes the lines of the section that has just been opened, and its terminator.
    fn section(&mut self, number: i32) -> Section<'a> {
        let mut section = Section { number, records: Vec::new(), closing_note: "" };
        let mut previous = 0;
        while let Some((&line, after)) = self.rest.split_first() {
            let record = if number == SCRIPT_SECTION && !ends_script(line) {
                line.record(None, line.text)
            } else {
                self.splitter.split(line, previous, self.faults)
            };
            if opens_section(line, number, previous, after) {
                let cause = format!(
                    "section {number} lacks its terminator; put a line with -1 above this one"
                );
                self.faults.add(line.place, Severity::Error, cause);
                return section;
            }
            self.rest = after;
            if record.number == Some(END_OF_SECTION) {
                section.closing_note = record.rest;
                return section;
            }
            previous = record.number.unwrap_or(previous);
            section.records.push(record);
        }
        let cause = format!(
            "the file ends in section {number}, before its terminator -1; it may be cut short"
        );
        self.faults.add(section.records.last().map(|last| last.line), Severity::Error, cause);
        section
    }
}

/// A line of the rules may start with -1 too, but then it has a quoted text.
fn ends_script(line: Line<'_>) -> bool {
    let is_terminator = line.leading().is_some_and(|leading| leading.number == END_OF_SECTION);
    is_terminator && !line.text.contains('"')
}

/// Whether `line`, met within `section` after a record numbered `previous`, starts another section.
/// A lone number may also be an empty line of text, above all where it repeats `previous`.
fn opens_section(line: Line<'_>, section: i32, previous: i32, after: &[Line<'_>]) -> bool {
    let Some(header) = line.lone_number() else { return false };
    if line.text.contains([',', '\t']) {
        return false;
    }
    let Some(next_line) = after.iter().find(|line| !line.is_blank()) else {
        return header == END_OF_FILE;
    };
    let is_expected = header == SCRIPT_SECTION || header == section.saturating_add(1);
    let is_possible = is_expected || (section < header && header <= LAST_SECTION);
    match next_line.leading().map(|leading| leading.number) {
        Some(END_OF_SECTION) => is_expected && header != previous,
        // A flag never stands alone, and the ranks that follow may start with any score.
        Some(_) if section == FLAGS_SECTION && is_expected => true,
        // A new section starts its numbers from the bottom again.
        Some(next) => is_possible && next < previous.min(header),
        None => is_expected && (header != previous || header == SCRIPT_SECTION),
    }
}

/// Whether the travel rows are of the DECUS form: room, condition, destination, motions. There
/// many have a condition of 0, which in the other form would be a destination, and mean death.
fn has_conditions_apart(document: &Document<'_>) -> bool {
    let mut rows = 0;
    let mut unconditional = 0;
    for row in document.records(TRAVEL_SECTION).filter(|record| record.number.is_some()) {
        let fields: Vec<&str> = row.fields().collect();
        let [condition, _destination, _motion, ..] = fields[..] else { return false };
        if condition.len() > MOST_CONDITION_DIGITS {
            return false;
        }
        rows += 1;
        if condition == "0" {
            unconditional += 1;
        }
    }
    // More than a third: no game has so many exits that kill.
    const ROWS_PER_UNCONDITIONAL: usize = 3;
    ROWS_PER_UNCONDITIONAL * unconditional > rows
}
