//! The commands of `--debug`. They are for an author, so their answers are in no phrasebook.

use super::story::Story;
use super::terms::Debugging;
use crate::adventure::engine::{Externs, Location};
use crate::adventure::story::language::{Rule, Step, ThingId, single_step};

const COMMAND_WORD: &str = "debug";
const HELP: &str = "DEBUG FLAGS, DEBUG ROOMS and DEBUG THINGS show how the game stands. \
    DEBUG TRACE names each rule that is tried. DEBUG IF tests a condition, and DEBUG with any step \
    takes it, as in DEBUG GO ROOM, DEBUG GIVE THING or DEBUG SET FLAG 2.";

impl Story {
    /// What follows DEBUG, if the line starts with that word and the game is being debugged.
    pub(super) fn debug_request<'a>(&self, line: &'a str) -> Option<&'a str> {
        let line = line.trim();
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        let is_request =
            self.debugging != Debugging::Off && first.eq_ignore_ascii_case(COMMAND_WORD);
        if is_request { Some(rest.trim_start()) } else { None }
    }

    pub(super) fn debug(&mut self, request: &str, host: &mut dyn Externs) {
        match request.to_lowercase().as_str() {
            "" | "help" => self.say(HELP),
            "flags" => self.show_flags(),
            "rooms" => self.say_list("Rooms", self.script.rooms.names().to_vec()),
            "things" => {
                let things = self.script.things.ids();
                self.say_list("Things", things.filter_map(|id| self.whereabouts(id)).collect());
            }
            "trace" if self.debugging == Debugging::Tracing => {
                self.debugging = Debugging::On;
                self.say("Rules are no longer traced.");
            }
            "trace" => {
                self.debugging = Debugging::Tracing;
                self.say("Rules are traced.");
            }
            _ => self.take_typed_step(request, host),
        }
    }

    fn take_typed_step(&mut self, line: &str, host: &mut dyn Externs) {
        match single_step(&self.script, &self.database, line) {
            Ok(Step::If(condition)) if self.holds_without_drawing(&condition) => {
                self.say("It holds.")
            }
            Ok(Step::If(_)) => self.say("It does not hold."),
            Ok(step) => {
                let events_before = self.events.list.len();
                self.take_step(&step, host);
                self.notice_topics();
                if self.events.list.len() == events_before {
                    self.say("Done.");
                }
            }
            Err(cause) => self.say(format!("That cannot be done: {cause}")),
        }
    }

    fn show_flags(&mut self) {
        let script = &self.script;
        let state = &self.state;
        let mut flags = Vec::new();
        for (name, value) in script.flags.names().iter().zip(&state.flags) {
            flags.push(format!("{name} = {value}"));
        }
        let mut timers = Vec::new();
        for (name, &turns) in script.timers.names().iter().zip(&state.timers) {
            if turns > 0 {
                timers.push(format!("{name} = {turns}"));
            }
        }
        let mut awards = Vec::new();
        for (name, &is_awarded) in script.awards.names().iter().zip(&state.awarded) {
            if is_awarded {
                awards.push(name.clone());
            }
        }
        self.say_list("Flags", flags);
        self.say_list("Running timers", timers);
        self.say_list("Awarded", awards);
    }

    fn say_list(&mut self, heading: &str, items: Vec<String>) {
        let list = if items.is_empty() { "none".to_owned() } else { items.join(", ") };
        self.say(format!("{heading}: {list}."));
    }

    /// An object's name, place and state, or `None` for a thing that never changes.
    fn whereabouts(&self, id: ThingId) -> Option<String> {
        let script = &self.script;
        let object = script.object_of(id)?;
        let now = self.state.world[object];
        let holder = self.holder_of(id);
        let place = match (holder, now.location) {
            (Some(holder), _) => format!("in {}", script.things.name(holder)),
            (None, Location::Carried) => "carried".to_owned(),
            (None, Location::In(room)) => {
                format!("in {}", script.room_name(room).unwrap_or("nowhere"))
            }
        };
        let name = script.things.name(id);
        Some(match script.things[id].name_of_state(now.state) {
            Some(state) => format!("{name} {place} ({state})"),
            None => format!("{name} {place}"),
        })
    }

    /// Names a rule and what became of it, while rules are traced.
    pub(super) fn trace_rule(&mut self, rule: &Rule, outcome: &str) {
        if self.debugging == Debugging::Tracing {
            self.say(format!("[{}: {outcome}]", rule.label));
        }
    }
}
