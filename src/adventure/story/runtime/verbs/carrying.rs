//! Taking things, putting them down, in or on others, wearing them and eating them.

use std::rc::Rc;

use crate::adventure::database::Room;
use crate::adventure::engine::Externs;
use crate::adventure::story::language::{Attribute, Form, Holder, Preposition, ThingId, Verb};
use crate::adventure::story::parser::Action;
use crate::adventure::story::runtime::story::Story;
use crate::adventure::story::runtime::terms::Cost;

impl Story {
    pub(super) fn take(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> Cost {
        let taking = action.on(Verb::Take, thing);
        if let Some(source) = action.second_thing() {
            let is_from_holder = action.preposition() == Some(Preposition::From)
                && self.holder_kind(source).is_some()
                && self.is_portable(thing);
            if is_from_holder && self.holder_of(thing) != Some(source) && !self.is_carried(thing) {
                return self.answer_on_both("not-within", thing, source);
            }
            // TAKE KEY FROM HOOK is TAKE KEY.
            return self.act(&Action { second: None, ..action.clone() }, host);
        }
        let object = match self.script.object_of(thing) {
            Some(object) if self.is_portable(thing) => object,
            _ => return self.refuse_to_move(thing),
        };
        if self.is_carried(thing) {
            return self.answer("already-carried", thing);
        }
        if self.state.seat.is_some_and(|seat| self.state.encloses(object, seat)) {
            return self.answer("sitting-on-it", thing);
        }
        if self.script.capacity.is_some_and(|capacity| self.state.world.load >= capacity) {
            return self.answer("hands-full", thing);
        }
        self.state.pick_up(object);
        self.succeed("taken", &taking, host)
    }

    fn refuse_to_move(&mut self, thing: ThingId) -> Cost {
        let script = Rc::clone(&self.script);
        match &script.things[thing].fixed_reason {
            _ if self.is_carried(thing) => self.reply_on("already-carried", thing),
            Some(reason) => self.say_text(reason),
            None if self.is_person(thing) => self.reply_on("take-person", thing),
            None => self.reply_on("immovable", thing),
        }
        Cost::Turn
    }

    pub(super) fn put_down(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> Cost {
        // DROP COIN IN WELL is PUT COIN IN WELL.
        if action.second.is_some() {
            return self.act(&action.with_verb(Verb::Put), host);
        }
        let object = self.script.object_of(thing);
        let Some(object) = object.filter(|&object| self.is_on_player(object)) else {
            return self.answer("not-carried", thing);
        };
        if self.take_off_first(action, thing, host) {
            self.state.put(object, self.state.world.room);
            self.succeed("dropped", action, host);
        }
        Cost::Turn
    }

    /// Returns whether the thing is now not worn.
    fn take_off_first(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> bool {
        if self.is_worn(thing) {
            self.step_first("first-taking-off", &action.on(Verb::Doff, thing), host);
        }
        !self.is_worn(thing)
    }

    /// `None` if the thing is in hand. Otherwise it is picked up, and the action is tried afresh.
    pub(super) fn retry_in_hand(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> Option<Cost> {
        if self.is_carried(thing) {
            return None;
        }
        if !self.is_portable(thing) {
            return Some(self.refuse_to_move(thing));
        }
        if !self.take_first(action, thing, host) {
            return Some(Cost::Turn);
        }
        Some(self.act(action, host))
    }

    pub(super) fn put(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> Cost {
        let Some(target) = action.second_thing() else {
            return self.ask_for("put-where", action, Preposition::In);
        };
        if self.holder_of(thing) == Some(target) {
            return self.answer_on_both("already-within", thing, target);
        }
        if let Some(cost) = self.retry_in_hand(action, thing, host) {
            return cost;
        }
        if let Some(refusal) = self.why_not_put(action, thing, target) {
            return self.answer_on_both(refusal, thing, target);
        }
        let is_ready =
            self.take_off_first(action, thing, host) && self.open_first(action, target, host);
        if is_ready
            && let Some(object) = self.script.object_of(thing)
            && let Some(holder) = self.script.object_of(target)
        {
            self.state.put_within(object, holder);
            let (name, preposition) = match self.holder_kind(target) {
                Some(Holder::Supporter) => ("put-on", Preposition::On),
                _ => ("put-in", Preposition::In),
            };
            self.succeed(name, &action.on(Verb::Put, thing).and(preposition, target), host);
        }
        Cost::Turn
    }

    /// The reply that refuses it, if there is a reason.
    fn why_not_put(
        &self,
        action: &Action,
        thing: ThingId,
        target: ThingId,
    ) -> Option<&'static str> {
        let is_in = action.preposition() == Some(Preposition::In);
        let is_on = action.preposition() == Some(Preposition::On);
        let is_under = action.preposition() == Some(Preposition::Under);
        // Section 20 does not say what holds things, so no reason can be given.
        let (Some(kind), Some(holder)) = (self.holder_kind(target), self.script.object_of(target))
        else {
            return Some(match self.script.form {
                Form::Named if self.is_person(target) => "put-on-person",
                Form::Named if is_in => "not-a-container",
                Form::Named if is_on => "not-a-supporter",
                _ => "put-useless",
            });
        };
        let object = self.script.object_of(thing)?;
        let capacity = self.script.things[target].capacity;
        if self.state.encloses(object, holder) {
            Some("put-in-itself")
        } else if is_under {
            Some("put-useless")
        } else if kind == Holder::Container && is_on && self.is_closed(target) {
            Some("not-a-supporter")
        } else if capacity.is_some_and(|most| self.state.contents_of(holder).len() >= most) {
            Some("no-room")
        } else {
            None
        }
    }

    pub(super) fn throw(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> Cost {
        if let Some(cost) = self.retry_in_hand(action, thing, host) {
            return cost;
        }
        match action.second_thing() {
            Some(target)
                if self.holder_kind(target).is_some()
                    && action.preposition() != Some(Preposition::To) =>
            {
                self.put(action, thing, host)
            }
            Some(target) if self.is_person(target) => {
                self.answer_on_both("throw-at-person", thing, target)
            }
            _ => self.answer("throw-thing", thing),
        }
    }

    /// FILL POT WITH COINS puts them in, if it can.
    pub(super) fn fill(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> Cost {
        match action.second_thing() {
            Some(filling) if self.is_portable(filling) && self.holder_kind(thing).is_some() => {
                self.put(&action.on(Verb::Put, filling).and(Preposition::In, thing), filling, host)
            }
            _ => self.stock_answer(action, thing),
        }
    }

    /// Each thing in it is put where the player has said, or taken out and dropped.
    pub(super) fn empty(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> Cost {
        if !self.open_first(action, thing, host) {
            return Cost::Turn;
        }
        let contents = self.seen_within(thing);
        if contents.is_empty() {
            return self.answer("nothing-in", thing);
        }
        for inner in contents {
            let was_quiet = std::mem::replace(&mut self.is_quiet, true);
            self.act_under_heading(&action.on(Verb::Take, inner), host);
            self.is_quiet = was_quiet;
            if self.is_carried(inner) {
                let dropping =
                    Action { verb: Verb::Drop, first: Some(vec![inner]), ..action.clone() };
                self.act_under_heading(&dropping, host);
            }
        }
        Cost::Turn
    }

    pub(super) fn wear(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> Cost {
        let object = match self.script.object_of(thing) {
            Some(object) if self.has(thing, Attribute::Wearable) => object,
            _ => return self.stock_answer(action, thing),
        };
        if self.is_worn(thing) {
            return self.answer("already-worn", thing);
        }
        if let Some(cost) = self.retry_in_hand(action, thing, host) {
            return cost;
        }
        self.state.wear(object);
        self.succeed("put-on-clothes", action, host)
    }

    pub(super) fn take_off(
        &mut self,
        action: &Action,
        thing: ThingId,
        host: &mut dyn Externs,
    ) -> Cost {
        match self.script.object_of(thing) {
            Some(object) if self.is_worn(thing) => {
                self.state.take_off(object);
                self.succeed("taken-off", &action.on(Verb::Doff, thing), host)
            }
            // TAKE THE LID OFF is TAKE LID.
            _ if !self.is_carried(thing) && !self.has(thing, Attribute::Wearable) => {
                self.act(&action.on(Verb::Take, thing), host)
            }
            _ => self.answer("not-worn", thing),
        }
    }

    pub(super) fn eat(&mut self, action: &Action, thing: ThingId, host: &mut dyn Externs) -> Cost {
        if let Some(cost) = self.retry_in_hand(action, thing, host) {
            return cost;
        }
        if let Some(object) = self.script.object_of(thing) {
            self.state.put(object, Room::NOWHERE);
        }
        self.succeed("eaten", action, host)
    }
}
