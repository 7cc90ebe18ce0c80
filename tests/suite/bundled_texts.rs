//! Every text of Slack Water can be seen in play. A search starts from each point of the
//! walkthrough, and tries the commands that the rules for the unseen texts are waiting for.

use std::collections::BTreeSet;
use std::rc::Rc;

use retrace::adventure::Adventure;
use retrace::adventure::database::{Database, Motion, TextId};
use retrace::adventure::engine::{Event, Game, NoBook};
use retrace::adventure::story::language::{
    Choice, CommandPattern, Heading, Rule, Script, Step, ThingId,
};
use retrace::settings::Seed;

const GAME: &[u8] = include_bytes!("../../adventures/GAME.DAT");
const WALKTHROUGH: &str = include_str!("../../adventures/WALKTHROUGH.TXT");
/// Enough for the game's timers to run out.
const LONGEST_WAIT: usize = 4;

/// A game's state, as it exports it.
type State = Vec<i32>;

/// What is done between a point of the walkthrough and a promising command.
#[derive(Clone, Copy)]
enum Approach {
    Nothing,
    Waiting,
    OneOtherCommand,
}

#[test]
fn every_room_and_every_message_can_be_reached() {
    let mut search = Search::new();
    let path = search.follow_walkthrough();
    // The cheaper approaches go first, and leave few texts for the dearest.
    for approach in [Approach::Nothing, Approach::Waiting, Approach::OneOtherCommand] {
        for state in &path {
            if !search.unseen.is_empty() {
                search.explore(state, approach);
            }
        }
    }
    assert!(search.unseen.is_empty(), "never shown: {:#?}", search.unseen);
}

struct Search {
    database: Rc<Database>,
    script: Rc<Script>,
    game: Box<dyn Game>,
    unseen: BTreeSet<String>,
}

impl Search {
    fn new() -> Self {
        let adventure = Adventure::load(GAME).unwrap();
        let game = adventure.new_game(Seed(1));
        let database = adventure.database;
        let script = adventure.script.unwrap();
        Self { unseen: all_texts(&database, &script), database, script, game }
    }

    /// Returns the state at the start, and after each turn.
    fn follow_walkthrough(&mut self) -> Vec<State> {
        let opening = self.game.begin(&mut NoBook).to_vec();
        self.cross_off(&opening);
        let mut path = vec![self.game.export()];
        for command in WALKTHROUGH.lines() {
            let next = self.play(path.last().unwrap(), command);
            path.extend(next);
        }
        path
    }

    fn explore(&mut self, state: &State, approach: Approach) {
        let commands = self.promising_commands();
        let mut starts = BTreeSet::new();
        match approach {
            Approach::Nothing => _ = starts.insert(state.clone()),
            Approach::Waiting => {
                let mut latest = state.clone();
                for _ in 0..LONGEST_WAIT {
                    let Some(next) = self.play(&latest, "wait") else { break };
                    starts.insert(next.clone());
                    latest = next;
                }
            }
            Approach::OneOtherCommand => {
                for detour in self.detours().union(&commands) {
                    starts.extend(self.play(state, detour));
                }
            }
        }
        for start in &starts {
            for command in &commands {
                self.play(start, command);
            }
        }
    }

    /// Plays a command from a state, and returns the new state if it took a turn.
    fn play(&mut self, from: &[i32], command: &str) -> Option<State> {
        self.game.import(from);
        let turns_before = self.game.status().turns;
        let events = self.game.hear(command, &mut NoBook).to_vec();
        self.cross_off(&events);
        if self.game.status().turns > turns_before { Some(self.game.export()) } else { None }
    }

    fn cross_off(&mut self, events: &[Event]) {
        for event in events {
            let text = match event {
                Event::Prose(text) => text,
                Event::Text(id) => self.database.text(*id).unwrap(),
                _ => continue,
            };
            self.unseen.remove(text);
        }
    }

    /// Moves, waiting, and the commands that might show a text that has not been seen.
    fn promising_commands(&self) -> BTreeSet<String> {
        let mut commands = BTreeSet::from(["wait".to_owned(), "look".to_owned()]);
        commands.extend(Motion::directions().map(|(_, name)| name.to_owned()));
        commands.extend(self.database.words.iter().map(|word| word.spelling.clone()));
        for rule in self.script.rules.all() {
            if texts_of(rule).any(|text| self.unseen.contains(text)) {
                for heading in &rule.headings {
                    if let Heading::Command(pattern) | Heading::After(pattern) = heading {
                        commands.extend(commands_for(&self.script, pattern));
                    }
                }
            }
        }
        let things = &self.script.things;
        for thing in things.ids() {
            let mut texts =
                things[thing].description.cases.iter().flat_map(|case| case.value.passages());
            if texts.any(|text| self.unseen.contains(text)) {
                commands.insert(format!("examine {}", things.name(thing)));
            }
        }
        commands
    }

    /// Commands that change the state in ways that the walkthrough does not at that point.
    fn detours(&self) -> BTreeSet<String> {
        let mut detours: BTreeSet<String> = WALKTHROUGH.lines().map(str::to_owned).collect();
        for name in object_names(&self.script) {
            detours.insert(format!("drop {name}"));
        }
        detours
    }
}

fn all_texts(database: &Database, script: &Script) -> BTreeSet<String> {
    let mut texts = BTreeSet::new();
    for (id, text) in &database.texts {
        if matches!(id, TextId::Long(_) | TextId::Message(_)) {
            texts.insert(text.body.clone());
        }
    }
    for id in script.things.ids() {
        let thing = &script.things[id];
        let descriptions = thing.description.cases.iter().map(|case| &case.value);
        for text in descriptions.chain(&thing.arrives).chain(&thing.leaves) {
            texts.extend(text.passages().into_iter().map(str::to_owned));
        }
    }
    for rule in script.rules.all() {
        texts.extend(texts_of(rule).map(str::to_owned));
    }
    texts
}

fn texts_of(rule: &Rule) -> impl Iterator<Item = &str> {
    rule.branches.iter().flatten().flat_map(|step| match step {
        Step::Say(text) | Step::End { text, .. } => text.passages(),
        _ => Vec::new(),
    })
}

/// Commands that fit a heading, with its first verb and preposition and each of its things.
fn commands_for(script: &Script, pattern: &CommandPattern) -> Vec<String> {
    let verb = script.vocabulary.phrase_for(pattern.verbs[0]);
    let Some(first) = &pattern.first else { return vec![verb] };
    let mut commands = Vec::new();
    for first_noun in nouns_for(script, first) {
        if pattern.second.as_ref().is_none_or(|second| second.is_optional) {
            commands.push(format!("{verb} {first_noun}"));
        }
        if let Some(second) = &pattern.second {
            let preposition = second.prepositions[0].word();
            for second_noun in nouns_for(script, &second.things) {
                commands.push(format!("{verb} {first_noun} {preposition} {second_noun}"));
            }
        }
    }
    commands
}

/// `any` is tried with every object, and with a word that the game does not know.
fn nouns_for<'a>(script: &'a Script, choice: &Choice<ThingId>) -> Vec<&'a str> {
    match choice {
        Choice::OneOf(things) => things.iter().map(|&thing| script.things.name(thing)).collect(),
        Choice::Any => object_names(script).chain(["frobnitz"]).collect(),
    }
}

fn object_names(script: &Script) -> impl Iterator<Item = &str> {
    let objects = script.things.ids().filter(|&thing| script.object_of(thing).is_some());
    objects.map(|thing| script.things.name(thing))
}
