//! A game's own texts, which may hold values, and lines that apply only while a condition holds.

use super::condition::{Condition, Quantity};
use super::noun::Article;
use super::template::Template;
use super::thing_id::ThingId;

/// A text of the author's. A `Filler<Insert, Condition>` puts it into words.
pub type Text = Template<Insert, Condition>;

/// What stands between braces in a [`Text`].
pub enum Insert {
    /// `{score}`, `{turns}` or `{FLAG}`.
    Number(Quantity),
    /// `{the noun}`, `{a second}`, `{the lamp}` and the like.
    Name(Article, Mention),
}

/// Which thing a text names.
#[derive(Clone, Copy)]
pub enum Mention {
    /// The first thing of the present command.
    Noun,
    /// Its second thing.
    Second,
    Thing(ThingId),
}

/// What one line says, and its `if`.
pub struct Case<T> {
    pub value: T,
    pub condition: Option<Condition>,
}

impl<T> Case<T> {
    pub fn applies(&self, holds: impl FnOnce(&Condition) -> bool) -> bool {
        self.condition.as_ref().is_none_or(holds)
    }
}

/// Lines of one kind, of which the first that applies is used.
pub struct Varying<T> {
    pub cases: Vec<Case<T>>,
}

impl<T> Default for Varying<T> {
    fn default() -> Self {
        Self { cases: Vec::new() }
    }
}

impl<T> Varying<T> {
    pub fn always(value: T) -> Self {
        Self { cases: vec![Case { value, condition: None }] }
    }

    pub fn is_empty(&self) -> bool {
        self.cases.is_empty()
    }

    pub fn choose(&self, mut holds: impl FnMut(&Condition) -> bool) -> Option<&T> {
        let case = self.cases.iter().find(|case| case.applies(&mut holds))?;
        Some(&case.value)
    }
}
