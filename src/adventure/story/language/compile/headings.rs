//! The headings of rules, such as `on unlock/open door [with key]` and `every turn`.

use super::cursor::{Cursor, Parsed};
use crate::adventure::database::Exit;
use crate::adventure::story::language::rule::{
    Choice, CommandPattern, Heading, OrderPattern, SecondPattern,
};
use crate::adventure::story::language::script::{Form, Script};
use crate::adventure::story::language::thing_id::ThingId;
use crate::adventure::story::language::vocabulary::Verb;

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
    let is_take_or_drop = |verb: &Verb| matches!(verb, Verb::Take | Verb::Drop);
    if script.form == Form::Numbered && !pattern.verbs.iter().all(is_take_or_drop) {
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
        Heading::Special(cursor.number(Exit::SPECIALS)?)
    } else if cursor.accept("go") {
        Heading::Go(cursor.choice(|cursor| cursor.motion(script))?)
    } else if is_an_order(script, cursor) {
        cursor.require("order")?;
        order(script, cursor)?
    } else {
        Heading::Command(command(script, cursor)?)
    };
    Ok(heading)
}

/// With anything but a person after it, as in `on order pint`, ORDER is a verb.
fn is_an_order(script: &Script, cursor: &Cursor<'_>) -> bool {
    let addressed = cursor.word_after_next().and_then(|name| script.things.find(name));
    cursor.next_word() == Some("order")
        && addressed.is_some_and(|thing| script.things[thing].person.is_some())
}

fn order(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Heading> {
    let person = cursor.declared("person", &script.things)?;
    let order = if cursor.accept("any") {
        OrderPattern::Any
    } else if cursor.accept("go") {
        OrderPattern::Go(cursor.choice(|cursor| cursor.motion(script))?)
    } else {
        OrderPattern::Command(command(script, cursor)?)
    };
    Ok(Heading::Order { person, order })
}

fn command(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<CommandPattern> {
    let verb = |word: &str| script.heading_verb(word);
    let verbs = cursor.separated("/", |cursor| {
        cursor.take_among("a built-in or declared verb", script.vocabulary.all_verb_names(), verb)
    })?;
    let mut pattern = CommandPattern { verbs, first: None, second: None };
    if !cursor.is_done() {
        pattern.first = Some(things(script, cursor)?);
    }
    let is_optional = cursor.accept("[");
    if !cursor.is_done() {
        let prepositions = cursor.separated("/", |cursor| {
            cursor.take("a preposition", |word| script.vocabulary.preposition(word))
        })?;
        let things = things(script, cursor)?;
        pattern.second = Some(SecondPattern { prepositions, things, is_optional });
    }
    if is_optional {
        cursor.require("]")?;
    }
    Ok(pattern)
}

fn things(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Choice<ThingId>> {
    cursor.choice(|cursor| {
        let outcome = cursor.declared("thing", &script.things);
        outcome.map_err(|cause| cause + advice_on(script, cursor.next_word().unwrap_or_default()))
    })
}

/// For a heading that was written as a player would type it.
fn advice_on(script: &Script, word: &str) -> &'static str {
    let is_particle = script.vocabulary.preposition(word).is_some() || matches!(word, "off" | "up");
    if is_particle {
        "; a heading's verb is one word, such as `talk`, `examine` or `switch-on`"
    } else if script.room_named(word).is_some() {
        "; that is a room, so write `on entering ROOM` or `if at ROOM`"
    } else {
        ""
    }
}
