//! The parser: pure functions from a typed line, and what is in scope, to a command or a question.
//!
//! [`Parser::first_command`] says where one command ends, and [`Parser::parse`] says what it means.
//! Parsing goes from `words` and `answers`, through `verbs`, `speech` and `grammar`, to `lists`
//! and `nouns`. `slips` explains what was not understood.

mod answers;
mod command;
mod context;
mod grammar;
mod guesses;
mod line;
mod lists;
mod nouns;
mod phrase;
mod slips;
mod speech;
#[cfg(test)]
mod tests;
mod verbs;
mod words;

pub use command::{Action, Command, Lack, Problem, Question, Refusal, Slip};
pub use context::{Parser, Presence, Scope};
