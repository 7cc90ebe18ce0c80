//! Repairs a database in two phases: numbers the text lines that lack a number, and then removes
//! the lines that hold no text.

use std::collections::BTreeMap;

use super::content::Content;
use super::dialect::Dialect;
use super::document::{TextLine, text_lines, texts};
use super::fault::Faults;
use super::model::Text;
use super::scan::scan;
use crate::files;

/// A repaired database, and what was done to it. Lines are counted as they were before.
pub struct Repair {
    pub text: String,
    pub numbered: Vec<NumberedLine>,
    pub removed: Vec<usize>,
    pub lines_before: usize,
    pub lines_after: usize,
}

/// A line that lacked a number, and the one that it was given.
pub struct NumberedLine {
    pub line: usize,
    pub number: i32,
}

enum Edit {
    Remove,
    Replace(String),
}

/// Every character that needs no repair stays, the line ends included.
pub fn repair(text: &str) -> Repair {
    let document = scan(text, &mut Faults::default());
    let mut plan = Plan { dialect: document.dialect, edits: BTreeMap::new(), numbered: Vec::new() };
    for (content, section) in document.known_sections() {
        if content == Content::Script {
            continue;
        }
        for blank in section.records.iter().filter(|record| record.is_blank()) {
            plan.edits.insert(blank.line, Edit::Remove);
        }
        if content.is_text() {
            for lines in texts(&text_lines(&section.records)) {
                plan.mend_text(lines);
            }
        }
    }
    let removals = plan.edits.iter().filter(|(_, edit)| matches!(edit, Edit::Remove));
    let removed: Vec<usize> = removals.map(|(&line, _)| line).collect();
    let lines_before = files::lines(text).count();
    Repair {
        text: plan.apply_to(text),
        numbered: plan.numbered,
        lines_before,
        lines_after: lines_before - removed.len(),
        removed,
    }
}

struct Plan {
    dialect: Dialect,
    /// By line.
    edits: BTreeMap<usize, Edit>,
    numbered: Vec<NumberedLine>,
}

impl Plan {
    /// `lines` are those of one text.
    fn mend_text(&mut self, lines: &[TextLine<'_>]) {
        let Some(number) = lines[0].number else { return };
        for TextLine { record, .. } in lines {
            if record.number.is_none() {
                self.numbered.push(NumberedLine { line: record.line, number });
            }
            if record.rest.is_empty() {
                self.edits.insert(record.line, Edit::Remove);
            } else if record.number.is_none() {
                self.replace(record.line, number, record.rest);
            }
        }
        // An object's states are counted by position, so a text that is all blank cannot just go.
        // It becomes one that prints nothing.
        if lines.iter().all(|line| line.record.rest.is_empty()) {
            self.replace(lines[0].record.line, number, Text::SILENT);
        }
    }

    fn replace(&mut self, line: usize, number: i32, text: &str) {
        self.edits.insert(line, Edit::Replace(self.dialect.text_line(number, text)));
    }

    fn apply_to(&self, text: &str) -> String {
        // Each line is a slice of `text`, so its address says where it starts.
        let start_of = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
        let mut edited = String::new();
        let mut lines = files::lines(text).peekable();
        while let Some((number, line)) = lines.next() {
            let next_start = lines.peek().map_or(text.len(), |(_, next)| start_of(next));
            let content = line.trim_end();
            let spaces_and_line_end = &text[start_of(line) + content.len()..next_start];
            match self.edits.get(&number) {
                None => edited.extend([content, spaces_and_line_end]),
                Some(Edit::Replace(new)) => edited.extend([new, spaces_and_line_end]),
                Some(Edit::Remove) => {}
            }
        }
        edited
    }
}
