//! The runtime: a game in progress, and all that happens in it.
//!
//! `story` holds the game and `game` is how it is driven. A line goes from `turn` to `actions` or
//! `moving`, which set off `rules`. Every built-in wording is in `replies` or `stock_answers`.

mod actions;
mod allowance;
mod conditions;
mod game;
mod matching;
mod moving;
mod questions;
mod replies;
mod rules;
mod saved;
mod scope;
mod state;
mod stock_answers;
mod story;
mod terms;
#[cfg(test)]
mod tests;
mod texts;
mod turn;

pub use story::Story;
