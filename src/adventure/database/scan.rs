//! Cuts a database's text into sections of numbered records, in whichever dialect it is.

use super::{Faults, Severity};
use crate::files::{self, excerpt};

/// The width of a number in the fixed dialect, and of a tab.
pub const FIELD: usize = 8;
/// The last of Woods's sections.
pub const LAST_SECTION: i32 = 12;
pub const SCRIPT_SECTION: i32 = 20;
const FLAGS_SECTION: i32 = 9;
const LONGEST_TITLE_LINES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Also with its tabs turned into spaces.
    Tab,
    Fixed,
    Comma,
    /// Comma, with a travel row's condition and destination apart.
    Decus,
}

impl Dialect {
    pub fn name(self) -> &'static str {
        match self {
            Self::Tab => "tab",
            Self::Fixed => "fixed",
            Self::Comma => "comma",
            Self::Decus => "comma (DECUS)",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    pub line: usize,
    /// `None` for a line that lacks one, blank lines included.
    pub number: Option<i32>,
    /// What follows the number and its separator, without trailing spaces.
    pub rest: &'a str,
}

impl<'a> Record<'a> {
    pub fn fields(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.rest.split(|c: char| c == ',' || c.is_whitespace()).filter(|field| !field.is_empty())
    }

    pub fn is_blank(&self) -> bool {
        self.number.is_none() && self.rest.is_empty()
    }
}

pub struct Section<'a> {
    pub number: i32,
    pub records: Vec<Record<'a>>,
}

pub struct Document<'a> {
    pub dialect: Dialect,
    pub sections: Vec<Section<'a>>,
    /// How many lines stand above the first section.
    pub title_lines: usize,
    /// Section 0 was reached.
    pub is_complete: bool,
}

impl Document<'_> {
    pub fn records(&self, section: i32) -> impl Iterator<Item = &Record<'_>> + Clone {
        self.sections
            .iter()
            .filter(move |found| found.number == section)
            .flat_map(|found| &found.records)
    }

    pub fn has_section(&self, number: i32) -> bool {
        self.sections.iter().any(|section| section.number == number)
    }
}

/// The number that starts a line, and where it ends.
fn leading_number(line: &str) -> Option<(i32, usize)> {
    let start = line.len() - line.trim_start().len();
    let digits = line[start..].strip_prefix('-').unwrap_or(&line[start..]);
    let end = line.len() - digits.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    Some((line[start..end].parse().ok()?, end))
}

fn lone_number(line: &str) -> Option<i32> {
    line.trim().trim_end_matches(',').parse().ok()
}

fn in_columns(line: &str) -> Option<i32> {
    line.get(..FIELD).filter(|field| field.starts_with(' '))?.trim_start_matches(' ').parse().ok()
}

struct Splitter {
    dialect: Dialect,
    /// Where tabs have become spaces, how far apart the stops were.
    tab_width: usize,
}

impl Splitter {
    fn detect(lines: &[(usize, &str)]) -> Self {
        let numbered =
            || lines.iter().filter_map(|(_, line)| Some((*line, leading_number(line)?.1)));
        let fixed =
            numbered().filter(|(line, end)| *end >= FIELD && in_columns(line).is_some()).count();
        let has_comma = |(line, end): (&str, usize)| {
            line[end..].starts_with(',')
                || (line.contains(',')
                    && !line.contains(char::is_alphabetic)
                    && line
                        .split(',')
                        .all(|field| field.split_whitespace().all(|n| n.parse::<i32>().is_ok())))
        };
        let dialect = if 2 * fixed > numbered().count() {
            Dialect::Fixed
        } else if numbered().any(has_comma) {
            Dialect::Comma
        } else {
            Dialect::Tab
        };
        let spaced = numbered().filter(|(line, end)| {
            *end == 1 && line[1..].starts_with(' ') && !line[1..].trim().is_empty()
        });
        let tab_width = spaced
            .map(|(line, _)| line.len() - line[1..].trim_start_matches(' ').len())
            .min()
            .unwrap_or(FIELD);
        Self { dialect, tab_width }
    }

    fn split<'a>(
        &self,
        number: usize,
        line: &'a str,
        last: i32,
        faults: &mut Faults,
    ) -> Record<'a> {
        let record =
            |found, rest: &'a str| Record { line: number, number: found, rest: rest.trim_end() };
        let Some((found, end)) = leading_number(line) else { return record(None, line) };
        if self.dialect != Dialect::Fixed {
            let after = &line[end..];
            let padding = (self.tab_width - end % self.tab_width)
                .min(after.len() - after.trim_start_matches(' ').len());
            return record(
                Some(found),
                after.strip_prefix([',', '\t']).unwrap_or(&after[padding..]),
            );
        }
        match in_columns(line) {
            // Digits past column 8 start the text, unless they make the number that was to be expected.
            Some(columns)
                if end == FIELD
                    || columns >= last
                    || !(last..=last.saturating_add(1)).contains(&found) =>
            {
                record(Some(columns), &line[FIELD..])
            }
            _ if line.starts_with("  ") && end <= FIELD + 3
                || found == -1
                || lone_number(line).is_some() =>
            {
                faults.add(
                    number,
                    Severity::Fault,
                    format!("the number ends in column {end}, not {FIELD}"),
                );
                record(Some(found), &line[end..])
            }
            _ => record(None, line),
        }
    }
}

pub fn scan<'a>(text: &'a str, faults: &mut Faults) -> Document<'a> {
    let mut lines: Vec<(usize, &str)> = files::lines(text).collect();
    let first = |wanted: &dyn Fn(i32) -> bool| {
        lines
            .iter()
            .take(LONGEST_TITLE_LINES)
            .position(|(_, line)| lone_number(line).is_some_and(wanted))
    };
    let start =
        first(&|number| number == 1).or(first(&|number| (1..=SCRIPT_SECTION).contains(&number)));
    // Section 20 may come first, and is no title.
    let start = first(&|number| number == SCRIPT_SECTION)
        .into_iter()
        .chain(start)
        .min()
        .unwrap_or(lines.len());
    lines.drain(..start);
    // Blank lines mean something in one dialect, but not if every other line is one.
    if lines.iter().skip(1).step_by(2).all(|(_, line)| line.trim().is_empty()) {
        lines = lines.into_iter().step_by(2).collect();
    }
    let splitter = Splitter::detect(&lines);
    let mut document = Document {
        dialect: splitter.dialect,
        sections: Vec::new(),
        title_lines: start,
        is_complete: false,
    };
    let mut rest = &lines[..];
    while let [(number, line), after @ ..] = rest {
        rest = after;
        match lone_number(line) {
            Some(0) => {
                document.is_complete = true;
                break;
            }
            Some(section @ 1..) => document.sections.push(Section {
                number: section,
                records: section_records(section, &mut rest, &splitter, faults),
            }),
            _ if line.trim().is_empty() => {}
            _ => faults.add(
                *number,
                Severity::Error,
                format!("{} is not the number of a section", excerpt(line)),
            ),
        }
    }
    if let Some((last, _)) = lines.last().filter(|_| !document.is_complete) {
        faults.add(*last, Severity::Fault, "the file ends without its terminator, a line with 0");
    }
    if document.dialect != Dialect::Fixed && has_conditions_apart(&document) {
        document.dialect = Dialect::Decus;
    }
    document
}

/// Whether `line`, met within `section` after a record numbered `last`, is the start of another.
fn opens_section(line: &str, section: i32, last: i32, after: &[(usize, &str)]) -> bool {
    let Some(header) = lone_number(line).filter(|_| !line.contains([',', '\t'])) else {
        return false;
    };
    let Some((_, next)) = after.iter().find(|(_, line)| !line.trim().is_empty()) else {
        return header == 0;
    };
    // It may also be an empty line of text, above all where it repeats the last number.
    let is_expected = header == SCRIPT_SECTION || header == section.saturating_add(1);
    match leading_number(next) {
        Some((-1, _)) => is_expected && header != last,
        // A flag never stands alone, and the ranks that follow may start with any score.
        Some(_) if section == FLAGS_SECTION && is_expected => true,
        Some((next, _)) => {
            (is_expected || (section < header && header <= LAST_SECTION)) && next < last.min(header)
        }
        None => is_expected && (header != last || header == SCRIPT_SECTION),
    }
}

/// Takes a section's lines, and its terminator, from the front of `rest`.
fn section_records<'a>(
    section: i32,
    rest: &mut &[(usize, &'a str)],
    splitter: &Splitter,
    faults: &mut Faults,
) -> Vec<Record<'a>> {
    let (mut records, mut last, mut last_line) = (Vec::new(), 0, None);
    while let [(number, line), after @ ..] = *rest {
        let record = match section {
            SCRIPT_SECTION
                if leading_number(line)
                    .is_none_or(|(number, end)| number != -1 || line[end..].contains('"')) =>
            {
                Record { line: *number, number: None, rest: line.trim_end() }
            }
            _ => splitter.split(*number, line, last, faults),
        };
        if opens_section(line, section, last, after) {
            faults.add(
                *number,
                Severity::Error,
                format!(
                    "section {section} lacks its terminator; put a line with -1 above this one"
                ),
            );
            return records;
        }
        (*rest, last_line) = (after, Some(*number));
        if record.number == Some(-1) {
            return records;
        }
        last = record.number.unwrap_or(last);
        records.push(record);
    }
    faults.add(
        last_line,
        Severity::Error,
        format!(
            "the file ends in section {section}, before its terminator -1; it may be cut short"
        ),
    );
    records
}

/// In the DECUS form most rows have a condition of 0, which in the other form would lead to death.
fn has_conditions_apart(document: &Document<'_>) -> bool {
    let rows = document.records(3).filter(|record| record.number.is_some());
    let plausible = rows.clone().all(|row| {
        row.fields().count() >= 3
            && row.fields().next().is_some_and(|condition| condition.len() <= 3)
    });
    plausible
        && 3 * rows.clone().filter(|row| row.fields().next() == Some("0")).count() > rows.count()
}
