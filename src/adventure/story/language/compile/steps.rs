//! The steps of rules, such as `say "Click."` and `make door open`.

use std::ops::RangeInclusive;

use super::conditions::{FLAG_VALUES, condition};
use super::cursor::{Cursor, Parsed};
use crate::adventure::database::{Database, Message, Room, TextId};
use crate::adventure::engine::{RESET_PROGRESS, SHOW_HINT};
use crate::adventure::story::language::rule::{Ending, Quantity, Step};
use crate::adventure::story::language::script::Script;
use crate::adventure::story::language::text::Text;
use crate::files::excerpt;

pub const AWARD_POINTS: RangeInclusive<i32> = 0..=1000;
pub const TOPIC_NUMBERS: RangeInclusive<u8> = 0..=u8::MAX;
const HINT_BOOK_FUNCTIONS: RangeInclusive<u8> = SHOW_HINT..=RESET_PROGRESS;
const TIMER_TURNS: RangeInclusive<i32> = 0..=1_000_000;

pub fn step(
    script: &Script,
    database: &Database,
    keyword: &str,
    cursor: &mut Cursor<'_>,
) -> Parsed<Step> {
    let step = match keyword {
        "if" => Step::If(condition(script, cursor)?),
        "say" => say(database, cursor)?,
        "set" => {
            let flag = cursor.declared("flag", &script.flags)?;
            let value = if cursor.is_done() { 1 } else { cursor.number(FLAG_VALUES)? };
            Step::Set { flag, value: Quantity::Number(value) }
        }
        "clear" => {
            Step::Set { flag: cursor.declared("flag", &script.flags)?, value: Quantity::Number(0) }
        }
        "add" => {
            let flag = cursor.declared("flag", &script.flags)?;
            Step::Add { flag, amount: Quantity::Number(cursor.number(FLAG_VALUES)?) }
        }
        "make" => {
            let (thing, object) = cursor.object(script)?;
            Step::Make { object, state: cursor.state(&script.things[thing])? }
        }
        "put" => put(script, cursor)?,
        "give" => {
            let (_, object) = cursor.object(script)?;
            Step::Give(object)
        }
        "remove" => {
            let (_, object) = cursor.object(script)?;
            Step::Put { object, room: Room::NOWHERE }
        }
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
        "play" => Step::Play(cursor.declared("tune", &script.tunes)?),
        "die" => Step::End { text: Text::plain(cursor.text()?), ending: Ending::Death },
        "win" => Step::End { text: Text::plain(cursor.text()?), ending: Ending::Victory },
        "extern" => {
            let topic = cursor.number(TOPIC_NUMBERS)?;
            Step::Extern { topic, function: cursor.number(HINT_BOOK_FUNCTIONS)? }
        }
        "instead" => instead(script, cursor)?,
        "continue" => Step::Continue,
        _ => return Err(format!("\"{keyword}\" is neither a step nor a declaration")),
    };
    Ok(step)
}

fn say(database: &Database, cursor: &mut Cursor<'_>) -> Parsed<Step> {
    if cursor.next_word().is_none() {
        return Ok(Step::Say(Text::plain(cursor.text()?)));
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
    let (_, object) = cursor.object(script)?;
    if cursor.accept("here") {
        return Ok(Step::PutHere(object));
    }
    cursor.require("in")?;
    Ok(Step::Put { object, room: cursor.room_or_nowhere(script)? })
}

/// The first step that gives an award has declared it, and the others must agree with that one.
fn award(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Step> {
    let name = cursor.name()?;
    let points = cursor.number(AWARD_POINTS)?;
    match script.awards.find(name) {
        Some(award) if script.awards[award].points == points => Ok(Step::Award(award)),
        _ => Err(format!("\"{name}\" is awarded elsewhere with other points")),
    }
}

/// The command is parsed in play, since what it means depends on what is at hand.
fn instead(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Step> {
    let command = cursor.text()?;
    if !script.vocabulary.can_begin(&command) {
        return Err(format!("{} does not start with a known word", excerpt(&command)));
    }
    Ok(Step::Instead(command))
}
