//! The headings of rules, such as `on unlock/open door [with key]` and `every turn`.

use std::ops::RangeInclusive;

use super::cursor::{Cursor, Parsed};
use crate::adventure::story::language::rule::{Choice, CommandPattern, Heading, SecondPattern};
use crate::adventure::story::language::script::Script;
use crate::adventure::story::language::thing::ThingId;
use crate::adventure::story::language::vocabulary::{Preposition, Verb};

/// The destinations of the travel table that are neither rooms nor messages.
const SPECIAL_DESTINATIONS: RangeInclusive<u16> = 301..=500;

pub fn is_heading(keyword: &str) -> bool {
    matches!(keyword, "on" | "after" | "every")
}

pub fn heading(script: &Script, keyword: &str, cursor: &mut Cursor<'_>) -> Parsed<Heading> {
    match keyword {
        "every" => {
            cursor.require("turn")?;
            Ok(Heading::EveryTurn)
        }
        "after" => after(script, cursor),
        _ => on(script, cursor),
    }
}

fn after(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Heading> {
    let pattern = command(script, cursor)?;
    if !pattern.verbs.iter().all(|verb| matches!(verb, Verb::Take | Verb::Drop)) {
        return Err("only TAKE and DROP have an `after`; head this rule with `on`".into());
    }
    Ok(Heading::After(pattern))
}

fn on(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Heading> {
    // With a word after it, as in `on start engine`, START is a verb of the game's own.
    let is_one_word = cursor.word_after_next().is_none();
    let heading = if is_one_word && cursor.accept("start") {
        Heading::Start
    } else if cursor.accept("entering") {
        Heading::Entering(cursor.choice(|cursor| cursor.room(script))?)
    } else if cursor.accept("describing") {
        Heading::Describing(cursor.choice(|cursor| cursor.room(script))?)
    } else if cursor.accept("timer") {
        Heading::Timer(cursor.declared("timer", &script.timers)?)
    } else if cursor.accept("special") {
        Heading::Special(cursor.number(SPECIAL_DESTINATIONS)?)
    } else if cursor.accept("go") {
        let motion = |word: &str| script.vocabulary.motion(word);
        Heading::Go(cursor.choice(|cursor| cursor.take("a motion word", motion))?)
    } else {
        Heading::Command(command(script, cursor)?)
    };
    Ok(heading)
}

fn command(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<CommandPattern> {
    let verb = |word: &str| script.vocabulary.verb_named(word);
    let verbs = cursor.separated("/", |cursor| cursor.take("a built-in or declared verb", verb))?;
    let mut pattern = CommandPattern { verbs, first: None, second: None };
    if !cursor.is_done() {
        pattern.first = Some(things(script, cursor)?);
    }
    let is_optional = cursor.accept("[");
    if !cursor.is_done() {
        let prepositions =
            cursor.separated("/", |cursor| cursor.take("a preposition", Preposition::of))?;
        let things = things(script, cursor)?;
        pattern.second = Some(SecondPattern { prepositions, things, is_optional });
    }
    if is_optional {
        cursor.require("]")?;
    }
    Ok(pattern)
}

fn things(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Choice<ThingId>> {
    cursor.choice(|cursor| cursor.declared("thing", &script.things))
}
