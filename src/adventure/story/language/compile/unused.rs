//! Warns of what a game declares and then never places, starts, sets, shows, uses or describes.

use std::collections::HashSet;

use retrace_hal::speaker::Tune;

use super::statement::{IMPLIED_LINE, Statement};
use crate::adventure::database::{Database, Faults, Object, Room, Severity, TextId};
use crate::adventure::story::language::condition::{Flag, Test, Timer};
use crate::adventure::story::language::named::Id;
use crate::adventure::story::language::passage::doors_in_use;
use crate::adventure::story::language::rule::{Choice, Heading, Step};
use crate::adventure::story::language::script::{Form, Script};
use crate::adventure::story::language::text::{Text, Varying};
use crate::adventure::story::language::thing::{Attribute, Kind, Sense, Start, Thing};
use crate::adventure::story::language::thing_id::ThingId;
use crate::adventure::story::language::vocabulary::Verb;

const NO_TITLE_SCREEN: &str = "a game has a title screen only if it has a `picture` with a shape";

/// What the rules, all taken together, can do.
#[derive(Default)]
struct Uses<'a> {
    placed: HashSet<Object>,
    changed: HashSet<Object>,
    examined: HashSet<ThingId>,
    started: HashSet<Id<Timer>>,
    set: HashSet<Id<Flag>>,
    shown: HashSet<&'a str>,
    played: HashSet<Id<Tune>>,
    doors: HashSet<Object>,
}

impl<'a> Uses<'a> {
    fn of(script: &'a Script) -> Self {
        let mut uses = Self { doors: doors_in_use(script), ..Self::default() };
        for rule in script.rules.all() {
            rule.headings.iter().for_each(|heading| uses.note_heading(heading));
            rule.steps().for_each(|step| uses.note_step(step));
        }
        for room in script.rooms.ids() {
            uses.shown.extend(script.rooms[room].scene.cases.iter().map(|case| &*case.value));
        }
        uses
    }

    fn note_heading(&mut self, heading: &Heading) {
        if let Heading::Command(pattern) = heading
            && let Some(Choice::OneOf(things)) = &pattern.first
            && pattern.verbs.contains(&Verb::Examine)
        {
            self.examined.extend(things);
        }
    }

    fn note_step(&mut self, step: &'a Step) {
        match *step {
            Step::Put { room: Room::NOWHERE, .. } => {}
            Step::Put { object, .. }
            | Step::PutWithin { object, .. }
            | Step::PutHere(object)
            | Step::Give(object)
            | Step::Wear(object) => _ = self.placed.insert(object),
            Step::Make { object, .. } => _ = self.changed.insert(object),
            Step::Start { timer, .. } => _ = self.started.insert(timer),
            Step::Set { flag, .. } | Step::Add { flag, .. } => _ = self.set.insert(flag),
            Step::Play(tune) => _ = self.played.insert(tune),
            Step::Show(ref scene) => _ = self.shown.insert(scene),
            _ => {}
        }
    }
}

/// Each warning is given the line that declares its name.
pub fn check(script: &Script, database: &Database, statements: &[Statement], faults: &mut Faults) {
    let checker = Checker { script, database, uses: Uses::of(script) };
    for statement in statements.iter().filter(|statement| statement.line != IMPLIED_LINE) {
        for cause in checker.warnings(statement) {
            faults.add(statement.line, Severity::Warning, cause);
        }
    }
}

struct Checker<'a> {
    script: &'a Script,
    database: &'a Database,
    uses: Uses<'a>,
}

impl Checker<'_> {
    fn warnings(&self, statement: &Statement) -> Vec<String> {
        let Self { script, uses, .. } = self;
        let mut names = statement.words();
        let mut warnings = Vec::new();
        match statement.keyword.as_str() {
            "timer" => {
                for timer in names.filter_map(|name| script.timers.find(name)) {
                    if !uses.started.contains(&timer) {
                        let name = script.timers.name(timer);
                        warnings.push(format!("timer {name} is never started"));
                    }
                }
            }
            "flag" => {
                for flag in names.filter_map(|name| script.flags.find(name)) {
                    if !uses.set.contains(&flag) {
                        warnings.push(format!("flag {} is never set", script.flags.name(flag)));
                    }
                }
            }
            "about" if script.picture.is_empty() => {
                warnings
                    .push(format!("the `about` line is not shown at the start: {NO_TITLE_SCREEN}"));
            }
            "tune" if script.picture.is_empty() && names.next() == Some("title") => {
                if let Some(tune) = script.tunes.find("title")
                    && !uses.played.contains(&tune)
                {
                    warnings.push(format!("tune title is never played: {NO_TITLE_SCREEN}"));
                }
            }
            "scene" => {
                if let Some(name) = names.next().filter(|name| !uses.shown.contains(name)) {
                    warnings.push(format!("scene {name} is never shown"));
                }
            }
            keyword @ ("object" | "thing" | "scenery" | "door" | "person") => {
                // An object's number stands before its name.
                let name = if keyword == "object" { names.nth(1) } else { names.next() };
                if let Some(id) = name.and_then(|name| script.things.find(name)) {
                    let name = script.things.name(id);
                    let lacks = self.lacks_of(id).into_iter();
                    warnings.extend(lacks.map(|lack| format!("{keyword} {name} {lack}")));
                }
            }
            _ => {}
        }
        warnings
    }

    /// What is missing from a thing, each as the end of a sentence about it.
    fn lacks_of(&self, id: ThingId) -> Vec<String> {
        let thing = &self.script.things[id];
        let mut lacks = Vec::new();
        if thing.description.is_empty() && !self.uses.examined.contains(&id) {
            lacks.push("is never described: it has no `describe` line".to_owned());
        }
        let Kind::Object(object) = thing.kind else { return lacks };
        let starts_nowhere =
            thing.start == Start::Home && self.database.home(object).room == Room::NOWHERE;
        if starts_nowhere && !self.uses.placed.contains(&object) {
            lacks.push("is never placed: it starts nowhere, and no rule brings it in".to_owned());
        }
        if thing.is(Attribute::Door) && !self.uses.doors.contains(&object) {
            lacks.push("bars no way: no `exit` line goes `through` it".to_owned());
        }
        // Every object starts in its state 0.
        let starts_locked = thing.sense_of(0) == Some(Sense::Locked);
        if starts_locked && thing.key.is_none() && !self.uses.changed.contains(&object) {
            lacks.push("is never unlocked: it has no `key`, and no rule changes it".to_owned());
        }
        let silent = self.states_with_no_text(thing, object);
        if !silent.is_empty() {
            lacks.push(format!("has no text for its state {}", silent.join(", or ")));
        }
        lacks
    }

    /// The states that lack a text which others have.
    fn states_with_no_text<'t>(&self, thing: &'t Thing, object: Object) -> Vec<&'t str> {
        let described = states_covered(&thing.description, object);
        let lying = states_covered(&thing.lies, object);
        let is_ever_listed = self.database.has(TextId::State(object, 0));
        let mut silent = Vec::new();
        for (state, name) in (0..=u16::MAX).zip(thing.states.names()) {
            let has_text = match self.script.form {
                Form::Numbered => {
                    !is_ever_listed || self.database.has(TextId::State(object, state))
                }
                // The states that were added for a lid or a switch may never come about.
                Form::Named if thing.sense_of(state.into()) == Some(Sense::Locked) && state > 0 => {
                    true
                }
                Form::Named => [&described, &lying]
                    .into_iter()
                    .flatten()
                    .all(|covered| covered.contains(&state.into())),
            };
            if !has_text {
                silent.push(name.as_str());
            }
        }
        silent
    }
}

/// The states that have one of these lines, or `None` unless each line is `if OBJECT is STATE`.
fn states_covered(lines: &Varying<Text>, object: Object) -> Option<HashSet<i32>> {
    let mut covered = HashSet::new();
    for case in &lines.cases {
        for term in case.condition.as_ref()?.alternatives.iter().flatten() {
            match term.test {
                Test::InState(tested, state) if tested == object && !term.is_negated => {
                    covered.insert(state);
                }
                _ => return None,
            }
        }
    }
    if covered.is_empty() { None } else { Some(covered) }
}
