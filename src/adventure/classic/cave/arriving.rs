//! Arriving in a room, and dying.
//!
//! The closing is the start of the end game, when the ways out of the cave are barred. A forced
//! room is one that sends the player on at once.

use super::names::object::{DRAGON, TROLL};
use super::names::{message, room};
use super::{Cave, Edition, Question, Step, Wording};
use crate::adventure::database::{Database, Message, Room, RoomFlag};
use crate::adventure::engine::Cue;

/// The messages have space for so many offers of another life.
pub const MOST_OBITUARIES: i32 = 5;
/// An obituary is two messages: the offer of another life, and the answer to a yes.
const MESSAGES_PER_OBITUARY: u16 = 2;

/// The offer of another life with this index, from 0.
pub fn obituary(index: i32) -> Wording {
    let index = index.clamp(0, MOST_OBITUARIES - 1) as u16;
    let offer = message::FIRST_OBITUARY.0 + MESSAGES_PER_OBITUARY * index;
    Wording { question: Message(offer), after_yes: Message(offer + 1) }
}

/// The living dragon divides a room into two. This is the whole room, numbered between them.
pub fn dead_dragons_room(database: &Database) -> Room {
    let [near_half, far_half] = database.home(DRAGON).rooms();
    Room(near_half.0.midpoint(far_half.0))
}

/// The rooms that the shared rules can put the player in without the travel table.
pub fn entrances<E: Edition>(database: &Database) -> Vec<Room> {
    let mut rooms = vec![Room::FIRST, room::BUILDING, room::NORTH_EAST_END];
    rooms.push(dead_dragons_room(database));
    rooms.extend(E::NUMBERS.tunnel_ends);
    rooms.extend(database.home(TROLL).rooms());
    rooms
}

impl<E: Edition> Cave<E> {
    /// The player goes to `destination`, or stays if the closing or a dwarf bars the way.
    pub(super) fn arrive(&mut self, destination: Room) -> Step {
        let outside = Room::FIRST..=E::NUMBERS.last_outside_room;
        if self.closing.has_begun && outside.contains(&destination) {
            self.say(message::EXIT_CLOSED);
            self.closing.panic();
        } else if self.dwarf_bars_way_to(destination) {
            self.say(message::DWARF_BLOCKS);
        } else {
            self.world.room = destination;
        }
        let is_alive = self.world.room != Room::NOWHERE;
        if is_alive && self.dwarves_can_act_here() { self.move_dwarves() } else { Step::Describe }
    }

    fn dwarf_bars_way_to(&self, destination: Room) -> bool {
        let is_leaving = destination != self.world.room;
        is_leaving && self.dwarves_can_act_here() && self.dwarves.bar_way_to(destination)
    }

    /// Dwarves stand still while the player is in a forced room, or one closed to the pirate.
    fn dwarves_can_act_here(&self) -> bool {
        !self.database.is_forced(self.world.room) && !self.room_has(RoomFlag::NO_PIRATE)
    }

    /// A death that leaves the player's things in `room`.
    pub(super) fn die_in(&mut self, room: Room) -> Step {
        // A revival leaves the things in `before_previous`.
        self.before_previous = room;
        Step::Die
    }

    pub(super) fn die(&mut self) -> Step {
        if let Some(step) = E::escape_death(self) {
            return step;
        }
        self.out.cue(Cue::Death);
        self.deaths += 1;
        if self.closing.has_begun {
            self.say(message::DEAD_AT_CLOSING);
            return Step::End;
        }
        match E::offer_of_life(self) {
            Some(_) => self.ask(Question::AnotherLife),
            None => Step::End,
        }
    }
}
