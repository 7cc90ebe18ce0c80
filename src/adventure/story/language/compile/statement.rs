//! One line of section 20: a keyword, and the tokens after it.

use super::cursor::{Cursor, Parsed, Token};
use crate::adventure::database::{Faults, Severity};

/// The line number of a statement that the compiler wrote itself.
pub const IMPLIED_LINE: usize = 0;

pub struct Statement {
    pub line: usize,
    pub keyword: String,
    pub tokens: Vec<Token>,
}

impl Statement {
    pub fn cursor(&self) -> Cursor<'_> {
        Cursor::new(&self.tokens)
    }

    /// Runs `parse` on what follows the keyword, and reports what it refuses or leaves over.
    pub fn parse(&self, faults: &mut Faults, parse: impl FnOnce(&mut Cursor<'_>) -> Parsed<()>) {
        let mut cursor = self.cursor();
        if let Err(cause) = parse(&mut cursor).and_then(|()| cursor.require_end()) {
            let line = if self.line == IMPLIED_LINE { None } else { Some(self.line) };
            faults.add(line, Severity::Error, cause);
        }
    }
}
