//! Fitting texts that were typed for an 80-column teletype to another width, and to lower case.

mod case;
mod reflow;

use anyhow::{Result, ensure};

use super::database::Database;
pub use case::{capitalised, place_name, sentence_case};
pub use reflow::{fit, is_laid_out, paragraphs};

/// Past this, Unicode has no more Latin letters.
const LAST_LATIN: char = '\u{24F}';

fn count_characters(database: &Database, is_wanted: fn(char) -> bool) -> usize {
    let characters = database.texts.values().flat_map(|text| text.body.chars());
    characters.filter(|&character| is_wanted(character)).count()
}

/// A few stray small letters do not count against it.
pub fn is_all_capitals(database: &Database) -> bool {
    const CAPITALS_PER_STRAY: usize = 50;
    let small = count_characters(database, char::is_lowercase);
    let capitals = count_characters(database, char::is_uppercase);
    small * CAPITALS_PER_STRAY < capitals
}

/// Whether at least nine letters in ten are Latin ones.
pub fn is_mostly_latin(database: &Database) -> bool {
    const LETTERS_PER_OTHER: usize = 10;
    let letters = count_characters(database, char::is_alphabetic);
    let others = count_characters(database, |c| c.is_alphabetic() && c > LAST_LATIN);
    others * LETTERS_PER_OTHER <= letters
}

/// The window's fonts have only Latin letters.
pub fn require_latin(database: &Database) -> Result<()> {
    ensure!(
        is_mostly_latin(database),
        "this game is written in letters that the emulated VGA cannot show; \
         play it in the terminal with --text"
    );
    Ok(())
}
