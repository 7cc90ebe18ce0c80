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
    pub line: Option<usize>,
    pub severity: Severity,
    pub cause: String,
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        f.write_str(&self.cause)
    }
}

#[derive(Debug, Default)]
pub struct Faults {
    list: Vec<Fault>,
    has_error: bool,
}

impl Faults {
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
        let is_first_error =
            severity == Severity::Error && !std::mem::replace(&mut self.has_error, true);
        if self.list.len() < MOST_FAULTS || is_first_error {
            self.list.push(Fault { line: line.into(), severity, cause: cause.into() });
        }
    }

    pub fn is_playable(&self) -> bool {
        !self.has_error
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
