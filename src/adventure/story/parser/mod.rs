//! The parser: pure functions from a typed line, and what is in scope, to a command or a question.
//!
//! [`Parser::first_command`] says where one command ends, and [`Parser::parse`] says what it means.
//! Parsing goes from `words`, through `verbs` and `grammar`, to `nouns`.

mod command;
mod context;
mod grammar;
mod line;
mod nouns;
mod phrase;
#[cfg(test)]
mod tests;
mod verbs;
mod words;

pub use command::{Action, Command, Problem, Question, Refusal};
pub use context::{Parser, Presence, Scope};
