//! `retrace dat check`: a database's dialect, rules, counts and faults.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use super::input::DatabaseFile;
use crate::adventure::BookSource;
use crate::adventure::database::{Fault, Faults, Severity};
use crate::cli::warn::warn;
use crate::files::{Encoding, printable, printable_json};
use crate::hints::Hints;
use crate::settings::Notices;

/// What stands for the dialect and the rules of a game that has no numbered sections.
const BY_NAME: &str = "named";

pub struct Report<'a> {
    file: &'a DatabaseFile<'a>,
    dialect: &'static str,
    /// `None` if it cannot be played.
    rules: Option<&'static str>,
    rooms: usize,
    objects: usize,
    messages: usize,
    faults: Faults,
}

impl<'a> Report<'a> {
    /// Hint topics are checked against `book`, or else against the database's own.
    pub fn of(file: &'a DatabaseFile<'a>, book: Option<&Path>, encoding: Option<Encoding>) -> Self {
        let (adventure, mut faults) = file.examine();
        match BookSource::find(book, file.path, &file.found) {
            Some(source) => match open_book(&source, encoding) {
                Ok(hints) => {
                    adventure.check_topics(Some((&hints.book, &source.name())), &mut faults)
                }
                Err(error) => faults.add_without_line(Severity::Fault, format!("{error:#}")),
            },
            None => adventure.check_topics(None, &mut faults),
        }
        let database = &adventure.database;
        let (dialect, rules) = match adventure.by_name() {
            Some(_) => (BY_NAME, BY_NAME),
            None => (database.dialect.name(), database.family.name()),
        };
        Self {
            file,
            dialect,
            rules: if faults.is_playable() { Some(rules) } else { None },
            rooms: database.rooms().count(),
            objects: database.objects().count(),
            messages: database.message_count(),
            faults,
        }
    }

    /// Prints the report, and then fails if the database cannot be played.
    pub fn print(&self, as_json: bool, out: &mut dyn Write) -> Result<()> {
        let report = if as_json { printable_json(&self.to_json()) } else { self.to_text() };
        writeln!(out, "{}", printable(&report))?;
        if self.faults.unlisted() > 0 {
            warn(&format!("{} more faults and warnings are not listed", self.faults.unlisted()));
        }
        self.file.require_playable(&self.faults)
    }

    fn to_json(&self) -> Value {
        let faults: Value = self.faults.sorted().into_iter().map(fault_to_json).collect();
        json!({
            "dialect": self.dialect,
            "rules": self.rules,
            "playable": self.rules.is_some(),
            "rooms": self.rooms,
            "objects": self.objects,
            "messages": self.messages,
            "faults": faults,
        })
    }

    fn to_text(&self) -> String {
        let Self { dialect, rooms, objects, messages, .. } = self;
        let name = self.file.path.display();
        let counts = format!("{}, {}", counted(*rooms, "room"), counted(*objects, "object"));
        let mut lines = vec![match *dialect {
            BY_NAME => format!("{name}: written by names, {counts}"),
            _ => format!("{name}: {dialect} dialect, {counts}, {}", counted(*messages, "message")),
        }];
        for fault in self.faults.sorted() {
            lines.push(format!("{}: {fault}", fault.severity.name()));
        }
        lines.push(match self.rules {
            Some(BY_NAME) => "It can be played.".to_owned(),
            Some(rules) => format!("It can be played, by the {rules} rules."),
            None => "It cannot be played.".to_owned(),
        });
        lines.join("\n")
    }
}

fn fault_to_json(Fault { file, line, severity, cause }: &Fault) -> Value {
    let mut fault = json!({ "line": line, "severity": severity.name(), "cause": cause });
    if let Some(file) = file {
        fault["file"] = json!(file);
    }
    fault
}

fn open_book(source: &BookSource<'_>, encoding: Option<Encoding>) -> Result<Hints> {
    source.check(&source.bytes(encoding, &Notices::echoing(warn))?)
}

fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}
