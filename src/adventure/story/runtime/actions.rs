//! A command with a verb: the game's rules are tried first, and then what the verb does by itself.

use std::rc::Rc;

use super::matching::{Prepositions, Reading};
use super::replies::Reply;
use super::state::Prompt;
use super::story::Story;
use super::terms::{Cost, Detail, Outcome};
use crate::adventure::database::{Fixing, Motion, Object, TextId};
use crate::adventure::engine::Externs;
use crate::adventure::story::language::{ThingId, Verb};
use crate::adventure::story::parser::{Action, Question, Scope};

impl Story {
    pub(super) fn act(&mut self, action: &Action, host: &mut dyn Externs) -> Cost {
        if let Some(thing) = action.thing() {
            self.last_thing = Some(thing);
        }
        if self.try_rules(action, host) == Outcome::Answered {
            return cost_of(action.verb);
        }
        if let Some(simpler) = fallback_for(action) {
            return self.act(&simpler, host);
        }
        match (action.verb, action.thing()) {
            (Verb::Take, Some(thing)) => self.take(thing, action, host),
            (Verb::Drop, Some(thing)) => self.put_down(thing, action, host),
            (Verb::Examine, Some(thing)) => self.examine(thing),
            (Verb::Look | Verb::Search, None) => self.describe(Detail::Full, host),
            (Verb::Inventory, _) => self.list_inventory(),
            (Verb::Back, _) => self.go_back(host),
            (Verb::Exits, _) => self.list_exits(),
            (Verb::Climb, None) if self.has_way(Motion::UP) => self.go(Motion::UP, host),
            (Verb::Score, _) => self.events.score_so_far(self.score(), self.full_score()),
            (Verb::Quit, _) => self.ask(Prompt::ReallyQuit),
            (verb, _) if action.first.is_none() && !verb.can_stand_alone() => {
                self.explain(Question::WhatThing(verb).into());
                return Cost::Free;
            }
            (verb, _) => self.reply(Reply::Stock(verb)),
        }
        cost_of(action.verb)
    }

    /// Tries the rules from the closest fit to the loosest, until one answers.
    fn try_rules(&mut self, action: &Action, host: &mut dyn Externs) -> Outcome {
        let mut readings = vec![Reading::likeliest(action)];
        // A rule for something else that the word may mean must not keep an object from being
        // taken or dropped.
        let has_other_meanings = action.first.as_ref().is_some_and(|noun| noun.len() > 1);
        if has_other_meanings && !self.handles_an_object(action) {
            readings.push(Reading::widest(action));
        }
        let script = Rc::clone(&self.script);
        for reading in readings {
            for prepositions in [Prepositions::Same, Prepositions::Different] {
                let rules = reading.rules(&script.rules, prepositions);
                if self.run_until_answered(&rules, host) == Outcome::Answered {
                    return Outcome::Answered;
                }
            }
        }
        Outcome::Unanswered
    }

    fn handles_an_object(&self, action: &Action) -> bool {
        let object = action.thing().and_then(|thing| self.script.object_of(thing));
        object.is_some() && matches!(action.verb, Verb::Take | Verb::Drop)
    }

    pub(super) fn take_all(&mut self, host: &mut dyn Externs) {
        let world = &self.state.world;
        let mut objects = world.contents(world.room);
        objects.retain(|&object| world[object].fixing == Fixing::Free);
        if objects.is_empty() || self.is_dark() {
            return self.reply(Reply::NothingToTake);
        }
        self.act_on_each(Verb::Take, &objects, host);
    }

    pub(super) fn drop_all(&mut self, host: &mut dyn Externs) {
        let objects = self.state.world.carried();
        if objects.is_empty() {
            return self.reply(Reply::NothingToDrop);
        }
        self.act_on_each(Verb::Drop, &objects, host);
    }

    fn act_on_each(&mut self, verb: Verb, objects: &[Object], host: &mut dyn Externs) {
        for &object in objects {
            let Some(thing) = self.script.thing_of(object) else { continue };
            self.reply(Reply::ObjectHeading { name: self.name_of(object) });
            self.act(&Action { verb, first: Some(vec![thing]), second: None }, host);
        }
    }

    fn take(&mut self, thing: ThingId, action: &Action, host: &mut dyn Externs) {
        let Some(object) = self.script.object_of(thing) else {
            return self.reply(Reply::Immovable);
        };
        let world = &mut self.state.world;
        if world.carries(object) {
            self.reply(Reply::AlreadyCarried);
        } else if world[object].fixing != Fixing::Free {
            self.reply(Reply::Immovable);
        } else if self.script.capacity.is_some_and(|capacity| world.load >= capacity) {
            self.reply(Reply::HandsFull);
        } else {
            world.pick_up(object);
            self.reply(Reply::Taken);
            self.run_rules_after(action, host);
        }
    }

    fn put_down(&mut self, thing: ThingId, action: &Action, host: &mut dyn Externs) {
        match self.script.object_of(thing) {
            Some(object) if self.state.world.carries(object) => {
                self.state.world.put_here(object);
                self.reply(Reply::Dropped);
                self.run_rules_after(action, host);
            }
            _ => self.reply(Reply::NotCarried),
        }
    }

    fn run_rules_after(&mut self, action: &Action, host: &mut dyn Externs) {
        let script = Rc::clone(&self.script);
        for rule in Reading::likeliest(action).rules_after(&script.rules) {
            self.run_rule(rule, host);
        }
    }

    fn examine(&mut self, thing: ThingId) {
        let descriptions = &self.script.things[thing].description;
        match descriptions.choose(|condition| self.holds_without_drawing(condition)) {
            Some(description) => self.say(self.word(description)),
            None => self.reply(Reply::NothingMoreToSee),
        }
    }

    fn list_inventory(&mut self) {
        let carried = self.state.world.carried();
        if carried.is_empty() {
            return self.reply(Reply::CarryingNothing);
        }
        self.reply(Reply::InventoryHeading);
        for object in carried {
            self.show(TextId::Name(object));
        }
    }
}

/// Commands about the game, and not in it, are free.
fn cost_of(verb: Verb) -> Cost {
    match verb {
        Verb::Score | Verb::Help | Verb::Quit | Verb::Exits => Cost::Free,
        _ => Cost::Turn,
    }
}

/// The action to try next when no rule has answered this one, if there is such an action.
fn fallback_for(action: &Action) -> Option<Action> {
    // Only an action on a thing has one.
    action.thing()?;
    let has_second = action.second.is_some();
    match action.verb {
        // TAKE KEY FROM HOOK is TAKE KEY.
        Verb::Take | Verb::Examine | Verb::Read | Verb::Search | Verb::Look if has_second => {
            Some(Action { second: None, ..action.clone() })
        }
        Verb::Read | Verb::Search | Verb::Look => {
            Some(Action { verb: Verb::Examine, ..action.clone() })
        }
        // DROP COIN IN WELL is PUT COIN IN WELL.
        Verb::Drop if has_second => Some(Action { verb: Verb::Put, ..action.clone() }),
        _ => None,
    }
}
