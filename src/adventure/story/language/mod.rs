//! The authors' language, from the lines of section 20 to a [`Script`]. `docs/rules.md` is its
//! reference. The `compile` folder reads the source, and the files beside it are the result.

mod compile;
mod named;
mod picture;
mod rule;
mod rulebook;
pub mod scene;
mod script;
mod thing;
mod vocabulary;
#[cfg(test)]
pub mod work;

pub use compile::{compile, preview, wording};
pub use named::{Id, Named};
pub use picture::{Outline, Shape};
pub use rule::{
    Award, Choice, CommandPattern, Comparison, Condition, Ending, Flag, Heading, Rule,
    SecondPattern, Step, Term, Test, Timer, Topic,
};
pub use rulebook::{Occasion, Rulebook};
pub use script::{HINT_COUNT, HINT_LEVEL, NamedRoom, Script, TopicUse};
pub use thing::{Kind, Thing, ThingId};
pub use vocabulary::{LONGEST_PHRASE, Preposition, Verb, Vocabulary, small_words};
