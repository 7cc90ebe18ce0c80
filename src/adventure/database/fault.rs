//! What is wrong with a database, line by line.

use std::fmt::{self, Display};

/// More than anyone will read. Past this only the first error still gets in.
const MOST_FAULTS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The file cannot be played.
    Error,
    /// It can, but play or the original program may trip over this.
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
    /// `None` for a fault of the whole file.
    pub line: Option<usize>,
    pub severity: Severity,
    pub cause: String,
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

#[derive(Debug, Default)]
pub struct Faults {
    list: Vec<Fault>,
    /// How many came after the list was full.
    unlisted: usize,
    has_error: bool,
}

impl Faults {
    /// One error, about the whole file.
    pub(super) fn refusal(cause: String) -> Self {
        let mut faults = Self::default();
        faults.add(None, Severity::Error, cause);
        faults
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
            self.list.push(Fault { line: line.into(), severity, cause: cause.into() });
        } else {
            self.unlisted += 1;
        }
    }

    pub fn is_playable(&self) -> bool {
        !self.has_error
    }

    pub fn unlisted(&self) -> usize {
        self.unlisted
    }

    /// By line, with those of the whole file last.
    pub fn sorted(&self) -> Vec<&Fault> {
        let mut sorted: Vec<&Fault> = self.list.iter().collect();
        sorted.sort_by_key(|fault| fault.line.unwrap_or(usize::MAX));
        sorted.dedup();
        sorted
    }

    pub fn first_error(&self) -> Option<&Fault> {
        self.sorted().into_iter().find(|fault| fault.severity == Severity::Error)
    }
}
