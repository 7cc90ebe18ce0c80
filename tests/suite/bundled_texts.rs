//! Slack Water answers for itself: its scenery can be examined by name wherever it stands, and its
//! people have something of their own to say.

use std::collections::BTreeSet;

use retrace::adventure::Adventure;
use retrace::adventure::database::Room;
use retrace::adventure::engine::{Event, Game, Light, NoBook};
use retrace::adventure::story::language::{Choice, Kind, Script, Text, Thing};
use retrace::settings::Seed;

const WALKTHROUGH: &str = include_str!("../../adventures/WALKTHROUGH.TXT");

/// Calls `visit` the first time that the walkthrough finds each room lit.
fn in_each_room(mut visit: impl FnMut(&Script, &mut dyn Game, Room)) {
    let adventure = Adventure::bundled();
    let script = adventure.script.as_deref().unwrap();
    let mut game = adventure.new_game(Seed(1));
    game.begin(&mut NoBook);
    let mut seen = BTreeSet::new();
    for command in WALKTHROUGH.lines() {
        let status = game.status();
        if status.light != Light::Dark && seen.insert(status.room) {
            visit(script, game.as_mut(), status.room);
        }
        game.hear(command, &mut NoBook);
    }
}

/// What the game would say to a command, which is then taken back.
fn answer(game: &mut dyn Game, command: &str) -> String {
    let before = game.export();
    let mut said = String::new();
    for event in game.hear(command, &mut NoBook) {
        if let Event::Prose(text) = event {
            said += text;
        }
    }
    game.import(&before);
    said
}

fn quotes(answer: &str, text: &Text) -> bool {
    text.passages().iter().any(|passage| answer.contains(passage))
}

fn is_described_in(answer: &str, thing: &Thing) -> bool {
    thing.description.cases.iter().any(|case| quotes(answer, &case.value))
}

#[test]
fn all_scenery_answers_to_its_title_with_a_description() {
    let mut failures = Vec::new();
    in_each_room(|script, game, room| {
        for id in script.things.ids() {
            let thing = &script.things[id];
            if !matches!(&thing.kind, Kind::Scenery(rooms) if rooms.contains(&room)) {
                continue;
            }
            // Examining the paper in the bottle is a turn of the plot.
            if script.things.name(id) == "enclosure" {
                continue;
            }
            // Something nearer to hand may have the same name, as the cog has once it is carried.
            let said = answer(game, &format!("examine {}", thing.noun.title));
            let mut things = script.things.ids().map(|id| &script.things[id]);
            if !things.any(|thing| is_described_in(&said, thing)) {
                failures.push(format!("{}: {said}", script.things.name(id)));
            }
        }
    });
    assert!(failures.is_empty(), "not described: {failures:#?}");
}

#[test]
fn people_have_a_line_of_their_own_for_the_sea_the_ministry_and_each_other() {
    const PEOPLE: [(&str, &str); 8] = [
        ("parcels", "porter"),
        ("inn", "landlady"),
        ("inn", "fishermen"),
        ("kitchen", "cook"),
        ("townhall", "mayor"),
        ("post", "postmistress"),
        ("chandlery", "chandler"),
        ("lamproom", "lightkeeper"),
    ];
    const TOPICS: [&str; 6] = ["tide", "ministry", "mrs orrell", "gull", "great ebbing", "works"];
    let mut failures = Vec::new();
    in_each_room(|script, game, room| {
        for (home, name) in PEOPLE {
            if script.room_name(room) != Some(home) {
                continue;
            }
            let person = script.things[script.things.find(name).unwrap()].person.as_ref().unwrap();
            for topic in TOPICS.into_iter().chain(PEOPLE.map(|(_, other)| other)) {
                let said = answer(game, &format!("ask {name} about {topic}"));
                let mut lines = person.topics.iter();
                let line = lines.find(|line| quotes(&said, &line.says.value));
                if line.is_none_or(|line| matches!(line.about, Choice::Any)) {
                    failures.push(format!("{name} about {topic}: {said}"));
                }
            }
        }
    });
    assert!(failures.is_empty(), "no line of their own: {failures:#?}");
}
