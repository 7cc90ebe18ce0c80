//! The scrolling page: what has been said, what waits behind [MORE], and FunAdv's animations.

use std::collections::VecDeque;

use crate::adventure::typeset;

const SCROLLBACK_PARAGRAPHS: usize = 2000;
/// About the pace of a 300-baud teletype.
const FRAMES_PER_CHARACTER: u32 = 2;
const FRAMES_AFTER_LINE: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Game,
    Player,
    /// Typed out in time, with CDC's codes: `^/` backs up over a character and `^*` rings the bell.
    Animation,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    pub voice: Voice,
}

/// A paragraph being typed out.
struct Teletype {
    left: VecDeque<char>,
    typed: Vec<char>,
    head: usize,
    wait: u32,
}

impl Teletype {
    /// An indent takes no time, and an empty line is a pause.
    fn new(text: &str) -> Self {
        let indent = text.len() - text.trim_start().len();
        let wait = if text.is_empty() { FRAMES_AFTER_LINE } else { 0 };
        Self {
            left: text.trim_start().chars().collect(),
            typed: vec![' '; indent],
            head: indent,
            wait,
        }
    }

    /// Types a character, and returns whether it rang the bell.
    fn strike(&mut self) -> bool {
        match (self.left.pop_front(), self.left.front()) {
            (Some('^'), Some(&code @ ('/' | '*'))) => {
                self.left.pop_front();
                self.head = self.head.saturating_sub(usize::from(code == '/'));
                return code == '*';
            }
            (Some(character), _) => {
                self.typed.splice(self.head..(self.head + 1).min(self.typed.len()), [character]);
                self.head += 1;
            }
            (None, _) => {}
        }
        false
    }
}

#[derive(Default)]
pub struct Page {
    columns: usize,
    rows: usize,
    /// Everything shown, to break again when the print size changes.
    paragraphs: VecDeque<Line>,
    lines: VecDeque<Line>,
    waiting: VecDeque<Line>,
    teletype: Option<Teletype>,
    /// The lines at the end that the player has not yet been given time to read.
    unread: usize,
    /// How far the view is from the last line.
    pub scroll: usize,
}

impl Page {
    pub fn resize(&mut self, columns: usize, rows: usize) {
        if (self.columns, self.rows) != (columns, rows) {
            let unread_paragraphs = self.unread_paragraphs();
            (self.columns, self.rows, self.scroll) = (columns, rows, 0);
            let unread = self.paragraphs.iter().rev().take(unread_paragraphs);
            self.unread = unread.map(|paragraph| self.broken(paragraph).len()).sum();
            self.lines =
                self.paragraphs.iter().flat_map(|paragraph| self.broken(paragraph)).collect();
        }
    }

    /// How many paragraphs at the end are at `[MORE]` or behind it, in whole or in part.
    fn unread_paragraphs(&self) -> usize {
        let mut lines_left = if self.wants_more() { self.unread } else { 0 };
        let is_unread = |paragraph: &&Line| {
            let rest = lines_left.saturating_sub(self.broken(paragraph).len());
            std::mem::replace(&mut lines_left, rest) > 0
        };
        self.paragraphs.iter().rev().take_while(is_unread).count()
    }

    fn broken(&self, paragraph: &Line) -> Vec<Line> {
        typeset::fit(&paragraph.text, self.columns)
            .into_iter()
            .map(|text| Line { text, voice: paragraph.voice })
            .collect()
    }

    pub fn add(&mut self, text: String, voice: Voice) {
        self.waiting.push_back(Line { text, voice });
    }

    /// Whether the screen is full of unread text, with more behind it.
    pub fn wants_more(&self) -> bool {
        self.unread > self.rows
    }

    pub fn is_busy(&self) -> bool {
        self.teletype.is_some() || !self.waiting.is_empty()
    }

    /// The player has read what is on the screen.
    pub fn mark_read(&mut self) {
        self.unread = if self.wants_more() { self.unread - self.rows + 1 } else { 0 };
        self.scroll = 0;
    }

    /// Runs a frame, or with `hurry` finishes every animation. Returns whether the bell rang.
    pub fn advance(&mut self, hurry: bool) -> bool {
        let mut rang = false;
        loop {
            match &mut self.teletype {
                Some(teletype) if teletype.wait > 0 && !hurry => {
                    teletype.wait -= 1;
                    return rang;
                }
                Some(teletype) if teletype.left.is_empty() => {
                    let text = teletype.typed.iter().collect();
                    self.teletype = None;
                    // What has been watched being typed has been read.
                    self.unread *= usize::from(hurry || self.wants_more());
                    self.show(Line { text, voice: Voice::Game });
                }
                Some(teletype) => {
                    rang |= teletype.strike();
                    teletype.wait = if teletype.left.is_empty() {
                        FRAMES_AFTER_LINE
                    } else {
                        FRAMES_PER_CHARACTER
                    };
                }
                None => match self.waiting.pop_front() {
                    Some(next) if next.voice == Voice::Animation => {
                        self.teletype = Some(Teletype::new(&next.text))
                    }
                    Some(next) => self.show(next),
                    None => return rang,
                },
            }
        }
    }

    fn show(&mut self, paragraph: Line) {
        let lines = self.broken(&paragraph);
        self.unread += lines.len();
        self.lines.extend(lines);
        self.paragraphs.push_back(paragraph);
        while self.paragraphs.len() > SCROLLBACK_PARAGRAPHS && !self.wants_more() {
            let oldest = self.paragraphs.pop_front().map_or(0, |oldest| self.broken(&oldest).len());
            self.lines.drain(..oldest);
        }
    }

    fn hidden_below(&self) -> usize {
        self.unread.saturating_sub(self.rows)
    }

    pub fn scroll_pages(&mut self, back: isize) {
        let furthest = self.lines.len().saturating_sub(self.hidden_below() + self.rows);
        self.scroll =
            self.scroll.saturating_add_signed(back * (self.rows as isize - 1)).min(furthest);
    }

    pub fn visible(&self) -> impl Iterator<Item = &Line> {
        let end = self.lines.len().saturating_sub(self.hidden_below() + self.scroll);
        self.lines.range(end.saturating_sub(self.rows)..end)
    }

    /// The characters of the line being typed out, as far as they fit, and where the head is.
    pub fn typing(&self) -> Option<(&[char], usize)> {
        let teletype = self.teletype.as_ref()?;
        let start = teletype.typed.len().saturating_sub(self.columns - 1).min(teletype.head);
        Some((&teletype.typed[start..], teletype.head - start))
    }
}
