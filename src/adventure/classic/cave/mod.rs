//! The rules of Colossal Cave, which FunAdv shares but for what its [`Edition`] changes.
//!
//! This file has the state of a game, and the small questions that many rules ask of it. The rules
//! themselves are methods of [`Cave`] in the other files. `step` says how they follow one another,
//! and `game` runs them.
//!
//! Order matters throughout: it decides both what is printed and the sequence of random draws, and
//! the tests hold both to transcripts of the original programs. Their oddities are kept for the
//! same reason.

mod arriving;
mod chance;
mod choices;
mod closing;
mod describe;
mod dwarves;
mod edition;
mod game;
mod hints;
mod lamp;
pub mod names;
mod numbers;
mod pirate;
mod questions;
mod score;
mod step;
mod stored;
mod storing;
mod travel;
mod troll;
mod turn;
mod typed;
mod verbs;
mod words;

use std::collections::HashMap;
use std::rc::Rc;

use crate::adventure::database::{
    Database, LAST_ROOM, Meaning, Message, Object, Room, RoomFlag, TextId, Verb,
};
use crate::adventure::engine::{Events, Location, World};
use crate::settings::Seed;
pub use arriving::{MOST_OBITUARIES, entrances, obituary};
use closing::Closing;
use dwarves::Dwarves;
pub use edition::{Edition, USUAL_CAPACITY};
use hints::Hints;
pub use lamp::DIM_LIFE;
use names::object::{BOTTLE, LAMP, OIL, WATER};
use names::{message, state};
pub use numbers::{Numbers, Reading};
pub use step::{Answer, Prompt, Question, Step, Wording};
pub use typed::{Typed, Words, first_letters};
use verbs::Chant;

const USUAL_VISITS_PER_LONG_DESCRIPTION: i32 = 5;

/// A game in progress. `E` is the edition, with whatever state only that edition has.
pub struct Cave<E> {
    pub database: Rc<Database>,
    /// Each word's meaning, by the letters that count.
    vocabulary: Rc<HashMap<String, Meaning>>,
    /// In rising number.
    treasures: Rc<[Object]>,
    /// What has happened since the player's last line.
    pub out: Events,
    prompt: Prompt,
    /// The state of the random number generator.
    generator: u32,

    pub world: World,
    pub edition: E,
    pub dwarves: Dwarves,
    pub closing: Closing,
    hints: Hints,
    chant: Chant,

    /// The room that the player last set out from.
    pub previous: Room,
    /// The room before that. After a death, it is where the player's things are left.
    pub before_previous: Room,
    /// By room number: how often each has been seen, since the start or the last LOOK in it.
    visits: Vec<i32>,
    visits_per_long_description: i32,

    pub turns: i32,
    pub deaths: i32,
    gave_up: bool,
    unseen_treasures: i32,
    /// How many of the unseen treasures can no longer be reached.
    pub lost_treasures: i32,
    /// How often LOOK has been typed, and WEST in full. Each earns a remark.
    times_looked: i32,
    times_west_typed: i32,

    /// The turns of light that are left. It is negative once the lamp has gone out.
    pub lamp_life: i32,
    warned_of_lamp: bool,
    /// It was dark when this command was typed.
    was_dark: bool,

    /// The word being acted on, and the one after it.
    pub word: Typed,
    pub second_word: Option<Typed>,
    /// The verb and the object named so far. Either may wait a turn for the other.
    pub verb: Option<Verb>,
    pub object: Option<Object>,
    /// What to say if the verb turns out to have nothing to do.
    default_reply: Message,
}

impl<E: Edition> Cave<E> {
    pub fn new(database: Rc<Database>, seed: Seed) -> Self {
        let candidates = E::NUMBERS.treasures.map(Object);
        let treasures: Rc<[Object]> =
            candidates.filter(|&object| database.has(TextId::Name(object))).collect();
        let mut world = World::new(&database);
        for &treasure in treasures.iter() {
            world[treasure].state = state::UNSEEN;
        }
        Self {
            vocabulary: Rc::new(words::vocabulary(&database, E::NUMBERS.letters)),
            out: Events::new(Rc::clone(&database)),
            prompt: Prompt::Command,
            generator: E::first_generator(seed),
            world,
            edition: E::default(),
            dwarves: Dwarves::new(E::NUMBERS.dwarf_rooms),
            closing: Closing::new(E::NUMBERS.turns_until_closing),
            hints: Hints::default(),
            chant: Chant::default(),
            previous: Room::NOWHERE,
            before_previous: Room::NOWHERE,
            visits: vec![0; usize::from(LAST_ROOM) + 1],
            visits_per_long_description: USUAL_VISITS_PER_LONG_DESCRIPTION,
            turns: 0,
            deaths: 0,
            gave_up: false,
            unseen_treasures: treasures.len() as i32,
            lost_treasures: 0,
            times_looked: 0,
            times_west_typed: 0,
            lamp_life: E::NUMBERS.lamp_life,
            warned_of_lamp: false,
            was_dark: false,
            word: Typed::default(),
            second_word: None,
            verb: None,
            object: None,
            default_reply: message::NONE,
            treasures,
            database,
        }
    }

    pub fn say(&mut self, message: Message) {
        self.out.message(message);
    }

    /// Says `message`, and ends the command.
    pub fn reply(&mut self, message: Message) -> Step {
        self.say(message);
        Step::Finish
    }

    pub fn reply_by_default(&mut self) -> Step {
        self.reply(self.default_reply)
    }

    /// Prints an object's text for a state. States below 0 have none.
    pub fn show(&mut self, object: Object, state: i32) {
        if let Ok(state) = u16::try_from(state) {
            self.out.text(TextId::State(object, state));
        }
    }

    fn room_has(&self, flag: RoomFlag) -> bool {
        self.database.has_flag(self.world.room, flag)
    }

    fn needs_lamp(&self) -> bool {
        !self.room_has(RoomFlag::LIT) && !self.edition.is_floodlit()
    }

    pub fn is_dark(&self) -> bool {
        let lamp_shines = self.world.is_here(LAMP) && self.world[LAMP].state != state::LAMP_OFF;
        self.needs_lamp() && !lamp_shines
    }

    /// Whether the player is in the part of the cave where the dwarves live.
    pub fn is_deep(&self) -> bool {
        self.world.room >= E::NUMBERS.first_deep_room
    }

    /// Whether the player is in the room that `object` starts in.
    fn is_in_home_of(&self, object: Object) -> bool {
        self.world.room == self.database.home(object).room
    }

    /// Whether `object` lies in the room that it starts in.
    fn lies_at_home(&self, object: Object) -> bool {
        self.world.lies_in(object, self.database.home(object).room)
    }

    pub fn has_visited(&self, room: Room) -> bool {
        self.visits[usize::from(room.0)] > 0
    }

    /// The count of visits to the player's room.
    fn visits_here(&mut self) -> &mut i32 {
        &mut self.visits[usize::from(self.world.room.0)]
    }

    /// The water or the oil that the player's room has a pool of.
    pub fn room_liquid(&self) -> Option<Object> {
        if !self.room_has(RoomFlag::LIQUID) {
            None
        } else if self.room_has(RoomFlag::OIL) {
            Some(OIL)
        } else {
            Some(WATER)
        }
    }

    /// What the bottle holds, wherever it is.
    fn bottled_liquid(&self) -> Option<Object> {
        match self.world[BOTTLE].unstashed_state() {
            state::BOTTLE_WATER => Some(WATER),
            state::BOTTLE_OIL => Some(OIL),
            _ => None,
        }
    }

    /// Whether the bottle is here, with `liquid` in it.
    fn has_bottle_of(&self, liquid: Object) -> bool {
        self.world.is_here(BOTTLE) && self.bottled_liquid() == Some(liquid)
    }

    /// The liquid in a carried bottle counts as carried too, so that the inventory lists it. It is
    /// not picked up, because it adds nothing to the load.
    fn list_liquid_as_carried(&mut self, liquid: Object) {
        self.world[liquid].location = Location::Carried;
    }

    /// Takes a liquid off the inventory. It then lies nowhere: the bottle's state says what is in
    /// it.
    pub fn unlist_liquid(&mut self, liquid: Object) {
        self.world[liquid].location = Location::NOWHERE;
    }

    /// Call this before dropping everything, or a liquid would be left lying on the floor.
    pub fn unlist_liquids(&mut self) {
        self.unlist_liquid(WATER);
        self.unlist_liquid(OIL);
    }
}
