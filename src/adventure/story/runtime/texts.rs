//! Puts the author's texts into words, with the values that they have now.

use super::story::Story;
use crate::adventure::story::language::{
    Condition, Filler, Insert, Mention, Quantity, Text, Varying,
};

impl Story {
    pub(super) fn word(&self, text: &Text) -> String {
        text.fill(self)
    }

    /// The value of the first line that applies.
    pub(super) fn current<'v, T>(&self, lines: &'v Varying<T>) -> Option<&'v T> {
        lines.choose(|condition| self.holds_without_drawing(condition))
    }

    pub(super) fn say_text(&mut self, text: &Text) {
        let words = self.word(text);
        if !words.is_empty() {
            self.say(words);
        }
    }

    pub(super) fn quantity(&self, quantity: Quantity) -> i32 {
        match quantity {
            Quantity::Number(number) => number,
            Quantity::Flag(flag) => self.state.flags[flag.index()],
            Quantity::Score => self.score(),
            Quantity::Turns => self.state.turns,
        }
    }
}

impl Filler<Insert, Condition> for Story {
    fn insert(&self, value: &Insert) -> String {
        match *value {
            Insert::Number(quantity) => self.quantity(quantity).to_string(),
            Insert::Name(article, mention) => {
                let thing = match mention {
                    Mention::Thing(thing) => Some(thing),
                    Mention::Noun => self.mentions.first,
                    Mention::Second => self.mentions.second,
                };
                thing.map(|thing| self.script.things[thing].noun.with(article)).unwrap_or_default()
            }
        }
    }

    fn holds(&self, condition: &Condition) -> bool {
        self.holds_without_drawing(condition)
    }

    fn turn(&self) -> usize {
        usize::try_from(self.state.turns).unwrap_or_default()
    }
}
