//! The runtime: a game in progress, and all that happens in it.
//!
//! `story` holds the game and `game` is how it is driven. A line goes from `turn` to `actions` or
//! `moving`, which set off `rules`. If no rule answers, the standard behaviour is in `verbs`. Every
//! built-in sentence is in the phrasebook, and is said through `replies`.

mod actions;
mod allowance;
mod choices;
mod conditions;
mod debugging;
mod describing;
mod explaining;
mod first_release;
mod game;
mod matching;
mod memory;
mod moving;
mod objects;
mod questions;
mod remembering;
mod replies;
mod rules;
mod saved;
mod scope;
mod state;
mod story;
mod terms;
#[cfg(test)]
mod tests;
mod texts;
mod turn;
mod verbs;
mod walking;

pub use story::Story;
