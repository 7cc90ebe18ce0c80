//! From the text of a command to the words that matter in it.

use super::context::Parser;
use crate::adventure::story::language::{LONGEST_PHRASE, Preposition, Small, Verb, spelling};

/// This bounds the work of trying every way to group a command's words.
pub const MOST_WORDS: usize = 60;
/// A comma is kept, as a word of its own.
pub const COMMA: &str = ",";
/// By itself this asks for help. Anywhere else it is punctuation.
const QUESTION_MARK: &str = "?";

impl Parser<'_> {
    /// In lower case, as the game lists them, and without punctuation or words that add nothing.
    pub fn words(&self, text: &str) -> Vec<String> {
        if text.trim() == QUESTION_MARK {
            return vec![self.vocabulary().verb_name(Verb::Help).to_owned()];
        }
        let mut words = self.without_fillers(&self.listed_words(text));
        // One word too many is kept, by which the command is known to be too long.
        words.truncate(MOST_WORDS + 1);
        words.drain(..self.preamble_length(&words));
        if let Some(position) = self.idle_particle(&words) {
            words.remove(position);
        }
        words
    }

    fn listed_words(&self, text: &str) -> Vec<String> {
        let mut words = Vec::new();
        for clause in text.split(COMMA) {
            let typed = spelling::words_of(clause);
            words.extend(typed.iter().map(|word| self.vocabulary().listed_form(word)));
            words.push(COMMA.to_owned());
        }
        words.pop();
        words
    }

    fn without_fillers(&self, words: &[String]) -> Vec<String> {
        let mut kept: Vec<String> = Vec::new();
        for (position, word) in words.iter().enumerate() {
            let next = words.get(position + 1);
            if !self.is_filler(word, &kept, next) {
                kept.push(word.clone());
            }
        }
        kept.dedup_by(|word, previous| word == COMMA && previous == COMMA);
        kept.pop_if(|word| word == COMMA);
        kept
    }

    fn is_filler(&self, word: &str, before: &[String], next: Option<&String>) -> bool {
        let vocabulary = self.vocabulary();
        if word == COMMA {
            return before.is_empty();
        }
        // THAT is a pronoun in TAKE THAT, and in PUT THAT IN BOX.
        let ends_a_noun = next.is_none_or(|next| self.preposition(next).is_some());
        if ends_a_noun && (self.is(word, Small::It) || self.is(word, Small::Them)) {
            return false;
        }
        if self.is(word, Small::Article) {
            // A is short for ASK at the start of a command.
            return !before.is_empty() || vocabulary.verb(word).is_none();
        }
        if self.is(word, Small::Abbreviation) {
            return !vocabulary.has_use_for(word) && !vocabulary.places.knows(word);
        }
        let is_spoken = before.first().and_then(|first| vocabulary.verb(first)) == Some(Verb::Say);
        let is_alone = before.is_empty() && next.is_none();
        let has_use = vocabulary.things.knows(word) && (is_spoken || self.is_word_at_hand(word));
        let opens_command = before.is_empty() && vocabulary.verb(word).is_some();
        let is_motion = vocabulary.motion(word).is_some();
        self.is(word, Small::Idle) && !(is_alone || has_use || opens_command || is_motion)
    }

    /// For words that answer a question or go on with a list, where A cannot be short for ASK.
    pub(super) fn without_article<'w>(&self, words: &'w [String]) -> &'w [String] {
        match words {
            [first, rest @ ..] if self.is(first, Small::Article) && !rest.is_empty() => rest,
            _ => words,
        }
    }

    pub(super) fn preamble_length(&self, words: &[String]) -> usize {
        let mut lengths = (1..words.len().min(LONGEST_PHRASE)).rev();
        lengths.find(|&length| self.is(&words[..length].join(" "), Small::Preamble)).unwrap_or(0)
    }

    /// The position of a word that adds nothing, between a thing and a preposition: OPEN in PROP
    /// DOOR OPEN WITH BRICK, or DOWN in KNOCK APPLE DOWN WITH POLE.
    fn idle_particle(&self, words: &[String]) -> Option<usize> {
        // A verb and a thing must come before it, and a preposition and a thing after it.
        const WORDS_EACH_SIDE: usize = 2;
        let mut positions = WORDS_EACH_SIDE..words.len().saturating_sub(WORDS_EACH_SIDE);
        positions.find(|&position| {
            let noun = &words[1..position];
            let noun_with_word = &words[1..=position];
            // In ASK COOK TO LOOK IN POT and GIVE COOK OIL FOR PAN, the word matters.
            let next = self.preposition(&words[position + 1]);
            self.is_particle(&words[position])
                && next.is_some_and(|next| next != Preposition::About)
                && self.is_single_noun(noun)
                && !self.names_something(noun_with_word)
        })
    }

    /// Whether the word could trail a verb and add nothing, as in TURN WHEEL ROUND.
    pub(super) fn is_particle(&self, word: &str) -> bool {
        let vocabulary = self.vocabulary();
        vocabulary.verb(word).is_some()
            || vocabulary.motion(word).is_some()
            || self.preposition(word).is_some()
    }
}
