//! Conditions, such as `carrying key and not (door is open or visits > 3)`.

use std::ops::RangeInclusive;

use super::cursor::{Cursor, Parsed};
use super::names::Place;
use crate::adventure::database::Object;
use crate::adventure::story::language::condition::{Comparison, Condition, Quantity, Term, Test};
use crate::adventure::story::language::script::{Form, Script};
use crate::adventure::story::language::thing::{Sense, Thing};

/// The words that mean something else where a condition might name a flag.
const RESERVED_WORDS: [&str; 10] =
    ["not", "at", "visited", "carrying", "here", "awarded", "running", "chance", "dark", "failed"];
/// These joined the language after its first release, so a game in numbered sections may have flags
/// of these names. There the flag is what the word means.
const LATER_WORDS: [&str; 3] = ["wearing", "score", "turns"];
/// The numbers that a flag may be set to, changed by or compared with.
const FLAG_VALUES: RangeInclusive<i32> = -1_000_000..=1_000_000;
const PERCENTAGES: RangeInclusive<u8> = 0..=100;
/// An arbitrary limit, which keeps the reading of brackets from overflowing the stack.
const DEEPEST_BRACKETS: usize = 16;

pub fn is_reserved(form: Form, word: &str) -> bool {
    RESERVED_WORDS.contains(&word) || (form == Form::Named && LATER_WORDS.contains(&word))
}

/// `not` binds tightest, and `or` loosest.
pub fn condition(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Condition> {
    within_brackets(script, 0, cursor)
}

/// The condition after `if`, where a line may end with one.
pub fn optional_condition(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Option<Condition>> {
    if cursor.accept("if") { condition(script, cursor).map(Some) } else { Ok(None) }
}

fn within_brackets(script: &Script, depth: usize, cursor: &mut Cursor<'_>) -> Parsed<Condition> {
    if depth > DEEPEST_BRACKETS {
        return Err(format!("brackets may be nested {DEEPEST_BRACKETS} deep at most"));
    }
    let alternatives = cursor
        .separated("or", |cursor| cursor.separated("and", |cursor| term(script, depth, cursor)))?;
    Ok(Condition { alternatives })
}

fn term(script: &Script, depth: usize, cursor: &mut Cursor<'_>) -> Parsed<Term> {
    let is_negated = cursor.accept("not");
    if !cursor.accept("(") {
        return Ok(Term { test: test(script, cursor)?, is_negated });
    }
    let inner = within_brackets(script, depth + 1, cursor)?;
    cursor.require(")")?;
    Ok(Term { test: Test::Bracketed(inner), is_negated })
}

fn test(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Test> {
    let first = cursor.next_word().unwrap_or_default();
    let is_about_an_object = match cursor.word_after_next() {
        Some("in" | "is") => true,
        // A room, an award or a timer may be called `on`.
        Some("on") => !RESERVED_WORDS.contains(&first),
        _ => false,
    };
    if is_about_an_object {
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
    } else if script.flags.find(first).is_none() && cursor.accept("wearing") {
        let (_, object) = cursor.object(script)?;
        Test::Wearing(object)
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
        number_test(script, cursor)?
    };
    Ok(test)
}

/// `OBJECT in PLACE`, `OBJECT on SUPPORTER`, `OBJECT is STATE` or `OBJECT is not STATE`.
fn object_test(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Test> {
    let (thing, object) = cursor.object(script)?;
    if !cursor.accept("is") {
        return Ok(match cursor.place(script)? {
            Place::Room(room) => Test::In(object, room),
            Place::Within(holder) => Test::Within { object, holder },
        });
    }
    let is_negated = cursor.accept("not");
    let test = state_test(&script.things[thing], object, cursor)?;
    Ok(match test {
        Test::InState(object, state) if is_negated => Test::NotInState(object, state),
        test if is_negated => any_of([Term { test, is_negated }]),
        test => test,
    })
}

/// A state may have a sense, which is what the built-in verbs take it for: open, shut, locked, on
/// or off. A sense that is no state's name stands for every state that has it.
fn state_test(thing: &Thing, object: Object, cursor: &mut Cursor<'_>) -> Parsed<Test> {
    let word = cursor.next_word().unwrap_or_default();
    let state = cursor.state(thing)?;
    match Sense::named(word) {
        Some(sense) if thing.state_named(word).is_none() => {
            let tests = thing.states_for(sense).map(|state| Test::InState(object, state));
            Ok(any_of(tests.map(|test| Term { test, is_negated: false })))
        }
        _ => Ok(Test::InState(object, state)),
    }
}

fn any_of(terms: impl IntoIterator<Item = Term>) -> Test {
    Test::Bracketed(Condition { alternatives: terms.into_iter().map(|term| vec![term]).collect() })
}

/// A comparison such as `visits > 3`, or a flag alone.
fn number_test(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Test> {
    let names = script.flags.names().iter().map(String::as_str).chain(RESERVED_WORDS);
    let what = "a condition, or the name of a declared flag";
    let left = cursor.take_among(what, names, |word| named_quantity(script, word))?;
    match comparison(cursor)? {
        Some(comparison) => Ok(Test::Compare(left, comparison, quantity(script, cursor)?)),
        // A flag by itself asks whether it is set.
        None => Ok(Test::Compare(left, Comparison::NotEqual, Quantity::Number(0))),
    }
}

/// A number, a flag, `score` or `turns`.
pub fn quantity(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Quantity> {
    let is_a_number = |word: &str| word.trim_start_matches('-').chars().all(|c| c.is_ascii_digit());
    if cursor.next_word() == Some("=") {
        return Err("this \"=\" is one too many; write `set FLAG 1` or `if FLAG = 1`".into());
    }
    if cursor.next_word().is_none_or(is_a_number) {
        return cursor.number(FLAG_VALUES).map(Quantity::Number);
    }
    let what = "a number, or the name of a declared flag";
    cursor.take_among(what, script.flags.names(), |word| named_quantity(script, word))
}

fn named_quantity(script: &Script, word: &str) -> Option<Quantity> {
    match (script.flags.find(word), word) {
        (Some(flag), _) => Some(Quantity::Flag(flag)),
        (None, "score") => Some(Quantity::Score),
        (None, "turns") => Some(Quantity::Turns),
        (None, _) => None,
    }
}

/// Each sign is a token by itself, so `<=` comes as two.
fn comparison(cursor: &mut Cursor<'_>) -> Parsed<Option<Comparison>> {
    let comparison = if cursor.accept("=") {
        Comparison::Equal
    } else if cursor.accept("!") {
        cursor.require("=")?;
        Comparison::NotEqual
    } else if cursor.accept("<") {
        if cursor.accept("=") { Comparison::AtMost } else { Comparison::Less }
    } else if cursor.accept(">") {
        if cursor.accept("=") { Comparison::AtLeast } else { Comparison::Greater }
    } else {
        return Ok(None);
    };
    Ok(Some(comparison))
}
