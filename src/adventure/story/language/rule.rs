//! The rules of section 20: headings, conditions and steps.

use std::cmp::Ordering;

use super::declare::is_declaration;
use super::lex::{Cursor, Statement};
use super::vocabulary::Preposition;
use super::{
    CommandPattern, Condition, Heading, Pattern, Rule, Script, Step, Test, ThingId, Topic,
};
use crate::adventure::database::{Database, Faults, Message, Room, TextId};
use crate::files::excerpt;

/// The words that mean something else where a condition might name a flag.
pub const CONDITION_WORDS: [&str; 10] =
    ["not", "at", "visited", "carrying", "here", "awarded", "running", "chance", "dark", "failed"];
const FLAG_VALUES: std::ops::RangeInclusive<i32> = -1_000_000..=1_000_000;

pub fn compile(
    script: &mut Script,
    database: &Database,
    statements: &[Statement],
    faults: &mut Faults,
) {
    let (mut rules, mut topics): (Vec<Rule>, _) = (Vec::new(), Vec::new());
    // Whether the statement before was a heading, a step, or neither.
    let mut last_was_heading = None;
    for statement in statements {
        let keyword = statement.keyword.as_str();
        let is_heading = matches!(keyword, "on" | "after" | "every");
        if is_heading && last_was_heading != Some(true) {
            rules.push(Rule { headings: Vec::new(), branches: vec![Vec::new()] });
        }
        last_was_heading = (is_heading || last_was_heading.is_some())
            .then_some(is_heading)
            .filter(|_| keyword != "hint" && !is_declaration(keyword));
        if is_declaration(keyword) {
            continue;
        }
        if keyword == "hint" || (keyword == "extern" && statement.cursor().peek(1) == Some("50")) {
            script.topics_used.extend(
                statement.cursor().number(0..=255).map(|topic| (topic as u8, statement.line)),
            );
        }
        statement.parse(faults, |cursor| {
            match (keyword, rules.last_mut().filter(|_| last_was_heading.is_some())) {
                ("hint", _) => topics.push(topic(script, cursor)?),
                (_, Some(rule)) if is_heading => {
                    rule.headings.push(heading(script, keyword, cursor)?)
                }
                ("else", Some(rule)) => rule.branches.push(Vec::new()),
                (_, Some(rule)) => append(rule, step(script, database, keyword, cursor)?)?,
                (_, None) => {
                    return Err(format!(
                        "\"{keyword}\" is no declaration, and no heading such as `on take lamp` \
                         stands above it"
                    ));
                }
            }
            Ok(())
        });
    }
    (script.rules, script.topics) = (rules, topics);
}

fn append(rule: &mut Rule, step: Step) -> Result<(), String> {
    let steps = rule.branches.last_mut().ok_or("this rule has no list of steps")?;
    if matches!(steps.last(), Some(Step::End { .. } | Step::Continue)) {
        return Err("this step would never run; put it before `die`, `win` or `continue`".into());
    }
    steps.push(step);
    Ok(())
}

fn topic(script: &Script, cursor: &mut Cursor<'_>) -> Result<Topic, String> {
    let number = cursor.number(0..=255)? as u8;
    cursor.require("from")?;
    let from = condition(script, cursor)?;
    cursor.require("until")?;
    Ok(Topic { number, from, until: condition(script, cursor)? })
}

fn heading(script: &Script, keyword: &str, cursor: &mut Cursor<'_>) -> Result<Heading, String> {
    let rooms = |cursor: &mut Cursor<'_>| cursor.choice(|cursor| cursor.room(script));
    Ok(match keyword {
        "every" => cursor.require("turn").map(|()| Heading::EveryTurn)?,
        "after" => {
            let pattern = command(script, cursor)?;
            let names = &script.vocabulary.verb_names.list;
            if pattern.verbs.iter().any(|verb| !matches!(names[verb.0].as_str(), "take" | "drop")) {
                return Err("only TAKE and DROP have an `after`; head this rule with `on`".into());
            }
            Heading::After(pattern)
        }
        _ if cursor.peek(1).is_none() && cursor.accept("start") => Heading::Start,
        _ if cursor.accept("entering") => Heading::Entering(rooms(cursor)?),
        _ if cursor.accept("describing") => Heading::Describing(rooms(cursor)?),
        _ if cursor.accept("timer") => Heading::Timer(cursor.declared("timer", &script.timers)?),
        _ if cursor.accept("special") => Heading::Special(cursor.number(301..=500)? as u16),
        _ if cursor.accept("go") => Heading::Go(cursor.choice(|cursor| {
            cursor.take("a motion word", |word| script.vocabulary.motion(word))
        })?),
        _ => Heading::Command(command(script, cursor)?),
    })
}

fn command(script: &Script, cursor: &mut Cursor<'_>) -> Result<CommandPattern, String> {
    let things = |cursor: &mut Cursor<'_>| -> Result<Pattern, String> {
        cursor.choice(|cursor| cursor.declared("thing", &script.thing_names).map(ThingId))
    };
    let verbs = cursor.separated("/", |cursor| {
        cursor.take("a built-in or declared verb", |word| script.vocabulary.verb_named(word))
    })?;
    let first = (!cursor.is_done()).then(|| things(cursor)).transpose()?;
    let second_is_optional = cursor.accept("[");
    let prepositions = |cursor: &mut Cursor<'_>| {
        cursor.separated("/", |cursor| cursor.take("a preposition", Preposition::of))
    };
    let second = (!cursor.is_done())
        .then(|| Ok::<_, String>((prepositions(cursor)?, things(cursor)?)))
        .transpose()?;
    if second_is_optional {
        cursor.require("]")?;
    }
    Ok(CommandPattern { verbs, first, second, second_is_optional })
}

fn condition(script: &Script, cursor: &mut Cursor<'_>) -> Result<Condition, String> {
    let term = |cursor: &mut Cursor<'_>| {
        let is_negated = cursor.accept("not");
        test(script, cursor).map(|(test, result)| (test, result != is_negated))
    };
    cursor.separated("or", |cursor| cursor.separated("and", term)).map(Condition)
}

/// A test, and the result that the words ask of it.
fn test(script: &Script, cursor: &mut Cursor<'_>) -> Result<(Test, bool), String> {
    let test = match cursor.peek(1) {
        Some("in" | "is") => return object_test(script, cursor),
        _ if cursor.accept("at") => Test::At(cursor.separated("/", |cursor| cursor.room(script))?),
        _ if cursor.accept("visited") => Test::Visited(cursor.room(script)?),
        _ if cursor.accept("carrying") => Test::Carrying(cursor.object(script)?.1),
        _ if cursor.accept("here") => Test::Here(cursor.object(script)?.1),
        _ if cursor.accept("awarded") => Test::Awarded(cursor.declared("award", &script.awards)?),
        _ if cursor.accept("running") => Test::Running(cursor.declared("timer", &script.timers)?),
        _ if cursor.accept("chance") => Test::Chance(cursor.number(0..=100)? as u32),
        _ if cursor.accept("dark") => Test::Dark,
        _ if cursor.accept("failed") => Test::Failed,
        _ => return flag_test(script, cursor),
    };
    Ok((test, true))
}

fn flag_test(script: &Script, cursor: &mut Cursor<'_>) -> Result<(Test, bool), String> {
    let flag = cursor
        .take("a condition, or the name of a declared flag", |word| script.flags.find(word))?;
    let signs = [("=", Ordering::Equal), ("<", Ordering::Less), (">", Ordering::Greater)];
    let Some((_, ordering)) = signs.into_iter().find(|(sign, _)| cursor.accept(sign)) else {
        return Ok((Test::Flag(flag, Ordering::Equal, 0), false));
    };
    // "At least" is "not less".
    let or_equal = ordering != Ordering::Equal && cursor.accept("=");
    let ordering = if or_equal { ordering.reverse() } else { ordering };
    Ok((Test::Flag(flag, ordering, cursor.number(FLAG_VALUES)?), !or_equal))
}

fn object_test(script: &Script, cursor: &mut Cursor<'_>) -> Result<(Test, bool), String> {
    let (thing, object) = cursor.object(script)?;
    if cursor.accept("in") {
        return Ok((Test::In(object, room_or_nowhere(script, cursor)?), true));
    }
    cursor.require("is")?;
    let result = !cursor.accept("not");
    Ok((Test::Is(object, cursor.state(&script.things[thing.0].states)?), result))
}

fn room_or_nowhere(script: &Script, cursor: &mut Cursor<'_>) -> Result<Room, String> {
    if cursor.accept("nowhere") { Ok(Room::NOWHERE) } else { cursor.room(script) }
}

fn step(
    script: &Script,
    database: &Database,
    keyword: &str,
    cursor: &mut Cursor<'_>,
) -> Result<Step, String> {
    let flag = |cursor: &mut Cursor<'_>| cursor.declared("flag", &script.flags);
    Ok(match keyword {
        "if" => Step::If(condition(script, cursor)?),
        "say" if cursor.peek(0).is_some() => {
            let what = "a text in double quotes, or the number of a message";
            let message = cursor.take(what, |word| word.parse().ok().map(Message))?;
            if !database.has(TextId::Message(message)) {
                return Err(format!("message {} does not exist in section 6", message.0));
            }
            Step::SayMessage(message)
        }
        "say" => Step::Say(cursor.text()?),
        "set" => {
            Step::Set(flag(cursor)?, if cursor.is_done() { 1 } else { cursor.number(FLAG_VALUES)? })
        }
        "clear" => Step::Set(flag(cursor)?, 0),
        "add" => Step::Add(flag(cursor)?, cursor.number(FLAG_VALUES)?),
        "make" | "put" | "give" | "remove" | "wander" => object_step(script, keyword, cursor)?,
        "go" => Step::Go(cursor.room(script)?),
        "look" => Step::Look,
        "award" => {
            let (name, points) = (cursor.name()?, cursor.number(0..=1000)?);
            let award =
                script.awards.find(name).filter(|&award| script.award_points[award] == points);
            Step::Award(award.ok_or(format!("\"{name}\" is awarded elsewhere with other points"))?)
        }
        "start" => Step::Start(
            cursor.declared("timer", &script.timers)?,
            cursor.number(0..=1_000_000)? + 1,
        ),
        "stop" => Step::Start(cursor.declared("timer", &script.timers)?, 0),
        "play" => Step::Play(cursor.declared("tune", &script.tune_names)?),
        "die" | "win" => Step::End { text: cursor.text()?, won: keyword == "win" },
        "extern" => Step::Extern {
            topic: cursor.number(0..=255)? as u8,
            function: cursor.number(50..=53)? as u8,
        },
        "instead" => match cursor.text()? {
            command if script.vocabulary.can_begin(&command) => Step::Instead(command.to_string()),
            command => {
                return Err(format!("{} does not start with a known word", excerpt(&command)));
            }
        },
        "continue" => Step::Continue,
        _ => return Err(format!("\"{keyword}\" is neither a step nor a declaration")),
    })
}

fn object_step(script: &Script, keyword: &str, cursor: &mut Cursor<'_>) -> Result<Step, String> {
    let (thing, object) = cursor.object(script)?;
    Ok(match keyword {
        "make" => Step::Make(object, cursor.state(&script.things[thing.0].states)?),
        "give" => Step::Give(object),
        "remove" => Step::Put(object, Room::NOWHERE),
        "wander" => Step::Wander(thing, object, cursor.all(|cursor| cursor.room(script))?),
        _ if cursor.accept("here") => Step::PutHere(object),
        _ => {
            cursor.require("in")?;
            Step::Put(object, room_or_nowhere(script, cursor)?)
        }
    })
}
