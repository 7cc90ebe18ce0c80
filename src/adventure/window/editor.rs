//! The input line: editing, history, and completion from words that the player has already seen.

use std::collections::HashMap;

use retrace_hal::keyboard::{Key, Keystroke};

const LONGEST_LINE: usize = 200;
const REMEMBERED_LINES: usize = 500;
const REMEMBERED_WORDS: usize = 20_000;
/// Words that give nothing away.
const ALWAYS_OFFERED: &str = "transcript restart restore again inventory examine northeast northwest southeast southwest north south";

pub struct Editor {
    pub line: Vec<char>,
    pub cursor: usize,
    history: Vec<String>,
    /// How far back in the history Up has gone.
    recalled: usize,
    /// The line that was being typed before that.
    draft: Vec<char>,
    /// When each word was last seen.
    words: HashMap<String, u64>,
    clock: u64,
    /// What had been typed of a word when Tab was first pressed, and how often it has been since.
    completing: Option<(String, usize)>,
}

impl Editor {
    pub fn new() -> Self {
        let mut editor = Self {
            line: Vec::new(),
            cursor: 0,
            history: Vec::new(),
            recalled: 0,
            draft: Vec::new(),
            words: HashMap::new(),
            clock: 0,
            completing: None,
        };
        editor.learn(ALWAYS_OFFERED);
        editor
    }

    pub fn learn(&mut self, text: &str) {
        for word in text
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| word.len() > 3)
            .map(str::to_lowercase)
        {
            self.clock += 1;
            if self.words.len() < REMEMBERED_WORDS || self.words.contains_key(&word) {
                self.words.insert(word, self.clock);
            }
        }
    }

    /// Returns the line when it is entered.
    pub fn edit(&mut self, stroke: Keystroke) -> Option<String> {
        let completing = self.completing.take();
        match (stroke.text, stroke.key) {
            (Some(character), _) => self.replace(self.cursor, &character.to_string()),
            (_, Some(Key::Enter)) if !stroke.alt => return Some(self.enter()),
            (_, Some(Key::Backspace | Key::W)) if stroke.ctrl => {
                self.replace(self.word_start(self.cursor.saturating_sub(1)), "")
            }
            (_, Some(Key::U)) if stroke.ctrl => self.replace(0, ""),
            (_, Some(Key::Backspace)) => self.replace(self.cursor.saturating_sub(1), ""),
            (_, Some(Key::Delete)) if self.cursor < self.line.len() => {
                _ = self.line.remove(self.cursor)
            }
            (_, Some(Key::Left)) => self.cursor = self.cursor.saturating_sub(1),
            (_, Some(Key::Right)) => self.cursor = (self.cursor + 1).min(self.line.len()),
            (_, Some(Key::Home)) => self.cursor = 0,
            (_, Some(Key::End)) => self.cursor = self.line.len(),
            (_, Some(Key::Up)) => self.recall((self.recalled + 1).min(self.history.len())),
            (_, Some(Key::Down)) => self.recall(self.recalled.saturating_sub(1)),
            (_, Some(Key::Tab)) => self.complete(completing),
            _ => {}
        }
        None
    }

    pub fn clear(&mut self) {
        (self.line, self.cursor, self.recalled) = (Vec::new(), 0, 0);
    }

    /// Puts `text` in place of what lies between `start` and the cursor.
    fn replace(&mut self, start: usize, text: &str) {
        if self.line.len() - (self.cursor - start) + text.chars().count() <= LONGEST_LINE {
            self.line.splice(start..self.cursor, text.chars());
            self.cursor = start + text.chars().count();
        }
    }

    fn word_start(&self, end: usize) -> usize {
        self.line[..end].iter().rposition(|c| !c.is_alphabetic()).map_or(0, |gap| gap + 1)
    }

    fn enter(&mut self) -> String {
        let line: String = self.line.iter().collect();
        if !line.trim().is_empty() && self.history.last() != Some(&line) {
            self.history.drain(..(self.history.len() + 1).saturating_sub(REMEMBERED_LINES));
            self.history.push(line.clone());
        }
        self.clear();
        line
    }

    fn recall(&mut self, back: usize) {
        if std::mem::replace(&mut self.recalled, back) == 0 {
            self.draft = std::mem::take(&mut self.line);
        }
        self.line = match self.history.get(self.history.len() - back) {
            Some(line) => line.chars().collect(),
            None => std::mem::take(&mut self.draft),
        };
        self.cursor = self.line.len();
    }

    /// Offers the most recently seen word first, and the others in turn.
    fn complete(&mut self, earlier: Option<(String, usize)>) {
        let start = self.word_start(self.cursor);
        let (prefix, presses) = earlier.unwrap_or_else(|| {
            (self.line[start..self.cursor].iter().collect::<String>().to_lowercase(), 0)
        });
        let mut matches: Vec<(&String, &u64)> = self
            .words
            .iter()
            .filter(|(word, _)| !prefix.is_empty() && word.starts_with(&prefix))
            .collect();
        matches.sort_by_key(|(_, seen)| std::cmp::Reverse(**seen));
        if let Some(word) = presses.checked_rem(matches.len()).map(|index| matches[index].0.clone())
        {
            self.replace(start, &word);
            self.completing = Some((prefix, presses + 1));
        }
    }
}
