//! An adventure's database, whatever dialect its file was in. The model is that of Colossal Cave's
//! data file, and "the original" is that game's program.

use std::collections::{BTreeMap, BTreeSet};

use super::dialect::Dialect;
use super::exit::Exit;
use super::family::Family;
use super::ids::{LAST_OBJECT, LAST_ROOM, Message, Object, Room, TextId, Verb};
use super::motion::Motion;

/// Colossal Cave's vocabulary keeps only the first so many letters of a word.
pub const OLD_LETTERS: usize = 5;
const MOST_SUMMARY_WORDS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Motion(Motion),
    Object(Object),
    Verb(Verb),
    Message(Message),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// In upper case, and whole.
    pub spelling: String,
    pub meaning: Meaning,
    pub line: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    /// With its own line breaks, no tabs and no trailing spaces.
    pub body: String,
    pub line: usize,
}

impl Text {
    /// A text that starts with this exists, but prints nothing.
    pub const SILENT: &str = ">$<";
}

/// Whether an object can be moved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fixing {
    #[default]
    Free,
    Immovable,
    /// Immovable, and in this room too.
    Also(Room),
}

/// Where an object lies at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Home {
    pub room: Room,
    pub fixing: Fixing,
    pub line: usize,
}

impl Home {
    /// Both rooms of an object that lies in two, and otherwise its one room twice.
    pub fn rooms(self) -> [Room; 2] {
        match self.fixing {
            Fixing::Also(second) => [self.room, second],
            Fixing::Free | Fixing::Immovable => [self.room, self.room],
        }
    }
}

/// A bit of section 9. Those from 4 up mark the area of the hint with that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomFlag(pub u8);

impl RoomFlag {
    pub const LIT: Self = Self(0);
    /// The room's liquid is oil, and not water.
    pub const OIL: Self = Self(1);
    pub const LIQUID: Self = Self(2);
    pub const NO_PIRATE: Self = Self(3);
    pub const FIRST_HINT: Self = Self(4);
}

/// What the tables say of a room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub exits: Vec<Exit>,
    /// A bit for each [`RoomFlag`].
    pub flags: u32,
    /// The line of section 9 that first names it.
    pub flagged_on: Option<usize>,
}

/// Help that is offered with `question` after so many `turns` in its area, at a `cost` in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub turns: i32,
    pub cost: i32,
    pub question: Message,
    pub text: Message,
    pub line: usize,
}

#[derive(Clone, Debug)]
pub struct Database {
    pub dialect: Dialect,
    pub family: Family,
    pub texts: BTreeMap<TextId, Text>,
    /// Indexed by room, up to [`LAST_ROOM`].
    pub(super) places: Vec<Place>,
    pub words: Vec<Word>,
    /// Indexed by object, up to [`LAST_OBJECT`] or, in a game written by names, further.
    pub(super) homes: Vec<Home>,
    /// Each verb's answer, and its line.
    pub defaults: BTreeMap<Verb, (Message, usize)>,
    /// The highest score of each rank.
    pub ranks: Vec<i32>,
    pub hints: BTreeMap<u8, Hint>,
    /// Section 20's lines, with their numbers.
    pub script: Vec<(usize, String)>,
}

impl Database {
    pub(super) fn empty(dialect: Dialect) -> Self {
        Self {
            dialect,
            family: Family::Plain,
            texts: BTreeMap::new(),
            places: vec![Place::default(); usize::from(LAST_ROOM) + 1],
            words: Vec::new(),
            homes: vec![Home::default(); usize::from(LAST_OBJECT) + 1],
            defaults: BTreeMap::new(),
            ranks: Vec::new(),
            hints: BTreeMap::new(),
            script: Vec::new(),
        }
    }

    pub(super) fn place_mut(&mut self, room: Room) -> &mut Place {
        &mut self.places[usize::from(room.0)]
    }

    pub fn set_home(&mut self, object: Object, home: Home) {
        self.homes[usize::from(object.0)] = home;
    }

    /// A text, unless it is missing or silent.
    pub fn text(&self, id: TextId) -> Option<&str> {
        let body = &self.texts.get(&id)?.body;
        if body.starts_with(Text::SILENT) { None } else { Some(body) }
    }

    pub fn has(&self, id: TextId) -> bool {
        self.texts.contains_key(&id)
    }

    pub fn exits(&self, room: Room) -> &[Exit] {
        self.places.get(usize::from(room.0)).map_or(&[], |place| &place.exits)
    }

    pub fn all_exits(&self) -> impl Iterator<Item = (Room, Exit)> {
        let rooms = (0..=LAST_ROOM).map(Room);
        rooms.flat_map(|room| self.exits(room).iter().map(move |&exit| (room, exit)))
    }

    /// The special destinations that any exit leads to.
    pub(super) fn specials(&self) -> BTreeSet<u16> {
        self.all_exits().filter_map(|(_, exit)| exit.special()).collect()
    }

    /// Whether the room sends the player on at once.
    pub fn is_forced(&self, room: Room) -> bool {
        self.exits(room).first().is_some_and(|exit| exit.motion == Motion::FORCED)
    }

    /// As in the original, a forced room has no flags.
    pub fn has_flag(&self, room: Room, flag: RoomFlag) -> bool {
        let flags = self.places.get(usize::from(room.0)).map_or(0, |place| place.flags);
        flags & (1 << flag.0) != 0 && !self.is_forced(room)
    }

    pub fn home(&self, object: Object) -> Home {
        self.homes[usize::from(object.0)]
    }

    /// The rooms that have a description.
    pub fn rooms(&self) -> impl Iterator<Item = Room> {
        (1..=LAST_ROOM).map(Room).filter(|&room| self.has(TextId::Long(room)))
    }

    /// Every object that has a place in the tables, whether or not the game uses it.
    pub fn every_object(&self) -> impl DoubleEndedIterator<Item = Object> + use<> {
        (1..self.homes.len() as u16).map(Object)
    }

    /// The objects that have a name.
    pub fn objects(&self) -> impl Iterator<Item = Object> {
        self.every_object().filter(|&object| self.has(TextId::Name(object)))
    }

    pub fn message_count(&self) -> usize {
        self.texts.keys().filter(|id| matches!(id, TextId::Message(_))).count()
    }

    /// The spelling of each word that is a motion.
    pub(super) fn motion_words(&self) -> impl Iterator<Item = (Motion, &str)> {
        self.words.iter().filter_map(|word| match word.meaning {
            Meaning::Motion(motion) => Some((motion, word.spelling.as_str())),
            _ => None,
        })
    }

    /// The first word with this meaning.
    pub fn word_for(&self, meaning: Meaning) -> Option<&str> {
        self.words.iter().find(|word| word.meaning == meaning).map(|word| word.spelling.as_str())
    }

    /// The start of a room's shortest description, on one line.
    pub fn room_summary(&self, room: Room) -> String {
        let text =
            self.text(TextId::Short(room)).or(self.text(TextId::Long(room))).unwrap_or_default();
        let sentence = text.split_inclusive(['.', '!', '?']).next().unwrap_or_default();
        sentence.split_whitespace().take(MOST_SUMMARY_WORDS).collect::<Vec<_>>().join(" ")
    }

    /// A checksum of the map, the objects' places, the flags and the hints, and of no text or word.
    /// Saves are filed under it, so the way that it is made must never change.
    pub fn fingerprint(&self) -> u32 {
        let mut numbers: Vec<u32> = Vec::new();
        for (room, exit) in self.all_exits() {
            numbers.extend([u32::from(room.0), exit.value, u32::from(exit.motion.0)]);
        }
        for home in &self.homes {
            let fixing = match home.fixing {
                Fixing::Free => 0,
                Fixing::Immovable => u32::MAX,
                Fixing::Also(room) => u32::from(room.0),
            };
            numbers.extend([u32::from(home.room.0), fixing]);
        }
        numbers.extend(self.places.iter().map(|place| place.flags));
        for (&number, hint) in &self.hints {
            numbers.extend([u32::from(number), hint.turns as u32, hint.cost as u32]);
        }
        let bytes: Vec<u8> = numbers.into_iter().flat_map(u32::to_le_bytes).collect();
        crc32fast::hash(&bytes)
    }
}
