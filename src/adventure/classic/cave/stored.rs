//! The format of the cave's saves, version 1: a list of numbers, in the order given below.
//!
//! No rule uses these types. They exist so that the live ones can change while the files do not,
//! and `storing` copies between the two. A change here is a new format, which needs a new version
//! and a migration. The frozen saves among the tests' samples hold this file to that.
//!
//! The cave is Colossal Cave or FunAdv, its two editions. The fields mean what those of the same
//! names do in `Cave`, `World`, `Dwarves` and `Closing`.

use crate::adventure::database::{Fixing, Message, Object, Room, Verb};
use crate::adventure::engine::{Exchange, Exchangeable, Location};

/// Objects 1 to 100.
const THINGS: usize = 100;
/// Rooms 0 to 300.
const ROOMS: usize = 301;
/// Hints 0 to 9.
const HINTS: usize = 10;

/// The numbers that [`StoredCave::prompt`] can hold.
pub mod prompt {
    pub const COMMAND: i32 = 0;
    pub const DRAGON_CHALLENGE: i32 = 1;
    pub const EDITIONS_QUESTION: i32 = 2;
    pub const SUSPENDED: i32 = 3;
    pub const OVER: i32 = 4;
    pub const ASKED_INSTRUCTIONS: i32 = 5;
    pub const ASKED_QUIT: i32 = 6;
    pub const ASKED_QUIT_AFTER_SCORE: i32 = 7;
    pub const ASKED_ANOTHER_LIFE: i32 = 8;
    pub const ASKED_OYSTER_CLUE: i32 = 9;
    pub const ASKED_SUSPEND: i32 = 10;
    /// The hint's number is added to this.
    pub const ASKED_NEED_HINT: i32 = 100;
    /// The hint's number is added to this.
    pub const ASKED_WANT_HINT: i32 = 200;
}

/// A whole game. `E` is the part that only its edition has.
pub struct StoredCave<E> {
    pub room: Room,
    pub load: i32,
    pub last_arrival: i32,
    pub things: [StoredThing; THINGS],
    pub previous: Room,
    pub before_previous: Room,
    pub turns: i32,
    pub deaths: i32,
    pub lamp_life: i32,
    pub unseen_treasures: i32,
    pub lost_treasures: i32,
    pub visits_per_long_description: i32,
    pub times_looked: i32,
    pub times_west_typed: i32,
    /// How many words of the chant have been said. It is negated if the last turn added none.
    pub chant: i32,
    pub warned_of_lamp: bool,
    pub was_dark: bool,
    pub gave_up: bool,
    pub visits: [i32; ROOMS],
    pub verb: Option<Verb>,
    pub object: Option<Object>,
    pub default_reply: Message,
    pub prompt: i32,
    pub generator: u32,
    pub dwarves: StoredDwarves,
    pub closing: StoredClosing,
    pub hints_taken: [bool; HINTS],
    pub turns_in_hint_area: [i32; HINTS],
    pub edition: E,
}

impl<E: Exchangeable> Exchangeable for StoredCave<E> {
    fn exchange(&mut self, exchange: &mut Exchange<'_>) {
        exchange.field(&mut self.room);
        exchange.field(&mut self.load);
        exchange.field(&mut self.last_arrival);
        for thing in &mut self.things {
            thing.exchange(exchange);
        }
        exchange.field(&mut self.previous);
        exchange.field(&mut self.before_previous);
        exchange.field(&mut self.turns);
        exchange.field(&mut self.deaths);
        exchange.field(&mut self.lamp_life);
        exchange.field(&mut self.unseen_treasures);
        exchange.field(&mut self.lost_treasures);
        exchange.field(&mut self.visits_per_long_description);
        exchange.field(&mut self.times_looked);
        exchange.field(&mut self.times_west_typed);
        exchange.field(&mut self.chant);
        exchange.field(&mut self.warned_of_lamp);
        exchange.field(&mut self.was_dark);
        exchange.field(&mut self.gave_up);
        exchange.fields(&mut self.visits);
        exchange.field(&mut self.verb);
        exchange.field(&mut self.object);
        exchange.field(&mut self.default_reply);
        exchange.field(&mut self.prompt);
        exchange.field(&mut self.generator);
        self.dwarves.exchange(exchange);
        self.closing.exchange(exchange);
        exchange.fields(&mut self.hints_taken);
        exchange.fields(&mut self.turns_in_hint_area);
        self.edition.exchange(exchange);
    }
}

pub struct StoredThing {
    pub location: Location,
    pub fixing: Fixing,
    pub state: i32,
    pub arrival: i32,
    pub second_arrival: i32,
}

impl Exchangeable for StoredThing {
    fn exchange(&mut self, exchange: &mut Exchange<'_>) {
        exchange.field(&mut self.location);
        exchange.field(&mut self.fixing);
        exchange.field(&mut self.state);
        exchange.field(&mut self.arrival);
        exchange.field(&mut self.second_arrival);
    }
}

pub struct StoredDwarves {
    /// As many as the edition starts with. The count is not stored.
    pub band: Vec<StoredDwarf>,
    pub pirate: StoredDwarf,
    pub anger: i32,
    pub kills: i32,
    /// `None` once the player has learnt that knives vanish.
    pub knife_room: Option<Room>,
}

impl Exchangeable for StoredDwarves {
    fn exchange(&mut self, exchange: &mut Exchange<'_>) {
        for dwarf in &mut self.band {
            dwarf.exchange(exchange);
        }
        self.pirate.exchange(exchange);
        exchange.field(&mut self.anger);
        exchange.field(&mut self.kills);
        exchange.field(&mut self.knife_room);
    }
}

pub struct StoredDwarf {
    pub room: Room,
    pub last_room: Room,
    pub has_seen_player: bool,
}

impl Exchangeable for StoredDwarf {
    fn exchange(&mut self, exchange: &mut Exchange<'_>) {
        exchange.field(&mut self.room);
        exchange.field(&mut self.last_room);
        exchange.field(&mut self.has_seen_player);
    }
}

pub struct StoredClosing {
    pub turns_until_closing: i32,
    pub turns_until_closed: i32,
    pub has_begun: bool,
    pub is_closed: bool,
    pub has_panicked: bool,
    /// The message that told of the final blast.
    pub ending: Option<Message>,
}

impl Exchangeable for StoredClosing {
    fn exchange(&mut self, exchange: &mut Exchange<'_>) {
        exchange.field(&mut self.turns_until_closing);
        exchange.field(&mut self.turns_until_closed);
        exchange.field(&mut self.has_begun);
        exchange.field(&mut self.is_closed);
        exchange.field(&mut self.has_panicked);
        exchange.field(&mut self.ending);
    }
}
