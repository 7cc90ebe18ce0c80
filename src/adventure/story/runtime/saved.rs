//! A story's state as a save holds it. It goes by names, so that a save outlives the author's
//! edits. What play has not changed is left out, so that it follows those edits.

use std::collections::HashMap;

use super::state::{HintState, State};
use crate::adventure::database::{Database, Object, Room};
use crate::adventure::engine::{Field, Loaded, Location};
use crate::adventure::story::language::{Script, Thing};
use crate::settings::Seed;

/// A kind, a name and a value. Some kinds leave the name or the value empty.
pub type Entry = [String; 3];

// The kinds of entry. Saves hold these words, so they never change.
const ROOM: &str = "room";
const PREVIOUS: &str = "previous";
const TURNS: &str = "turns";
const PROMPT: &str = "prompt";
const GENERATOR: &str = "generator";
const EXTERN_FAILED: &str = "carry";
const PLACE: &str = "place";
const STATE: &str = "state";
const FLAG: &str = "flag";
const TIMER: &str = "timer";
const VISITED: &str = "visited";
const UNSEEN: &str = "unseen";
const AWARD: &str = "award";
const TOPIC: &str = "topic";
const HINT: &str = "hint";
const WITHIN: &str = "within";
const WORN: &str = "worn";
const SEAT: &str = "seat";

// No name starts with a dot, so these places cannot be taken for rooms.
const CARRIED: &str = ".carried";
const NOWHERE: &str = ".nowhere";

pub fn entry(kind: &str, name: impl ToString, value: impl ToString) -> Entry {
    [kind.to_owned(), name.to_string(), value.to_string()]
}

fn room_name(script: &Script, room: Room) -> &str {
    script.room_name(room).unwrap_or(NOWHERE)
}

pub fn write(state: &State, database: &Database, script: &Script) -> Vec<Entry> {
    let mut entries = vec![
        entry(ROOM, room_name(script, state.world.room), ""),
        entry(PREVIOUS, room_name(script, state.previous_room), ""),
        entry(TURNS, "", state.turns),
        entry(PROMPT, "", state.prompt.to_number()),
        entry(GENERATOR, "", state.generator.to_number()),
        entry(EXTERN_FAILED, "", state.extern_failed.to_number()),
    ];
    write_objects(&mut entries, state, database, script);
    write_numbers(&mut entries, FLAG, script.flags.names(), &state.flags);
    write_numbers(&mut entries, TIMER, script.timers.names(), &state.timers);
    write_rooms(&mut entries, state, script);
    write_progress(&mut entries, state, script);
    entries
}

fn write_objects(entries: &mut Vec<Entry>, state: &State, database: &Database, script: &Script) {
    let start = State::new(database, script, Seed::default());
    // These follow all the places, by when each object has left the holder that it started in.
    let mut attachments = Vec::new();
    for thing in script.things.ids() {
        let Some(object) = script.object_of(thing) else { continue };
        let name = script.things.name(thing);
        let now = state.world[object];
        let has_moved = now.location != start.world[object].location
            || now.fixing != start.world[object].fixing
            || state.holder_of(object) != start.holder_of(object)
            || state.wears(object) != start.wears(object);
        if has_moved {
            let place = match now.location {
                Location::In(room) => room_name(script, room),
                Location::Carried => CARRIED,
            };
            entries.push(entry(PLACE, name, place));
            if let Some(holder) = state.holder_of(object).and_then(|it| script.thing_of(it)) {
                attachments.push(entry(WITHIN, name, script.things.name(holder)));
            }
            if state.wears(object) {
                attachments.push(entry(WORN, name, ""));
            }
        }
        if state.seat == Some(object) {
            attachments.push(entry(SEAT, name, ""));
        }
        if now.state != 0 {
            entries.push(match script.things[thing].name_of_state(now.state) {
                Some(state_name) => entry(STATE, name, state_name),
                None => entry(STATE, name, now.state),
            });
        }
    }
    entries.extend(attachments);
}

fn write_numbers(entries: &mut Vec<Entry>, kind: &str, names: &[String], values: &[i32]) {
    for (name, &value) in names.iter().zip(values) {
        if value != 0 {
            entries.push(entry(kind, name, value));
        }
    }
}

fn write_rooms(entries: &mut Vec<Entry>, state: &State, script: &Script) {
    for (kind, marks) in [(VISITED, &state.visited), (UNSEEN, &state.unseen)] {
        for id in script.rooms.ids() {
            if marks.contains(script.rooms[id].room) {
                entries.push(entry(kind, script.rooms.name(id), ""));
            }
        }
    }
}

fn write_progress(entries: &mut Vec<Entry>, state: &State, script: &Script) {
    for (name, &is_awarded) in script.awards.names().iter().zip(&state.awarded) {
        if is_awarded {
            entries.push(entry(AWARD, name, ""));
        }
    }
    for (topic, &is_met) in script.topics.iter().zip(&state.topics_met) {
        if is_met {
            entries.push(entry(TOPIC, topic.number, ""));
        }
    }
    for (number, &hint) in state.hints.iter().enumerate() {
        if hint != HintState::FRESH {
            entries.push(entry(HINT, number, hint.to_number()));
        }
    }
}

/// Applies the entries to `state`, which must be that of a new game.
pub fn read(state: &mut State, script: &Script, entries: &[Entry]) -> Loaded {
    let mut topic_positions = HashMap::new();
    for (position, topic) in script.topics.iter().enumerate() {
        topic_positions.entry(topic.number).or_insert(position);
    }
    let mut reader = Reader { state, script, topic_positions };
    let mut loaded = Loaded::Whole;
    for [kind, name, value] in entries {
        if reader.apply(kind, name, value).is_none() {
            loaded = Loaded::Partly;
        }
    }
    loaded
}

struct Reader<'a> {
    state: &'a mut State,
    script: &'a Script,
    /// Where among the script's topics each topic of the book first stands.
    topic_positions: HashMap<u8, usize>,
}

impl Reader<'_> {
    /// Returns `None`, and changes nothing, if the game no longer has what the entry names.
    fn apply(&mut self, kind: &str, name: &str, value: &str) -> Option<()> {
        let script = self.script;
        let state = &mut *self.state;
        match kind {
            ROOM => state.world.room = script.room_named(name)?,
            PREVIOUS => state.previous_room = room_or_nowhere(script, name)?,
            TURNS => state.turns = number(value)?,
            PROMPT => state.prompt = number(value)?,
            GENERATOR => state.generator = number(value)?,
            EXTERN_FAILED => state.extern_failed = number(value)?,
            PLACE => {
                let (_, object) = object_named(script, name)?;
                self.place(object, value)?;
            }
            STATE => {
                let (thing, object) = object_named(script, name)?;
                state.world[object].state = thing.state_named(value).or_else(|| number(value))?;
            }
            WITHIN => {
                state.put_within(object_named(script, name)?.1, object_named(script, value)?.1)
            }
            WORN => state.wear(object_named(script, name)?.1),
            SEAT => state.seat = Some(object_named(script, name)?.1),
            FLAG => state.flags[script.flags.find(name)?.index()] = number(value)?,
            TIMER => state.timers[script.timers.find(name)?.index()] = number(value)?,
            VISITED => state.visited.insert(script.room_named(name)?),
            UNSEEN => state.unseen.insert(script.room_named(name)?),
            AWARD => state.awarded[script.awards.find(name)?.index()] = true,
            TOPIC => {
                let topic: u8 = name.parse().ok()?;
                let position = *self.topic_positions.get(&topic)?;
                state.topics_met[position] = true;
            }
            HINT => {
                let hint: usize = name.parse().ok()?;
                *state.hints.get_mut(hint)? = number(value)?;
            }
            _ => return None,
        }
        Some(())
    }

    fn place(&mut self, object: Object, place: &str) -> Option<()> {
        if place == CARRIED {
            self.state.pick_up(object);
        } else {
            self.state.put(object, room_or_nowhere(self.script, place)?);
        }
        Some(())
    }
}

fn number<T: Field>(value: &str) -> Option<T> {
    T::from_number(value.parse().ok()?)
}

fn room_or_nowhere(script: &Script, name: &str) -> Option<Room> {
    if name == NOWHERE { Some(Room::NOWHERE) } else { script.room_named(name) }
}

fn object_named<'a>(script: &'a Script, name: &str) -> Option<(&'a Thing, Object)> {
    let thing = &script.things[script.things.find(name)?];
    Some((thing, thing.object()?))
}
