//! The steps of rules, such as `say "Click."` and `make door open`.
//!
//! A thing is anything that the player can name. Steps act only on objects, the things that have a
//! place and a state. `cursor.object` gives both: the thing for its names and states, and the
//! object for its number in the world.

use std::ops::RangeInclusive;

use super::conditions::{condition, quantity};
use super::cursor::{Cursor, Parsed};
use super::names::Place;
use super::spelling::keyword_suggestion;
use super::texts::text;
use crate::adventure::database::{Database, Message, Object, Room, TextId};
use crate::adventure::engine::{RESET_PROGRESS, SHOW_HINT};
use crate::adventure::story::language::condition::Quantity;
use crate::adventure::story::language::rule::{Ending, Step};
use crate::adventure::story::language::script::{Form, Script};
use crate::audio::Music;
use crate::files::excerpt;

pub const AWARD_POINTS: RangeInclusive<i32> = 0..=1000;
/// A topic is one puzzle's run of hints in the hint book.
pub const TOPIC_NUMBERS: RangeInclusive<u8> = 0..=u8::MAX;
/// `extern TOPIC FUNCTION` calls the hint book. Function 50 shows the topic's next hint, 51 counts
/// its hints, 52 checks that the book opens, and 53 forgets what has been read.
const HINT_BOOK_FUNCTIONS: RangeInclusive<u8> = SHOW_HINT..=RESET_PROGRESS;
const TIMER_TURNS: RangeInclusive<i32> = 0..=1_000_000;

/// What a misspelt keyword is compared with, to suggest the one that was meant.
const KEYWORDS: [&str; 25] = [
    "if", "else", "say", "set", "clear", "add", "make", "put", "give", "wear", "empty", "show",
    "remove", "wander", "go", "look", "award", "start", "stop", "play", "die", "win", "extern",
    "instead", "continue",
];

pub fn step(
    script: &Script,
    database: &Database,
    keyword: &str,
    cursor: &mut Cursor<'_>,
) -> Parsed<Step> {
    let step = match keyword {
        "if" => Step::If(condition(script, cursor)?),
        "say" => say(script, database, cursor)?,
        "set" => {
            let flag = cursor.declared("flag", &script.flags)?;
            let value =
                if cursor.is_done() { Quantity::Number(1) } else { quantity(script, cursor)? };
            Step::Set { flag, value }
        }
        "clear" => {
            Step::Set { flag: cursor.declared("flag", &script.flags)?, value: Quantity::Number(0) }
        }
        "add" => {
            let flag = cursor.declared("flag", &script.flags)?;
            Step::Add { flag, amount: quantity(script, cursor)? }
        }
        "make" => {
            let (thing, object) = cursor.object(script)?;
            Step::Make { object, state: cursor.state(&script.things[thing])? }
        }
        "put" => put(script, cursor)?,
        "give" => Step::Give(object(script, cursor)?),
        "wear" => Step::Wear(object(script, cursor)?),
        "empty" => Step::Empty(object(script, cursor)?),
        "show" => Step::Show(cursor.scene(script)?),
        "remove" => Step::Put { object: object(script, cursor)?, room: Room::NOWHERE },
        "wander" => {
            let (thing, object) = cursor.object(script)?;
            let rooms = cursor.rest_of_line(|cursor| cursor.room(script))?;
            Step::Wander { thing, object, rooms }
        }
        "go" => Step::Go(cursor.room(script)?),
        "look" => Step::Look,
        "award" => award(script, cursor)?,
        "start" => {
            let timer = cursor.declared("timer", &script.timers)?;
            Step::Start { timer, turns: cursor.number(TIMER_TURNS)? }
        }
        "stop" => Step::Stop(cursor.declared("timer", &script.timers)?),
        "play" => play(script, cursor)?,
        "die" => Step::End { text: text(script, cursor)?, ending: Ending::Death },
        "win" => Step::End { text: text(script, cursor)?, ending: Ending::Victory },
        "extern" => {
            let topic = cursor.number(TOPIC_NUMBERS)?;
            Step::Extern { topic, function: cursor.number(HINT_BOOK_FUNCTIONS)? }
        }
        "instead" => instead(script, cursor)?,
        "continue" => Step::Continue,
        "end" | "endif" => return Err("a rule needs no `end`: the next heading ends it".into()),
        _ => {
            let advice = keyword_suggestion(keyword, &KEYWORDS);
            return Err(format!("\"{keyword}\" is neither a step nor a declaration{advice}"));
        }
    };
    if cursor.next_word() == Some("if") {
        return Err(
            "in a rule, `if` stands on a line of its own, above the steps that need it".into()
        );
    }
    Ok(step)
}

fn object(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Object> {
    let (_, object) = cursor.object(script)?;
    Ok(object)
}

/// `say "text"`, or `say NUMBER` for a message of a database that has numbered sections.
fn say(script: &Script, database: &Database, cursor: &mut Cursor<'_>) -> Parsed<Step> {
    // A quoted text is no word. Nor is the end of the line, which `text` then reports.
    let may_be_a_number = cursor.next_word().is_some();
    if !may_be_a_number || script.form == Form::Named {
        return Ok(Step::Say(text(script, cursor)?));
    }
    let what = "a text in double quotes, or the number of a message";
    let number = cursor.take(what, |word| word.parse().ok())?;
    let message = Message(number);
    if !database.has(TextId::Message(message)) {
        return Err(format!("message {number} does not exist in section 6"));
    }
    Ok(Step::SayMessage(message))
}

fn put(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Step> {
    let object = object(script, cursor)?;
    if cursor.accept("here") {
        return Ok(Step::PutHere(object));
    }
    match cursor.place(script)? {
        Place::Room(room) => Ok(Step::Put { object, room }),
        Place::Within(holder) if holder == object => Err("a thing cannot hold itself".into()),
        Place::Within(holder) => Ok(Step::PutWithin { object, holder }),
    }
}

fn play(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Step> {
    if let Some(name) = cursor.next_word()
        && script.tunes.find(name).is_none()
        && (script.scores.find(name).is_some() || Music::named(name).is_some())
    {
        return Err(format!(
            "`play` takes a tune, and {name} is a score; put the line `music {name}` under a room"
        ));
    }
    Ok(Step::Play(cursor.declared("tune", &script.tunes)?))
}

/// Authors do not declare awards. An earlier pass, `settings::declare_award`, has made one from the
/// first step that gives it, and the others must have the same points.
fn award(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Step> {
    let name = cursor.name()?;
    let points = cursor.number(AWARD_POINTS).map_err(|cause| match name.parse::<i32>() {
        Ok(points) => format!("an award needs a name before its points: award NAME {points}"),
        Err(_) => cause,
    })?;
    match script.awards.find(name) {
        Some(award) if script.awards[award].points == points => Ok(Step::Award(award)),
        _ => Err(format!("\"{name}\" is awarded elsewhere with other points")),
    }
}

/// `instead "command"` does another command. Only its first word is checked here, since what the
/// rest means depends on what is at hand in play.
fn instead(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Step> {
    let command = cursor.text()?;
    if !script.vocabulary.can_begin(&command) {
        return Err(format!("{} does not start with a known word", excerpt(&command)));
    }
    Ok(Step::Instead(command))
}
