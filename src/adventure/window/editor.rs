//! The input line: editing, history, and completion from words that the player has already seen.

use std::cmp::Reverse;
use std::collections::HashMap;

use retrace_hal::keyboard::{Key, Keystroke};
use unicode_normalization::UnicodeNormalization;

use crate::files::is_unprintable;

/// In characters.
pub const LONGEST_LINE: usize = 200;
const REMEMBERED_LINES: usize = 500;
const REMEMBERED_WORDS: usize = 20_000;
/// Shorter words are as quickly typed as completed.
const SHORTEST_OFFERED: usize = 4;

/// A run of presses of Tab.
struct Completion {
    /// What had been typed of the word before the first press.
    prefix: String,
    presses: usize,
}

#[derive(Default)]
pub struct Editor {
    pub line: Vec<char>,
    pub cursor: usize,
    /// The lines entered, oldest first.
    history: Vec<String>,
    /// How far back in the history Up has gone.
    recalled: usize,
    /// The line that was being typed before that.
    draft: Vec<char>,
    /// Each word, and how many had been seen when it last was.
    last_seen: HashMap<String, u64>,
    words_seen: u64,
    completion: Option<Completion>,
}

impl Editor {
    /// Notes the words of `text`, for Tab to offer.
    pub fn learn(&mut self, text: &str) {
        for word in text.split(|c: char| !c.is_alphabetic()) {
            if word.len() < SHORTEST_OFFERED {
                continue;
            }
            let word = word.to_lowercase();
            self.words_seen += 1;
            if self.last_seen.len() < REMEMBERED_WORDS || self.last_seen.contains_key(&word) {
                self.last_seen.insert(word, self.words_seen);
            }
        }
    }

    pub fn edit(&mut self, stroke: Keystroke) {
        // Any key but Tab ends a completion.
        let completion = self.completion.take();
        // One press too many at `[MORE]` is not the start of a command.
        if stroke.text == Some(' ') && self.line.is_empty() {
            return;
        }
        if let Some(character) = stroke.text {
            return self.replace_back_to(self.cursor, &character.to_string());
        }
        let Some(key) = stroke.by_cap else { return };
        let before_cursor = self.cursor.saturating_sub(1);
        match key {
            Key::Backspace | Key::W if stroke.ctrl => {
                self.erase_back_to(self.word_start(before_cursor))
            }
            Key::U if stroke.ctrl => self.erase_back_to(0),
            Key::Backspace => self.erase_back_to(before_cursor),
            Key::Delete if self.cursor < self.line.len() => {
                self.line.remove(self.cursor);
            }
            Key::Left => self.cursor = before_cursor,
            Key::Right => self.cursor = (self.cursor + 1).min(self.line.len()),
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = self.line.len(),
            Key::Up => self.recall((self.recalled + 1).min(self.history.len())),
            Key::Down => self.recall(self.recalled.saturating_sub(1)),
            Key::Tab => self.complete(completion),
            _ => {}
        }
    }

    /// Inserts as much of `text` as the line has room for. Its lines become sentences, and nothing
    /// in it acts as a key.
    pub fn paste(&mut self, text: &str) {
        let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        let sentences: Vec<&str> = lines.take(LONGEST_LINE).collect();
        let room = LONGEST_LINE - self.line.len();
        let fitting: String = sentences.join(". ").nfc().take(room).collect();
        self.replace_back_to(self.cursor, &fitting.replace(is_unprintable, " "));
        self.completion = None;
    }

    pub fn set_line(&mut self, text: &str) {
        self.clear();
        self.line.extend(text.chars().take(LONGEST_LINE));
        self.cursor = self.line.len();
    }

    pub fn clear(&mut self) {
        self.line.clear();
        self.cursor = 0;
        self.recalled = 0;
        self.completion = None;
    }

    /// Puts `text` in place of what lies between `start` and the cursor, if the line has room.
    fn replace_back_to(&mut self, start: usize, text: &str) {
        let removed = self.cursor - start;
        let added = text.chars().count();
        if self.line.len() - removed + added <= LONGEST_LINE {
            self.line.splice(start..self.cursor, text.chars());
            self.cursor = start + added;
        }
    }

    fn erase_back_to(&mut self, start: usize) {
        self.replace_back_to(start, "");
    }

    /// Where the run of letters that ends at `end` begins.
    fn word_start(&self, end: usize) -> usize {
        self.line[..end].iter().rposition(|c| !c.is_alphabetic()).map_or(0, |gap| gap + 1)
    }

    /// Takes the line, and remembers it.
    pub fn enter(&mut self) -> String {
        let line = String::from_iter(&self.line);
        if !line.trim().is_empty() && self.history.last() != Some(&line) {
            if self.history.len() == REMEMBERED_LINES {
                self.history.remove(0);
            }
            self.history.push(line.clone());
        }
        self.clear();
        line
    }

    /// Shows the line entered so many `back`. None back is the draft.
    fn recall(&mut self, back: usize) {
        if self.recalled == 0 {
            self.draft = self.line.clone();
        }
        self.recalled = back;
        self.line = if back == 0 {
            self.draft.clone()
        } else {
            self.history[self.history.len() - back].chars().collect()
        };
        self.cursor = self.line.len();
    }

    /// Offers the most recently seen word first, and at further presses the others in turn.
    fn complete(&mut self, earlier: Option<Completion>) {
        let start = self.word_start(self.cursor);
        let typed = String::from_iter(&self.line[start..self.cursor]).to_lowercase();
        let mut completion = earlier.unwrap_or(Completion { prefix: typed, presses: 0 });
        let mut offers: Vec<&String> =
            self.last_seen.keys().filter(|word| word.starts_with(&completion.prefix)).collect();
        if completion.prefix.is_empty() || offers.is_empty() {
            return;
        }
        offers.sort_by_key(|&word| Reverse(self.last_seen[word]));
        let word = offers[completion.presses % offers.len()].clone();
        self.replace_back_to(start, &word);
        completion.presses += 1;
        self.completion = Some(completion);
    }
}
