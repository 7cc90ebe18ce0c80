//! The hints that the game offers by itself, for a price, to a player who lingers near a puzzle.
//!
//! Before each command the game passes over them in order. An offer interrupts that pass, and it
//! goes on from the next hint once the player has answered.

use super::lamp::DIM_LIFE;
use super::names::object::{BIRD, GRATE, KEYS, SNAKE};
use super::names::{hint, message, state};
use super::{Cave, Edition, Question, Step};
use crate::adventure::database::{Message, RoomFlag};

/// As in the original program, each point that a hint costs adds so many turns to a lamp that is
/// not yet dim.
const LAMP_TURNS_PER_POINT: i32 = 30;
const HINT_COUNT: usize = hint::LAST as usize + 1;

/// Both lists are indexed by the hint's number.
#[derive(Default)]
pub struct Hints {
    pub taken: [bool; HINT_COUNT],
    /// For how many turns in a row the player has been in the hint's area.
    pub turns_in_area: [i32; HINT_COUNT],
}

impl Hints {
    pub fn is_taken(&self, number: u8) -> bool {
        self.taken[usize::from(number)]
    }

    pub fn mark_taken(&mut self, number: u8) {
        self.taken[usize::from(number)] = true;
    }

    fn restart_count(&mut self, number: u8) {
        self.turns_in_area[usize::from(number)] = 0;
    }

    /// Returns the new count.
    fn count_turn(&mut self, number: u8) -> i32 {
        let turns = &mut self.turns_in_area[usize::from(number)];
        *turns += 1;
        *turns
    }
}

impl<E: Edition> Cave<E> {
    /// Passes over the hints from number `first`, and waits for a command if none is to be offered.
    pub(super) fn offer_hints_from(&mut self, first: u8) -> Step {
        for number in first..=hint::LAST {
            if self.hints.is_taken(number) {
                if E::HINTS_STOP_EARLY {
                    break;
                }
                continue;
            }
            // A hint's area is the rooms that have the flag with its number.
            let area = RoomFlag(number);
            if !self.room_has(area) {
                self.hints.restart_count(number);
                continue;
            }
            let turns = self.hints.count_turn(number);
            let is_due = self.database.hints.get(&number).is_some_and(|hint| turns >= hint.turns);
            if is_due {
                return self.offer_if_needed(number);
            }
        }
        self.await_command()
    }

    /// Goes on with the pass, once the hint with this number has been dealt with.
    pub(super) fn offer_hints_after(&mut self, number: u8) -> Step {
        if E::HINTS_STOP_EARLY { self.await_command() } else { self.offer_hints_from(number + 1) }
    }

    fn offer_if_needed(&mut self, number: u8) -> Step {
        if self.needs_hint(number) {
            self.hints.restart_count(number);
            return self.ask(Question::NeedHint(number));
        }
        // The bird's hint stays due, because it waits until the player names the bird.
        if number != hint::BIRD {
            self.hints.restart_count(number);
        }
        self.offer_hints_after(number)
    }

    /// Whether the player seems stuck on this hint's puzzle.
    fn needs_hint(&self, number: u8) -> bool {
        let world = &self.world;
        match number {
            hint::GRATE => world[GRATE].state == state::GRATE_LOCKED && !world.is_here(KEYS),
            hint::BIRD => E::needs_bird_hint(self) && self.object == Some(BIRD),
            hint::SNAKE => world.is_here(SNAKE) && !world.is_here(BIRD),
            hint::MAZE => self.could_mark_the_way(),
            hint::DARK_ROOM => {
                world[E::NUMBERS.emerald].is_found() && !world[E::NUMBERS.pyramid].is_found()
            }
            // Only the hint for Witt's End is left, and whoever lingers there is stuck.
            _ => true,
        }
    }

    /// The maze is mapped by dropping things. This is whether the player has things to spare, and
    /// the last three rooms are bare.
    fn could_mark_the_way(&self) -> bool {
        let last_rooms = [self.world.room, self.previous, self.before_previous];
        let are_bare = last_rooms.iter().all(|&room| self.world.contents(room).is_empty());
        self.world.load > 1 && are_bare
    }

    pub(super) fn take_hint(&mut self, number: u8) {
        self.hints.mark_taken(number);
        if self.lamp_life > DIM_LIFE {
            self.lamp_life += LAMP_TURNS_PER_POINT * self.hint_cost(number);
        }
    }

    /// In points. A hint that the database lacks is free, and says nothing.
    pub(super) fn hint_cost(&self, number: u8) -> i32 {
        self.database.hints.get(&number).map_or(0, |hint| hint.cost)
    }

    pub(super) fn hint_question(&self, number: u8) -> Message {
        self.database.hints.get(&number).map_or(message::NONE, |hint| hint.question)
    }

    pub(super) fn hint_text(&self, number: u8) -> Message {
        self.database.hints.get(&number).map_or(message::NONE, |hint| hint.text)
    }
}
