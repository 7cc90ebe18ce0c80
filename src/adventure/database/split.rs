//! Finds a database's dialect, and by it splits each line into its number and the rest.
//!
//! A dialect is a way of setting the numbers apart: by tabs, by commas, or in fixed columns.

use super::dialect::{Dialect, FIELD};
use super::document::{END_OF_SECTION, Record};
use super::fault::{Faults, Severity};

/// How far past its columns a number of the fixed dialect may slip, and still be taken for one.
const MOST_SLIP_COLUMNS: usize = 3;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Its place in the file, from 1.
    pub place: usize,
    pub text: &'a str,
}

/// The number that starts a line.
#[derive(Clone, Copy)]
pub struct Leading {
    pub number: i32,
    /// The offset of the byte after its last digit.
    pub end: usize,
}

impl<'a> Line<'a> {
    pub fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn leading(self) -> Option<Leading> {
        let unindented = self.text.trim_start();
        let unsigned = unindented.strip_prefix('-').unwrap_or(unindented);
        let after_digits = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
        let end = self.text.len() - after_digits.len();
        let number = self.text[..end].trim_start().parse().ok()?;
        Some(Leading { number, end })
    }

    /// The number on a line that holds nothing else, but for a spreadsheet's empty cells.
    pub fn lone_number(self) -> Option<i32> {
        self.text.trim().trim_end_matches(',').parse().ok()
    }

    pub fn record(self, number: Option<i32>, rest: &'a str) -> Record<'a> {
        Record { line: self.place, number, rest: rest.trim_end() }
    }

    /// The number that stands at the right of the first [`FIELD`] columns.
    fn number_in_columns(self) -> Option<i32> {
        let field = self.text.get(..FIELD)?.strip_prefix(' ')?;
        field.trim_start_matches(' ').parse().ok()
    }

    fn looks_fixed(self) -> bool {
        let fills_the_field = self.leading().is_some_and(|leading| leading.end >= FIELD);
        fills_the_field && self.number_in_columns().is_some()
    }

    /// Whether a comma follows its first number, or stands in a row of nothing but numbers.
    fn looks_comma_separated(self) -> bool {
        let Some(Leading { end, .. }) = self.leading() else { return false };
        let mut fields = self.text.split(',').flat_map(str::split_whitespace);
        let is_row_of_numbers = fields.all(|field| field.parse::<i32>().is_ok());
        self.text[end..].starts_with(',') || (is_row_of_numbers && self.text.contains(','))
    }

    /// Where the text starts, on a line that has one digit and then spaces before it.
    fn first_tab_stop(self) -> Option<usize> {
        let after_digit = self.text.strip_prefix(|c: char| c.is_ascii_digit())?;
        let text = after_digit.strip_prefix(' ')?.trim_start_matches(' ');
        if text.trim().is_empty() { None } else { Some(self.text.len() - text.len()) }
    }
}

pub struct Splitter {
    pub dialect: Dialect,
    /// Where tabs have become spaces, how far apart the stops were.
    tab_width: usize,
}

impl Splitter {
    pub fn detect(lines: &[Line<'_>]) -> Self {
        let numbered = lines.iter().filter(|line| line.leading().is_some()).count();
        let fixed = lines.iter().filter(|line| line.looks_fixed()).count();
        // It is fixed if more than half of the numbered lines look so.
        let dialect = if 2 * fixed > numbered {
            Dialect::Fixed
        } else if lines.iter().any(|line| line.looks_comma_separated()) {
            Dialect::Comma
        } else {
            Dialect::Tab
        };
        // A text may be indented past the stop, but never starts before it.
        let tab_width = lines.iter().filter_map(|line| line.first_tab_stop()).min();
        Self { dialect, tab_width: tab_width.unwrap_or(FIELD) }
    }

    /// `previous` is the number of the record before this one.
    pub fn split<'a>(&self, line: Line<'a>, previous: i32, faults: &mut Faults) -> Record<'a> {
        match line.leading() {
            None => line.record(None, line.text),
            Some(leading) if self.dialect == Dialect::Fixed => {
                split_by_columns(line, leading, previous, faults)
            }
            Some(leading) => self.split_at_separator(line, leading),
        }
    }

    fn split_at_separator<'a>(&self, line: Line<'a>, leading: Leading) -> Record<'a> {
        let after = &line.text[leading.end..];
        if let Some(rest) = after.strip_prefix([',', '\t']) {
            return line.record(Some(leading.number), rest);
        }
        // Spaces up to the next stop were a tab. Any more are the text's own indent.
        let spaces = after.len() - after.trim_start_matches(' ').len();
        let to_next_stop = self.tab_width - leading.end % self.tab_width;
        line.record(Some(leading.number), &after[spaces.min(to_next_stop)..])
    }
}

/// Splits a line of the fixed dialect, and allows for a number that has slipped out of its columns.
fn split_by_columns<'a>(
    line: Line<'a>,
    Leading { number, end }: Leading,
    previous: i32,
    faults: &mut Faults,
) -> Record<'a> {
    if let Some(in_columns) = line.number_in_columns() {
        // Digits past the columns start the text, unless only with them the numbers run in order.
        let is_expected = (previous..=previous.saturating_add(1)).contains(&number);
        let has_slipped = end != FIELD && in_columns < previous && is_expected;
        if !has_slipped {
            return line.record(Some(in_columns), &line.text[FIELD..]);
        }
    }
    let is_near_its_columns = line.text.starts_with("  ") && end <= FIELD + MOST_SLIP_COLUMNS;
    if is_near_its_columns || number == END_OF_SECTION || line.lone_number().is_some() {
        let cause = format!("the number ends in column {end}, not {FIELD}");
        faults.add(line.place, Severity::Fault, cause);
        return line.record(Some(number), &line.text[end..]);
    }
    // This is unnumbered text that happens to start with a digit.
    line.record(None, line.text)
}
