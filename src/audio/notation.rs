//! What scores and the list of instruments have in common: lines of words, and errors by line.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::{FromStr, SplitWhitespace};

use crate::files::{excerpt, lines};

/// What is wrong with one line, before its number is known.
pub type Cause = String;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct NotationError {
    pub line: usize,
    pub cause: Cause,
}

/// A line that has something on it besides a comment.
pub struct Statement<'a> {
    pub line: usize,
    /// As it was written.
    pub text: &'a str,
    lower_case: String,
}

/// The statements of a text. A comment starts with a `#` that starts a word, so a sharp starts none.
pub fn statements(source: &str) -> Vec<Statement<'_>> {
    let mut statements = Vec::new();
    for (number, line) in lines(source) {
        let starts_word =
            |at: usize| line[..at].chars().next_back().is_none_or(char::is_whitespace);
        let comment = line.match_indices('#').map(|(at, _)| at).find(|&at| starts_word(at));
        let text = line[..comment.unwrap_or(line.len())].trim();
        if !text.is_empty() {
            statements.push(Statement { line: number, text, lower_case: text.to_lowercase() });
        }
    }
    statements
}

impl Statement<'_> {
    /// Its words, in lower case.
    pub fn words(&self) -> Words<'_> {
        Words(self.lower_case.split_whitespace())
    }

    pub fn error(&self, cause: Cause) -> NotationError {
        NotationError { line: self.line, cause }
    }
}

/// The words of a statement that are still to be read.
#[derive(Clone)]
pub struct Words<'a>(SplitWhitespace<'a>);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.0.next()
    }
}

impl<'a> Words<'a> {
    /// The next word, which must be there. `what` says what it should be.
    pub fn word(&mut self, what: &str) -> Result<&'a str, Cause> {
        self.next().ok_or_else(|| format!("{what} is missing"))
    }

    /// The next word, as a number within `range`.
    pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T, Cause>
    where
        T: FromStr + PartialOrd + Display,
    {
        number(self.word(what)?, what, range)
    }

    /// Takes the next word if it is this one.
    pub fn accept(&mut self, word: &str) -> bool {
        let is_there = self.clone().next() == Some(word);
        if is_there {
            self.next();
        }
        is_there
    }

    pub fn end(&mut self) -> Result<(), Cause> {
        match self.next() {
            Some(word) => Err(format!("{} is one word too many", excerpt(word))),
            None => Ok(()),
        }
    }
}

pub fn number<T>(word: &str, what: &str, range: RangeInclusive<T>) -> Result<T, Cause>
where
    T: FromStr + PartialOrd + Display,
{
    match word.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(format!(
            "{what} must be a number from {} to {}, and not {}",
            range.start(),
            range.end(),
            excerpt(word)
        )),
    }
}
