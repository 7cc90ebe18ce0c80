//! How the player's commands and the game's answers add to what the player knows.

use std::collections::HashSet;
use std::rc::Rc;

use super::story::Story;
use crate::adventure::engine::Event;
use crate::adventure::story::language::{Kind, Pronoun, ThingId, Verb, Vocabulary};
use crate::adventure::story::parser::{Action, Presence, Scope};

/// No more of one answer is read for its words. It is several screens.
const MOST_BYTES_READ: usize = 20_000;
/// The longest name that is noticed in a text.
const MOST_WORDS_IN_A_NAME: usize = 4;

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
