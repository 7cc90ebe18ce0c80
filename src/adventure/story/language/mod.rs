//! Section 20, compiled. `docs/rules.md` is the reference for its language.

mod declare;
mod lex;
mod prelude;
mod rule;
pub mod vocabulary;

use std::collections::HashMap;
use std::rc::Rc;

use retrace_hal::speaker::Tune;
use retrace_hal::vga::{Point, Rect, Rgb};

use crate::adventure::database::{
    Database, Destination, Family, Faults, Message, Motion, Object, Room, Severity, TextId,
};
use crate::settings::ramps::Ramp;
use vocabulary::{Preposition, Vocabulary};

/// Flags 242 and 243 of the hint book, which are declared for every game.
pub const HINT_LEVEL: usize = 0;
pub const HINT_COUNT: usize = 1;

/// Declared names, each with its index.
#[derive(Default)]
pub struct Names {
    pub list: Vec<String>,
    indices: HashMap<String, usize>,
}

impl Names {
    pub fn find(&self, name: &str) -> Option<usize> {
        self.indices.get(name).copied()
    }

    fn find_or_add(&mut self, name: &str) -> usize {
        self.find(name).unwrap_or_else(|| {
            self.indices.insert(name.to_owned(), self.list.len());
            self.list.push(name.to_owned());
            self.list.len() - 1
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThingId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VerbId(pub usize);

#[derive(PartialEq, Eq)]
pub enum Kind {
    Object(Object),
    /// In these rooms, or with none everywhere.
    Scenery(Vec<Room>),
    Subject,
}

pub struct Thing {
    pub kind: Kind,
    pub description: Option<Rc<str>>,
    pub states: Vec<String>,
    pub lit_state: Option<i32>,
    pub arrives: Option<Rc<str>>,
    pub leaves: Option<Rc<str>>,
}

pub enum Test {
    At(Vec<Room>),
    Visited(Room),
    Carrying(Object),
    Here(Object),
    In(Object, Room),
    Is(Object, i32),
    Flag(usize, std::cmp::Ordering, i32),
    Awarded(usize),
    Running(usize),
    Dark,
    Chance(u32),
    Failed,
}

/// Holds if, in any one of its lists, every test gives the result beside it.
pub struct Condition(pub Vec<Vec<(Test, bool)>>);

pub enum Step {
    If(Condition),
    Say(Rc<str>),
    SayMessage(Message),
    Set(usize, i32),
    Add(usize, i32),
    Make(Object, i32),
    Put(Object, Room),
    PutHere(Object),
    Give(Object),
    Wander(ThingId, Object, Vec<Room>),
    Go(Room),
    Look,
    Award(usize),
    /// 0 stops it.
    Start(usize, i32),
    Play(usize),
    End {
        text: Rc<str>,
        won: bool,
    },
    Extern {
        topic: u8,
        function: u8,
    },
    Instead(String),
    Continue,
}

/// The things that fit a place in a command. With none, anything does.
pub type Pattern = Vec<ThingId>;

pub struct CommandPattern {
    pub verbs: Vec<VerbId>,
    pub first: Option<Pattern>,
    pub second: Option<(Vec<Preposition>, Pattern)>,
    pub second_is_optional: bool,
}

/// An empty list of motions or rooms stands for any.
pub enum Heading {
    Command(CommandPattern),
    After(CommandPattern),
    Go(Vec<Motion>),
    Start,
    Entering(Vec<Room>),
    Describing(Vec<Room>),
    Timer(usize),
    Special(u16),
    EveryTurn,
}

pub struct Rule {
    pub headings: Vec<Heading>,
    /// The lists of steps that `else` separates.
    pub branches: Vec<Vec<Step>>,
}

pub struct Topic {
    pub number: u8,
    pub from: Condition,
    pub until: Condition,
}

pub enum Outline {
    Box(Rect),
    Oval(Rect),
    Stars(Rect),
    Polygon(Vec<Point>),
}

/// A shape of the title picture, with its brightness at the top and the bottom, from 0 to 100.
pub struct Shape {
    pub outline: Outline,
    pub ramp: Ramp,
    pub brightness: [i32; 2],
}

#[derive(Default)]
pub struct Script {
    pub name: String,
    pub title: String,
    pub about: String,
    pub begin: Room,
    pub capacity: Option<i32>,
    pub room_names: Names,
    /// The room and the title of each name.
    pub rooms: Vec<(Room, String)>,
    pub thing_names: Names,
    pub things: Vec<Thing>,
    pub flags: Names,
    pub timers: Names,
    pub awards: Names,
    pub award_points: Vec<i32>,
    pub tune_names: Names,
    pub tunes: Vec<Tune>,
    pub vocabulary: Vocabulary,
    pub rules: Vec<Rule>,
    pub topics: Vec<Topic>,
    /// Each topic that a `hint` line or an `extern` step names, with the line.
    pub topics_used: Vec<(u8, usize)>,
    /// Ink and paper.
    pub palettes: HashMap<Room, [Rgb; 2]>,
    pub picture: Vec<Shape>,
}

impl Script {
    /// Compiles section 20, after which come the rules that the older sections imply.
    pub fn compile(database: &Database, faults: &mut Faults) -> Self {
        let implied: Vec<(usize, String)> =
            prelude::write(database).lines().map(|line| (0, line.to_owned())).collect();
        let mut statements = lex::statements(&database.script, faults);
        statements.extend(lex::statements(&implied, faults));
        let mut script =
            Self { begin: Room::FIRST, vocabulary: Vocabulary::new(database), ..Self::default() };
        for flag in ["hint-level", "hint-count"] {
            script.flags.find_or_add(flag);
        }
        declare::declare(&mut script, database, &statements, faults);
        rule::compile(&mut script, database, &statements, faults);
        // A line that was refused would make sound ones look wrong.
        if database.family == Family::Authored && faults.is_playable() {
            script.check(database, faults);
        }
        script
    }

    fn check(&self, database: &Database, faults: &mut Faults) {
        if self.name.is_empty() {
            faults.add(
                database.script.first().map(|(line, _)| *line),
                Severity::Error,
                "section 20 needs a line such as: game my-game \"My Game\"",
            );
        }
        if !database.has(TextId::Long(self.begin)) {
            faults.add(
                None,
                Severity::Error,
                format!(
                    "room {}, where play starts, has no description in section 1",
                    self.begin.0
                ),
            );
        }
        for room in database.rooms().filter(|&room| self.room_index(room).is_none()) {
            faults.add(
                database.texts[&TextId::Long(room)].line,
                Severity::Error,
                format!("saves go by names, so section 20 needs: room {} NAME \"Title\"", room.0),
            );
        }
        for object in database.objects().filter(|&object| self.thing_of(object).is_none()) {
            faults.add(
                database.texts[&TextId::Name(object)].line,
                Severity::Error,
                format!("saves go by names, so section 20 needs: object {} NAME", object.0),
            );
        }
        let handled: Vec<u16> = self
            .headings()
            .filter_map(
                |heading| if let Heading::Special(number) = heading { Some(*number) } else { None },
            )
            .collect();
        for (_, exit) in database.all_exits() {
            if let Destination::Special(number) = exit.destination()
                && !handled.contains(&number)
            {
                let cause = format!(
                    "special destination {number} does not exist: \
                     no rule is headed `on special {number}`"
                );
                faults.add(exit.line, Severity::Fault, cause);
            }
        }
    }

    pub fn title_tune(&self) -> Option<&Tune> {
        self.tune(self.tune_names.find("title")?)
    }

    pub fn tune(&self, index: usize) -> Option<&Tune> {
        self.tunes.get(index)
    }

    pub fn thing_names(&self) -> Vec<String> {
        self.thing_names.list.clone()
    }

    pub fn headings(&self) -> impl Iterator<Item = &Heading> {
        self.rules.iter().flat_map(|rule| &rule.headings)
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.rules.iter().flat_map(|rule| rule.branches.iter().flatten())
    }

    /// The rooms that the rules can put the player in.
    pub fn entrances(&self) -> impl Iterator<Item = Room> {
        self.steps()
            .filter_map(|step| if let Step::Go(room) = step { Some(*room) } else { None })
            .chain([self.begin])
    }

    pub fn room_index(&self, room: Room) -> Option<usize> {
        self.rooms.iter().position(|(named, _)| *named == room)
    }

    pub fn room_named(&self, name: &str) -> Option<Room> {
        self.room_names.find(name).map(|index| self.rooms[index].0)
    }

    pub fn thing_of(&self, object: Object) -> Option<ThingId> {
        self.things.iter().position(|thing| thing.kind == Kind::Object(object)).map(ThingId)
    }

    pub fn object_of(&self, thing: ThingId) -> Option<Object> {
        if let Kind::Object(object) = self.things[thing.0].kind { Some(object) } else { None }
    }
}
