//! Slack Water: it can be won, and everything in it can be seen.

use std::collections::BTreeSet;

use retrace::adventure::Adventure;
use retrace::adventure::database::{Motion, TextId};
use retrace::adventure::engine::{Event, Game, NoBook};
use retrace::adventure::story::language::{Heading, Kind, Rule, Script, Step, ThingId};

use crate::support::run;

const WALKTHROUGH: &str = include_str!("../../adventures/WALKTHROUGH.TXT");

#[test]
fn it_checks_clean_and_the_walkthrough_earns_the_full_score_for_100_seeds() {
    assert_eq!(
        run(&["dat", "check", concat!(env!("CARGO_MANIFEST_DIR"), "/adventures/GAME.DAT")], "")
            .out
            .lines()
            .count(),
        2
    );
    for seed in 0..100 {
        assert!(
            run(&["adventure", "--text", "--seed", &seed.to_string()], WALKTHROUGH)
                .out
                .contains("Your final score is 400 of 400"),
            "seed {seed}"
        );
    }
}

fn texts(rule: &Rule) -> impl Iterator<Item = &str> {
    rule.branches.iter().flatten().filter_map(|step| {
        if let Step::Say(text) | Step::End { text, .. } = step { Some(&**text) } else { None }
    })
}

/// Commands that fit a rule's headings, with `stand_ins` for `any`.
fn commands(script: &Script, rule: &Rule, stand_ins: &[String]) -> Vec<String> {
    let nouns = |pattern: &[_]| {
        if pattern.is_empty() {
            stand_ins.to_vec()
        } else {
            pattern.iter().map(|thing: &ThingId| script.thing_names.list[thing.0].clone()).collect()
        }
    };
    let mut commands = Vec::new();
    for heading in &rule.headings {
        let (Heading::Command(pattern) | Heading::After(pattern)) = heading else { continue };
        let mut tails = pattern.second.as_ref().map_or(Vec::new(), |(words, second)| {
            nouns(second).iter().map(|noun| format!("{} {noun}", words[0].word())).collect()
        });
        tails.extend((pattern.second.is_none() || pattern.second_is_optional).then(String::new));
        for first in pattern.first.as_deref().map_or(vec![String::new()], nouns) {
            commands.extend(tails.iter().map(|tail| {
                format!("{} {first} {tail}", script.vocabulary.verb_names.list[pattern.verbs[0].0])
            }));
        }
    }
    commands
}

struct Search {
    adventure: Adventure,
    game: Box<dyn Game>,
    unseen: BTreeSet<String>,
}

impl Search {
    /// Plays a command from a state, and returns the new state if it took a turn.
    fn play(&mut self, from: &[i32], command: &str) -> Option<Vec<i32>> {
        self.game.import(from);
        let turns = self.game.status().turns;
        let events = self.game.hear(command, &mut NoBook).to_vec();
        self.cross_off(&events);
        (self.game.status().turns > turns).then(|| self.game.export())
    }

    fn cross_off(&mut self, events: &[Event]) {
        for event in events {
            match event {
                Event::Prose(text) => self.unseen.remove(&**text),
                Event::Text(id) => self.unseen.remove(self.adventure.database.text(*id).unwrap()),
                _ => false,
            };
        }
    }

    /// Moves, waiting, and the commands that might show a text that has not been seen.
    fn promising(&self) -> Vec<String> {
        let script = self.adventure.script.as_deref().unwrap();
        let (names, objects) = (&script.thing_names.list, self.adventure.database.objects());
        let stand_ins: Vec<String> = objects
            .filter_map(|object| Some(names[script.thing_of(object)?.0].clone()))
            .chain(["frobnitz".into()])
            .collect();
        let rules =
            script.rules.iter().filter(|rule| texts(rule).any(|text| self.unseen.contains(text)));
        let described = script.things.iter().zip(names).filter(|(thing, _)| {
            thing.description.as_deref().is_some_and(|text| self.unseen.contains(text))
        });
        let moves = Motion::directions()
            .map(|(_, name)| name.to_owned())
            .chain(self.adventure.database.words.iter().map(|word| word.spelling.clone()));
        let all = rules
            .flat_map(|rule| commands(script, rule, &stand_ins))
            .chain(described.map(|(_, name)| format!("examine {name}")));
        all.chain(moves)
            .chain(["wait".into(), "look".into()])
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }
}

#[test]
fn every_room_and_every_message_can_be_reached() {
    let adventure = Adventure::load(include_bytes!("../../adventures/GAME.DAT")).unwrap();
    let script = adventure.script.clone().unwrap();
    let numbered = adventure
        .database
        .texts
        .iter()
        .filter(|(id, _)| matches!(id, TextId::Long(_) | TextId::Message(_)))
        .map(|(_, text)| text.body.as_str());
    let of_things = script
        .things
        .iter()
        .flat_map(|thing| [&thing.description, &thing.arrives, &thing.leaves])
        .flatten()
        .map(|text| &**text);
    let unseen = numbered
        .chain(of_things)
        .chain(script.rules.iter().flat_map(texts))
        .map(str::to_owned)
        .collect();
    let mut search =
        Search { game: adventure.new_game(retrace::settings::Seed(1)), adventure, unseen };
    let opening = search.game.begin(&mut NoBook).to_vec();
    search.cross_off(&opening);
    let mut path = vec![search.game.export()];
    for command in WALKTHROUGH.lines() {
        let next = search.play(path.last().unwrap(), command);
        path.extend(next);
    }
    let droppable = script
        .thing_names
        .list
        .iter()
        .zip(&script.things)
        .filter(|(_, thing)| matches!(thing.kind, Kind::Object(_)));
    let detours: Vec<String> = droppable
        .map(|(name, _)| format!("drop {name}"))
        .chain(WALKTHROUGH.lines().map(str::to_owned))
        .chain(Motion::directions().map(|(_, name)| name.into()))
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect();
    // From every point of the walkthrough: at once, after waiting, and then after one other step.
    for round in 0..3 {
        for state in &path {
            let (commands, mut waited) = (search.promising(), state.clone());
            let starts: BTreeSet<Vec<i32>> = match round {
                _ if search.unseen.is_empty() => return,
                0 => [state.clone()].into(),
                1 => (0..4)
                    .filter_map(|_| {
                        search.play(&waited, "wait").inspect(|next| waited.clone_from(next))
                    })
                    .collect(),
                _ => detours
                    .iter()
                    .chain(&commands)
                    .filter_map(|detour| search.play(state, detour))
                    .collect(),
            };
            for (start, command) in
                starts.iter().flat_map(|start| commands.iter().map(move |command| (start, command)))
            {
                search.play(start, command);
            }
        }
    }
    assert!(search.unseen.is_empty(), "never shown: {:#?}", search.unseen);
}

#[test]
fn other_ways_of_saying_it_work_too() {
    // The walkthrough's line, and what may stand in its place.
    let wordings = [
        ("show warrant to mayor", "report to mayor|show papers"),
        ("give chit to chandler", "pay chandler"),
        ("take kipper with umbrella", "knock kipper down with umbrella"),
        ("give kipper to gull", "trade kipper for key"),
        ("fill lantern", "fill lamp"),
        ("put coal in boiler", "load boiler"),
        ("put coal in boiler", "shovel coal"),
        ("light boiler", "light coal"),
        ("light boiler", "fire boiler"),
        ("pull lever", "heave"),
        ("pull lever", "start engine"),
        ("pull lever", "set lever to heave"),
        ("tie rope to grapnel", "tie rope to ring"),
        ("throw grapnel", "hook rail"),
        ("prise hatch with spade", "lever hatch with spade"),
        ("put cork in dinghy", "cork dinghy"),
        ("show notice to lobster", "show papers"),
        ("pour bucket on octopus", "give bucket of brine to inkpen"),
        ("pour bucket on octopus", "give water to octopus"),
        ("put clapper in bell", "hang clapper"),
        ("say tabitha", "say tabitha to box"),
        ("cross out clause", "remove clause nine"),
        ("give teapot to crab", "put crab in teapot"),
        ("cut cheese with knife", "remove wax"),
    ];
    let fails = |(line, other): &(&str, &str)| {
        assert!(WALKTHROUGH.contains(line), "{line}");
        let commands = WALKTHROUGH.replace(line, &other.replace('|', "\n"));
        let ran = run(&["adventure", "--text", "--seed", "1"], &commands);
        !ran.out.contains("Your final score is 400 of 400")
    };
    assert_eq!(wordings.into_iter().filter(fails).collect::<Vec<_>>(), []);
}
