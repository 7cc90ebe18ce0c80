//! Games whose rules are data: those with a section 20, and plain worlds, whose rules are implied.
//!
//! There are three parts, and each imports only those above it:
//!
//! - [`language`] compiles what the author wrote into a `Script`, which never changes.
//! - `parser` turns a typed line into a command or a question. It changes nothing and words
//!   nothing.
//! - `runtime` holds a game in progress, carries commands out and words every built-in reply.

pub mod language;
mod parser;
mod runtime;
#[cfg(test)]
mod testing;

pub use runtime::Story;
