//! One line of a game: a keyword, and the tokens after it.

use smol_str::SmolStr;

use super::cursor::{Cursor, Parsed, Token};
use crate::adventure::database::{Faults, Severity};

/// The line number of a statement that the compiler wrote itself.
pub const IMPLIED_LINE: usize = 0;

/// Looking for a near name reads every name, so only a game's first errors get a suggestion.
const MOST_SUGGESTIONS: usize = 50;

pub struct Statement {
    pub line: usize,
    pub keyword: SmolStr,
    pub tokens: Box<[Token]>,
}

impl Statement {
    pub fn cursor(&self) -> Cursor<'_> {
        Cursor::new(&self.tokens)
    }

    /// The words and marks after the keyword.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter_map(|token| match token {
            Token::Word(word) => Some(word.as_str()),
            Token::Text(_) => None,
        })
    }

    /// Runs `parse` on what follows the keyword, and reports what it refuses or leaves over.
    pub fn parse(&self, faults: &mut Faults, parse: impl FnOnce(&mut Cursor<'_>) -> Parsed<()>) {
        let mut cursor = self.cursor();
        cursor.may_suggest = faults.count() < MOST_SUGGESTIONS;
        if let Err(cause) = parse(&mut cursor).and_then(|()| cursor.require_end()) {
            let line = if self.line == IMPLIED_LINE { None } else { Some(self.line) };
            faults.add(line, Severity::Error, cause);
        }
    }
}
