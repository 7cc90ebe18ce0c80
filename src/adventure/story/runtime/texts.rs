//! Puts the author's texts into words, with the values that they have now.

use super::story::Story;
use crate::adventure::story::language::{Condition, Filler, Insert, Mention, Quantity, Text};

impl Story {
    pub(super) fn word(&self, text: &Text) -> String {
        text.fill(self)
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
                    Mention::Noun => self.last_thing,
                    Mention::Second => None,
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
