//! What is wrong with a database, line by line.

use std::fmt::{self, Display};

/// More than anyone will read. Past this only the first error still gets in.
const MOST_FAULTS: usize = 10_000;
/// The lines of the Nth included file are numbered from N times this, which no file reaches. So one
/// number says both which file and which line.
const LINES_PER_FILE: usize = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The file cannot be played.
    Error,
    /// It can, but play or the game's original program may trip over this.
    Fault,
    /// It is probably not what the author meant.
    Warning,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Fault => "fault",
            Self::Warning => "warning",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    /// The included file that it is in, or `None` for the game's own.
    pub file: Option<String>,
    /// `None` for a fault of the whole file.
    pub line: Option<usize>,
    pub severity: Severity,
    pub cause: String,
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{file}, ")?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

#[derive(Debug, Default)]
pub struct Faults {
    list: Vec<Fault>,
    /// The names of the included files.
    files: Vec<String>,
    /// How many came after the list was full.
    unlisted: usize,
    has_error: bool,
    /// An error that spoils the reading of all else, so that nothing else is worth reporting.
    root_cause: Option<Fault>,
}

impl Faults {
    /// One error, about the whole file.
    pub(super) fn refusal(cause: String) -> Self {
        let mut faults = Self::default();
        faults.add_without_line(Severity::Error, cause);
        faults
    }

    /// Returns the number to add to that of each of this included file's lines.
    pub fn add_file(&mut self, name: &str) -> usize {
        self.files.push(name.to_owned());
        self.files.len() * LINES_PER_FILE
    }

    /// The included file that a line is in, or `None` for the game's own, whose lines come first.
    fn file_of(&self, line: usize) -> Option<&String> {
        self.files.get((line / LINES_PER_FILE).checked_sub(1)?)
    }

    /// A line as the author would look for it, such as `TOWN.TXT, line 12`.
    pub fn place_of(&self, line: usize) -> String {
        match self.file_of(line) {
            Some(file) => format!("{file}, line {}", line % LINES_PER_FILE),
            None => format!("line {line}"),
        }
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    pub fn add(
        &mut self,
        line: impl Into<Option<usize>>,
        severity: Severity,
        cause: impl Into<String>,
    ) {
        let is_first_error = severity == Severity::Error && !self.has_error;
        if is_first_error {
            self.has_error = true;
        }
        if self.list.len() < MOST_FAULTS || is_first_error {
            self.list.push(self.fault_at(line.into(), severity, cause.into()));
        } else {
            self.unlisted += 1;
        }
    }

    /// Adds an error that makes sound lines look wrong, and is therefore reported alone. Of two,
    /// the earlier is kept, since it may have caused the later.
    pub fn add_root_cause(&mut self, line: usize, cause: String) {
        self.has_error = true;
        let new = self.fault_at(Some(line), Severity::Error, cause);
        let is_earlier = |old: &Fault| (&new.file, new.line) < (&old.file, old.line);
        if self.root_cause.as_ref().is_none_or(is_earlier) {
            self.root_cause = Some(new);
        }
    }

    fn fault_at(&self, line: Option<usize>, severity: Severity, cause: String) -> Fault {
        Fault {
            file: line.and_then(|line| self.file_of(line)).cloned(),
            line: line.map(|line| line % LINES_PER_FILE),
            severity,
            cause,
        }
    }

    /// Adds a fault of the whole file.
    pub fn add_without_line(&mut self, severity: Severity, cause: impl Into<String>) {
        let no_line = None;
        self.add(no_line, severity, cause);
    }

    pub fn is_playable(&self) -> bool {
        !self.has_error
    }

    pub fn unlisted(&self) -> usize {
        if self.root_cause.is_some() { 0 } else { self.unlisted }
    }

    /// By file and line, with those of the whole file last.
    pub fn sorted(&self) -> Vec<&Fault> {
        if let Some(root_cause) = &self.root_cause {
            return vec![root_cause];
        }
        let mut sorted: Vec<&Fault> = self.list.iter().collect();
        sorted.sort_by_key(|&fault| (fault.line.is_none(), &fault.file, fault.line));
        sorted.dedup();
        sorted
    }

    /// The error that was found first, which may not be the one nearest the top. Files are read
    /// before names are looked up, so a missing file comes before the names that it would declare.
    pub fn first_error(&self) -> Option<&Fault> {
        let first_listed = || self.list.iter().find(|fault| fault.severity == Severity::Error);
        self.root_cause.as_ref().or_else(first_listed)
    }
}
