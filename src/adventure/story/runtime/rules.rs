//! Running rules, step by step.

use std::collections::HashSet;
use std::rc::Rc;

use super::story::Story;
use super::terms::{Detail, Outcome};
use crate::adventure::database::{Object, Room};
use crate::adventure::engine::{Cue, Externs, Location};
use crate::adventure::story::language::{
    Award, Ending, HINT_COUNT, HINT_LEVEL, Id, Occasion, Rule, Step, ThingId,
};

/// Adding to a flag stops here, far short of overflow.
const LARGEST_FLAG: i32 = 10_000_000;

/// How a list of steps ended.
enum BranchEnd {
    LastStep,
    /// An `if` did not hold, so the list after the next `else` is tried.
    FailedIf,
    /// `continue` leaves the answer to later rules.
    Continue,
    /// The game is over, or its rules have been stopped.
    Halted,
}

impl Story {
    /// Runs every rule for these occasions.
    pub(super) fn run_all(&mut self, occasions: &[Occasion], host: &mut dyn Externs) {
        let script = Rc::clone(&self.script);
        for rule in script.rules.rules_for(occasions) {
            self.run_rule(rule, host);
        }
    }

    /// Runs the rules for these occasions until one answers.
    pub(super) fn run_first(&mut self, occasions: &[Occasion], host: &mut dyn Externs) -> Outcome {
        let script = Rc::clone(&self.script);
        self.run_until_answered(&script.rules.rules_for(occasions), host)
    }

    pub(super) fn run_until_answered(
        &mut self,
        rules: &[&Rule],
        host: &mut dyn Externs,
    ) -> Outcome {
        for rule in rules {
            if self.run_rule(rule, host) == Outcome::Answered {
                return Outcome::Answered;
            }
        }
        Outcome::Unanswered
    }

    pub(super) fn run_rule(&mut self, rule: &Rule, host: &mut dyn Externs) -> Outcome {
        for branch in &rule.branches {
            match self.run_branch(branch, host) {
                BranchEnd::LastStep | BranchEnd::Halted => {
                    self.trace_rule(rule, "reached its end");
                    return Outcome::Answered;
                }
                BranchEnd::Continue => {
                    self.trace_rule(rule, "left by `continue`");
                    return Outcome::Unanswered;
                }
                BranchEnd::FailedIf => {}
            }
        }
        self.trace_rule(rule, "an `if` failed");
        Outcome::Unanswered
    }

    fn run_branch(&mut self, steps: &[Step], host: &mut dyn Externs) -> BranchEnd {
        for step in steps {
            if self.is_over() {
                return BranchEnd::Halted;
            }
            if let Err(overrun) = self.allowance.spend_steps(cost_of(step)) {
                self.stop_rules(overrun);
                return BranchEnd::Halted;
            }
            match step {
                Step::If(condition) if !self.holds(condition) => return BranchEnd::FailedIf,
                Step::Continue => return BranchEnd::Continue,
                _ => self.take_step(step, host),
            }
        }
        BranchEnd::LastStep
    }

    /// Runs `inner`, which may set off further rules, unless those have run away.
    pub(super) fn nested(&mut self, inner: impl FnOnce(&mut Self)) {
        match self.allowance.enter_nesting() {
            Ok(()) => {
                inner(self);
                self.allowance.leave_nesting();
            }
            Err(overrun) => self.stop_rules(overrun),
        }
    }

    pub(super) fn take_step(&mut self, step: &Step, host: &mut dyn Externs) {
        match *step {
            // These only steer, which `run_branch` has seen to.
            Step::If(_) | Step::Continue => {}
            Step::Say(ref text) => self.say(self.word(text)),
            Step::SayMessage(message) => self.show_message(message),
            Step::Set { flag, value } => self.state.flags[flag.index()] = self.quantity(value),
            Step::Add { flag, amount } => {
                let amount = self.quantity(amount);
                let value = &mut self.state.flags[flag.index()];
                *value = (*value + amount).clamp(-LARGEST_FLAG, LARGEST_FLAG);
            }
            Step::Make { object, state } => self.state.world[object].state = state,
            Step::Put { object, room } => self.state.put(object, room),
            Step::PutHere(object) => self.state.put(object, self.state.world.room),
            Step::PutWithin { object, holder } => self.state.put_within(object, holder),
            Step::Empty(holder) => {
                for object in self.state.contents_of(holder) {
                    match self.state.world[self.state.outermost(holder)].location {
                        Location::Carried => self.state.pick_up(object),
                        Location::In(room) => self.state.put(object, room),
                    }
                }
            }
            Step::Show(ref scene) => self.shown_scene = Some(Rc::clone(scene)),
            Step::Give(object) => self.state.pick_up(object),
            Step::Wear(object) => self.state.wear(object),
            Step::Wander { thing, object, ref rooms } => self.wander(thing, object, rooms),
            Step::Go(room) => self.nested(|story| story.arrive(room, host)),
            Step::Look => self.nested(|story| story.describe(Detail::Full, host)),
            Step::Award(award) => self.award(award),
            // The present turn will be counted down too, and is not one of the `turns`.
            Step::Start { timer, turns } => self.state.timers[timer.index()] = turns + 1,
            Step::Stop(timer) => self.state.timers[timer.index()] = 0,
            Step::Play(tune) => self.events.cue(Cue::Tune(tune.index())),
            Step::End { ref text, ending } => {
                self.say(self.word(text));
                self.end(Some(cue_for(ending)));
            }
            Step::Extern { topic, function } => self.call_hint_book(topic, function, host),
            Step::Instead(ref line) => self.nested(|story| story.take_command_of_rule(line, host)),
        }
    }

    fn award(&mut self, award: Id<Award>) {
        if self.state.awarded[award.index()] {
            return;
        }
        self.state.awarded[award.index()] = true;
        if self.script.awards[award].points > 0 {
            self.events.cue(Cue::Treasure);
        }
    }

    /// Moves an object along an exit, to one of `rooms` by chance.
    fn wander(&mut self, thing: ThingId, object: Object, rooms: &[Room]) {
        let Location::In(from) = self.state.world[object].location else { return };
        let exits = self.database.exits(from);
        let neighbours: HashSet<Room> = exits.iter().filter_map(|exit| exit.room()).collect();
        let mut choices = rooms.to_vec();
        choices.retain(|room| *room != from && neighbours.contains(room));
        if choices.is_empty() {
            return;
        }
        let chosen = self.draw("wander", choices.len() as u32);
        let to = choices[chosen as usize];
        self.state.put(object, to);

        let thing = &self.script.things[thing];
        let players_room = self.state.world.room;
        let notice = if to == players_room {
            thing.arrives.as_ref()
        } else if from == players_room {
            thing.leaves.as_ref()
        } else {
            None
        };
        // Comings and goings are not worth stopping a walk for.
        if let Some(text) = notice
            && !self.is_dark()
            && self.passing.is_none()
        {
            self.say(self.word(text));
        }
    }

    fn call_hint_book(&mut self, topic: u8, function: u8, host: &mut dyn Externs) {
        // The book's flags are single bytes.
        let level = self.state.flags[HINT_LEVEL.index()].clamp(0, u8::MAX.into()) as u8;
        let called = host.call(topic, function, level);
        self.state.extern_failed = called.carry;
        if let Some(count) = called.count {
            self.state.flags[HINT_COUNT.index()] = count.into();
        }
        if let Some(text) = called.text {
            self.say(text);
        }
    }
}

/// How much of the allowance a step uses. One that holds a list counts as that many steps.
fn cost_of(step: &Step) -> usize {
    match step {
        Step::If(condition) => condition.term_count(),
        Step::Wander { rooms, .. } => rooms.len(),
        _ => 1,
    }
}

fn cue_for(ending: Ending) -> Cue {
    match ending {
        Ending::Death => Cue::Death,
        Ending::Victory => Cue::Victory,
    }
}
