//! How text is cut into words, and how a word is matched in spite of its accents or a slip.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Shorter words are all one slip from each other, and longer ones are no words at all.
const CORRECTABLE_LETTERS: std::ops::RangeInclusive<usize> = 3..=30;
const LETTERS_FOR_TWO_SLIPS: usize = 7;
/// So many letters may stand for a whole word.
const SHORTEST_STUMP: usize = 4;

pub fn is_of_a_word(character: char) -> bool {
    character.is_alphanumeric() || is_combining_mark(character) || matches!(character, '\'' | '’')
}

/// The words of `text`, in lower case and without punctuation. A hyphen is a space.
pub fn words_of(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for piece in text.split(|character| !is_of_a_word(character)) {
        // An apostrophe at either end is a quotation mark.
        let mut word = piece.trim_matches(['\'', '’']).to_lowercase();
        if !word.is_ascii() {
            word = word.replace('’', "'").nfc().collect();
        }
        if !word.is_empty() {
            words.push(word);
        }
    }
    words
}

/// Without accents and apostrophes, as someone in a hurry would type it.
pub fn bare(word: &str) -> String {
    if word.is_ascii() {
        return word.replace('\'', "");
    }
    word.nfd().filter(|&character| !is_combining_mark(character) && character != '\'').collect()
}

/// How many slips of the finger would turn `meant` into `typed`, if few enough to be likely.
pub fn slips_between(typed: &str, meant: &str) -> Option<usize> {
    let letters = typed.chars().count();
    if !CORRECTABLE_LETTERS.contains(&letters) {
        return None;
    }
    let most = if letters >= LETTERS_FOR_TWO_SLIPS { 2 } else { 1 };
    if letters >= SHORTEST_STUMP && meant.starts_with(typed) {
        return Some(most);
    }
    if letters.abs_diff(meant.chars().count()) > most {
        return None;
    }
    let slips = strsim::osa_distance(&bare(typed), &bare(meant));
    if slips <= most { Some(slips) } else { None }
}
