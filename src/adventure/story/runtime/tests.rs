//! The limits on one command, and how the work of loading and answering grows with a game.

use std::rc::Rc;

use super::Story;
use super::allowance::MOST_TEXT_BYTES;
use crate::adventure::engine::{Event, Game, NoBook};
use crate::adventure::story::language::{english, work};
use crate::adventure::story::testing::game_with;
use crate::settings::Seed;

fn story_with(rules: &str) -> Story {
    let (database, script) = game_with(rules);
    let mut story = Story::new(Rc::new(database), Rc::new(script), Seed(1));
    story.begin(&mut NoBook);
    story
}

fn texts_in_answer(story: &mut Story, command: &str) -> Vec<String> {
    let events = story.hear(command, &mut NoBook).to_vec();
    let text_of = |event: Event| match event {
        Event::Prose(text) => Some(text.to_string()),
        Event::Text(id) => story.database.text(id).map(str::to_owned),
        _ => None,
    };
    events.into_iter().filter_map(text_of).collect()
}

#[test]
fn a_command_that_says_too_much_is_stopped_and_the_next_is_answered() {
    let long_text = "x".repeat(MOST_TEXT_BYTES / 10);
    let sources = [
        (
            "a text",
            format!("on jump\n{}on wave\nsay \"{long_text}\"", "instead \"wave\"\n".repeat(20)),
        ),
        ("a message", format!("on jump\n{}", "say 1\n".repeat(60_000))),
        (
            "a description",
            format!("describe \"{long_text}\"\non jump\n{}", "instead \"x lamp\"\n".repeat(20)),
        ),
    ];
    for (source, rules) in sources {
        let mut story = story_with(&rules);
        let mut texts = texts_in_answer(&mut story, "jump");
        assert_eq!(
            texts.pop(),
            Some(english().reply("runaway-text", &[("limit", MOST_TEXT_BYTES.into())])),
            "repeating {source}"
        );
        let bytes = texts.concat().len();
        assert!(bytes <= MOST_TEXT_BYTES, "repeating {source} said {bytes} bytes");
        assert_eq!(texts_in_answer(&mut story, "wait"), ["Time passes."], "after {source}");
    }
}

#[test]
fn the_tests_of_a_long_condition_count_towards_the_limit_of_steps() {
    let condition = vec!["dark"; 10_000].join(" and ");
    let rules =
        format!("on jump\n{}on wave\nif {condition}\nelse", "instead \"wave\"\n".repeat(200));
    let texts = texts_in_answer(&mut story_with(&rules), "jump");
    assert_eq!(texts, [english().text("runaway-rules")]);
}

/// Lines of section 20 from a template, whose parts have semicolons between them. A part with `@`
/// is written `size` times, each with another name in that place. If it has a `*`, only what
/// follows the star is repeated, on one line.
fn expand(template: &str, size: usize) -> String {
    let repeat = |text: &str| -> String {
        (0..size).map(|number| text.replace('@', &format!("n{number}"))).collect()
    };
    let mut source = String::new();
    for part in template.split("; ") {
        source += &match part.split_once('*') {
            Some((start, item)) => format!("{start}{}\n", repeat(item)),
            None if part.contains('@') => repeat(&format!("{part}\n")),
            None => format!("{part}\n"),
        };
    }
    source
}

/// The work of loading a game, answering the commands, and saving and restoring it.
fn work_of(rules: &str, commands: &[&str]) -> usize {
    work::done_by(|| {
        let mut story = story_with(rules);
        for command in commands {
            story.hear(command, &mut NoBook);
        }
        let saved = story.save();
        story.load(&saved);
    })
}

#[test]
fn ten_times_the_game_is_about_ten_times_the_work() {
    const SIZE: usize = 200;
    // Sorting and searching add a logarithm to the tenfold. Anything quadratic nears a hundredfold.
    const MOST_GROWTH: usize = 20;
    let games: [(&str, &[&str]); 9] = [
        ("scenery @ in porch\non push @\nsay \"x\"", &["ask about rain"]),
        ("scenery @ in porch\non ask @ about any\ncontinue", &["ask about rain"]),
        ("scenery @ in porch\nwords rock\non push @\ncontinue", &["push rock", "x rock"]),
        ("subject @\nwords rock\non ask lamp about @\ncontinue", &["ask lamp about rock"]),
        ("scenery @ in garden; subject s@; on ask lamp*/@", &["ask about rain"]),
        ("timer @\non timer @\nsay \"x\"; on jump; start @ 1", &["jump", "wait"]),
        ("timer @; on timer @; say \"x\"; on jump; start @ 1", &["jump", "wait"]),
        ("flag @\nevery turn\nif not @\nset @\naward @ 1", &["wait", "score"]),
        ("states* @; on jump; make lamp @", &["jump"]),
    ];
    for (template, commands) in games {
        let small = work_of(&expand(template, SIZE), commands);
        let large = work_of(&expand(template, 10 * SIZE), commands);
        assert!(small >= SIZE, "{template:?} was not counted: its work is only {small}");
        assert!(large <= MOST_GROWTH * small, "{template:?}: work grew from {small} to {large}");
    }
}

#[test]
fn a_command_does_no_work_for_the_rules_about_other_things() {
    let work_of_pushing = |size: usize| {
        let mut story = story_with(&expand("scenery @ in porch\non push @\nsay \"x\"", size));
        work::done_by(|| _ = story.hear("push n7", &mut NoBook))
    };
    let among_few = work_of_pushing(10);
    let among_many = work_of_pushing(1000);
    assert!(among_many <= 2 * among_few, "work grew from {among_few} to {among_many}");
}
