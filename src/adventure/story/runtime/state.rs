//! All that play changes and UNDO takes back.

use crate::adventure::database::{Database, Fixing, LAST_ROOM, Object, Room};
use crate::adventure::engine::{Exchange, Exchangeable, Field, World};
use crate::adventure::story::language::{Script, Start};
use crate::settings::Seed;

/// A hint of section 11 is numbered by its room flag, and a room has this many flags.
const HINT_NUMBERS: u8 = 32;

/// What the next line is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Command,
    ReallyQuit,
    /// The first question before a hint of section 11: is the player stuck?
    NeedHint(u8),
    /// The second: is the hint worth its price?
    WantHint(u8),
    Over,
}

/// Saves hold these numbers, so they never change.
impl Field for Prompt {
    fn to_number(&self) -> i32 {
        const FIRST_NEED_HINT: i32 = 100;
        const FIRST_WANT_HINT: i32 = 200;
        match *self {
            Self::Command => 0,
            Self::ReallyQuit => 1,
            Self::Over => 2,
            Self::NeedHint(hint) => FIRST_NEED_HINT + i32::from(hint),
            Self::WantHint(hint) => FIRST_WANT_HINT + i32::from(hint),
        }
    }

    fn from_number(number: i32) -> Option<Self> {
        let mut prompts = [Self::Command, Self::ReallyQuit, Self::Over]
            .into_iter()
            .chain((0..HINT_NUMBERS).map(Self::NeedHint))
            .chain((0..HINT_NUMBERS).map(Self::WantHint));
        prompts.find(|prompt| prompt.to_number() == number)
    }
}

/// How near a hint of section 11 is to being offered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HintState {
    /// The player has spent so many turns running in its rooms.
    Waiting(i32),
    Taken,
}

impl HintState {
    pub const FRESH: Self = Self::Waiting(0);
}

/// Saves hold it as an optional number of turns.
impl Field for HintState {
    fn to_number(&self) -> i32 {
        match *self {
            Self::Waiting(turns) => Some(turns).to_number(),
            Self::Taken => None::<i32>.to_number(),
        }
    }

    fn from_number(number: i32) -> Option<Self> {
        match Option::<i32>::from_number(number)? {
            Some(turns) => Some(Self::Waiting(turns)),
            None => Some(Self::Taken),
        }
    }
}

/// Each list has an entry for each of the script's flags, timers, awards or topics, in its order.
#[derive(Clone)]
pub struct State {
    pub world: World,
    /// Where BACK leads.
    pub previous_room: Room,
    pub visited: RoomMarks,
    /// Visited, but only in the dark, so the full description is still due.
    pub unseen: RoomMarks,
    pub flags: Vec<i32>,
    /// The turns that each has left, counting this one, or 0 if it is not running.
    pub timers: Vec<i32>,
    pub awarded: Vec<bool>,
    /// Whether each topic's `from` has ever held.
    pub topics_met: Vec<bool>,
    /// What each object is in or on, by its number. To the world, such an object is nowhere.
    pub holders: Vec<Option<Object>>,
    /// By object number. What is worn is carried too.
    pub worn: Vec<bool>,
    /// What the player has got into or onto.
    pub seat: Option<Object>,
    pub hints: [HintState; HINT_NUMBERS as usize],
    pub turns: i32,
    /// The hint book's carry flag.
    pub extern_failed: bool,
    pub prompt: Prompt,
    /// The state of the random numbers.
    pub generator: u32,
}

impl State {
    pub fn new(database: &Database, script: &Script, Seed(seed): Seed) -> Self {
        let mut world = World::new(database);
        world.room = script.begin;
        let low_half = seed as u32;
        let high_half = (seed >> u32::BITS) as u32;
        let object_numbers = world.objects().count() + 1;
        let mut state = Self {
            world,
            holders: vec![None; object_numbers],
            worn: vec![false; object_numbers],
            seat: None,
            previous_room: Room::NOWHERE,
            visited: RoomMarks::new(),
            unseen: RoomMarks::new(),
            flags: vec![0; script.flags.count()],
            timers: vec![0; script.timers.count()],
            awarded: vec![false; script.awards.count()],
            topics_met: vec![false; script.topics.len()],
            hints: [HintState::FRESH; _],
            turns: 0,
            extern_failed: false,
            prompt: Prompt::Command,
            generator: low_half ^ high_half,
        };
        for (object, thing) in script.objects() {
            match thing.start {
                Start::Home => {}
                Start::Carried => state.pick_up(object),
                Start::Worn => state.wear(object),
                Start::Within(holder) => state.put_within(object, holder),
            }
        }
        state
    }

    pub fn holder_of(&self, object: Object) -> Option<Object> {
        self.holders[usize::from(object.0)]
    }

    /// What it is in or on, what that is in or on, and so on.
    pub fn holders_of(&self, object: Object) -> impl Iterator<Item = Object> {
        std::iter::successors(self.holder_of(object), |&holder| self.holder_of(holder))
    }

    /// The object itself, or the holder of it that is in no other.
    pub fn outermost(&self, object: Object) -> Object {
        self.holders_of(object).last().unwrap_or(object)
    }

    /// Whether `inner` is `outer`, or is somewhere in or on it.
    pub fn encloses(&self, outer: Object, inner: Object) -> bool {
        inner == outer || self.holders_of(inner).any(|holder| holder == outer)
    }

    /// What is directly in or on `holder`, in rising number.
    pub fn contents_of(&self, holder: Object) -> Vec<Object> {
        self.world.objects().filter(|&object| self.holder_of(object) == Some(holder)).collect()
    }

    pub fn wears(&self, object: Object) -> bool {
        self.worn[usize::from(object.0)]
    }

    fn detach(&mut self, object: Object) {
        self.holders[usize::from(object.0)] = None;
        self.take_off(object);
        if self.seat == Some(object) {
            self.seat = None;
        }
    }

    /// An object that has been moved is no longer in its second room.
    pub fn put(&mut self, object: Object, room: Room) {
        self.detach(object);
        self.world.put(object, room);
        if matches!(self.world[object].fixing, Fixing::Also(_)) {
            self.world[object].fixing = Fixing::Immovable;
        }
    }

    /// Does nothing if that would put the object inside itself.
    pub fn put_within(&mut self, object: Object, holder: Object) {
        if !self.encloses(object, holder) {
            self.put(object, Room::NOWHERE);
            self.holders[usize::from(object.0)] = Some(holder);
        }
    }

    pub fn pick_up(&mut self, object: Object) {
        self.detach(object);
        self.world.pick_up(object);
    }

    pub fn wear(&mut self, object: Object) {
        self.pick_up(object);
        self.worn[usize::from(object.0)] = true;
    }

    pub fn take_off(&mut self, object: Object) {
        self.worn[usize::from(object.0)] = false;
    }
}

/// For UNDO. A save goes by names instead, so this order may change.
impl Exchangeable for State {
    fn exchange(&mut self, exchange: &mut Exchange<'_>) {
        self.world.exchange(exchange);
        exchange.field(&mut self.previous_room);
        exchange.fields(&mut self.visited.by_number);
        exchange.fields(&mut self.unseen.by_number);
        exchange.fields(&mut self.flags);
        exchange.fields(&mut self.timers);
        exchange.fields(&mut self.awarded);
        exchange.fields(&mut self.topics_met);
        exchange.fields(&mut self.worn);
        for slot in self.holders.iter_mut().chain([&mut self.seat]) {
            // As a field of its own, an object's number stops at the classic games' limit.
            let mut number = slot.map(|object| i32::from(object.0));
            exchange.field(&mut number);
            *slot = number.and_then(|number| u16::try_from(number).ok()).map(Object);
        }
        exchange.fields(&mut self.hints);
        exchange.field(&mut self.turns);
        exchange.field(&mut self.extern_failed);
        exchange.field(&mut self.prompt);
        exchange.field(&mut self.generator);
    }
}

/// A set of rooms.
#[derive(Clone)]
pub struct RoomMarks {
    by_number: [bool; LAST_ROOM as usize + 1],
}

impl RoomMarks {
    fn new() -> Self {
        Self { by_number: [false; _] }
    }

    pub fn is_empty(&self) -> bool {
        !self.by_number.contains(&true)
    }

    pub fn contains(&self, room: Room) -> bool {
        self.by_number[usize::from(room.0)]
    }

    pub fn insert(&mut self, room: Room) {
        self.by_number[usize::from(room.0)] = true;
    }

    pub fn remove(&mut self, room: Room) {
        self.by_number[usize::from(room.0)] = false;
    }
}
