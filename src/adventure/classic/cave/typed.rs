//! The words that the player types. A command has one or two, and only their first letters count.

use super::step::Answer;

/// The most of a word that the game says back.
const ECHOED_LETTERS: usize = 10;

/// One word, in upper case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    /// What is looked up in the vocabulary.
    pub key: String,
    /// What is said back.
    pub echo: String,
}

impl Typed {
    /// The word at the start of `text`.
    ///
    /// The key is the first `letters` characters of `text`, even if they run past a space into the
    /// next word, because the original programs cut their lines in that way.
    pub fn new(text: &str, letters: usize) -> Self {
        let word = text.split(' ').next().unwrap_or_default();
        Self {
            key: first_letters(text, letters).trim_end().to_owned(),
            echo: first_letters(word, ECHOED_LETTERS).to_owned(),
        }
    }

    pub fn as_answer(&self) -> Answer {
        match self.key.as_str() {
            "Y" | "YES" => Answer::Yes,
            "N" | "NO" => Answer::No,
            _ => Answer::Unclear,
        }
    }
}

/// The words of one command.
pub struct Words {
    pub first: Typed,
    pub second: Option<Typed>,
}

/// The first `count` characters of `text`, or all of it if it is shorter.
pub fn first_letters(text: &str, count: usize) -> &str {
    match text.char_indices().nth(count) {
        Some((end, _)) => &text[..end],
        None => text,
    }
}
