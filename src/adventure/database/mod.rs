//! Crowther and Woods's database format: from any dialect to one model.
//!
//! `scan` cuts the text into numbered records, `build` makes the [`Database`] of them, and
//! `check` looks for what would go wrong in play.

mod archive;
mod build;
mod check;
mod family;
mod fault;
mod graph;
mod model;
mod rewrite;
mod scan;

pub use archive::{BOOK_NAMES, Found, read};
pub use family::Family;
pub use fault::{Fault, Faults, Severity};
pub use graph::to_dot;
pub use model::*;
pub use rewrite::{Repair, convert, repair};
pub use scan::Dialect;

use crate::files;

/// All that can be made of a file, and all that is wrong with it.
pub struct Examined {
    pub database: Database,
    pub faults: Faults,
}

pub fn examine(bytes: &[u8]) -> Examined {
    let text = files::decode(bytes);
    let mut faults = Faults::default();
    let document = scan::scan(&text, &mut faults);
    let mut database = build::build(&document, &mut faults);
    match family::identify(&document, &database, faults.is_playable()) {
        Ok(family) => database.family = family,
        // Under other rules, what looks like a fault may be none.
        Err(reason) => faults = Faults::refusal(reason),
    }
    if faults.is_playable() {
        check::check(&database, &mut faults);
    }
    Examined { database, faults }
}
