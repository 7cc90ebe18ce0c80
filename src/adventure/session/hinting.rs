//! The hint book in play: HINT for the player, and EXTERN for the rules.

use crate::adventure::engine::{COUNT_LEVELS, Called, Externs, NoBook, RESET_PROGRESS, SHOW_HINT};
use crate::hints::Hints;

/// Asking the book for this level shows the first that has not been read.
const NEXT_LEVEL: u8 = 0;

pub struct Hinting {
    hints: Option<Hints>,
    /// The rules say when each topic applies. If not, all are on offer.
    goes_by_rules: bool,
    /// The last command listed the topics, so a bare number now chooses one.
    pub has_just_listed: bool,
}

impl Hinting {
    pub fn new(hints: Option<Hints>, goes_by_rules: bool) -> Self {
        Self { hints, goes_by_rules, has_just_listed: false }
    }

    /// The answer to HINT followed by `request`: nothing, a topic, or a topic and a level. `open`
    /// has the topics that the player has met and not solved.
    pub fn answer(&mut self, request: &str, open: &[u8]) -> String {
        let Some(hints) = &mut self.hints else { return "This game has no hint book.".into() };
        let mut offered = Vec::new();
        for topic in 0..=u8::MAX {
            let is_in_book = hints.book.count(topic) > 0;
            let applies = !self.goes_by_rules || open.contains(&topic);
            if is_in_book && applies {
                offered.push(topic);
            }
        }
        let numbers: Result<Vec<u8>, _> =
            request.split_whitespace().map(str::parse::<u8>).collect();
        match numbers.as_deref() {
            Ok([]) => {
                self.has_just_listed = true;
                list(hints, &offered)
            }
            Ok(&[topic]) if offered.contains(&topic) => next_level(hints, topic),
            Ok(&[topic, level]) if (1..=levels_read(hints, topic)).contains(&level) => {
                show(hints, topic, level)
            }
            // The puzzle is solved or not yet met, but what was read of it is no secret.
            Ok(&[topic]) if levels_read(hints, topic) > 0 => all_read(hints, topic),
            Ok(&[topic, _]) if offered.contains(&topic) => {
                format!("You have not read that level yet. HINT {topic} shows the next.")
            }
            _ => "That is not among the puzzles before you. HINT lists them.".into(),
        }
    }
}

/// Never more than the topic has, though the book may have been shortened since they were read.
fn levels_read(hints: &mut Hints, topic: u8) -> u8 {
    hints.progress.levels_read(&hints.book, topic).unwrap_or(0).min(hints.book.count(topic))
}

fn title(hints: &Hints, topic: u8) -> String {
    hints.titles.get(&topic).cloned().unwrap_or_else(|| format!("Topic {topic}"))
}

fn list(hints: &mut Hints, offered: &[u8]) -> String {
    let Some(example) = offered.first() else {
        return "No puzzle stands in your way just now. Explore, and examine what you find.".into();
    };
    let mut text = "Puzzles that you have met:\n".to_owned();
    for &topic in offered {
        let read = levels_read(hints, topic);
        let levels = hints.book.count(topic);
        text += &format!("{topic}. {} ({read} of {levels} read)\n", title(hints, topic));
    }
    text + &format!(
        "HINT {example} shows the next hint for number {example}, \
         and HINT {example} 1 its first again."
    )
}

fn next_level(hints: &mut Hints, topic: u8) -> String {
    if levels_read(hints, topic) == hints.book.count(topic) {
        all_read(hints, topic) + "\nThere are no more."
    } else {
        show(hints, topic, NEXT_LEVEL)
    }
}

fn all_read(hints: &mut Hints, topic: u8) -> String {
    let mut shown = Vec::new();
    for level in 1..=levels_read(hints, topic) {
        shown.push(show(hints, topic, level));
    }
    shown.join("\n")
}

fn show(hints: &mut Hints, topic: u8, level: u8) -> String {
    let number = if level == NEXT_LEVEL { levels_read(hints, topic) + 1 } else { level };
    let shown = hints.show(topic, level);
    match shown.failure {
        Some(failure) => format!("No hint can be shown: {failure}."),
        None => format!(
            "{}, {number} of {}: {}",
            title(hints, topic),
            hints.book.count(topic),
            shown.text.unwrap_or_default()
        ),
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
