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
    pub doubt: Option<Doubt>,
}

/// Something that the language allows, but that is the likely cause if its statement is refused.
#[derive(Clone, Copy)]
pub enum Doubt {
    /// A text that starts on this line runs on to a quote that seems to open another.
    RunawayText { line: usize },
    /// The comment looks like a colour, as in `fill #8c6c4c`.
    ColourAsComment,
    /// A text ends at a quote that seems to open a quotation within it.
    InnerQuote,
}

pub const RUNAWAY_TEXT: &str =
    "this text may lack its closing quote, since it runs on into the next text";
const COLOUR_AS_COMMENT: &str = "# starts a comment, so write the colour without it";
const INNER_QUOTE: &str = "write \\\" for a quote inside a text";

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
        let Err(cause) = parse(&mut cursor).and_then(|()| cursor.require_end()) else { return };
        let line = if self.line == IMPLIED_LINE { None } else { Some(self.line) };
        match self.doubt {
            Some(Doubt::RunawayText { line }) => faults.add_root_cause(line, RUNAWAY_TEXT.into()),
            Some(Doubt::ColourAsComment) if cursor.is_done() => {
                faults.add(line, Severity::Error, format!("{cause}; {COLOUR_AS_COMMENT}"));
            }
            Some(Doubt::InnerQuote) => {
                faults.add(line, Severity::Error, format!("{cause}; {INNER_QUOTE}"));
            }
            _ => faults.add(line, Severity::Error, cause),
        }
    }
}
