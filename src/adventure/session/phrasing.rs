//! Today's words for a two-word parser of 1977.

use crate::adventure::database::{Database, Meaning, Motion, Verb};
use crate::adventure::engine::line::is_article;

const INVENTORY: Verb = Verb(20);

/// A command without its articles, and in the words that a two-word game has for it.
pub fn for_two_word_game(command: &str, database: &Database) -> String {
    let mut words: Vec<&str> = command.split(' ').collect();
    if !words.iter().all(|word| is_article(word)) {
        words.retain(|word| !is_article(word));
    }
    for (position, word) in words.iter_mut().enumerate() {
        if let Some(meaning) = modern_meaning(word, position)
            && let Some(games_word) = database.word_for(meaning)
        {
            *word = games_word;
        }
    }
    words.join(" ")
}

/// What a player of today means by a word that the old vocabularies lack or misread.
fn modern_meaning(word: &str, position: usize) -> Option<Meaning> {
    let is_first = position == 0;
    match word.to_lowercase().replace('-', "").as_str() {
        "l" | "x" if is_first => Some(Meaning::Motion(Motion::LOOK)),
        "i" | "inv" if is_first => Some(Meaning::Verb(INVENTORY)),
        // Cut to five letters, these would read as NORTH and SOUTH.
        diagonal @ ("northeast" | "northwest" | "southeast" | "southwest") => {
            let (motion, _) = Motion::directions().find(|(_, name)| *name == diagonal)?;
            Some(Meaning::Motion(motion))
        }
        _ => None,
    }
}
