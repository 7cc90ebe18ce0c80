//! A run of a command's words that remembers where it stands, so that a question about it can
//! keep the words on either side.

use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    command: &'a [String],
    start: usize,
    end: usize,
}

impl<'a> Phrase<'a> {
    pub fn whole(command: &'a [String]) -> Self {
        Self { command, start: 0, end: command.len() }
    }

    pub fn words(self) -> &'a [String] {
        &self.command[self.place()]
    }

    pub fn command(self) -> &'a [String] {
        self.command
    }

    pub fn place(self) -> Range<usize> {
        self.start..self.end
    }

    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The first `count` words.
    pub fn take(self, count: usize) -> Self {
        Self { end: self.start + count, ..self }
    }

    /// All but the first `count` words.
    pub fn skip(self, count: usize) -> Self {
        Self { start: self.start + count, ..self }
    }

    pub fn without_last(self) -> Self {
        Self { end: self.end - 1, ..self }
    }

    /// Without the words at its start that are `unwanted`.
    pub fn skip_while(self, unwanted: impl Fn(&str) -> bool) -> Self {
        self.skip(self.words().iter().take_while(|word| unwanted(word)).count())
    }

    /// The words on either side of the first that `divides`.
    pub fn split_at_first(self, divides: impl Fn(&str) -> bool) -> Option<(Self, Self)> {
        let position = self.words().iter().position(|word| divides(word))?;
        Some((self.take(position), self.skip(position + 1)))
    }
}
