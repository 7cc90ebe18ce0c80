//! What the player knows: the things met, the verbs heard of, and the words lately read.
//!
//! Knowledge is saved, but UNDO does not take it back. It decides what pronouns mean and what may
//! be listed or suggested, and never what a rule does.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use super::saved::{Entry, entry};
use super::story::Story;
use super::terms::Detail;
use crate::adventure::database::{Database, Family, Room};
use crate::adventure::engine::Event;
use crate::adventure::story::language::{Kind, Pronoun, Script, ThingId, Verb, Vocabulary};
use crate::adventure::story::parser::{Action, Presence, Scope};

// The kinds of entry. Saves hold these words, so they never change.
const MET: &str = "met";
const VERB: &str = "verb";
const DETAIL: &str = "detail";
const BRIEF: &str = "brief";
const FULL: &str = "full";

/// No more of one answer is read for its words. It is several screens.
const MOST_BYTES_READ: usize = 20_000;
/// The longest name that is noticed in a text.
const MOST_WORDS_IN_A_NAME: usize = 4;

#[derive(Clone)]
pub struct Memory {
    pub met: BTreeSet<ThingId>,
    /// The verbs that have been typed, or that a text has named.
    pub verbs: BTreeSet<Verb>,
    /// How much is said on coming back to a room.
    pub detail: Detail,
    pub last_listener: Option<ThingId>,
    /// The words that have been read since the player came to `room`.
    words_read: HashSet<String>,
    texts_read: HashSet<Rc<str>>,
    room: Room,
}

/// The things that were last spoken of.
#[derive(Clone, Default)]
pub struct Mentions {
    /// Those of the present command.
    pub first: Option<ThingId>,
    pub second: Option<ThingId>,
    pub it: Option<ThingId>,
    pub him: Option<ThingId>,
    pub her: Option<ThingId>,
    pub them: Vec<ThingId>,
}

impl Memory {
    pub fn new(database: &Database) -> Self {
        // A plain world's short texts are written to be seen, as in the game that it imitates.
        let detail = if database.family == Family::Plain { Detail::Brief } else { Detail::Full };
        Self {
            met: BTreeSet::new(),
            verbs: BTreeSet::new(),
            detail,
            last_listener: None,
            words_read: HashSet::new(),
            texts_read: HashSet::new(),
            room: Room::NOWHERE,
        }
    }

    pub fn has_just_read(&self, word: &str) -> bool {
        self.words_read.contains(word)
    }

    pub fn entries(&self, script: &Script) -> Vec<Entry> {
        let detail = if self.detail == Detail::Brief { BRIEF } else { FULL };
        let mut entries = vec![entry(DETAIL, detail, "")];
        for &thing in &self.met {
            entries.push(entry(MET, script.things.name(thing), ""));
        }
        for &verb in &self.verbs {
            entries.push(entry(VERB, script.vocabulary.verb_name(verb), ""));
        }
        entries
    }

    /// Takes up its own entries, and returns the others. To forget what the author has since
    /// removed is no loss.
    pub fn take_entries(&mut self, script: &Script, entries: &[Entry]) -> Vec<Entry> {
        let mut others = Vec::new();
        for entry @ [kind, name, _] in entries {
            match kind.as_str() {
                MET => self.met.extend(script.things.find(name)),
                VERB => self.verbs.extend(script.vocabulary.verb_named(name)),
                DETAIL if name == BRIEF => self.detail = Detail::Brief,
                DETAIL => self.detail = Detail::Full,
                _ => others.push(entry.clone()),
            }
        }
        others
    }
}

impl Story {
    pub(super) fn note_mentions(&mut self, action: &Action) {
        self.memory.verbs.insert(action.verb);
        self.mentions.first = action.thing();
        self.mentions.second = action.second_thing();
        if let Some(second) = action.second_thing()
            && self.is_person(second)
            && self.surroundings().presence(second) != Presence::Absent
        {
            self.note_for_pronouns(second);
        }
        if let Some(thing) = action.thing()
            && !action.verb.is_speech()
        {
            self.memory.met.insert(thing);
            self.note_for_pronouns(thing);
        }
    }

    pub(super) fn note_for_pronouns(&mut self, thing: ThingId) {
        let is_person = self.is_person(thing);
        let noun = &self.script.things[thing].noun;
        let mentions = &mut self.mentions;
        match noun.pronoun {
            Pronoun::Him => mentions.him = Some(thing),
            Pronoun::Her => mentions.her = Some(thing),
            Pronoun::Them => mentions.them = vec![thing],
            Pronoun::It if noun.is_plural => mentions.them = vec![thing],
            Pronoun::It => {}
        }
        // IT goes on meaning the bun after GIVE BUN TO COOK and TALK TO COOK.
        if !is_person || noun.pronoun == Pronoun::It {
            mentions.it = Some(thing);
        }
    }

    /// Reads what has just been said, as the player will.
    pub(super) fn remember_answer(&mut self) {
        if self.memory.room != self.state.world.room {
            self.memory.room = self.state.world.room;
            self.memory.words_read.clear();
            self.memory.texts_read.clear();
        }
        // A question about a slip quotes the player's own word, which the game has not used.
        if self.pending.is_some() {
            return;
        }
        let carried = self.things_of(self.state.world.carried());
        self.memory.met.extend(carried);
        let mut names = HashSet::new();
        for text in self.new_texts() {
            let vocabulary = &self.script.vocabulary;
            let mut words = vocabulary.without_articles(&text);
            for word in &mut words {
                *word = vocabulary.listed_form(word);
            }
            names.extend(possible_names(vocabulary, &words));
            self.memory
                .verbs
                .extend(words.iter().filter_map(|word| verb_named_by(vocabulary, word)));
            self.memory.words_read.extend(words);
        }
        let met = self.things_named_by(&names);
        self.memory.met.extend(met);
    }

    /// The texts of this answer that have not been read in this room before.
    fn new_texts(&mut self) -> Vec<Rc<str>> {
        let mut texts = Vec::new();
        let mut bytes = 0;
        for event in &self.events.list {
            let text = match event {
                Event::Prose(text) | Event::Item(text) => Rc::clone(text),
                Event::Text(id) => self.database.text(*id).unwrap_or_default().into(),
                _ => continue,
            };
            bytes += text.len();
            if bytes > MOST_BYTES_READ {
                break;
            }
            if self.memory.texts_read.insert(Rc::clone(&text)) {
                texts.push(text);
            }
        }
        texts
    }

    /// A thing in the room is met by any of its names, and one that is not, only by its title.
    fn things_named_by(&self, phrases: &HashSet<String>) -> Vec<ThingId> {
        let vocabulary = &self.script.vocabulary;
        let surroundings = self.surroundings();
        let mut named = Vec::new();
        for phrase in phrases {
            for id in vocabulary.things.called(phrase) {
                let thing = &self.script.things[id];
                let is_title =
                    || vocabulary.without_articles(&thing.noun.title).join(" ") == *phrase;
                let is_met = match (&thing.kind, surroundings.presence(id)) {
                    (Kind::Subject, _) | (Kind::Object(_), Presence::Absent) => is_title(),
                    (_, Presence::Absent | Presence::Hidden) => false,
                    (_, Presence::Carried | Presence::Nearby) => true,
                };
                if is_met {
                    named.push(id);
                }
            }
        }
        named
    }
}

/// Each short run of words that are all in the names of things.
fn possible_names(vocabulary: &Vocabulary, words: &[String]) -> Vec<String> {
    let mut names = Vec::new();
    for run in words.split(|word| !vocabulary.things.knows(word)) {
        for length in 1..=MOST_WORDS_IN_A_NAME {
            names.extend(run.windows(length).map(|name| name.join(" ")));
        }
    }
    names
}

/// Only a verb's own name counts, since a synonym such as SET is too common.
fn verb_named_by(vocabulary: &Vocabulary, word: &str) -> Option<Verb> {
    const ENDINGS: [&str; 5] = ["", "s", "d", "ed", "ing"];
    let mut stems = ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending));
    stems.find_map(|stem| {
        vocabulary.own_verb(stem).filter(|&verb| vocabulary.verb_name(verb) == stem)
    })
}
