//! A small game and a scope with no game in progress, for checking what lines parse as.

use crate::adventure::database::Motion;
use crate::adventure::story::language::{Pronoun, Script, ThingId, Verb};
use crate::adventure::story::parser::command::Meanings;
use crate::adventure::story::parser::{
    Action, Command, Parser, Presence, Problem, Question, Scope,
};
use crate::adventure::story::testing::game_with;

/// These join the iron key, the brass key and the lamp of every test game.
const DECLARATIONS: &str = "
    scenery door in porch
    scenery keeper in porch
    scenery ship-in-bottle in porch
    scenery lamp-post in porch
    scenery gnome in garden
    scenery mrs-orrell in porch
    scenery muñeca in porch
    subject rain
    subject post
";

/// A scope in which everything is nearby, but for what it lists.
#[derive(Default)]
pub struct Scene {
    pub carried: Vec<ThingId>,
    absent: Vec<ThingId>,
    pub is_dark: bool,
    last_thing: Option<ThingId>,
    /// What ALL and THEM stand for.
    objects: Vec<ThingId>,
}

impl Scope for Scene {
    fn presence(&self, thing: ThingId) -> Presence {
        if self.carried.contains(&thing) {
            Presence::Carried
        } else if self.is_dark || self.absent.contains(&thing) {
            Presence::Absent
        } else {
            Presence::Nearby
        }
    }

    fn is_dark(&self) -> bool {
        self.is_dark
    }

    fn has_way(&self, _: Motion) -> bool {
        false
    }

    fn antecedents(&self, pronoun: Pronoun) -> Vec<ThingId> {
        match pronoun {
            Pronoun::It => Vec::from_iter(self.last_thing),
            Pronoun::Them => self.objects.clone(),
            Pronoun::Him | Pronoun::Her => Vec::new(),
        }
    }

    fn everything(&self, _: Verb, _: Option<ThingId>) -> Vec<ThingId> {
        self.objects.clone()
    }

    fn suits(&self, verb: Verb, thing: ThingId) -> bool {
        match verb {
            Verb::Take => !self.carried.contains(&thing),
            Verb::Drop => self.carried.contains(&thing),
            _ => true,
        }
    }

    fn has_met(&self, thing: ThingId) -> bool {
        !self.absent.contains(&thing)
    }

    fn has_just_read(&self, word: &str) -> bool {
        ["rusty", "cobwebs"].contains(&word)
    }
}

pub struct Fixture {
    pub script: Script,
    pub scene: Scene,
}

impl Fixture {
    /// On the porch, where IT is the lamp and the gnome is out of sight.
    pub fn new() -> Self {
        let (_, script) = game_with(DECLARATIONS);
        let scene = Scene {
            absent: Vec::from_iter(script.things.find("gnome")),
            last_thing: script.things.find("lamp"),
            objects: script.things.ids().take(3).collect(),
            ..Scene::default()
        };
        Self { script, scene }
    }

    pub fn parser(&self) -> Parser<'_> {
        Parser::new(&self.script, &self.scene)
    }

    /// Checks lines against their meanings. In `first | second`, the first must raise a question.
    #[track_caller]
    pub fn check(&self, table: &[(&str, &str)]) {
        for &(line, wanted) in table {
            let parser = self.parser();
            let mut lines = line.split(" | ").map(|text| parser.words(text));
            let mut parsed = parser.parse(&lines.next().unwrap());
            for words in lines {
                let Err(Problem::Question(question)) = &parsed else {
                    panic!("{line:?} raised no question, but gave {parsed:?}");
                };
                parsed = parser.parse(&parser.completed(question, &words).unwrap_or(words));
            }
            let meaning = match parsed {
                Ok(command) => self.describe(command),
                Err(problem) => self.describe_problem(problem),
            };
            assert_eq!(meaning, wanted, "for {line:?}");
        }
    }

    fn describe(&self, command: Command) -> String {
        let name_of = |motion| Motion::directions().find(|(way, _)| *way == motion).unwrap().1;
        match command {
            Command::Go(motion) => format!("Go {}", name_of(motion)),
            Command::LookTowards(motion) => format!("Look {}", name_of(motion)),
            Command::Act(action) => self.describe_action(&action),
            Command::All(actions) => {
                self.describe(Command::List(actions.into_iter().map(Ok).collect()))
            }
            Command::List(items) => {
                let describe = |item| match item {
                    Ok(action) => self.describe_action(&action),
                    Err(problem) => self.describe_problem(problem),
                };
                items.into_iter().map(describe).collect::<Vec<_>>().join("; ")
            }
            Command::OnOneself(verb) => format!("{verb:?} oneself"),
            Command::Order { person, order } => {
                let order = order.map_or("?".to_owned(), |order| self.describe(*order));
                format!("Order {}: {order}", self.names(&person))
            }
        }
    }

    fn describe_action(&self, action: &Action) -> String {
        let mut text = match action.verb {
            Verb::Declared(_) => self.script.vocabulary.verb_name(action.verb).to_owned(),
            verb => format!("{verb:?}"),
        };
        if let Some(first) = &action.first {
            text += &format!(" {}", self.names(first));
        }
        if let Some((preposition, second)) = &action.second {
            text += &format!(" {preposition:?} {}", self.names(second));
        }
        for room in action.places() {
            text += &format!(" @{}", self.script.room_name(room).unwrap());
        }
        text
    }

    fn describe_problem(&self, problem: Problem) -> String {
        match problem {
            Problem::Refusal(refusal) => format!("{refusal:?}"),
            Problem::Question(Question::WhichOne { rivals, .. }) => {
                format!("WhichOne {}", self.names(&rivals))
            }
            Problem::Question(Question::Lacks { lack, .. }) => format!("Lacks {lack:?}"),
            Problem::Question(Question::Slip { slip, words, position, suggestion }) => {
                let suggestion = suggestion.map(|word| format!(", for {word}")).unwrap_or_default();
                format!("{slip:?} {}{suggestion}", words[position])
            }
        }
    }

    fn names(&self, noun: &Meanings) -> String {
        let names: Vec<&str> = noun.iter().map(|&thing| self.script.things.name(thing)).collect();
        format!("[{}]", names.join(" "))
    }
}
