//! The words of an authored game: those built in, those of section 4 and those of section 20.

use std::collections::HashMap;

use super::{Names, ThingId, VerbId};
use crate::adventure::database::{Database, Family, Meaning, Motion, OLD_LETTERS};

/// No phrase is looked for beyond this many words.
pub const LONGEST_PHRASE: usize = 6;
/// These may come before a motion.
pub const GOING: [&str; 7] = ["go", "walk", "run", "head", "climb", "get", "travel"];

/// Each built-in verb with its synonyms, and its answer when no rule has one.
const VERBS: [(&str, &str); 54] = [
    ("take, get, pick up, pick, grab, carry, collect, fetch, catch, steal, remove, take out", ""),
    ("drop, put down, discard, set down, let go", ""),
    (
        "examine, x, look at, l at, inspect, study, check, describe, watch, look through, look out, look out of",
        "",
    ),
    ("look, l, look around, look round", ""),
    ("inventory, i, inv", ""),
    ("score, points", ""),
    ("wait, z", "Time passes."),
    (
        "help, instructions, info, ?",
        "Type short commands, such as NORTH, TAKE LAMP, EXAMINE DOOR or PUT COIN IN SLOT. \
         LOOK, INVENTORY, EXITS and SCORE tell you how things stand.",
    ),
    ("quit, q", ""),
    ("exits, ways", ""),
    ("back, go back, return, retreat", ""),
    ("read, consult", ""),
    ("search, look in, look inside, look into, look under, look beneath, look behind, rummage", ""),
    ("put, place, insert, hang, fit, lay", "That would achieve nothing."),
    ("give, offer, hand, pay", "The offer is not taken up."),
    ("show, present", "It arouses no interest."),
    ("use, apply, operate", "Say more exactly what you want to do with it."),
    ("open", "It does not open."),
    ("close, shut", "It does not close."),
    ("unlock", "You find no way to unlock it."),
    ("lock", "You find no way to lock it."),
    ("push, press, move, shove, slide, shift", "Nothing gives."),
    ("pull, tug, haul, drag, lift, raise", "Nothing gives."),
    ("turn, twist, rotate, spin", "It does not turn."),
    ("light, turn on, switch on, ignite, burn", "It will not light."),
    ("extinguish, turn off, switch off, put out, blow out, douse, snuff", "It is not alight."),
    (
        "climb, scale, climb up, climb down, climb on, ascend, descend",
        "That offers no way to climb.",
    ),
    (
        "enter, get in, get into, get on, go in, go into, go through, climb in, climb into",
        "You cannot get into that.",
    ),
    ("eat, taste, bite, lick", "You think better of it."),
    ("drink, sip", "You think better of it."),
    ("wear, put on, don", "It is not for wearing."),
    ("doff, take off", "You are not wearing that."),
    ("throw, toss, hurl", "You might want it again."),
    ("break, smash", "Breaking things will not help."),
    ("attack, hit, kill, kick, fight, punch", "Violence will not help."),
    ("cut, slice, chop", "Cutting it will not help."),
    ("tie, attach, fasten", "Tying it will not help."),
    ("untie, unfasten, detach, free", "It is not tied."),
    ("fill", "You cannot fill that here."),
    ("pour, empty, tip", "There is no call to pour that."),
    ("dig", "Digging gets you nowhere."),
    ("rub, polish, clean, wipe", "It looks much the same afterwards."),
    ("ring", "It does not ring."),
    ("play, blow", "It makes no music."),
    ("wave, shake, swing", "Nothing comes of it."),
    ("knock, tap", "Nobody answers."),
    ("touch, feel, stroke, pat, pet", "It feels as it looks."),
    ("smell, sniff", "You smell nothing new."),
    ("listen, hear", "You hear nothing new."),
    ("talk, speak, greet, hello, chat", "There is no reply."),
    ("ask, tell, question", "There is no reply."),
    ("say, shout, call, answer", "Your words hang in the air."),
    ("jump, leap", "You land where you were."),
    ("swim, dive, wade", "This is no place for a swim."),
];
const IDLE_VERBS: [(&str, &str); 3] = [
    ("sit, sit down, rest", "You rest for a moment."),
    ("sleep, nap", "This is no time to sleep."),
    ("sing, hum, whistle", "You manage a few bars."),
];
/// These make sense with no object.
pub const INTRANSITIVE: &str =
    "wait help dig wave knock smell listen talk jump swim sit sleep sing";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preposition(usize);

const PREPOSITIONS: [&str; 8] = [
    "about for",
    "to at towards",
    "in into inside",
    "on onto upon over against round around across",
    "under beneath below behind",
    "with using",
    "from off",
    "through down up",
];

impl Preposition {
    pub const ABOUT: Self = Self(0);
    pub const TO: Self = Self(1);

    pub fn of(word: &str) -> Option<Self> {
        PREPOSITIONS
            .iter()
            .position(|synonyms| synonyms.split(' ').any(|synonym| synonym == word))
            .map(Self)
    }

    pub fn word(self) -> &'static str {
        PREPOSITIONS[self.0].split(' ').next().unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Vocabulary {
    pub verb_names: Names,
    pub verbs: HashMap<String, VerbId>,
    /// The things that each phrase names.
    pub nouns: HashMap<String, Vec<ThingId>>,
    /// The things in whose phrases each word occurs, in order.
    pub noun_words: HashMap<String, Vec<ThingId>>,
    pub motions: HashMap<String, Motion>,
    cuts_words: bool,
}

/// A hyphen is a space, to the parser.
fn spaced(phrase: &str) -> String {
    phrase.replace('-', " ")
}

impl Vocabulary {
    pub fn new(database: &Database) -> Self {
        let mut vocabulary =
            Self { cuts_words: database.family == Family::Plain, ..Self::default() };
        for (phrases, _) in VERBS.iter().chain(&IDLE_VERBS) {
            vocabulary.add_verb(&phrases.split(", ").map(str::to_owned).collect::<Vec<_>>());
        }
        let short = Motion::COMPASS.map(|(motion, _, short, _)| (motion, short));
        let others = [
            (Motion::UP, "u"),
            (Motion::UP, "upstairs"),
            (Motion::DOWN, "d"),
            (Motion::DOWN, "downstairs"),
            (Motion::IN, "inside"),
            (Motion::IN, "enter"),
            (Motion::OUT, "outside"),
            (Motion::OUT, "exit"),
            (Motion::OUT, "leave"),
        ];
        vocabulary.motions.extend(
            Motion::directions()
                .chain(short)
                .chain(others)
                .map(|(motion, word)| (word.to_owned(), motion)),
        );
        for word in database.words.iter().rev() {
            if let Meaning::Motion(motion) = word.meaning {
                vocabulary.motions.insert(spaced(&word.spelling.to_lowercase()), motion);
            }
        }
        vocabulary
    }

    /// The first phrase is the verb's name. A game's words outrank the built-in ones.
    pub fn add_verb(&mut self, phrases: &[String]) {
        let verb = VerbId(self.verb_names.find_or_add(&phrases[0].replace(' ', "-")));
        self.verbs.extend(phrases.iter().map(|phrase| (spaced(phrase), verb)));
    }

    pub fn add_noun(&mut self, phrase: &str, thing: ThingId) {
        let phrase = spaced(phrase);
        for word in phrase.split(' ') {
            let things = self.noun_words.entry(word.to_owned()).or_default();
            if let Err(place) = things.binary_search(&thing) {
                things.insert(place, thing);
            }
        }
        self.nouns.entry(phrase).or_default().push(thing);
    }

    /// A verb by its name, or by one of its words.
    pub fn verb_named(&self, name: &str) -> Option<VerbId> {
        self.verb_names.find(name).map(VerbId).or(self.verbs.get(&spaced(name)).copied())
    }

    pub fn motion(&self, word: &str) -> Option<Motion> {
        self.motions.get(&spaced(word)).copied()
    }

    pub fn knows(&self, word: &str) -> bool {
        self.noun_words.contains_key(word)
            || self.verbs.contains_key(word)
            || self.motions.contains_key(word)
            || Preposition::of(word).is_some()
    }

    /// Whether a command could start as `line` does.
    pub fn can_begin(&self, line: &str) -> bool {
        let line = spaced(&line.to_lowercase());
        let words: Vec<&str> = line.split_whitespace().take(LONGEST_PHRASE).collect();
        words.first().is_some_and(|first| GOING.contains(first) || self.knows(first))
            || (2..=words.len()).any(|length| self.verbs.contains_key(&words[..length].join(" ")))
    }

    /// What to call a verb before the player. One from section 4 has only a number for a name.
    pub fn spoken(&self, verb: VerbId) -> String {
        let is_numbered = |phrase: &str| phrase.contains(char::is_numeric);
        let name = spaced(&self.verb_names.list[verb.0]);
        let words = self.verbs.iter().filter(|(phrase, id)| **id == verb && !is_numbered(phrase));
        words
            .map(|(phrase, _)| phrase)
            .min()
            .filter(|_| is_numbered(&name))
            .cloned()
            .unwrap_or(name)
    }

    /// A typed word as the game lists it: an old database has only its first five letters.
    pub fn listed_form<'a>(&self, word: &'a str) -> &'a str {
        let start = word.char_indices().nth(OLD_LETTERS).map_or(word, |(end, _)| &word[..end]);
        if self.cuts_words && !self.knows(word) && self.knows(start) { start } else { word }
    }

    /// What a verb says when no rule does.
    pub fn refusal(&self, verb: VerbId) -> &'static str {
        VERBS
            .iter()
            .chain(&IDLE_VERBS)
            .nth(verb.0)
            .map_or("Nothing comes of it.", |(_, refusal)| refusal)
    }
}
