//! The places and exits found so far. Rooms that read alike are one place, so a maze stays a maze.

use std::collections::{BTreeMap, HashMap};

use crate::adventure::Adventure;
use crate::adventure::database::{Meaning, Motion, OLD_LETTERS, Room, TextId};
use crate::adventure::engine::{Event, Light, Status};

#[derive(Default)]
pub struct Atlas {
    /// Each place stands under the lowest of the rooms that read like it.
    pub places: BTreeMap<Room, BTreeMap<Motion, Room>>,
    /// Where the player is, unless he cannot see.
    pub here: Option<Room>,
    /// The place and the motion that led into this room, for when it is lit.
    way_in: Option<(Room, Motion)>,
}

impl Adventure {
    fn place_of(&self, status: Status) -> Option<Room> {
        let text = self
            .database
            .text(TextId::Long(status.room))
            .filter(|_| status.light != Light::Dark)?;
        self.database.rooms().find(|&room| self.database.text(TextId::Long(room)) == Some(text))
    }

    /// What a save calls a room: its name if it has one, which survives renumbering.
    fn room_key(&self, room: Room) -> String {
        match self.script.as_ref().and_then(|script| script.room_name(room)) {
            Some(name) => name.to_owned(),
            None => room.0.to_string(),
        }
    }

    fn room_for_key(&self, key: &str) -> Option<Room> {
        self.script
            .as_ref()
            .map_or_else(|| key.parse().ok().map(Room), |script| script.room_named(key))
            .filter(|&room| self.database.has(TextId::Long(room)))
    }

    pub fn motion_name(&self, motion: Motion) -> String {
        if let Some((_, name)) = Motion::directions().find(|&(direction, _)| direction == motion) {
            return name.to_owned();
        }
        let word = self.database.word_for(Meaning::Motion(motion)).unwrap_or("onward");
        let word = word.to_lowercase();
        let whole_words = self.whole_words.get_or_init(|| self.find_whole_words());
        whole_words.get(&word).cloned().unwrap_or(word)
    }

    /// The old vocabularies keep five letters of a word. This gives each such stump the shortest
    /// word of the game's texts that begins with it.
    fn find_whole_words(&self) -> HashMap<String, String> {
        let texts = self.database.texts.values().filter(|_| self.authored().is_none());
        let mut whole_words = HashMap::<String, String>::new();
        for word in texts.flat_map(|text| text.body.split(|c: char| !c.is_alphabetic())) {
            let word = word.to_lowercase();
            let Some(stump) = word.get(..OLD_LETTERS) else { continue };
            if whole_words.get(stump).is_none_or(|known| word.len() < known.len()) {
                whole_words.insert(stump.to_owned(), word);
            }
        }
        whole_words
    }
}

impl Atlas {
    pub(super) fn follow(
        &mut self,
        adventure: &Adventure,
        before: Status,
        events: &[Event],
        after: Status,
    ) {
        let from = self.here;
        if before.room != after.room
            || from.is_none()
            || after.light == Light::Dark
            || events.is_empty()
        {
            self.here = adventure.place_of(after);
        }
        if before.room != after.room || events.is_empty() {
            self.way_in = from.zip(events.iter().find_map(|event| match event {
                Event::Went(motion) => Some(*motion),
                _ => None,
            }));
        }
        let Some(to) = self.here else { return };
        self.places.entry(to).or_default();
        if let Some((from, motion)) = self.way_in.take().filter(|&(from, _)| from != to) {
            self.places.entry(from).or_default().insert(motion, to);
        }
    }

    /// The map for a terminal or a screen reader, starting from here.
    pub(super) fn in_words(&self, adventure: &Adventure) -> String {
        let mut places: Vec<_> = self.places.iter().collect();
        places.sort_by_key(|(place, _)| Some(**place) != self.here);
        let line = |(place, exits): (&Room, &BTreeMap<Motion, Room>)| {
            let ways: Vec<String> = exits
                .iter()
                .map(|(&motion, &to)| {
                    format!("{} to {}", adventure.motion_name(motion), adventure.room_title(to))
                })
                .collect();
            let mark = if Some(*place) == self.here { " (here)" } else { "" };
            format!(
                "{}{mark}: {}.",
                adventure.room_title(*place),
                if ways.is_empty() { "no way taken yet".to_owned() } else { ways.join("; ") }
            )
        };
        if places.is_empty() {
            "You have seen nowhere yet.".into()
        } else {
            places.into_iter().map(line).collect::<Vec<_>>().join("\n")
        }
    }

    pub(super) fn to_stored(&self, adventure: &Adventure) -> Vec<(String, Vec<(u16, String)>)> {
        let exits = |exits: &BTreeMap<Motion, Room>| {
            exits.iter().map(|(motion, &to)| (motion.0, adventure.room_key(to))).collect()
        };
        self.places.iter().map(|(&place, ways)| (adventure.room_key(place), exits(ways))).collect()
    }

    /// The player has still seen what was found since a save, and UNDO may lead back there.
    pub(super) fn add_stored(
        &mut self,
        stored: &[(String, Vec<(u16, String)>)],
        adventure: &Adventure,
    ) {
        let exit =
            |(motion, to): &(u16, String)| Some((Motion(*motion), adventure.room_for_key(to)?));
        for (place, exits) in stored {
            if let Some(place) = adventure.room_for_key(place) {
                self.places.entry(place).or_default().extend(exits.iter().filter_map(exit));
            }
        }
    }
}
