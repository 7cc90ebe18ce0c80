//! Making sense of a command, one word at a time.
//!
//! A motion acts at once. A verb or an object is kept as pending until the other is named, in
//! either order, and on the same line or the next.

use std::collections::HashMap;

use super::names::object::{DWARF, GRATE, KNIFE, MARKED_ROD, PLANT, PLANT_TOP, ROD};
use super::names::{message, state, verb};
use super::{Cave, Edition, Step, Typed, first_letters};
use crate::adventure::database::{Database, Meaning, Object, Verb};
use crate::adventure::engine::BuiltIn;

/// A player who spells out WEST so often is told that W will do.
const WESTS_BEFORE_ADVICE: i32 = 10;
/// The original program's odds for two of its three replies to an unknown word.
const PERCENT_CURT: u32 = 20;
const PERCENT_BAFFLED: u32 = 20;

/// The meaning of each word, by its first so many `letters`. Of two that start alike, the earlier
/// in the database wins.
pub fn vocabulary(database: &Database, letters: usize) -> HashMap<String, Meaning> {
    let mut meanings = HashMap::new();
    for word in &database.words {
        let key = first_letters(&word.spelling, letters).to_owned();
        meanings.entry(key).or_insert(word.meaning);
    }
    meanings
}

impl<E: Edition> Cave<E> {
    pub fn look_up(&self, word: &Typed) -> Option<Meaning> {
        self.vocabulary.get(&word.key).copied()
    }

    /// Whether `word` is one of `spellings`, as far as its letters count.
    fn is_one_of(word: &Typed, spellings: &[&str]) -> bool {
        spellings.iter().any(|spelling| word.key == first_letters(spelling, E::NUMBERS.letters))
    }

    pub fn first_word_is(&self, spellings: &[&str]) -> bool {
        Self::is_one_of(&self.word, spellings)
    }

    pub fn second_word_is(&self, spellings: &[&str]) -> bool {
        self.second_word.as_ref().is_some_and(|word| Self::is_one_of(word, spellings))
    }

    /// The second word becomes the first, and is acted on next.
    pub fn next_word(&mut self) -> Step {
        self.word = self.second_word.take().unwrap_or_default();
        Step::Word
    }

    pub(super) fn act_on_word(&mut self) -> Step {
        if self.first_word_is(&["WEST"]) {
            self.times_west_typed += 1;
            if self.times_west_typed == WESTS_BEFORE_ADVICE {
                self.say(message::JUST_TYPE_W);
            }
        }
        match self.look_up(&self.word) {
            None => E::unknown_word(self),
            Some(Meaning::Motion(motion)) => Step::Move(motion),
            Some(Meaning::Message(message)) => self.reply(message),
            Some(Meaning::Verb(verb)) => self.hear_verb(verb),
            Some(Meaning::Object(object)) => self.hear_object(object),
        }
    }

    /// One of three replies to an unknown word.
    pub(super) fn express_puzzlement(&mut self) -> Step {
        // Both are always drawn, as in the original, although the second overrules the first. The
        // labels are what a trace calls the two draws.
        let is_curt = self.chance("huh1", PERCENT_CURT);
        let is_baffled = self.chance("huh2", PERCENT_BAFFLED);
        let reply = if is_baffled {
            message::NOT_UNDERSTOOD
        } else if is_curt {
            message::WHAT
        } else {
            message::UNKNOWN_WORD
        };
        self.say(reply);
        // The original keeps this reply and a verb's default reply in one variable. So a verb that
        // is waiting for its object now falls back on this.
        self.default_reply = reply;
        Step::Listen
    }

    fn hear_verb(&mut self, verb: Verb) -> Step {
        self.verb = Some(verb);
        self.default_reply = match self.database.defaults.get(&verb) {
            Some(&(reply, _line)) => reply,
            None => message::NONE,
        };
        if self.second_word.is_some() && !E::acts_at_once(verb) {
            return self.next_word();
        }
        self.perform(verb, self.object)
    }

    fn hear_object(&mut self, named: Object) -> Step {
        self.object = Some(named);
        if E::is_in_reach(self, named) {
            return self.accept_object(named);
        }
        if named == GRATE
            && let Some(motion) = E::way_to_grate(self)
        {
            return Step::Move(motion);
        }
        if let Some(meant) = self.nearby_meaning_of(named) {
            return self.accept_object(meant);
        }
        if named == KNIFE && self.dwarves.knife_was_thrown_in(self.world.room) {
            self.dwarves.knives_are_explained = true;
            return self.reply(message::KNIVES_VANISH);
        }
        // One may ask where a thing is without having it in sight.
        if self.is_searching() && self.second_word.is_none() {
            return self.accept_object(named);
        }
        self.cannot_see()
    }

    /// Whether the pending verb asks where something is.
    pub(super) fn is_searching(&self) -> bool {
        matches!(self.verb, Some(verb::FIND | verb::INVENTORY))
    }

    /// What the player means by `named`, when no such object lies here but something else fits.
    fn nearby_meaning_of(&self, named: Object) -> Option<Object> {
        if self.has_bottle_of(named) || self.room_liquid() == Some(named) {
            return Some(named);
        }
        let sees_plant_top = self.world.is_at(PLANT_TOP)
            && self.world[PLANT_TOP].state != state::PLANT_TOP_OUT_OF_SIGHT;
        match named {
            DWARF if self.meets_dwarf() => Some(DWARF),
            PLANT if sees_plant_top => Some(PLANT_TOP),
            ROD if self.world.is_here(MARKED_ROD) => Some(MARKED_ROD),
            _ => None,
        }
    }

    fn accept_object(&mut self, object: Object) -> Step {
        self.object = Some(object);
        if self.second_word.is_some() {
            return self.next_word();
        }
        if let Some(verb) = self.verb {
            return self.perform(verb, Some(object));
        }
        if let Some(step) = E::lone_object(self, object) {
            return step;
        }
        self.say_with_word(BuiltIn::new("do-what", "{}? Tell me what to do with it."));
        Step::Listen
    }

    /// Says `text`, with the current word in place of its `{}`.
    pub fn say_with_word(&mut self, text: BuiltIn) {
        self.out.built_in(text.with(&self.word.echo));
    }

    pub(super) fn cannot_see(&mut self) -> Step {
        self.say_with_word(BuiltIn::new("see-no", "There is no {} in sight."));
        Step::Finish
    }

    /// The verb needs an object, and stays pending.
    pub fn ask_for_object(&mut self) -> Step {
        self.say_with_word(BuiltIn::new("verb-what", "What would you like to {}?"));
        if E::ASKING_FORGETS_OBJECT {
            self.object = None;
        }
        Step::Listen
    }
}
