//! All that the parser may know: the game's words and things, and what is in scope.

use crate::adventure::database::Motion;
use crate::adventure::story::language::{
    Preposition, Pronoun, Script, Small, ThingId, Verb, Vocabulary,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Carried,
    /// Not carried, but a command may name it.
    Nearby,
    /// A command may name it, but nothing may give it away.
    Hidden,
    Absent,
}

/// The player's surroundings at this moment, which the parser can read and cannot change.
pub trait Scope {
    fn presence(&self, thing: ThingId) -> Presence;

    fn is_dark(&self) -> bool;

    /// Whether this room has an exit for the motion, open or not.
    fn has_way(&self, motion: Motion) -> bool;

    /// What a pronoun stands for. Only THEM can stand for several things.
    fn antecedents(&self, pronoun: Pronoun) -> Vec<ThingId>;

    /// What ALL stands for after `verb`. `source` is the thing after FROM.
    fn everything(&self, verb: Verb, source: Option<ThingId>) -> Vec<ThingId>;

    /// Whether `verb` could do anything to the thing as it is now.
    fn suits(&self, verb: Verb, thing: ThingId) -> bool;

    /// Whether the player has seen the thing, or heard of it.
    fn has_met(&self, thing: ThingId) -> bool;

    /// Whether the game has used this word since the player came into the room.
    fn has_just_read(&self, word: &str) -> bool;
}

#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub(super) script: &'a Script,
    pub(super) scope: &'a dyn Scope,
    /// In an order to a person, a noun need not be at hand.
    pub(super) is_in_order: bool,
}

impl<'a> Parser<'a> {
    pub fn new(script: &'a Script, scope: &'a dyn Scope) -> Self {
        Self { script, scope, is_in_order: false }
    }

    pub(super) fn vocabulary(&self) -> &'a Vocabulary {
        &self.script.vocabulary
    }

    pub(super) fn is(&self, word: &str, kind: Small) -> bool {
        self.vocabulary().is(word, kind)
    }

    /// Whether the words are just one, of this kind.
    pub(super) fn is_only(&self, words: &[String], kind: Small) -> bool {
        matches!(words, [word] if self.is(word, kind))
    }

    pub(super) fn is_person(&self, thing: ThingId) -> bool {
        self.script.things[thing].person.is_some()
    }

    pub(super) fn preposition(&self, word: &str) -> Option<Preposition> {
        self.vocabulary().preposition(word)
    }
}
