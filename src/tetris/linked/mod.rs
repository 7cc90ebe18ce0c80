//! A match between two computers, as its players see it.
//!
//! A [`CallForm`] sets up a call, and a [`LinkedMatch`] makes it and then shows all that follows:
//! `calling` until the other side has spoken, a `duel` from the lobby to the results, and a
//! `failure` if the link ends badly. Beneath them a `connection` moves packets between the
//! switchboard's transport and the protocol.

mod art;
mod calling;
mod connection;
mod dialling;
mod duel;
mod failure;
mod form;
mod memory;
mod screen;
mod side;
mod stopwatch;

pub use form::CallForm;
pub use screen::LinkedMatch;
pub use side::{Origin, Side, name_or_side};
