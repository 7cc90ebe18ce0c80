//! A run of a command's words that remembers where it stands, so that a question about it can
//! keep the words on either side.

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
        &self.command[self.start..self.end]
    }

    pub fn words_before(self) -> &'a [String] {
        &self.command[..self.start]
    }

    pub fn words_after(self) -> &'a [String] {
        &self.command[self.end..]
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

    /// Whether it is a single word, and one of these.
    pub fn is_one_of(self, choices: &[&str]) -> bool {
        matches!(self.words(), [word] if choices.contains(&word.as_str()))
    }
}
