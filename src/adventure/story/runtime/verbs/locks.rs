//! Doors, lids, locks and switches.

use crate::adventure::engine::Externs;
use crate::adventure::story::language::{Preposition, Sense, ThingId, Verb};
use crate::adventure::story::parser::Action;
use crate::adventure::story::runtime::story::Story;
use crate::adventure::story::runtime::terms::{Cost, Detail};

impl Story {
    /// Opens the thing if it is closed, and returns whether it is now open.
    pub(in crate::adventure::story::runtime) fn open_first(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> bool {
        let opening = action.on(Verb::Open, thing);
        match self.sense(thing) {
            Some(Sense::Shut) => self.step_first("first-opening", &opening, host),
            // The attempt gives the reason, in the author's words if there are any.
            Some(Sense::Locked) => self.nested(|story| _ = story.act(&opening, host)),
            _ => {}
        }
        !self.is_closed(thing) && !self.is_over()
    }

    pub(super) fn open(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> Cost {
        if self.sense(thing) == Some(Sense::Locked) && self.try_unlocking(action, thing, host) {
            if self.sense(thing) != Some(Sense::Shut) {
                return Cost::Turn;
            }
            return self.act(&action.on(Verb::Open, thing), host);
        }
        match self.sense(thing) {
            Some(Sense::Locked) => return self.answer("is-locked", thing),
            Some(Sense::Shut) => {}
            Some(Sense::Open) => return self.answer("already-open", thing),
            _ if self.holder_kind(thing).is_some() => return self.answer("no-lid", thing),
            _ => return self.stock_answer(action, thing),
        }
        let was_dark = self.is_dark();
        let was_opaque = self.seen_within(thing).is_empty();
        self.make(thing, Sense::Open);
        let contents = self.seen_within(thing);
        if was_opaque && !contents.is_empty() {
            let mut values = self.list_values(&contents);
            values.push(("noun", self.noun(thing).into()));
            self.reply_with("opened-revealing", &values);
            if let [only] = contents[..] {
                self.note_for_pronouns(only);
            }
            self.mentions.them = contents;
            self.run_rules_after(action, host);
        } else {
            self.succeed("opened", action, host);
        }
        self.notice_light(was_dark, host);
        Cost::Turn
    }

    /// Tries the tool that OPEN names, or else the key at hand. Returns whether there was either.
    fn try_unlocking(&mut self, action: &Action, lock: ThingId, host: &mut dyn Externs) -> bool {
        if action.second.is_some() {
            self.act(&action.with_verb(Verb::Unlock), host);
            return true;
        }
        let Some(key) = self.key_at_hand(lock) else { return false };
        let unlocking = action.on(Verb::Unlock, lock).and(Preposition::With, key);
        self.step_first("first-unlocking", &unlocking, host);
        true
    }

    pub(super) fn close(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> Cost {
        if self.is_closed(thing) {
            return self.answer("already-shut", thing);
        }
        let closed = if self.can_be(thing, Sense::Shut) { Sense::Shut } else { Sense::Locked };
        if self.sense(thing) != Some(Sense::Open) || !self.can_be(thing, closed) {
            return self.stock_answer(action, thing);
        }
        let was_dark = self.is_dark();
        self.make(thing, closed);
        self.succeed("closed", action, host);
        self.notice_light(was_dark, host);
        Cost::Turn
    }

    pub(super) fn unlock(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> Cost {
        match self.sense(thing) {
            Some(Sense::Locked) => {}
            Some(Sense::Open) => return self.answer("already-open", thing),
            Some(Sense::Shut) => return self.answer("not-locked", thing),
            _ => return self.stock_answer(action, thing),
        }
        if let Some(cost) = self.without_right_key(action, thing, host) {
            return cost;
        }
        let unlocked = if self.can_be(thing, Sense::Shut) { Sense::Shut } else { Sense::Open };
        self.make(thing, unlocked);
        self.succeed("unlocked", action, host)
    }

    pub(super) fn lock(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> Cost {
        if !self.can_be(thing, Sense::Locked) || self.script.things[thing].key.is_none() {
            return self.stock_answer(action, thing);
        }
        if self.sense(thing) == Some(Sense::Locked) {
            return self.answer("already-locked", thing);
        }
        if let Some(cost) = self.without_right_key(action, thing, host) {
            return cost;
        }
        if !self.is_closed(thing) {
            self.step_first("first-closing", &action.on(Verb::Close, thing), host);
        }
        if !self.is_closed(thing) {
            return Cost::Turn;
        }
        self.make(thing, Sense::Locked);
        self.succeed("locked", action, host)
    }

    /// `None` if the action names the lock's key, and that is in hand. Otherwise this answers it.
    fn without_right_key(
        &mut self,
        action: &Action,
        lock: ThingId,
        host: &mut dyn Externs,
    ) -> Option<Cost> {
        let key = self.script.things[lock].key.and_then(|object| self.script.thing_of(object));
        match (action.second_thing(), key) {
            (Some(tool), Some(key)) if tool == key => self.retry_in_hand(action, key, host),
            (Some(tool), _) => Some(self.answer_on_both("wrong-key", lock, tool)),
            (None, Some(key)) if self.key_at_hand(lock).is_some() => {
                self.reply_on("assuming-with", key);
                Some(self.act(&action.clone().and(Preposition::With, key), host))
            }
            (None, _) => Some(self.answer("no-key", lock)),
        }
    }

    /// The lock's key, if the player has it.
    pub(in crate::adventure::story::runtime) fn key_at_hand(
        &self,
        lock: ThingId,
    ) -> Option<ThingId> {
        let key = self.script.things[lock].key?;
        if self.is_on_player(key) && self.is_here(key) { self.script.thing_of(key) } else { None }
    }

    /// What is locked here that this key fits.
    pub(super) fn lock_for(&self, key: ThingId) -> Option<ThingId> {
        let key = self.script.object_of(key)?;
        self.objects_in_sight().into_iter().find(|&thing| {
            self.script.things[thing].key == Some(key) && self.sense(thing) == Some(Sense::Locked)
        })
    }

    pub(super) fn toggle(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> Cost {
        let verb =
            if self.sense(thing) == Some(Sense::On) { Verb::SwitchOff } else { Verb::SwitchOn };
        self.act(&action.on(verb, thing), host)
    }

    pub(super) fn switch(
        &mut self,
        action: &Action,
        thing: ThingId,
        sense: Sense,
        host: &mut dyn Externs,
    ) -> Cost {
        let (verb, done, already) = match sense {
            Sense::On => (Verb::SwitchOn, "switched-on", "already-on"),
            _ => (Verb::SwitchOff, "switched-off", "already-off"),
        };
        if self.sense(thing) == Some(sense) {
            return self.answer(already, thing);
        }
        let was_dark = self.is_dark();
        self.make(thing, sense);
        self.succeed(done, &action.on(verb, thing), host);
        self.notice_light(was_dark, host);
        Cost::Turn
    }

    fn notice_light(&mut self, was_dark: bool, host: &mut dyn Externs) {
        if self.is_dark() != was_dark && !self.is_over() {
            self.describe(Detail::Full, host);
        }
    }
}
