//! The words of a game: those built in, those of section 4, and those that it declares.
//!
//! A phrase is one word or more, in lower case, with single spaces and no articles. A name has
//! hyphens for spaces.

mod names;
mod of_script;
mod preposition;
mod small_words;
pub mod spelling;
mod verb;

use std::collections::{HashMap, HashSet};

use names::Names;
pub use preposition::Preposition;
pub use small_words::Small;
use smol_str::SmolStr;
pub use verb::Verb;

use super::phrasebook::{Phrasebook, WordKind};
use super::thing_id::ThingId;
use crate::adventure::database::{Database, Family, Meaning, Motion, OLD_LETTERS, Room};

/// No verb is looked for beyond this many words.
pub const LONGEST_PHRASE: usize = 6;
const PLURAL_ENDINGS: [&str; 2] = ["s", "es"];

#[derive(Default)]
pub struct Vocabulary {
    pub things: Names<ThingId>,
    pub places: Names<Room>,
    verbs_by_name: HashMap<String, Verb>,
    verb_names: HashMap<Verb, String>,
    verbs_by_phrase: HashMap<String, Verb>,
    /// The verbs that the game's `verb` lines name, and the phrases that those give them.
    own_verbs: HashSet<Verb>,
    own_phrases: HashSet<String>,
    motions: HashMap<String, Motion>,
    prepositions: HashMap<String, Preposition>,
    /// The phrases of each `word` list, by its name.
    small_words: HashMap<String, HashSet<String>>,
    /// Every word that is listed anywhere.
    spellings: HashSet<SmolStr>,
    /// The first of them to have each form without accents.
    by_bare_form: HashMap<String, String>,
    /// An old database lists only the first five letters of its words.
    lists_stumps: bool,
}

fn as_name(phrase: &str) -> String {
    phrase.replace(' ', "-")
}

fn direction_named(name: &str) -> Option<Motion> {
    Motion::directions().find(|&(_, known)| known == name).map(|(motion, _)| motion)
}

impl Vocabulary {
    /// The words of the phrasebook, and the motions of section 4.
    pub(super) fn new(database: &Database, phrasebook: &Phrasebook) -> Self {
        let mut vocabulary =
            Self { lists_stumps: database.family == Family::Plain, ..Self::default() };
        // These come first, since the articles among them are left out of all other phrases.
        vocabulary.add_small_words(phrasebook);
        vocabulary.add_prepositions(phrasebook);
        for &(verb, name) in verb::NAMED {
            vocabulary.name_verb(verb, name);
        }
        for (name, phrases) in phrasebook.lists(WordKind::Verb) {
            vocabulary.give_phrases(name, phrases);
        }
        // Backwards, so that a word which is listed twice keeps its first meaning.
        for word in database.words.iter().rev() {
            if let Meaning::Motion(motion) = word.meaning {
                let phrase = vocabulary.learn(&word.spelling).join(" ");
                vocabulary.motions.insert(phrase, motion);
            }
        }
        vocabulary
    }

    fn add_small_words(&mut self, phrasebook: &Phrasebook) {
        let mut lists = HashMap::new();
        for (name, phrases) in phrasebook.lists(WordKind::Word) {
            let phrases = phrases.iter().map(|phrase| self.learn(phrase).join(" ")).collect();
            lists.insert(name.to_owned(), phrases);
        }
        self.small_words = lists;
    }

    fn add_prepositions(&mut self, phrasebook: &Phrasebook) {
        for (name, words) in phrasebook.lists(WordKind::Preposition) {
            let Some(preposition) = Preposition::of(name) else { continue };
            for word in words {
                let word = self.learn(word).join(" ");
                self.prepositions.entry(word).or_insert(preposition);
            }
        }
    }

    /// Notes the spellings in `text`, and returns its words as a command would have them.
    fn learn(&mut self, text: &str) -> Vec<String> {
        let words = self.without_articles(text);
        for word in &words {
            if !self.knows(word) {
                self.spellings.insert(word.into());
                self.by_bare_form.entry(spelling::bare(word)).or_insert_with(|| word.clone());
            }
        }
        words
    }

    /// The words of `text`. Articles are left out, unless there is nothing else.
    pub fn without_articles(&self, text: &str) -> Vec<String> {
        let mut words = spelling::words_of(text);
        if words.len() > 1 && !words.iter().all(|word| self.is(word, Small::Article)) {
            words.retain(|word| !self.is(word, Small::Article));
        }
        words
    }

    fn name_verb(&mut self, verb: Verb, name: &str) {
        self.verbs_by_name.insert(name.to_owned(), verb);
        self.verb_names.insert(verb, name.to_owned());
    }

    /// Gives `phrases` to the direction or the verb called `name`. The verb may be a new one. A
    /// phrase loses any meaning as a verb that it had before.
    fn give_phrases(&mut self, name: &str, phrases: &[String]) {
        let phrases: Vec<String> = phrases.iter().map(|text| self.learn(text).join(" ")).collect();
        if let Some(motion) = direction_named(name) {
            self.motions.extend(phrases.into_iter().map(|phrase| (phrase, motion)));
            return;
        }
        let new_verb = Verb::Declared(self.verb_names.len());
        let verb = self.verbs_by_name.get(name).copied().unwrap_or(new_verb);
        self.name_verb(verb, name);
        self.verbs_by_phrase.extend(phrases.into_iter().map(|phrase| (phrase, verb)));
    }

    /// A game's `verb` line, whose first phrase is the name.
    pub(super) fn add_verb(&mut self, phrases: &[String]) {
        let name = as_name(&phrases[0]);
        self.give_phrases(&name, phrases);
        self.own_verbs.extend(self.verbs_by_name.get(&name));
        for phrase in phrases {
            self.own_phrases.insert(self.without_articles(phrase).join(" "));
        }
    }

    pub(super) fn add_noun(&mut self, name: &str, thing: ThingId) {
        let words = self.learn(name);
        self.things.add_phrase(&words, thing);
    }

    pub(super) fn add_adjective(&mut self, adjective: &str, thing: ThingId) {
        let words = self.learn(adjective);
        self.things.add_words(&words, thing);
    }

    /// As adjectives, those words of `title` that nothing else is called.
    fn add_unused_words(&mut self, title: &str, thing: ThingId) {
        for word in self.without_articles(title) {
            if !self.has_use_for(&self.listed_form(&word)) && self.preposition(&word).is_none() {
                self.add_adjective(&word, thing);
            }
        }
    }

    pub(super) fn add_place(&mut self, name: &str, room: Room) {
        let words = self.learn(name);
        self.places.add_phrase(&words, room);
    }

    /// The verb that a player means by `phrase`.
    pub fn verb(&self, phrase: &str) -> Option<Verb> {
        self.verbs_by_phrase.get(phrase).copied()
    }

    /// The verb to which a `verb` line of the game's has given `phrase`.
    pub fn own_verb(&self, phrase: &str) -> Option<Verb> {
        if self.own_phrases.contains(phrase) { self.verb(phrase) } else { None }
    }

    /// Whether a `verb` line of the game's names it.
    pub fn is_own(&self, verb: Verb) -> bool {
        self.own_verbs.contains(&verb)
    }

    /// The verb with this name, or else with this phrase.
    pub fn verb_named(&self, name: &str) -> Option<Verb> {
        match self.verbs_by_name.get(name) {
            Some(&verb) => Some(verb),
            None => self.verb(&self.without_articles(name).join(" ")),
        }
    }

    pub(super) fn all_verb_names(&self) -> impl Iterator<Item = &String> {
        self.verbs_by_name.keys()
    }

    /// Whether the verb is something to say to a person, as THANKS and SORRY are.
    pub fn is_courtesy(&self, verb: Verb) -> bool {
        matches!(
            self.verb_name(verb),
            "talk" | "thank" | "sorry" | "goodbye" | "agree" | "disagree"
        )
    }

    pub fn verb_name(&self, verb: Verb) -> &str {
        &self.verb_names[&verb]
    }

    /// A phrase that means the verb.
    pub fn phrase_for(&self, verb: Verb) -> String {
        let has_digits = |phrase: &str| phrase.contains(char::is_numeric);
        let name = self.verb_name(verb).replace('-', " ");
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

    pub fn small_words(&self, kind: Small) -> impl Iterator<Item = &String> {
        self.small_words.get(kind.name()).into_iter().flatten()
    }

    pub fn motion(&self, phrase: &str) -> Option<Motion> {
        self.motions.get(&phrase.replace('-', " ")).copied()
    }

    pub fn preposition(&self, word: &str) -> Option<Preposition> {
        self.prepositions.get(word).copied()
    }

    pub fn is(&self, phrase: &str, kind: Small) -> bool {
        self.small_words.get(kind.name()).is_some_and(|phrases| phrases.contains(phrase))
    }

    pub fn knows(&self, word: &str) -> bool {
        self.spellings.contains(word)
    }

    /// Whether the word means something by itself, as a noun, a verb or a motion.
    pub fn has_use_for(&self, word: &str) -> bool {
        self.things.knows(word) || self.verb(word).is_some() || self.motion(word).is_some()
    }

    /// The words with which a command may start.
    pub fn opening_words(&self) -> impl Iterator<Item = &str> {
        let phrases = self.verbs_by_phrase.keys().chain(self.motions.keys());
        phrases.filter_map(|phrase| phrase.split(' ').next())
    }

    /// Whether a command could start as `line` does.
    pub(super) fn can_begin(&self, line: &str) -> bool {
        let words = self.without_articles(line);
        let Some(first) = words.first() else { return false };
        let mut lengths = 1..=words.len().min(LONGEST_PHRASE);
        self.is(first, Small::Go)
            || self.has_use_for(first)
            || self.preposition(first).is_some()
            || lengths.any(|length| self.verb(&words[..length].join(" ")).is_some())
    }

    /// A typed word as the game lists it: MUNECA is MUÑECA, GULLS is GULL if only that is listed,
    /// and LANTERN is LANTE to an old database.
    pub fn listed_form(&self, word: &str) -> String {
        let stump: String = word.chars().take(OLD_LETTERS).collect();
        // A built-in word must not hide the game's own, which may be listed in another form.
        if self.has_use_for(word) {
            return word.to_owned();
        }
        if self.lists_stumps && self.has_use_for(&stump) {
            return stump;
        }
        if self.knows(word) {
            return word.to_owned();
        }
        let bare = spelling::bare(word);
        let mut listed = self.by_bare_form.get(&bare);
        // KEEPER'S is no plural, and in KEEPER'S LAMP it must not name the keeper.
        if listed.is_none() && !word.ends_with("'s") {
            listed = self.noun_of_other_number(&bare);
        }
        listed.map_or(word, String::as_str).to_owned()
    }

    fn noun_of_other_number(&self, bare: &str) -> Option<&String> {
        let singulars = PLURAL_ENDINGS.iter().filter_map(|ending| bare.strip_suffix(ending));
        let plurals = PLURAL_ENDINGS.iter().map(|ending| format!("{bare}{ending}"));
        let forms = singulars.map(str::to_owned).chain(plurals);
        let mut listed = forms.filter_map(|form| self.by_bare_form.get(&form));
        listed.find(|word| self.things.knows(word))
    }
}
