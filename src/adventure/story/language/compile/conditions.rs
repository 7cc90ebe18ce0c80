//! Conditions, such as `carrying key and not door is open or visits > 3`.

use std::ops::RangeInclusive;

use super::cursor::{Cursor, Parsed};
use crate::adventure::story::language::rule::{Comparison, Condition, Quantity, Term, Test};
use crate::adventure::story::language::script::Script;

/// The words that mean something else where a condition might name a flag.
pub const RESERVED_WORDS: [&str; 10] =
    ["not", "at", "visited", "carrying", "here", "awarded", "running", "chance", "dark", "failed"];
/// The numbers that a flag may be set to, changed by or compared with.
pub const FLAG_VALUES: RangeInclusive<i32> = -1_000_000..=1_000_000;
const PERCENTAGES: RangeInclusive<u8> = 0..=100;

/// `not` binds tightest, and `or` loosest.
pub fn condition(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Condition> {
    let alternatives = cursor.separated("or", |cursor| alternative(script, cursor))?;
    Ok(Condition { alternatives })
}

fn alternative(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Vec<Term>> {
    cursor.separated("and", |cursor| {
        let is_negated = cursor.accept("not");
        Ok(Term { test: test(script, cursor)?, is_negated })
    })
}

fn test(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Test> {
    if matches!(cursor.word_after_next(), Some("in" | "is")) {
        return object_test(script, cursor);
    }
    let test = if cursor.accept("at") {
        let rooms = cursor.separated("/", |cursor| cursor.room(script))?;
        Test::At(rooms.into_iter().collect())
    } else if cursor.accept("visited") {
        Test::Visited(cursor.room(script)?)
    } else if cursor.accept("carrying") {
        let (_, object) = cursor.object(script)?;
        Test::Carrying(object)
    } else if cursor.accept("here") {
        let (_, object) = cursor.object(script)?;
        Test::Here(object)
    } else if cursor.accept("awarded") {
        Test::Awarded(cursor.declared("award", &script.awards)?)
    } else if cursor.accept("running") {
        Test::Running(cursor.declared("timer", &script.timers)?)
    } else if cursor.accept("chance") {
        Test::Chance { percent: cursor.number(PERCENTAGES)? }
    } else if cursor.accept("dark") {
        Test::Dark
    } else if cursor.accept("failed") {
        Test::Failed
    } else {
        flag_test(script, cursor)?
    };
    Ok(test)
}

/// `OBJECT in ROOM`, `OBJECT is STATE` or `OBJECT is not STATE`.
fn object_test(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Test> {
    let (thing, object) = cursor.object(script)?;
    if cursor.accept("in") {
        return Ok(Test::In(object, cursor.room_or_nowhere(script)?));
    }
    cursor.require("is")?;
    let thing = &script.things[thing];
    if cursor.accept("not") {
        Ok(Test::NotInState(object, cursor.state(thing)?))
    } else {
        Ok(Test::InState(object, cursor.state(thing)?))
    }
}

fn flag_test(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Test> {
    let what = "a condition, or the name of a declared flag";
    let flag = cursor.take(what, |word| script.flags.find(word))?;
    match comparison(cursor) {
        Some(comparison) => Ok(Test::Compare(
            Quantity::Flag(flag),
            comparison,
            Quantity::Number(cursor.number(FLAG_VALUES)?),
        )),
        // A flag by itself asks whether it is set.
        None => Ok(Test::Compare(Quantity::Flag(flag), Comparison::NotEqual, Quantity::Number(0))),
    }
}

/// Each mark is a token by itself, so `<=` comes as two.
fn comparison(cursor: &mut Cursor<'_>) -> Option<Comparison> {
    if cursor.accept("=") {
        Some(Comparison::Equal)
    } else if cursor.accept("<") {
        Some(if cursor.accept("=") { Comparison::AtMost } else { Comparison::Less })
    } else if cursor.accept(">") {
        Some(if cursor.accept("=") { Comparison::AtLeast } else { Comparison::Greater })
    } else {
        None
    }
}
