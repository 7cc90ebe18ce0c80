//! The words of a game: those built in, those of section 4 and those of section 20.
//!
//! A phrase is one word or more, in lower case, with single spaces. A name has hyphens for spaces.

mod preposition;
pub mod small_words;
mod verb;

use std::collections::{BTreeSet, HashMap};

pub use preposition::Preposition;
pub use verb::Verb;

use super::thing::ThingId;
use crate::adventure::database::{Database, Family, Meaning, Motion, OLD_LETTERS};

/// No verb is looked for beyond this many words.
pub const LONGEST_PHRASE: usize = 6;

/// Words for directions, besides their names and the short forms of the compass points.
const MOTION_SYNONYMS: [(&str, Motion); 9] = [
    ("u", Motion::UP),
    ("upstairs", Motion::UP),
    ("d", Motion::DOWN),
    ("downstairs", Motion::DOWN),
    ("inside", Motion::IN),
    ("enter", Motion::IN),
    ("outside", Motion::OUT),
    ("exit", Motion::OUT),
    ("leave", Motion::OUT),
];

#[derive(Default)]
pub struct Vocabulary {
    verbs_by_name: HashMap<String, Verb>,
    verb_names: HashMap<Verb, String>,
    verbs_by_phrase: HashMap<String, Verb>,
    things_by_phrase: HashMap<String, Vec<ThingId>>,
    /// The things in any of whose phrases each word occurs.
    things_by_word: HashMap<String, BTreeSet<ThingId>>,
    motions: HashMap<String, Motion>,
    /// An old database lists only the first five letters of its words.
    lists_stumps: bool,
}

fn as_phrase(name: &str) -> String {
    name.replace('-', " ")
}

fn as_name(phrase: &str) -> String {
    phrase.replace(' ', "-")
}

impl Vocabulary {
    /// The built-in words, and the motions of section 4.
    pub(super) fn new(database: &Database) -> Self {
        let mut vocabulary =
            Self { lists_stumps: database.family == Family::Plain, ..Self::default() };
        for &(verb, phrases) in verb::BUILT_IN {
            vocabulary.name_verb(verb, as_name(phrases[0]));
            for phrase in phrases {
                vocabulary.verbs_by_phrase.insert(as_phrase(phrase), verb);
            }
        }
        vocabulary.add_motions(database);
        vocabulary
    }

    fn name_verb(&mut self, verb: Verb, name: String) {
        self.verbs_by_name.insert(name.clone(), verb);
        self.verb_names.insert(verb, name);
    }

    fn add_motions(&mut self, database: &Database) {
        for (motion, name) in Motion::directions() {
            self.motions.insert(name.to_owned(), motion);
        }
        for (motion, _, short_form, _) in Motion::COMPASS {
            self.motions.insert(short_form.to_owned(), motion);
        }
        for (word, motion) in MOTION_SYNONYMS {
            self.motions.insert(word.to_owned(), motion);
        }
        // Backwards, so that a word which is listed twice keeps its first meaning.
        for word in database.words.iter().rev() {
            if let Meaning::Motion(motion) = word.meaning {
                self.motions.insert(as_phrase(&word.spelling.to_lowercase()), motion);
            }
        }
    }

    /// Gives `phrases` to the verb that the first of them names, which may be a new one. A phrase
    /// loses any meaning as a verb that it had before.
    pub(super) fn add_verb(&mut self, phrases: &[String]) {
        let name = as_name(&phrases[0]);
        let new_verb = Verb::Declared(self.verb_names.len());
        let verb = self.verbs_by_name.get(&name).copied().unwrap_or(new_verb);
        self.name_verb(verb, name);
        for phrase in phrases {
            self.verbs_by_phrase.insert(as_phrase(phrase), verb);
        }
    }

    pub(super) fn add_noun(&mut self, name: &str, thing: ThingId) {
        let phrase = as_phrase(name);
        for word in phrase.split(' ') {
            self.things_by_word.entry(word.to_owned()).or_default().insert(thing);
        }
        self.things_by_phrase.entry(phrase).or_default().push(thing);
    }

    /// The verb that a player means by `phrase`.
    pub fn verb(&self, phrase: &str) -> Option<Verb> {
        self.verbs_by_phrase.get(phrase).copied()
    }

    /// The verb that a heading means: the one with this name, or else with this phrase.
    pub(super) fn verb_named(&self, name: &str) -> Option<Verb> {
        match self.verbs_by_name.get(name) {
            Some(&verb) => Some(verb),
            None => self.verb(&as_phrase(name)),
        }
    }

    /// What to call a verb before the player.
    pub fn phrase_for(&self, verb: Verb) -> String {
        let has_digits = |phrase: &str| phrase.contains(char::is_numeric);
        let name = as_phrase(&self.verb_names[&verb]);
        if !has_digits(&name) {
            return name;
        }
        // A verb of section 4 has a name such as `verb-40`, so one of its words stands in.
        let mut words = Vec::new();
        for (phrase, &meaning) in &self.verbs_by_phrase {
            if meaning == verb && !has_digits(phrase) {
                words.push(phrase);
            }
        }
        words.into_iter().min().cloned().unwrap_or(name)
    }

    pub fn motion(&self, phrase: &str) -> Option<Motion> {
        self.motions.get(&as_phrase(phrase)).copied()
    }

    /// The things that have exactly this phrase.
    pub fn things_called(&self, phrase: &str) -> &[ThingId] {
        self.things_by_phrase.get(phrase).map_or(&[], Vec::as_slice)
    }

    /// The things that have this word in any of their phrases.
    pub fn things_with_word(&self, word: &str) -> Option<&BTreeSet<ThingId>> {
        self.things_by_word.get(word)
    }

    pub fn knows(&self, word: &str) -> bool {
        self.things_by_word.contains_key(word)
            || self.verbs_by_phrase.contains_key(word)
            || self.motions.contains_key(word)
            || Preposition::of(word).is_some()
    }

    /// Whether a command could start as `line` does.
    pub(super) fn can_begin(&self, line: &str) -> bool {
        let line = as_phrase(&line.to_lowercase());
        let words: Vec<&str> = line.split_whitespace().take(LONGEST_PHRASE).collect();
        let Some(first) = words.first() else { return false };
        if small_words::GOING.contains(first) || self.knows(first) {
            return true;
        }
        (1..=words.len()).any(|length| self.verb(&words[..length].join(" ")).is_some())
    }

    /// A typed word as the game lists it: LANTERN is LANTE to an old database.
    pub fn listed_form<'a>(&self, word: &'a str) -> &'a str {
        if !self.lists_stumps || self.knows(word) {
            return word;
        }
        match word.char_indices().nth(OLD_LETTERS) {
            Some((end, _)) if self.knows(&word[..end]) => &word[..end],
            _ => word,
        }
    }
}
