//! An authored game's state: as numbers for undo, and by names for saves that outlive an edit.

use super::language::ThingId;
use super::{HINT_FLAGS, Prompt, Story};
use crate::adventure::database::{Fixing, Room};
use crate::adventure::engine::{Exchange, Exchangeable, Field, Location};

impl Field for Prompt {
    fn to_number(&self) -> i32 {
        match *self {
            Self::Command => 0,
            Self::ReallyQuit => 1,
            Self::Over => 2,
            Self::NeedHint(hint) => 100 + i32::from(hint),
            Self::WantHint(hint) => 200 + i32::from(hint),
        }
    }

    fn from_number(number: i32) -> Option<Self> {
        let hints =
            (0..HINT_FLAGS as u8).flat_map(|hint| [Self::NeedHint(hint), Self::WantHint(hint)]);
        [Self::Command, Self::ReallyQuit, Self::Over]
            .into_iter()
            .chain(hints)
            .find(|prompt| prompt.to_number() == number)
    }
}

/// No name starts with a dot, so these cannot be taken for a room's.
const CARRIED: &str = ".carried";
const NOWHERE: &str = ".nowhere";

// The kinds of entry. These words are stored.
const ROOM: &str = "room";
const PREVIOUS: &str = "previous";
const TURNS: &str = "turns";
const PROMPT: &str = "prompt";
const GENERATOR: &str = "generator";
const CARRY: &str = "carry";
const PLACE: &str = "place";
const STATE: &str = "state";
const FLAG: &str = "flag";
const TIMER: &str = "timer";
const VISITED: &str = "visited";
const UNSEEN: &str = "unseen";
const AWARD: &str = "award";
const TOPIC: &str = "topic";
const HINT: &str = "hint";

type Entry = [String; 3];

fn entry(kind: &str, name: impl ToString, value: impl ToString) -> Entry {
    [kind.to_owned(), name.to_string(), value.to_string()]
}

fn number<T: Field>(value: &str) -> Option<T> {
    T::from_number(value.parse().ok()?)
}

impl Exchangeable for Story {
    fn exchange(&mut self, exchange: &mut Exchange<'_>) {
        self.world.exchange(exchange);
        exchange.field(&mut self.previous);
        exchange.fields(
            self.visited
                .iter_mut()
                .chain(&mut self.unseen)
                .chain(&mut self.awarded)
                .chain(&mut self.topics_met)
                .chain([&mut self.carry_flag]),
        );
        exchange.fields(self.flags.iter_mut().chain(&mut self.timers).chain([&mut self.turns]));
        exchange.fields(&mut self.hint_turns);
        exchange.field(&mut self.prompt);
        exchange.field(&mut self.generator);
    }
}

impl Story {
    fn room_name(&self, room: Room) -> &str {
        self.script.room_index(room).map_or(NOWHERE, |index| &self.script.room_names.list[index])
    }

    /// The kind, the name and the value of everything that play has changed. What it has not is
    /// left out, so that it follows the author's later edits.
    pub(super) fn to_names(&self) -> Vec<Entry> {
        let mut entries = vec![
            entry(ROOM, self.room_name(self.world.room), ""),
            entry(PREVIOUS, self.room_name(self.previous), ""),
            entry(TURNS, "", self.turns),
            entry(PROMPT, "", self.prompt.to_number()),
            entry(GENERATOR, "", self.generator.to_number()),
            entry(CARRY, "", self.carry_flag.to_number()),
        ];
        self.name_objects(&mut entries);
        self.name_progress(&mut entries);
        entries
    }

    fn name_objects(&self, entries: &mut Vec<Entry>) {
        for (id, name) in self.script.thing_names.list.iter().enumerate() {
            let Some(object) = self.script.object_of(ThingId(id)) else { continue };
            let (now, home) = (self.world[object], self.database.home(object));
            if (now.location, now.fixing) != (Location::In(home.room), home.fixing) {
                let place = match now.location {
                    Location::In(room) => self.room_name(room),
                    Location::Carried => CARRIED,
                };
                entries.push(entry(PLACE, name, place));
            }
            if now.state != 0 {
                let state = self.script.things[id].states.get(now.state as usize).cloned();
                entries.push(entry(STATE, name, state.unwrap_or(now.state.to_string())));
            }
        }
    }

    fn name_progress(&self, entries: &mut Vec<Entry>) {
        let script = &self.script;
        for (kind, names, values) in
            [(FLAG, &script.flags, &self.flags), (TIMER, &script.timers, &self.timers)]
        {
            let changed = names.list.iter().zip(values).filter(|(_, value)| **value != 0);
            entries.extend(changed.map(|(name, value)| entry(kind, name, value)));
        }
        for (kind, marks) in [(VISITED, &self.visited), (UNSEEN, &self.unseen)] {
            let marked = script.rooms.iter().filter(|(room, _)| marks[usize::from(room.0)]);
            entries.extend(marked.map(|(room, _)| entry(kind, self.room_name(*room), "")));
        }
        let awarded = script.awards.list.iter().zip(&self.awarded).filter(|(_, has)| **has);
        entries.extend(awarded.map(|(name, _)| entry(AWARD, name, "")));
        let met = script.topics.iter().zip(&self.topics_met).filter(|(_, met)| **met);
        entries.extend(met.map(|(topic, _)| entry(TOPIC, topic.number, "")));
        let hints = self.hint_turns.iter().enumerate().filter(|(_, turns)| **turns != Some(0));
        entries.extend(hints.map(|(hint, turns)| entry(HINT, hint, turns.to_number())));
    }

    /// `None` if the game no longer has what the entry names.
    pub(super) fn take_named(&mut self, kind: &str, name: &str, value: &str) -> Option<()> {
        let script = self.script.clone();
        let thing = script.thing_names.find(name);
        let object = thing.and_then(|thing| script.object_of(ThingId(thing)));
        match kind {
            ROOM => self.world.room = script.room_named(name)?,
            PREVIOUS if name == NOWHERE => {}
            PREVIOUS => self.previous = script.room_named(name)?,
            TURNS => self.turns = number(value)?,
            PROMPT => self.prompt = number(value)?,
            GENERATOR => self.generator = number(value)?,
            CARRY => self.carry_flag = number(value)?,
            PLACE if value == CARRIED => self.world.pick_up(object?),
            PLACE => {
                self.world.put(
                    object?,
                    if value == NOWHERE { Room::NOWHERE } else { script.room_named(value)? },
                );
                if self.world[object?].fixing != Fixing::Free {
                    self.world[object?].fixing = Fixing::Immovable;
                }
            }
            STATE => {
                self.world[object?].state = script.things[thing?]
                    .states
                    .iter()
                    .position(|state| state == value)
                    .map(|state| state as i32)
                    .or(number(value))?
            }
            FLAG => self.flags[script.flags.find(name)?] = number(value)?,
            TIMER => self.timers[script.timers.find(name)?] = number(value)?,
            VISITED => self.visited[usize::from(script.room_named(name)?.0)] = true,
            UNSEEN => self.unseen[usize::from(script.room_named(name)?.0)] = true,
            AWARD => self.awarded[script.awards.find(name)?] = true,
            TOPIC => {
                self.topics_met
                    [script.topics.iter().position(|topic| topic.number.to_string() == name)?] =
                    true
            }
            HINT => *self.hint_turns.get_mut(name.parse::<usize>().ok()?)? = number(value)?,
            _ => return None,
        }
        Some(())
    }
}
