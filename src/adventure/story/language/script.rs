//! A compiled game: all that its author declares, and its rules. Play never changes it.
//!
//! A thing is anything that the player can name, and an object is a thing that has a place and a
//! state. Flags 242 and 243 are so numbered by NextDAAD, whose hint books Retrace reads.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use retrace_hal::speaker::Tune;
use retrace_hal::vga::Rgb;

use super::condition::{Award, Condition, Flag, Timer};
use super::named::{Id, Named};
use super::phrasebook::Phrasebook;
use super::picture::Shape;
use super::room::NamedRoom;
use super::rule::{Step, Topic};
use super::rulebook::Rulebook;
use super::scene::Gallery;
use super::thing::Thing;
use super::thing_id::{OfThing, ThingId};
use super::vocabulary::Vocabulary;
use crate::adventure::database::{Database, Object, Room};
use crate::audio::Score;

/// The hint book's flag 242: the level that a rule asks for. Every game has it.
pub const HINT_LEVEL: Id<Flag> = Id::new(0);
/// The hint book's flag 243: how many levels a topic has. Every game has it.
pub const HINT_COUNT: Id<Flag> = Id::new(1);

/// How a game is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// In numbered sections. Texts, exits and homes are the database's.
    #[default]
    Numbered,
    /// By names alone. Texts and exits are in its rooms and things. Its database holds only what
    /// the engine shares: light, homes, ranks, names, and a plain row for each exit to a room.
    Named,
}

/// A line that names a topic of the hint book, kept so that the two can be checked together.
pub struct TopicUse {
    pub topic: u8,
    pub line: usize,
}

/// Pictures that are compiled when the first is wanted, which in a terminal is never.
pub(super) struct LateGallery {
    compile: fn(&Script) -> Gallery<Condition>,
    compiled: OnceCell<Gallery<Condition>>,
}

#[derive(Default)]
pub struct Script {
    pub form: Form,
    /// The identity that saves belong to.
    pub name: String,
    pub title: String,
    pub author: String,
    pub version: String,
    /// A line for the title screen.
    pub about: String,
    /// What ABOUT prints.
    pub blurb: String,
    pub begin: Room,
    /// How many objects can be carried, if there is a limit.
    pub capacity: Option<i32>,
    pub rooms: Named<NamedRoom>,
    pub things: Named<Thing, OfThing>,
    pub flags: Named<Flag>,
    pub timers: Named<Timer>,
    pub awards: Named<Award>,
    pub tunes: Named<Tune>,
    /// The pieces of music that the game ships.
    pub scores: Named<Arc<Score>>,
    pub phrasebook: Rc<Phrasebook>,
    pub vocabulary: Vocabulary,
    pub rules: Rulebook,
    pub topics: Vec<Topic>,
    pub topics_used: Vec<TopicUse>,
    /// The colours of a room's text and of its background.
    pub palettes: HashMap<Room, [Rgb; 2]>,
    /// The title picture.
    pub picture: Vec<Shape>,
    /// If there is a `late_gallery`, this has only the scenes' names.
    pub(super) gallery: Gallery<Condition>,
    pub(super) late_gallery: Option<LateGallery>,
    /// The declarations of the rooms and objects, by their numbers in the older sections.
    pub(super) room_ids: HashMap<Room, Id<NamedRoom>>,
    pub(super) object_ids: BTreeMap<Object, ThingId>,
}

impl Script {
    /// What a game has before its first declaration.
    pub(super) fn new(database: &Database, phrasebook: Rc<Phrasebook>) -> Self {
        let vocabulary = Vocabulary::new(database, &phrasebook);
        let mut script = Self { begin: Room::FIRST, vocabulary, phrasebook, ..Self::default() };
        // In the order of `HINT_LEVEL` and `HINT_COUNT`.
        script.flags.push("hint-level", Flag);
        script.flags.push("hint-count", Flag);
        script
    }

    /// Leaves the pictures to `compile`. Nobody will hear of their faults, so they must have none.
    pub fn put_off_gallery(&mut self, compile: fn(&Self) -> Gallery<Condition>) {
        self.late_gallery = Some(LateGallery { compile, compiled: OnceCell::new() });
    }

    pub fn has_scenes(&self) -> bool {
        self.gallery.scenes.count() > 0
    }

    pub fn gallery(&self) -> &Gallery<Condition> {
        match &self.late_gallery {
            Some(late) => late.compiled.get_or_init(|| (late.compile)(self)),
            None => &self.gallery,
        }
    }

    pub fn room_named(&self, name: &str) -> Option<Room> {
        let id = self.rooms.find(name)?;
        Some(self.rooms[id].room)
    }

    pub fn room(&self, room: Room) -> Option<&NamedRoom> {
        let id = *self.room_ids.get(&room)?;
        Some(&self.rooms[id])
    }

    pub fn room_name(&self, room: Room) -> Option<&str> {
        let id = *self.room_ids.get(&room)?;
        Some(self.rooms.name(id))
    }

    pub fn room_title(&self, room: Room) -> Option<&str> {
        Some(&self.room(room)?.title)
    }

    pub fn thing_of(&self, object: Object) -> Option<ThingId> {
        self.object_ids.get(&object).copied()
    }

    pub fn object_of(&self, thing: ThingId) -> Option<Object> {
        self.things[thing].object()
    }

    /// Each declared object with the thing that it is, in rising number.
    pub fn objects(&self) -> impl Iterator<Item = (Object, &Thing)> {
        self.object_ids.iter().map(|(&object, &thing)| (object, &self.things[thing]))
    }

    pub fn title_tune(&self) -> Option<&Tune> {
        let id = self.tunes.find("title")?;
        Some(&self.tunes[id])
    }

    /// The tune that a cue asks for by its position.
    pub fn tune(&self, index: usize) -> Option<&Tune> {
        self.tunes.get(index)
    }

    /// The rooms that the player can be put in without the travel table.
    pub fn entrances(&self) -> Vec<Room> {
        let mut entrances = vec![self.begin];
        for rule in self.rules.all() {
            for step in rule.steps() {
                if let Step::Go(room) = step {
                    entrances.push(*room);
                }
            }
        }
        entrances
    }
}
