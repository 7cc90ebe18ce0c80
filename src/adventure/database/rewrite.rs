//! Writing a database again: in another dialect, or repaired.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::build::{Content, numbered};
use super::family::has_places_in_vocabulary;
use super::scan::{Document, FIELD, Record, scan};
use super::{Dialect, Faults, Text};
use crate::files::{self, Encoding};

const WORD_COLUMNS: usize = 10;

impl Dialect {
    fn text_line(self, number: i32, text: &str) -> String {
        match self {
            Self::Fixed => format!("{number:FIELD$}{text}"),
            Self::Tab => format!("{number}\t{text}"),
            Self::Comma | Self::Decus => format!("{number},{text}"),
        }
    }

    fn row(self, numbers: &[i32]) -> String {
        let fields = numbers.iter().map(|number| {
            if self == Self::Fixed { format!("{number:FIELD$}") } else { number.to_string() }
        });
        fields.collect::<Vec<_>>().join(match self {
            Self::Fixed => "",
            Self::Tab => "\t",
            Self::Comma | Self::Decus => ",",
        })
    }
}

fn sections<'a>(
    document: &'a Document<'_>,
) -> impl Iterator<Item = (i32, Content, &'a [Record<'a>])> {
    let homes_in_words = has_places_in_vocabulary(document);
    document.sections.iter().filter_map(move |section| {
        Some((section.number, Content::of(section.number, homes_in_words)?, &section.records[..]))
    })
}

/// A playable database in the dialect `to`.
pub fn convert(bytes: &[u8], to: Dialect) -> String {
    let text = files::decode(bytes);
    let document = scan(&text, &mut Faults::default());
    let mut lines: Vec<String> =
        files::lines(&text).take(document.title_lines).map(|(_, line)| line.to_owned()).collect();
    for (number, content, records) in sections(&document) {
        lines.push(to.row(&[number]));
        let rows = records.iter().filter_map(|record| Some((record.number?, record)));
        match content {
            Content::Script => lines.extend(records.iter().map(|record| record.rest.to_owned())),
            Content::Words => lines
                .extend(rows.map(|(number, record)| to.text_line(number, &word_row(record, to)))),
            _ if content.is_text() => lines.extend(
                numbered(records)
                    .iter()
                    .map(|(number, record)| to.text_line(number.unwrap_or(0), record.rest)),
            ),
            _ => lines.extend(rows.map(|(first, record)| {
                to.row(&number_row(first, record, content, document.dialect))
            })),
        }
        lines.push(to.row(&[-1]));
    }
    lines.push(to.row(&[0]));
    lines.join("\n") + "\n"
}

fn number_row(first: i32, record: &Record<'_>, content: Content, from: Dialect) -> Vec<i32> {
    let mut numbers: Vec<i32> =
        [first].into_iter().chain(record.fields().flat_map(str::parse::<i32>)).collect();
    if content == Content::Travel {
        if from == Dialect::Decus {
            numbers[1] = 1000 * numbers[1] + numbers.remove(2);
        }
        while numbers.last() == Some(&0) {
            numbers.pop();
        }
    }
    numbers
}

/// The word, any places after it, and any comment after those.
fn word_row(record: &Record<'_>, to: Dialect) -> String {
    let mut fields = record.fields().peekable();
    let word = fields.next().unwrap_or_default();
    let places: Vec<i32> =
        std::iter::from_fn(|| fields.next_if(|field| field.parse::<i32>().is_ok())?.parse().ok())
            .collect();
    let mut row = match to {
        _ if places.is_empty() => word.to_owned(),
        Dialect::Fixed => format!("{word:WORD_COLUMNS$}{}", to.row(&places)),
        Dialect::Tab => format!("{word}\t{}", to.row(&places)),
        Dialect::Comma | Dialect::Decus => format!("{word},{}", to.row(&places)),
    };
    if fields.peek().is_some() {
        let _ = write!(
            row,
            "{:1$} {2}",
            "",
            if to == Dialect::Fixed {
                (WORD_COLUMNS + 2 * FIELD).saturating_sub(row.len())
            } else {
                0
            },
            fields.collect::<Vec<_>>().join(" ")
        );
    }
    row
}

/// The result of the two phases of a repair.
pub struct Repair {
    pub bytes: Vec<u8>,
    /// The lines that lacked a number, each with the one that it was given.
    pub numbered: Vec<(usize, i32)>,
    /// The lines that held no text, and were removed.
    pub removed: Vec<usize>,
    pub lines_before: usize,
    pub lines_after: usize,
}

/// Numbers the text lines that lack a number, and then removes those that hold no text. Every
/// other byte stays, and with it the encoding and the line ends.
pub fn repair(bytes: &[u8]) -> Repair {
    let text = files::decode(bytes);
    let document = scan(&text, &mut Faults::default());
    let (mut given, mut edits) = (Vec::new(), BTreeMap::new());
    for (_, content, records) in
        sections(&document).filter(|(_, content, _)| *content != Content::Script)
    {
        edits.extend(
            records.iter().filter(|record| record.is_blank()).map(|record| (record.line, None)),
        );
        let lines = if content.is_text() { numbered(records) } else { Vec::new() };
        for run in lines.chunk_by(|a, b| a.0 == b.0) {
            let Some(number) = run[0].0 else { continue };
            for (_, record) in
                run.iter().filter(|(_, record)| record.number.is_none() || record.rest.is_empty())
            {
                given.extend(record.number.is_none().then_some((record.line, number)));
                edits.insert(
                    record.line,
                    (!record.rest.is_empty())
                        .then(|| document.dialect.text_line(number, record.rest)),
                );
            }
            // An object's states are counted by position, so a text that is all blank must leave a mark.
            if run.iter().all(|(_, record)| record.rest.is_empty()) {
                edits.insert(run[0].1.line, Some(document.dialect.text_line(number, Text::SILENT)));
            }
        }
    }
    let removed: Vec<usize> =
        edits.iter().filter(|(_, edit)| edit.is_none()).map(|(&line, _)| line).collect();
    let lines_before = files::lines(&text).count();
    let bytes = if edits.is_empty() { bytes.to_vec() } else { edit_lines(bytes, &edits) };
    Repair {
        bytes,
        numbered: given,
        lines_before,
        lines_after: lines_before - removed.len(),
        removed,
    }
}

fn edit_lines(bytes: &[u8], edits: &BTreeMap<usize, Option<String>>) -> Vec<u8> {
    let encoding = Encoding::detect(bytes);
    let text = encoding.decode(bytes);
    let offset = |line: &str| line.as_ptr() as usize - text.as_ptr() as usize;
    let (mut lines, mut edited) = (files::lines(&text).peekable(), String::new());
    while let Some((number, line)) = lines.next() {
        let ending = &text
            [offset(line) + line.len()..lines.peek().map_or(text.len(), |(_, next)| offset(next))];
        if let Some(content) = edits.get(&number).map_or(Some(line.trim_end()), Option::as_deref) {
            edited.extend([content, &line[line.trim_end().len()..], ending]);
        }
    }
    encoding.encode(&edited)
}
