//! One built-in reply: a text with named slots, which the program fills.

use std::collections::BTreeSet;

use crate::adventure::story::language::noun::{Article, Noun, Pronoun};
use crate::adventure::story::language::template::{Filler, Reader, Template};

/// The slot whose number chooses among the alternatives of a `{one of}`.
const TURNS: &str = "turns";

pub struct Reply {
    template: Template<Slot, SlotTest>,
    /// The names of the values that it may use.
    pub slots: BTreeSet<String>,
}

/// `{count}`, `{the noun}` or `{a noun}`.
struct Slot {
    name: String,
    article: Article,
}

/// `{if reason}`, `{if count is 1}`, `{if noun is plural}` or `{if noun is her}`.
struct SlotTest {
    name: String,
    is: Option<String>,
}

/// What goes into a slot.
#[derive(Clone, Debug)]
pub enum Value {
    Words(String),
    Thing(Noun),
}

impl From<Noun> for Value {
    fn from(noun: Noun) -> Self {
        Self::Thing(noun)
    }
}

macro_rules! value_in_words {
    ($($source:ty),*) => {$(
        impl From<$source> for Value {
            fn from(source: $source) -> Self {
                Self::Words(source.to_string())
            }
        }
    )*};
}
value_in_words!(&str, String, &String, i32, u32, u8, usize);

impl Reply {
    pub(in crate::adventure::story::language) fn parse(source: &str) -> Result<Self, String> {
        let mut names = SlotNames::default();
        let template = Template::parse(source, &mut names)?;
        Ok(Self { template, slots: names.0 })
    }

    pub(super) fn fill(&self, values: &[(&str, Value)]) -> String {
        self.template.fill(&Values(values))
    }
}

/// Notes each name that a reply uses.
#[derive(Default)]
struct SlotNames(BTreeSet<String>);

impl Reader<Slot, SlotTest> for SlotNames {
    fn value(&mut self, words: &str) -> Result<Slot, String> {
        let (article, name) = Article::split_off(words);
        self.0.insert(name.to_owned());
        Ok(Slot { name: name.to_owned(), article })
    }

    fn test(&mut self, words: &str) -> Result<SlotTest, String> {
        let (name, is) = match words.split_once(" is ") {
            Some((name, wanted)) => (name, Some(wanted.to_owned())),
            None => (words, None),
        };
        self.0.insert(name.to_owned());
        Ok(SlotTest { name: name.to_owned(), is })
    }
}

struct Values<'a>(&'a [(&'a str, Value)]);

impl Values<'_> {
    fn get(&self, wanted: &str) -> Option<&Value> {
        let (_, value) = self.0.iter().find(|(name, _)| *name == wanted)?;
        Some(value)
    }
}

impl Filler<Slot, SlotTest> for Values<'_> {
    fn insert(&self, slot: &Slot) -> String {
        match self.get(&slot.name) {
            Some(Value::Words(words)) => words.clone(),
            Some(Value::Thing(noun)) => noun.with(slot.article),
            None => String::new(),
        }
    }

    fn holds(&self, test: &SlotTest) -> bool {
        match (self.get(&test.name), test.is.as_deref()) {
            (None, _) => false,
            (Some(Value::Words(words)), None) => !words.is_empty() && words != "0",
            (Some(Value::Words(words)), Some(wanted)) => words.to_lowercase() == wanted,
            (Some(Value::Thing(_)), None) => true,
            (Some(Value::Thing(noun)), Some("plural")) => noun.is_plural,
            // The article tells the gender, in the languages that have one.
            (Some(Value::Thing(noun)), Some(wanted)) => {
                Pronoun::named(wanted) == Some(noun.pronoun) || noun.definite == wanted
            }
        }
    }

    fn turn(&self) -> usize {
        match self.get(TURNS) {
            Some(Value::Words(number)) => number.parse().unwrap_or_default(),
            _ => 0,
        }
    }
}
