//! What the player knows: the things met, the verbs heard of, and the words lately read.
//!
//! Knowledge is saved, but UNDO does not take it back. It decides what pronouns mean and what may
//! be listed or suggested, and never what a rule does.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use super::saved::{Entry, entry};
use super::terms::Detail;
use crate::adventure::database::{Database, Family, Room};
use crate::adventure::story::language::{Script, ThingId, Verb};

// The kinds of entry. Saves hold these words, so they never change.
const MET: &str = "met";
const VERB: &str = "verb";
const DETAIL: &str = "detail";
const BRIEF: &str = "brief";
const FULL: &str = "full";

#[derive(Clone)]
pub struct Memory {
    pub met: BTreeSet<ThingId>,
    /// The verbs that have been typed, or that a text has named.
    pub verbs: BTreeSet<Verb>,
    /// How much is said on coming back to a room.
    pub detail: Detail,
    pub last_listener: Option<ThingId>,
    /// The words that have been read since the player came to `room`.
    pub words_read: HashSet<String>,
    pub texts_read: HashSet<Rc<str>>,
    pub room: Room,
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
