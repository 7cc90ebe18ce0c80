//! The authors' language, from the lines of a game to a [`Script`]. `docs/rules.md` is its
//! reference. The `compile` folder reads the source, and the files beside it are the result.

mod compile;
mod condition;
mod graph;
mod named;
mod noun;
mod passage;
mod person;
mod phrasebook;
mod picture;
mod room;
mod rule;
mod rulebook;
pub mod scene;
mod script;
mod template;
mod text;
mod thing;
mod thing_id;
mod vocabulary;
#[cfg(test)]
pub mod work;

pub use compile::{
    ENGLISH_SOURCES, by_name, compile, english, first_release_english, preview, single_step,
    suggestion, wording,
};
pub use condition::{Award, Comparison, Condition, Flag, Quantity, Term, Test, Timer};
pub use graph::to_dot;
pub use named::{Id, Named};
pub use noun::{Article, Noun, Pronoun};
pub use passage::{can_end, dead_ends};
pub use person::{Matter, Person, Remark};
pub use phrasebook::{Phrasebook, Value, WordKind};
pub use picture::{Outline, Shape};
pub use room::{Leads, NamedRoom, Way};
pub use rule::{
    Choice, CommandPattern, Ending, Heading, OrderPattern, Rule, SecondPattern, Step, Topic,
};
pub use rulebook::{Occasion, Rulebook};
pub use script::{Form, HINT_COUNT, HINT_LEVEL, Script, TopicUse};
pub use template::Filler;
pub use text::{Case, Insert, Mention, Text, Varying};
pub use thing::{Attribute, Holder, Kind, Sense, Shining, Start, Thing};
pub use thing_id::ThingId;
pub use vocabulary::{LONGEST_PHRASE, Preposition, Small, Verb, Vocabulary, spelling};
