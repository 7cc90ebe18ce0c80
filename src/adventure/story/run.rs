//! Running rules: their conditions and their steps.

use std::rc::Rc;

use super::language::{Condition, HINT_COUNT, HINT_LEVEL, Heading, Rule, Step, Test, ThingId};
use super::{Prompt, Story};
use crate::adventure::database::{Fixing, Object, Room};
use crate::adventure::engine::{Cue, Externs, Location};

const DEEPEST_NESTING: u32 = 16;
const STEPS_PER_LINE: u32 = 1_000_000;
/// Each rule that is set off scans all the others, so it costs this many steps.
const STEPS_PER_NESTING: u32 = 1000;
const LARGEST_FLAG: i32 = 10_000_000;

/// How a list of steps ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Done,
    StoppedAtIf,
    Continue,
}

impl Story {
    pub(super) fn refuel(&mut self) {
        (self.fuel, self.depth) = (STEPS_PER_LINE, 0);
    }

    /// Runs `inner`, which may set off further rules, unless those have run away.
    pub(super) fn nested(&mut self, inner: impl FnOnce(&mut Self)) {
        if self.depth < DEEPEST_NESTING && self.fuel > STEPS_PER_NESTING {
            (self.depth, self.fuel) = (self.depth + 1, self.fuel - STEPS_PER_NESTING);
            inner(self);
            self.depth -= 1;
        } else if std::mem::take(&mut self.fuel) > 0 {
            self.say("This game's rules set one another off without end, and were stopped.");
        }
    }

    pub(super) fn run_every(&mut self, fits: impl Fn(&Heading) -> bool, host: &mut dyn Externs) {
        for rule in
            Rc::clone(&self.script).rules.iter().filter(|rule| rule.headings.iter().any(&fits))
        {
            self.run_rule(rule, host);
        }
    }

    /// Returns whether a rule reached its end, and so is the whole answer.
    pub(super) fn run_first(
        &mut self,
        fits: impl Fn(&Heading) -> bool,
        host: &mut dyn Externs,
    ) -> bool {
        Rc::clone(&self.script)
            .rules
            .iter()
            .filter(|rule| rule.headings.iter().any(&fits))
            .any(|rule| self.run_rule(rule, host))
    }

    fn run_rule(&mut self, rule: &Rule, host: &mut dyn Externs) -> bool {
        let mut endings = rule.branches.iter().map(|steps| {
            steps.iter().find_map(|step| self.take_step(step, host)).unwrap_or(Ending::Done)
        });
        endings.find(|&ending| ending != Ending::StoppedAtIf) == Some(Ending::Done)
    }

    /// `None` goes on to the next step.
    fn take_step(&mut self, step: &Step, host: &mut dyn Externs) -> Option<Ending> {
        if self.prompt == Prompt::Over || self.fuel == 0 {
            return Some(Ending::Done);
        }
        self.fuel -= 1;
        match step {
            Step::If(condition) => return (!self.holds(condition)).then_some(Ending::StoppedAtIf),
            Step::Continue => return Some(Ending::Continue),
            Step::Say(text) => self.say(Rc::clone(text)),
            Step::SayMessage(message) => self.out.message(*message),
            Step::Set(flag, value) => self.flags[*flag] = *value,
            Step::Add(flag, amount) => {
                self.flags[*flag] = (self.flags[*flag] + amount).clamp(-LARGEST_FLAG, LARGEST_FLAG)
            }
            Step::Make(object, state) => self.world[*object].state = *state,
            Step::Put(object, room) => self.place(*object, *room),
            Step::PutHere(object) => self.place(*object, self.world.room),
            Step::Give(object) => self.world.pick_up(*object),
            Step::Wander(thing, object, rooms) => self.wander(*thing, *object, rooms),
            Step::Go(room) => self.nested(|story| story.arrive(*room, host)),
            Step::Look => self.nested(|story| story.describe(true, host)),
            Step::Award(award) => self.award(*award),
            Step::Start(timer, turns) => self.timers[*timer] = *turns,
            Step::Play(tune) => self.out.cue(Cue::Tune(*tune)),
            Step::End { text, won } => {
                self.say(Rc::clone(text));
                self.end(Some(if *won { Cue::Victory } else { Cue::Death }));
            }
            Step::Extern { topic, function } => self.call_extern(*topic, *function, host),
            Step::Instead(line) => self.nested(|story| match story.parse(&story.words(line)) {
                Ok(command) => _ = story.obey(command, host),
                Err(puzzled) => story.admit(puzzled),
            }),
        }
        None
    }

    /// An object that a rule moves is no longer in its second room.
    fn place(&mut self, object: Object, room: Room) {
        self.world.put(object, room);
        if matches!(self.world[object].fixing, Fixing::Also(_)) {
            self.world[object].fixing = Fixing::Immovable;
        }
    }

    fn award(&mut self, award: usize) {
        if !std::mem::replace(&mut self.awarded[award], true) && self.script.award_points[award] > 0
        {
            self.out.cue(Cue::Treasure);
        }
    }

    fn wander(&mut self, thing: ThingId, object: Object, rooms: &[Room]) {
        let Location::In(from) = self.world[object].location else { return };
        let leads_to = |room: &Room| {
            *room != from && self.database.exits(from).iter().any(|exit| exit.room() == Some(*room))
        };
        let choices: Vec<Room> = rooms.iter().copied().filter(leads_to).collect();
        if choices.is_empty() {
            return;
        }
        let to = choices[self.draw("wander", choices.len() as u32) as usize];
        self.place(object, to);
        let thing = &self.script.things[thing.0];
        let notice = if to == self.world.room {
            thing.arrives.clone()
        } else {
            thing.leaves.clone().filter(|_| from == self.world.room)
        };
        if let Some(text) = notice.filter(|_| !self.is_dark()) {
            self.say(text);
        }
    }

    fn call_extern(&mut self, topic: u8, function: u8, host: &mut dyn Externs) {
        let byte = |flag: usize| self.flags[flag].clamp(0, 255) as u8;
        let called = host.call(topic, function, byte(HINT_LEVEL));
        self.carry_flag = called.carry;
        self.flags[HINT_COUNT] = called.count.map_or(self.flags[HINT_COUNT], i32::from);
        if let Some(text) = called.text {
            self.say(text);
        }
    }

    fn holds(&mut self, condition: &Condition) -> bool {
        let mut passes = |(test, wanted): &(Test, bool)| {
            *wanted
                == self.result_of(test).unwrap_or_else(|percent| self.draw("chance", 100) < percent)
        };
        condition.0.iter().any(|tests| tests.iter().all(&mut passes))
    }

    /// For the hint book, which must draw nothing. A chance counts as met.
    pub(super) fn holds_for_certain(&self, condition: &Condition) -> bool {
        condition.0.iter().any(|tests| {
            tests.iter().all(|(test, wanted)| self.result_of(test).unwrap_or(*wanted) == *wanted)
        })
    }

    /// The result, or the percentage of a chance that has yet to be drawn.
    fn result_of(&self, test: &Test) -> Result<bool, u32> {
        let world = &self.world;
        Ok(match *test {
            Test::At(ref rooms) => rooms.contains(&world.room),
            Test::Visited(room) => self.visited[usize::from(room.0)],
            Test::Carrying(object) => world.carries(object),
            Test::Here(object) => world.is_here(object) || world.is_at(object),
            Test::In(object, room) => world.lies_in(object, room),
            Test::Is(object, state) => world[object].state == state,
            Test::Flag(flag, ordering, value) => self.flags[flag].cmp(&value) == ordering,
            Test::Awarded(award) => self.awarded[award],
            Test::Running(timer) => self.timers[timer] > 0,
            Test::Dark => self.is_dark(),
            Test::Failed => self.carry_flag,
            Test::Chance(percent) => return Err(percent),
        })
    }
}
