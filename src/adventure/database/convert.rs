//! Writes a database again in another dialect.
//!
//! A dialect is a way of setting the numbers on a line apart: by tabs, by commas or in fixed
//! columns.

use super::content::Content;
use super::dialect::{Dialect, FIELD};
use super::document::{END_OF_FILE, END_OF_SECTION, Record, Section, text_lines};
use super::exit::Exit;
use super::fault::Faults;
use super::scan::scan;

/// The width of a word in the fixed dialect, when its object's rooms follow it.
const WORD_COLUMNS: usize = 10;
/// Where a word's comment may start in the fixed dialect: past the word and two rooms.
const COMMENT_COLUMN: usize = WORD_COLUMNS + 2 * FIELD;

/// A playable database in the dialect `to`, with its title, its comments and its notes.
pub fn convert(text: &str, to: Dialect) -> String {
    // The database is known to be playable, so its faults are not wanted.
    let document = scan(text, &mut Faults::default());
    let mut lines: Vec<String> = document.title.iter().map(|&line| line.to_owned()).collect();
    for (content, section) in document.known_sections() {
        lines.push(to.number(section.number));
        lines.extend(body(section, content, document.dialect, to));
        lines.push(terminator(section, to));
    }
    lines.push(to.number(END_OF_FILE));
    lines.extend(document.notes.iter().map(|&line| line.to_owned()));
    lines.join("\n") + "\n"
}

fn body(section: &Section<'_>, content: Content, from: Dialect, to: Dialect) -> Vec<String> {
    let mut lines = Vec::new();
    if content.is_text() {
        for line in text_lines(&section.records) {
            lines.push(to.text_line(line.number.unwrap_or(0), line.record.rest));
        }
        return lines;
    }
    for record in &section.records {
        match (content, record.number) {
            (Content::Script, _) => lines.push(record.rest.to_owned()),
            // In a playable database, a row with no number is a blank line.
            (_, None) => {}
            (Content::Words, Some(first)) => lines.push(to.text_line(first, &word_row(record, to))),
            (Content::Travel, Some(first)) => lines.push(to.row(&travel_row(first, record, from))),
            (_, Some(first)) => lines.push(to.row(&number_row(first, record))),
        }
    }
    lines
}

/// The line that ends a section, with any note that followed its -1.
fn terminator(section: &Section<'_>, to: Dialect) -> String {
    // Some files pad the line with zeros, as they do their rows. Only words make a note.
    if section.closing_note.contains(char::is_alphabetic) {
        to.text_line(END_OF_SECTION, section.closing_note)
    } else {
        to.number(END_OF_SECTION)
    }
}

fn number_row(first: i32, record: &Record<'_>) -> Vec<i32> {
    let mut numbers = vec![first];
    numbers.extend(record.fields().flat_map(str::parse::<i32>));
    numbers
}

/// A travel row with its condition and destination as one number, and no padding of zeros.
fn travel_row(room: i32, record: &Record<'_>, from: Dialect) -> Vec<i32> {
    let mut numbers = number_row(room, record);
    if from == Dialect::Decus
        && let [_, condition, destination, motions @ ..] = &numbers[..]
    {
        let value = Exit::CONDITION_FACTOR as i32 * condition + destination;
        numbers = [&[room, value], motions].concat();
    }
    while numbers.last() == Some(&0) {
        numbers.pop();
    }
    numbers
}

/// The word, any rooms after it, and any comment after those.
fn word_row(record: &Record<'_>, to: Dialect) -> String {
    let fields: Vec<&str> = record.fields().collect();
    let Some((&word, after_word)) = fields.split_first() else { return String::new() };
    let rooms: Vec<i32> = after_word.iter().map_while(|field| field.parse().ok()).collect();
    let comment = after_word[rooms.len()..].join(" ");
    let row = match to {
        _ if rooms.is_empty() => word.to_owned(),
        Dialect::Fixed => format!("{word:WORD_COLUMNS$}{}", to.row(&rooms)),
        _ => format!("{word}{}{}", to.separator(), to.row(&rooms)),
    };
    match to {
        _ if comment.is_empty() => row,
        Dialect::Fixed => format!("{row:COMMENT_COLUMN$} {comment}"),
        _ => format!("{row} {comment}"),
    }
}
