//! From the text of a command to the words that matter in it.

use super::context::Parser;
use crate::adventure::story::language::Preposition;
use crate::adventure::story::language::small_words::{FILLERS, PLEASE, SAY};

/// Words past this many are not read, which bounds the work of trying every way to group them.
const MOST_WORDS: usize = 40;
/// By itself this is a word for HELP. Anywhere else it is punctuation.
const QUESTION_MARK: &str = "?";

impl Parser<'_> {
    /// In lower case, as the game lists them, and without punctuation or fillers.
    pub fn words(&self, text: &str) -> Vec<String> {
        if text.trim() == QUESTION_MARK {
            return vec![QUESTION_MARK.to_owned()];
        }
        let text = text.to_lowercase().replace('’', "'");
        let ends_a_word = |character: char| !character.is_alphanumeric() && character != '\'';
        let mut words = Vec::new();
        for word in text.split(ends_a_word) {
            if !word.is_empty() && !FILLERS.contains(&word) && words.len() < MOST_WORDS {
                words.push(self.vocabulary().listed_form(word).to_owned());
            }
        }
        let is_speech = words.first().is_some_and(|first| first == SAY);
        if !is_speech {
            words.retain(|word| word != PLEASE);
        }
        if let Some(position) = self.idle_particle(&words) {
            words.remove(position);
        }
        words
    }

    /// The position of a word that adds nothing, between a thing and a preposition: OPEN in PROP
    /// DOOR OPEN WITH BRICK, or DOWN in KNOCK APPLE DOWN WITH POLE.
    fn idle_particle(&self, words: &[String]) -> Option<usize> {
        // A verb and a thing must come before it, and a preposition and a thing after it.
        const WORDS_EACH_SIDE: usize = 2;
        let mut positions = WORDS_EACH_SIDE..words.len().saturating_sub(WORDS_EACH_SIDE);
        positions.find(|&position| {
            let word = &words[position];
            let is_particle =
                self.vocabulary().verb(word).is_some() || Preposition::of(word).is_some();
            let precedes_preposition = Preposition::of(&words[position + 1]).is_some();
            let noun = &words[1..position];
            let noun_with_word = &words[1..=position];
            is_particle
                && precedes_preposition
                && self.names_something(noun)
                && !self.names_something(noun_with_word)
        })
    }
}
