//! From a database's text to its model and its faults.

use super::build::build;
use super::check::check;
use super::fault::Faults;
use super::identify::identify;
use super::model::Database;
use super::scan::scan;

/// All that can be made of a file, and all that is wrong with it.
pub struct Examined {
    pub database: Database,
    pub faults: Faults,
}

pub fn examine(text: &str) -> Examined {
    let mut faults = Faults::default();
    let document = scan(text, &mut faults);
    let mut database = build(&document, &mut faults);
    match identify(&document, &database, &faults) {
        Ok(family) => database.family = family,
        // The file is for a game that Retrace cannot play. What looks like a fault may be none
        // under that game's rules, so only the refusal is reported.
        Err(reason) => faults = Faults::refusal(reason),
    }
    if faults.is_playable() {
        check(&database, &mut faults);
    }
    Examined { database, faults }
}
