//! All that the parser may know: the game's words and things, and what is in scope.

use crate::adventure::database::Motion;
use crate::adventure::story::language::{Script, ThingId, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Carried,
    /// Not carried, but a command may name it.
    Nearby,
    Absent,
}

/// The player's surroundings at this moment, which the parser can read and cannot change.
pub trait Scope {
    fn presence(&self, thing: ThingId) -> Presence;

    fn is_dark(&self) -> bool;

    /// Whether this room's travel table has an entry for the motion.
    fn has_way(&self, motion: Motion) -> bool;

    /// What IT, THEM, HIM and HER mean.
    fn last_thing(&self) -> Option<ThingId>;
}

#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub script: &'a Script,
    pub scope: &'a dyn Scope,
}

impl<'a> Parser<'a> {
    pub(super) fn vocabulary(&self) -> &'a Vocabulary {
        &self.script.vocabulary
    }
}
