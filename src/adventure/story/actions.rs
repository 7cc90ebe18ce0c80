//! Matching a command to the rules, and the built-in answers for when none has one.

use super::language::vocabulary::INTRANSITIVE;
use super::language::{CommandPattern, Heading, Pattern, ThingId, VerbId};
use super::parser::{Action, Noun, Puzzled};
use super::{Prompt, Story};
use crate::adventure::database::{Fixing, Motion, TextId};
use crate::adventure::engine::Externs;

impl Action {
    fn likeliest(&self) -> Self {
        Self {
            first: self.first.as_ref().map(|noun| noun.iter().copied().take(1).collect()),
            ..self.clone()
        }
    }
}

impl CommandPattern {
    /// With `loosely`, this fits only what differs from it in its preposition.
    fn fits(&self, action: &Action, loosely: bool) -> bool {
        let fits = |pattern: &Pattern, noun: &Noun| {
            pattern.is_empty() || noun.iter().any(|thing| pattern.contains(thing))
        };
        let first_fits = match (&self.first, &action.first) {
            (Some(pattern), Some(noun)) => fits(pattern, noun),
            (pattern, noun) => pattern.is_none() && noun.is_none(),
        };
        let second_fits = match (&self.second, &action.second) {
            (Some((prepositions, pattern)), Some((preposition, noun))) => {
                prepositions.contains(preposition) != loosely && fits(pattern, noun)
            }
            (pattern, None) => !loosely && (pattern.is_none() || self.second_is_optional),
            (None, Some(_)) => false,
        };
        self.verbs.contains(&action.verb) && first_fits && second_fits
    }
}

impl Story {
    /// Returns whether the action takes a turn.
    pub(super) fn act(&mut self, action: &Action, host: &mut dyn Externs) -> bool {
        let thing = action.first.as_ref().and_then(|noun| noun.first().copied());
        self.last_thing = thing.or(self.last_thing);
        let is_free = matches!(self.verb_name(action.verb), "score" | "help" | "quit" | "exits");
        let verb = self.verb_name(action.verb).to_owned();
        // Rules for the other things that the word may mean come second, and never keep an object from being handled.
        let handles_object = matches!(verb.as_str(), "take" | "drop")
            && thing.is_some_and(|thing| self.script.object_of(thing).is_some());
        let likeliest = action.likeliest();
        let readings = [&likeliest, action]
            .into_iter()
            .take(if handles_object || likeliest.first == action.first { 1 } else { 2 });
        for (reading, loosely) in readings.flat_map(|reading| [(reading, false), (reading, true)]) {
            let fits = |heading: &Heading| matches!(heading, Heading::Command(pattern) if pattern.fits(reading, loosely));
            if self.run_first(fits, host) {
                return !is_free;
            }
        }
        match (verb.as_str(), thing) {
            ("take", Some(_)) | ("examine" | "read" | "search" | "look", Some(_))
                if action.second.is_some() =>
            {
                return self.act(&Action { second: None, ..action.clone() }, host);
            }
            ("read" | "search" | "look", Some(_)) => return self.act_as("examine", action, host),
            ("drop", Some(_)) if action.second.is_some() => {
                return self.act_as("put", action, host);
            }
            ("take", Some(thing)) => self.take(thing, action, host),
            ("drop", Some(thing)) => self.put_down(thing, action, host),
            ("examine", Some(thing)) => self.examine(thing),
            ("look" | "search", None) => self.describe(true, host),
            ("inventory", _) => self.list_inventory(),
            ("back", _) => self.go_back(host),
            ("exits", _) => self.list_exits(),
            ("climb", None) if self.has_way(Motion::UP) => self.go(Motion::UP, host),
            ("score", _) => self.out.score_so_far(self.score().0, self.score().1),
            ("quit", _) => {
                self.prompt = Prompt::ReallyQuit;
                self.ask();
            }
            _ if action.first.is_none() && !INTRANSITIVE.split(' ').any(|known| known == verb) => {
                let verb = self.script.vocabulary.spoken(action.verb);
                self.admit(Puzzled::Ask(
                    format!("What do you want to {verb}?"),
                    format!("{verb} {{}}"),
                ));
                return false;
            }
            _ => self.say(self.script.vocabulary.refusal(action.verb)),
        }
        !is_free
    }

    fn act_as(&mut self, verb: &str, action: &Action, host: &mut dyn Externs) -> bool {
        let verb = self.script.vocabulary.verb_named(verb);
        verb.is_some_and(|verb| self.act(&Action { verb, ..action.clone() }, host))
    }

    pub(super) fn act_on_each(&mut self, verb: VerbId, host: &mut dyn Externs) {
        let lying = || {
            self.world
                .contents(self.world.room)
                .into_iter()
                .filter(|&object| self.world[object].fixing == Fixing::Free && !self.is_dark())
                .collect()
        };
        let objects: Vec<_> =
            if self.verb_name(verb) == "take" { lying() } else { self.world.carried() };
        if objects.is_empty() {
            self.say(format!("There is nothing to {}.", self.verb_name(verb)));
        }
        for (object, thing) in objects
            .into_iter()
            .filter_map(|object| Some((object, self.script.thing_of(object)?)))
            .collect::<Vec<_>>()
        {
            self.say(format!("{}:", self.name_of(object)));
            self.act(&Action { verb, first: Some(vec![thing]), second: None }, host);
        }
    }

    fn take(&mut self, thing: ThingId, action: &Action, host: &mut dyn Externs) {
        match self.script.object_of(thing) {
            Some(object) if self.world.carries(object) => self.say("You have that already."),
            Some(object) if self.world[object].fixing == Fixing::Free => {
                if self.script.capacity.is_some_and(|capacity| self.world.load >= capacity) {
                    return self.say("Your hands are full.");
                }
                self.world.pick_up(object);
                self.say("Taken.");
                self.run_after(action, host);
            }
            _ => self.say("That stays where it is."),
        }
    }

    fn put_down(&mut self, thing: ThingId, action: &Action, host: &mut dyn Externs) {
        let Some(object) =
            self.script.object_of(thing).filter(|&object| self.world.carries(object))
        else {
            return self.say("You do not have that.");
        };
        self.world.put_here(object);
        self.say("Dropped.");
        self.run_after(action, host);
    }

    fn run_after(&mut self, action: &Action, host: &mut dyn Externs) {
        let exact = action.likeliest();
        self.run_every(
            |heading| matches!(heading, Heading::After(pattern) if pattern.fits(&exact, false)),
            host,
        );
    }

    fn examine(&mut self, thing: ThingId) {
        let description = self.script.things[thing.0].description.clone();
        self.say(description.unwrap_or_else(|| "You notice nothing more about it.".into()));
    }

    fn list_inventory(&mut self) {
        let carried = self.world.carried();
        self.say(if carried.is_empty() { "Your hands are empty." } else { "You have with you:" });
        carried.into_iter().for_each(|object| self.out.text(TextId::Name(object)));
    }
}
