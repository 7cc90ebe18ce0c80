//! The rule set that is driven by data: section 20, or for a plain world the rules that it implies.

mod actions;
pub mod language;
mod moving;
mod parser;
mod run;
mod saved;

use std::rc::Rc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::adventure::database::{
    Database, LAST_ROOM, Meaning, Object, Room, RoomFlag, TextId, Verb,
};
use crate::adventure::engine::{
    Awaits, Cue, Event, Events, Exchangeable, Externs, Game, Light, Loaded, SavedState, Status,
    World,
};
use crate::settings::Seed;
use language::{Heading, Script, ThingId, VerbId};
use parser::{Command, Puzzled};

const HINT_FLAGS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Prompt {
    Command,
    ReallyQuit,
    /// The two questions before a hint of section 11.
    NeedHint(u8),
    WantHint(u8),
    Over,
}

#[derive(Clone)]
pub struct Story {
    database: Rc<Database>,
    script: Rc<Script>,
    /// The objects that give light, each in which state.
    lights: Rc<[(Object, i32)]>,
    out: Events,
    world: World,
    previous: Room,
    visited: Vec<bool>,
    /// Visited, but only in the dark.
    unseen: Vec<bool>,
    flags: Vec<i32>,
    /// The turns that each has left, or 0.
    timers: Vec<i32>,
    awarded: Vec<bool>,
    topics_met: Vec<bool>,
    /// For each hint of section 11, the turns spent in its rooms, or `None` once it is taken.
    hint_turns: [Option<i32>; HINT_FLAGS],
    turns: i32,
    carry_flag: bool,
    prompt: Prompt,
    generator: u32,
    /// What IT means, and a command that waits for a noun. Neither is worth saving.
    last_thing: Option<ThingId>,
    unfinished: Option<String>,
    /// What is left of this line's allowance of steps, and how deeply its rules are nested.
    fuel: u32,
    depth: u32,
}

impl Story {
    pub fn new(database: Rc<Database>, script: Rc<Script>, Seed(seed): Seed) -> Self {
        let lights = (0..)
            .zip(&script.things)
            .filter_map(|(id, thing)| script.object_of(ThingId(id)).zip(thing.lit_state))
            .collect();
        let mut world = World::new(&database);
        world.room = script.begin;
        Self {
            lights,
            out: Events::new(Rc::clone(&database)),
            world,
            previous: Room::NOWHERE,
            visited: vec![false; usize::from(LAST_ROOM) + 1],
            unseen: vec![false; usize::from(LAST_ROOM) + 1],
            flags: vec![0; script.flags.list.len()],
            timers: vec![0; script.timers.list.len()],
            awarded: vec![false; script.awards.list.len()],
            topics_met: vec![false; script.topics.len()],
            hint_turns: [Some(0); HINT_FLAGS],
            turns: 0,
            carry_flag: false,
            prompt: Prompt::Command,
            generator: (seed ^ seed >> 32) as u32,
            last_thing: None,
            unfinished: None,
            fuel: 0,
            depth: 0,
            database,
            script,
        }
    }

    fn draw(&mut self, tag: &'static str, range: u32) -> u32 {
        let bits = Xoshiro256PlusPlus::seed_from_u64(self.generator.into()).next_u64();
        // An odd step visits every state before it repeats.
        self.generator = self.generator.wrapping_add(0x9E37_79B9);
        let result = (((bits >> 32) * u64::from(range)) >> 32) as u32;
        self.out.push(Event::Draw { tag, range, result });
        result
    }

    fn say(&mut self, text: impl Into<Rc<str>>) {
        self.out.push(Event::Prose(text.into()));
    }

    fn verb_name(&self, verb: VerbId) -> &str {
        &self.script.vocabulary.verb_names.list[verb.0]
    }

    fn name_of(&self, object: Object) -> &str {
        self.database.text(TextId::Name(object)).unwrap_or("something")
    }

    fn is_dark(&self) -> bool {
        let shines = |&(object, state): &(Object, i32)| {
            self.world[object].state == state
                && (self.world.is_here(object) || self.world.is_at(object))
        };
        !self.database.has_flag(self.world.room, RoomFlag::LIT) && !self.lights.iter().any(shines)
    }

    fn score(&self) -> (i32, i32) {
        let earned = self
            .script
            .award_points
            .iter()
            .zip(&self.awarded)
            .filter(|(_, awarded)| **awarded)
            .map(|(points, _)| points);
        let hints = self
            .database
            .hints
            .iter()
            .filter(|(number, _)| self.hint_turns[usize::from(**number)].is_none())
            .map(|(_, hint)| hint.cost);
        (earned.sum::<i32>() - hints.sum::<i32>(), self.script.award_points.iter().sum())
    }

    fn end(&mut self, cue: Option<Cue>) {
        let (score, full_score) = self.score();
        if let Some(cue) = cue {
            self.out.cue(cue);
        }
        self.out.final_score(score, full_score, self.turns);
        self.out.rank(score);
        self.prompt = Prompt::Over;
    }

    fn take_command(&mut self, line: &str, host: &mut dyn Externs) {
        let words = self.words(line);
        let completed = self
            .unfinished
            .take()
            .filter(|gap| self.candidates(&words).is_some() || gap.starts_with("say"))
            .map(|gap| self.words(&gap.replace("{}", line)));
        match self.parse(completed.as_ref().unwrap_or(&words)) {
            Ok(command) => {
                self.turns += 1;
                if self.obey(command, host) { self.pass_time(host) } else { self.turns -= 1 }
            }
            Err(puzzled) => self.admit(puzzled),
        }
    }

    fn admit(&mut self, puzzled: Puzzled) {
        let (Puzzled::Say(text) | Puzzled::Ask(text, _)) = &puzzled;
        self.say(text.as_str());
        self.unfinished = if let Puzzled::Ask(_, gap) = puzzled { Some(gap) } else { None };
    }

    /// Returns whether the command takes a turn.
    fn obey(&mut self, command: Command, host: &mut dyn Externs) -> bool {
        match command {
            Command::Go(motion) => self.go(motion, host),
            Command::Act(action) => return self.act(&action, host),
            Command::Each(verb) => self.act_on_each(verb, host),
        }
        true
    }

    fn pass_time(&mut self, host: &mut dyn Externs) {
        self.run_every(|heading| matches!(heading, Heading::EveryTurn), host);
        let expired: Vec<usize> =
            (0..self.timers.len()).filter(|&timer| self.timers[timer] == 1).collect();
        self.count_timers_down();
        for timer in expired {
            self.run_every(
                |heading| matches!(heading, Heading::Timer(number) if *number == timer),
                host,
            );
        }
        self.notice_topics();
        if self.prompt == Prompt::Command {
            self.offer_hint();
        }
    }

    fn count_timers_down(&mut self) {
        self.timers.iter_mut().for_each(|left| *left = (*left - 1).max(0));
    }

    fn notice_topics(&mut self) {
        for (index, topic) in self.script.topics.iter().enumerate() {
            self.topics_met[index] = self.topics_met[index] || self.holds_for_certain(&topic.from);
        }
    }

    fn offer_hint(&mut self) {
        for (&number, hint) in self.database.hints.range(RoomFlag::FIRST_HINT.0..) {
            let Some(turns) = &mut self.hint_turns[usize::from(number)] else { continue };
            *turns = if self.database.has_flag(self.world.room, RoomFlag(number)) {
                *turns + 1
            } else {
                0
            };
            if *turns >= hint.turns.max(1) {
                (*turns, self.prompt) = (0, Prompt::NeedHint(number));
                return self.ask();
            }
        }
    }

    fn ask(&mut self) {
        match self.prompt {
            Prompt::ReallyQuit => self.say("Do you want to stop playing?"),
            Prompt::NeedHint(number) => {
                if let Some(hint) = self.database.hints.get(&number) {
                    self.out.message(hint.question);
                }
            }
            Prompt::WantHint(number) => {
                self.out.hint_cost(self.database.hints.get(&number).map_or(0, |hint| hint.cost));
                self.say("Will you take it?");
            }
            Prompt::Command | Prompt::Over => {}
        }
    }

    fn take_answer(&mut self, line: &str) {
        let asked = std::mem::replace(&mut self.prompt, Prompt::Command);
        match (self.words(line).first().map(String::as_str), asked) {
            (Some("n" | "no"), _) => self.say("Very well."),
            (Some("y" | "yes"), Prompt::NeedHint(number)) => self.prompt = Prompt::WantHint(number),
            (Some("y" | "yes"), Prompt::WantHint(number)) => {
                self.hint_turns[usize::from(number)] = None;
                if let Some(hint) = self.database.hints.get(&number) {
                    self.out.message(hint.text);
                }
            }
            (Some("y" | "yes"), _) => self.end(None),
            _ => {
                self.out.yes_or_no();
                self.prompt = asked;
            }
        }
        self.ask();
    }
}

impl Game for Story {
    fn begin(&mut self, host: &mut dyn Externs) -> &[Event] {
        self.refuel();
        self.run_every(|heading| matches!(heading, Heading::Start), host);
        if !self.visited.contains(&true) {
            self.arrive(self.world.room, host);
        }
        self.count_timers_down();
        self.notice_topics();
        &self.out.list
    }

    fn hear(&mut self, line: &str, host: &mut dyn Externs) -> &[Event] {
        self.out.list.clear();
        self.refuel();
        match self.prompt {
            _ if line.trim().is_empty() => {}
            Prompt::Command => self.take_command(line, host),
            Prompt::Over => {}
            _ => self.take_answer(line),
        }
        &self.out.list
    }

    fn recap(&mut self) -> &[Event] {
        // The rules that add to a description may change things, so a copy does the looking.
        let mut copy = self.clone();
        copy.out.list.clear();
        copy.refuel();
        if self.prompt == Prompt::Command {
            copy.describe(true, &mut crate::adventure::engine::NoBook)
        } else {
            copy.ask()
        }
        self.out.list = copy
            .out
            .list
            .into_iter()
            .filter(|event| !matches!(event, Event::Draw { .. } | Event::Cue(_)))
            .collect();
        &self.out.list
    }

    fn status(&self) -> Status {
        let light = if self.is_dark() {
            Light::Dark
        } else if self.database.has_flag(self.world.room, RoomFlag::LIT) {
            Light::Day
        } else {
            Light::Lamp(None)
        };
        let awaits = match self.prompt {
            Prompt::Command => Awaits::Command,
            Prompt::Over => Awaits::Nothing,
            _ => Awaits::Answer,
        };
        let (score, full_score) = self.score();
        Status {
            room: self.world.room,
            light,
            score,
            full_score,
            turns: self.turns,
            awaits,
            generator: self.generator,
        }
    }

    fn meaning(&self, word: &str) -> Option<Meaning> {
        let (vocabulary, word) = (&self.script.vocabulary, word.to_lowercase());
        let word = vocabulary.listed_form(&word);
        let verb = vocabulary.verbs.get(word).map(|verb| Meaning::Verb(Verb(verb.0 as u16)));
        let noun = vocabulary
            .noun_words
            .get(word)
            .map(|things| Meaning::Object(self.script.object_of(things[0]).unwrap_or(Object(0))));
        vocabulary.motion(word).map(Meaning::Motion).or(verb).or(noun)
    }

    fn open_topics(&self) -> Vec<u8> {
        let met = self.script.topics.iter().zip(&self.topics_met).filter(|(_, met)| **met);
        met.filter(|(topic, _)| !self.holds_for_certain(&topic.until))
            .map(|(topic, _)| topic.number)
            .collect()
    }

    fn export(&mut self) -> Vec<i32> {
        self.to_numbers()
    }

    fn import(&mut self, numbers: &[i32]) -> bool {
        self.take_numbers(numbers)
    }

    fn save(&mut self) -> SavedState {
        SavedState::Named(self.to_names())
    }

    fn load(&mut self, state: &SavedState) -> Option<Loaded> {
        let SavedState::Named(entries) = state else { return None };
        *self = Self::new(Rc::clone(&self.database), Rc::clone(&self.script), Seed::default());
        let lost = entries
            .iter()
            .filter(|[kind, name, value]| self.take_named(kind, name, value).is_none())
            .count();
        self.notice_topics();
        Some(if lost == 0 { Loaded::Whole } else { Loaded::Partly })
    }
}
