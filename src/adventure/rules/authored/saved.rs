//! An authored game's state: as numbers for undo, and by names for saves that outlive an edit.

use super::script::ThingId;
use super::{HINT_FLAGS, Prompt, Story};
use crate::adventure::database::{Fixing, Room};
use crate::adventure::engine::{Exchange, Field, Location};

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

fn number<T: Field>(value: &str) -> Option<T> {
    T::from_number(value.parse().ok()?)
}

impl Story {
    pub(super) fn exchange_state(&mut self, exchange: &mut Exchange<'_>) {
        self.world.exchange(exchange);
        exchange.field(&mut self.previous);
        exchange.fields(
            self.visited
                .iter_mut()
                .chain(&mut self.awarded)
                .chain(&mut self.topics_met)
                .chain([&mut self.carry_flag]),
        );
        exchange.fields(self.flags.iter_mut().chain(&mut self.timers).chain([&mut self.turns]));
        exchange.fields(&mut self.hint_turns);
        exchange.field(&mut self.prompt);
        exchange.field(&mut self.generator);
    }

    fn room_name(&self, room: Room) -> &str {
        self.script.room_index(room).map_or(NOWHERE, |index| &self.script.room_names.list[index])
    }

    /// The kind, the name and the value of everything that play has changed. What it has not is
    /// left out, so that it follows the author's later edits.
    pub(super) fn to_names(&self) -> Vec<[String; 3]> {
        let (script, mut entries) = (&self.script, Vec::new());
        let mut add = |kind: &str, name: &str, value: &dyn ToString| {
            entries.push([kind.to_owned(), name.to_owned(), value.to_string()])
        };
        add("room", self.room_name(self.world.room), &"");
        add("previous", self.room_name(self.previous), &"");
        for (kind, value) in [
            ("turns", self.turns),
            ("prompt", self.prompt.to_number()),
            ("generator", self.generator.to_number()),
            ("carry", self.carry_flag.into()),
        ] {
            add(kind, "", &value);
        }
        for (id, name) in script.thing_names.list.iter().enumerate() {
            let Some(object) = script.object_of(ThingId(id)) else { continue };
            let (now, home) = (self.world[object], self.database.home(object));
            if (now.location, now.fixing) != (Location::In(home.room), home.fixing) {
                add(
                    "place",
                    name,
                    &if let Location::In(room) = now.location {
                        self.room_name(room)
                    } else {
                        CARRIED
                    },
                );
            }
            if now.state != 0 {
                add(
                    "state",
                    name,
                    &script.things[id]
                        .states
                        .get(now.state as usize)
                        .cloned()
                        .unwrap_or(now.state.to_string()),
                );
            }
        }
        for (kind, names, values) in
            [("flag", &script.flags, &self.flags), ("timer", &script.timers, &self.timers)]
        {
            names
                .list
                .iter()
                .zip(values)
                .filter(|(_, value)| **value != 0)
                .for_each(|(name, value)| add(kind, name, value));
        }
        script
            .rooms
            .iter()
            .filter(|(room, _)| self.visited[usize::from(room.0)])
            .for_each(|(room, _)| add("visited", self.room_name(*room), &""));
        script
            .awards
            .list
            .iter()
            .zip(&self.awarded)
            .filter(|(_, awarded)| **awarded)
            .for_each(|(name, _)| add("award", name, &""));
        script
            .topics
            .iter()
            .zip(&self.topics_met)
            .filter(|(_, met)| **met)
            .for_each(|(topic, _)| add("topic", &topic.number.to_string(), &""));
        (0..)
            .zip(self.hint_turns)
            .filter(|(_, turns)| *turns != Some(0))
            .for_each(|(hint, turns): (u8, _)| add("hint", &hint.to_string(), &turns.to_number()));
        entries
    }

    /// `None` if the game no longer has what the entry names.
    pub(super) fn take_named(&mut self, kind: &str, name: &str, value: &str) -> Option<()> {
        let script = self.script.clone();
        let thing = script.thing_names.find(name);
        let object = thing.and_then(|thing| script.object_of(ThingId(thing)));
        match kind {
            "room" => self.world.room = script.room_named(name)?,
            "previous" => self.previous = script.room_named(name)?,
            "turns" => self.turns = number(value)?,
            "prompt" => self.prompt = number(value)?,
            "generator" => self.generator = number(value)?,
            "carry" => self.carry_flag = number(value)?,
            "place" if value == CARRIED => self.world.pick_up(object?),
            "place" => {
                self.world.put(
                    object?,
                    if value == NOWHERE { Room::NOWHERE } else { script.room_named(value)? },
                );
                if self.world[object?].fixing != Fixing::Free {
                    self.world[object?].fixing = Fixing::Immovable;
                }
            }
            "state" => {
                self.world[object?].state = script.things[thing?]
                    .states
                    .iter()
                    .position(|state| state == value)
                    .map(|state| state as i32)
                    .or(number(value))?
            }
            "flag" => self.flags[script.flags.find(name)?] = number(value)?,
            "timer" => self.timers[script.timers.find(name)?] = number(value)?,
            "visited" => self.visited[usize::from(script.room_named(name)?.0)] = true,
            "award" => self.awarded[script.awards.find(name)?] = true,
            "topic" => {
                self.topics_met
                    [script.topics.iter().position(|topic| topic.number.to_string() == name)?] =
                    true
            }
            "hint" => *self.hint_turns.get_mut(name.parse::<usize>().ok()?)? = number(value)?,
            _ => return None,
        }
        Some(())
    }
}
