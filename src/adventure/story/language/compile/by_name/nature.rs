//! The lines that say what a thing can do: hold things, open, lock, switch and shine. Conditions
//! ask about these, so they are read before any line that has one.
//!
//! An author may call a thing's states anything. A state's sense is what the built-in verbs take it
//! for: open, shut or locked for a lid, and on or off for a switch. State 0 is the first.

use super::blocks::Block;
use crate::adventure::database::{Faults, Severity};
use crate::adventure::story::language::compile::cursor::{Cursor, Parsed};
use crate::adventure::story::language::compile::settings;
use crate::adventure::story::language::named::Named;
use crate::adventure::story::language::thing::{
    Attribute, Holder, ObjectState, Sense, Shining, Thing,
};

pub const LINES: [&str; 9] =
    ["states", "means", "container", "supporter", "open", "shut", "locked", "switchable", "light"];
const MOST_STATES: usize = 32;
// In each list the first is the usual sense, which a state has if nothing says otherwise.
const LID: [Sense; 3] = [Sense::Shut, Sense::Open, Sense::Locked];
const SWITCH: [Sense; 2] = [Sense::Off, Sense::On];

/// Whether play can change the thing, or what it holds.
pub fn can_change(block: &Block<'_>) -> bool {
    block.body.iter().any(|line| LINES.contains(&line.keyword.as_str()))
}

pub fn read(thing: &mut Thing, block: &Block<'_>, faults: &mut Faults) {
    let lines =
        |keyword: &'static str| block.body.iter().filter(move |line| line.keyword == keyword);
    if thing.object().is_none() {
        if can_change(block) {
            faults.add(block.heading().line, Severity::Error, "a subject never changes");
        }
        return;
    }
    for line in lines("states") {
        line.parse(faults, |cursor| add_states(&mut thing.states, cursor));
    }
    let mut start = None;
    for line in block.body.iter().filter(|line| LINES.contains(&line.keyword.as_str())) {
        line.parse(faults, |cursor| read_line(thing, &mut start, &line.keyword, cursor));
    }
    if let Err(cause) = complete_states(thing, start) {
        faults.add(block.heading().line, Severity::Error, cause);
    }
    for line in lines("light") {
        line.parse(faults, |cursor| {
            thing.shining = shining(thing, cursor)?;
            Ok(())
        });
    }
}

/// The rest of `light` or `light STATE`.
fn shining(thing: &Thing, cursor: &mut Cursor<'_>) -> Parsed<Shining> {
    if !cursor.is_done() {
        Ok(Shining::InState(cursor.state(thing)?))
    } else if thing.is(Attribute::Switchable) {
        Ok(Shining::WhileOn)
    } else {
        Ok(Shining::Always)
    }
}

fn add_states(states: &mut Named<ObjectState>, cursor: &mut Cursor<'_>) -> Parsed<()> {
    for name in cursor.rest_of_line(Cursor::name)? {
        if states.count() == MOST_STATES {
            return Err(format!("a thing may have {MOST_STATES} states at most"));
        }
        settings::add_new(states, name, ObjectState { sense: None })?;
    }
    Ok(())
}

/// `start` becomes what the lines say of how the thing's lid or switch starts.
fn read_line(
    thing: &mut Thing,
    start: &mut Option<Sense>,
    keyword: &str,
    cursor: &mut Cursor<'_>,
) -> Parsed<()> {
    match keyword {
        "container" | "switchable" => {
            if keyword == "container" {
                thing.holder = Some(Holder::Container);
            } else {
                thing.attributes.insert(Attribute::Switchable);
            }
            if !cursor.is_done() {
                *start = Some(sense(cursor)?);
            }
        }
        "supporter" => thing.holder = Some(Holder::Supporter),
        "open" | "shut" | "locked" => *start = Sense::named(keyword),
        "means" => {
            let state = cursor.declared("state", &thing.states)?;
            thing.states[state].sense = Some(sense(cursor)?);
        }
        // `states` and `light` have passes of their own.
        _ => cursor.skip_rest(),
    }
    Ok(())
}

fn sense(cursor: &mut Cursor<'_>) -> Parsed<Sense> {
    cursor.take("open, shut, locked, on or off", Sense::named)
}

/// Gives each state of a lid or a switch its sense, and adds a state for each sense that has none.
fn complete_states(thing: &mut Thing, start: Option<Sense>) -> Parsed<()> {
    let Some(senses) = senses_of(thing, start)? else { return Ok(()) };
    if senses == SWITCH {
        thing.attributes.insert(Attribute::Switchable);
    }
    let usual = senses[0];
    let states = &mut thing.states;
    if states.count() == 0 {
        states.push(start.unwrap_or(usual).name(), ObjectState { sense: None });
    }
    for id in states.ids() {
        let by_name = Sense::named(states.name(id)).filter(|sense| senses.contains(sense));
        let by_start = if id.index() == 0 { start } else { None };
        // A `means` line comes first, then the state's own name, then how the thing is said to
        // start.
        let stated = states[id].sense.or(by_name).or(by_start);
        states[id].sense = Some(stated.unwrap_or(usual));
    }
    if start.is_some() && thing.sense_of(0) != start {
        return Err(
            "a thing starts in the first of its `states`, and another line says otherwise".into()
        );
    }
    for &sense in senses {
        if thing.state_for(sense).is_none() {
            // Saves go by the states' names, so no two may be the same. An author's names cannot
            // start with a full stop.
            let is_taken = thing.states.find(sense.name()).is_some();
            let name = if is_taken { format!(".{}", sense.name()) } else { sense.name().into() };
            thing.states.push(&name, ObjectState { sense: Some(sense) });
        }
    }
    Ok(())
}

/// The senses that the thing's states have, with the usual one first, or `None` if they have none.
fn senses_of(thing: &Thing, start: Option<Sense>) -> Parsed<Option<&'static [Sense]>> {
    let is_stated = |senses: &[Sense]| {
        senses.iter().any(|&sense| start == Some(sense) || thing.state_for(sense).is_some())
    };
    let is_container_that_opens =
        thing.holder == Some(Holder::Container) && thing.state_named("open").is_some();
    let has_lid = thing.is(Attribute::Door) || is_container_that_opens || is_stated(&LID);
    let has_switch = thing.is(Attribute::Switchable) || is_stated(&SWITCH);
    match (has_lid, has_switch) {
        (true, true) => Err("one thing cannot both open and switch; make two of it".into()),
        (true, false) => Ok(Some(&LID)),
        (false, true) => Ok(Some(&SWITCH)),
        (false, false) => Ok(None),
    }
}
