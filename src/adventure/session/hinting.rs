//! The hint book in play: HINT for the player, and EXTERN for the rules.

use std::rc::Rc;

use super::own_words::plain;
use crate::adventure::engine::line::is_article;
use crate::adventure::engine::{COUNT_LEVELS, Called, Externs, NoBook, RESET_PROGRESS, SHOW_HINT};
use crate::adventure::story::language::Phrasebook;
use crate::hints::{Hints, NEXT_UNREAD};

/// A shorter word of a topic's title, such as OF, names nothing.
const SHORTEST_NAME: usize = 3;

pub struct Hinting {
    hints: Option<Hints>,
    /// The rules say when each topic applies. If not, all are on offer.
    goes_by_rules: bool,
    phrasebook: Rc<Phrasebook>,
    /// The last command listed the topics, so a bare number now chooses one.
    pub has_just_listed: bool,
}

/// A topic that the player may ask about.
pub struct Puzzle {
    pub number: u8,
    pub title: String,
}

impl Hinting {
    pub fn new(hints: Option<Hints>, goes_by_rules: bool, phrasebook: Rc<Phrasebook>) -> Self {
        Self { hints, goes_by_rules, phrasebook, has_just_listed: false }
    }

    pub fn has_book(&self) -> bool {
        self.hints.is_some()
    }

    /// What is on offer. Here and below, `open` has the topics that are met and not solved.
    pub fn puzzles(&self, open: &[u8]) -> Vec<Puzzle> {
        let Some(hints) = &self.hints else { return Vec::new() };
        let mut puzzles = Vec::new();
        for number in 0..=u8::MAX {
            let is_in_book = hints.book.count(number) > 0;
            let applies = !self.goes_by_rules || open.contains(&number);
            if is_in_book && applies {
                puzzles.push(Puzzle { number, title: title(hints, number, &self.phrasebook) });
            }
        }
        puzzles
    }

    /// The answer to HINT followed by `request`: nothing, a topic, or a topic and a level.
    pub fn answer(&mut self, request: &str, open: &[u8]) -> String {
        let puzzles = self.puzzles(open);
        let is_offered = |topic: u8| puzzles.iter().any(|puzzle| puzzle.number == topic);
        let Some(hints) = &mut self.hints else { return self.phrasebook.text("hints-no-book") };
        let mut reader = Reader { hints, phrasebook: &self.phrasebook };
        let numbers: Result<Vec<u8>, _> =
            request.split_whitespace().map(str::parse::<u8>).collect();
        match numbers.as_deref() {
            Ok([]) => {
                self.has_just_listed = true;
                reader.list(&puzzles)
            }
            Ok(&[topic]) if is_offered(topic) => reader.next_level(topic),
            Ok(&[topic, level]) if (1..=reader.levels_read(topic)).contains(&level) => {
                reader.show(topic, level)
            }
            // The puzzle is solved or not yet met, but what was read of it is no secret.
            Ok(&[topic]) if reader.levels_read(topic) > 0 => reader.all_read(topic),
            Ok(&[topic, _]) if is_offered(topic) => {
                self.phrasebook.reply("hints-level-unread", &[("number", topic.into())])
            }
            _ => self.phrasebook.text("hints-not-offered"),
        }
    }

    /// The answer to HINT followed by `words` for a thing. It comes from the puzzles that the game
    /// says are `about` the thing, and those that have one of the words in their titles.
    pub fn answer_about(&mut self, words: &str, about: &[u8], open: &[u8]) -> String {
        let mut puzzles = self.puzzles(open);
        puzzles
            .retain(|puzzle| about.contains(&puzzle.number) || share_a_name(&puzzle.title, words));
        let Some(hints) = &mut self.hints else { return self.phrasebook.text("hints-no-book") };
        let mut reader = Reader { hints, phrasebook: &self.phrasebook };
        match puzzles.as_slice() {
            [] => self.phrasebook.text("hints-none-about"),
            [only] => reader.next_level(only.number),
            several => {
                self.has_just_listed = true;
                reader.list(several)
            }
        }
    }
}

fn share_a_name(title: &str, words: &str) -> bool {
    let title = plain(title);
    let words = plain(words);
    let mut names = title.split(|character: char| !character.is_alphabetic());
    names.any(|name| {
        let is_telling = name.len() >= SHORTEST_NAME && !is_article(name);
        is_telling && words.split_whitespace().any(|word| word == name)
    })
}

fn title(hints: &Hints, topic: u8, phrasebook: &Phrasebook) -> String {
    match hints.titles.get(&topic) {
        Some(title) => title.clone(),
        None => phrasebook.reply("hints-untitled", &[("number", topic.into())]),
    }
}

/// Reads from the book, in the game's own language.
struct Reader<'a> {
    hints: &'a mut Hints,
    phrasebook: &'a Phrasebook,
}

impl Reader<'_> {
    /// Never more than the topic has, though the book may have been shortened since.
    fn levels_read(&mut self, topic: u8) -> u8 {
        let book = &self.hints.book;
        self.hints.progress.levels_read(book, topic).unwrap_or(0).min(book.count(topic))
    }

    fn list(&mut self, puzzles: &[Puzzle]) -> String {
        let Some(example) = puzzles.first() else { return self.phrasebook.text("hints-none") };
        let mut lines = vec![self.phrasebook.text("hints-list")];
        for puzzle in puzzles {
            let values = [
                ("number", puzzle.number.into()),
                ("title", puzzle.title.as_str().into()),
                ("read", self.levels_read(puzzle.number).into()),
                ("levels", self.hints.book.count(puzzle.number).into()),
            ];
            lines.push(self.phrasebook.reply("hints-listed", &values));
        }
        lines.push(self.phrasebook.reply("hints-how", &[("number", example.number.into())]));
        lines.join("\n")
    }

    fn next_level(&mut self, topic: u8) -> String {
        if self.levels_read(topic) == self.hints.book.count(topic) {
            format!("{}\n{}", self.all_read(topic), self.phrasebook.text("hints-no-more"))
        } else {
            self.show(topic, NEXT_UNREAD)
        }
    }

    fn all_read(&mut self, topic: u8) -> String {
        let mut shown = Vec::new();
        for level in 1..=self.levels_read(topic) {
            shown.push(self.show(topic, level));
        }
        shown.join("\n")
    }

    fn show(&mut self, topic: u8, level: u8) -> String {
        let number = if level == NEXT_UNREAD { self.levels_read(topic) + 1 } else { level };
        let shown = self.hints.show(topic, level);
        if let Some(failure) = shown.failure {
            return self.phrasebook.reply("hints-failed", &[("cause", failure.to_string().into())]);
        }
        let values = [
            ("title", title(self.hints, topic, self.phrasebook).into()),
            ("level", number.into()),
            ("levels", self.hints.book.count(topic).into()),
            ("hint", shown.text.unwrap_or_default().into()),
        ];
        self.phrasebook.reply("hints-shown", &values)
    }
}

impl Externs for Hinting {
    fn call(&mut self, topic: u8, function: u8, level: u8) -> Called {
        let Some(hints) = &mut self.hints else { return NoBook.call(topic, function, level) };
        match function {
            SHOW_HINT => {
                let shown = hints.show(topic, level);
                Called { text: shown.text, count: None, carry: shown.failure.is_some() }
            }
            COUNT_LEVELS => Called { count: Some(hints.book.count(topic)), ..Called::default() },
            RESET_PROGRESS => {
                Called { carry: hints.progress.reset(&hints.book).is_err(), ..Called::default() }
            }
            // Function 52 asks only whether the book opens, and it has.
            _ => Called::default(),
        }
    }
}
