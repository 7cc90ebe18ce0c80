//! The places and exits found so far. Rooms that read alike are one place, so a maze stays a maze.

use std::collections::{BTreeMap, HashMap};

use super::output::MOST_ANSWER_BYTES;
use crate::adventure::Adventure;
use crate::adventure::database::{Meaning, Motion, OLD_LETTERS, Room, TextId};
use crate::adventure::engine::{Event, Light, Status};

/// A place as a save holds it: its key, and for each exit the motion and the key of where it led.
type StoredPlace = (String, Vec<(u16, String)>);

#[derive(Default)]
pub struct Atlas {
    /// Each place with its known exits. A place goes by the lowest of the rooms that read like it.
    pub places: BTreeMap<Room, BTreeMap<Motion, Room>>,
    /// Where the player is, unless it is too dark to tell.
    pub here: Option<Room>,
    /// The place and the motion that led into this room, kept until there is light to see it by.
    way_in: Option<(Room, Motion)>,
}

impl Atlas {
    /// Takes note of where a command, which gave `events`, has left the player.
    pub(super) fn follow(
        &mut self,
        adventure: &Adventure,
        room_before: Room,
        events: &[Event],
        status: Status,
    ) {
        if status.room != room_before {
            self.way_in = self.here.zip(first_motion(events));
        } else if self.here.is_some() && status.light != Light::Dark {
            // Nothing has changed, and finding a place means comparing the rooms' texts.
            return;
        }
        self.locate(adventure, status);
    }

    /// Takes note of where the player is after a start, a restore or an undo, by no way at all.
    pub(super) fn relocate(&mut self, adventure: &Adventure, status: Status) {
        self.way_in = None;
        self.locate(adventure, status);
    }

    fn locate(&mut self, adventure: &Adventure, status: Status) {
        self.here = adventure.place_of(status);
        let Some(here) = self.here else { return };
        self.places.entry(here).or_default();
        if let Some((from, motion)) = self.way_in.take()
            && from != here
        {
            self.places.entry(from).or_default().insert(motion, here);
        }
    }

    /// The map for a terminal or a screen reader: a line for each place, starting with this one.
    pub(super) fn in_words(&self, adventure: &Adventure) -> String {
        if self.places.is_empty() {
            return "You have seen nowhere yet.".into();
        }
        let elsewhere = self.places.keys().copied().filter(|&place| Some(place) != self.here);
        let mut lines = Vec::new();
        let mut bytes = 0;
        for place in self.here.into_iter().chain(elsewhere) {
            let line = self.place_in_words(place, adventure);
            bytes += line.len();
            lines.push(line);
            // A map that is already too long to be shown is not worth finishing.
            if bytes > MOST_ANSWER_BYTES {
                break;
            }
        }
        lines.join("\n")
    }

    fn place_in_words(&self, place: Room, adventure: &Adventure) -> String {
        let mut ways = Vec::new();
        for (&motion, &to) in &self.places[&place] {
            ways.push(format!("{} to {}", adventure.motion_name(motion), adventure.room_title(to)));
        }
        let ways = if ways.is_empty() { "no way taken yet".to_owned() } else { ways.join("; ") };
        let mark = if Some(place) == self.here { " (here)" } else { "" };
        format!("{}{mark}: {ways}.", adventure.room_title(place))
    }

    pub(super) fn to_stored(&self, adventure: &Adventure) -> Vec<StoredPlace> {
        let mut stored = Vec::new();
        for (&place, exits) in &self.places {
            let exits = exits.iter().map(|(motion, &to)| (motion.0, adventure.room_key(to)));
            stored.push((adventure.room_key(place), exits.collect()));
        }
        stored
    }

    /// Adds a save's map to this one. The player has still seen what was found since the save, and
    /// UNDO may lead back there. Rooms that the game no longer has are left out.
    pub(super) fn add_stored(&mut self, stored: &[StoredPlace], adventure: &Adventure) {
        for (key, stored_exits) in stored {
            let Some(place) = adventure.room_for_key(key) else { continue };
            let exits = self.places.entry(place).or_default();
            for (motion, to_key) in stored_exits {
                if let Some(to) = adventure.room_for_key(to_key) {
                    exits.insert(Motion(*motion), to);
                }
            }
        }
    }
}

fn first_motion(events: &[Event]) -> Option<Motion> {
    // A walk through several rooms shows no single link.
    if events.iter().any(|event| matches!(event, Event::Arrived(_))) {
        return None;
    }
    events.iter().find_map(|event| match event {
        Event::Went(motion) => Some(*motion),
        _ => None,
    })
}

/// How the map names a game's rooms and motions.
impl Adventure {
    fn place_of(&self, status: Status) -> Option<Room> {
        if status.light == Light::Dark {
            return None;
        }
        let text = self.database.text(TextId::Long(status.room))?;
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
        let room = match &self.script {
            Some(script) => script.room_named(key)?,
            None => Room(key.parse().ok()?),
        };
        if self.database.has(TextId::Long(room)) { Some(room) } else { None }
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
        let mut whole_words: HashMap<String, String> = HashMap::new();
        // An authored game's words are whole already.
        if self.authored().is_some() {
            return whole_words;
        }
        for text in self.database.texts.values() {
            for word in text.body.split(|character: char| !character.is_alphabetic()) {
                let word = word.to_lowercase();
                let Some(stump) = word.get(..OLD_LETTERS) else { continue };
                if whole_words.get(stump).is_none_or(|known| word.len() < known.len()) {
                    whole_words.insert(stump.to_owned(), word);
                }
            }
        }
        whole_words
    }
}
