//! The hints that the game offers by itself, to a player who lingers.

use super::names::{object, state};
use super::{Cave, Edition, Question, Step};
use crate::adventure::database::RoomFlag;

pub const CLUE: u8 = 2;
pub const INSTRUCTIONS: u8 = 3;
const GRATE: u8 = 4;
const BIRD: u8 = 5;
const SNAKE: u8 = 6;
const MAZE: u8 = 7;
const DARK_ROOM: u8 = 8;
const WITTS_END: u8 = 9;
const LAMP_TURNS_PER_POINT: i32 = 30;

/// Both are indexed by the hint's number.
#[derive(Clone, Default)]
pub struct Hints {
    pub(super) taken: [bool; WITTS_END as usize + 1],
    pub(super) turns_in_area: [i32; WITTS_END as usize + 1],
}

impl<E: Edition> Cave<E> {
    /// Goes through the hints from number `first`, and waits for a command if none is to be offered.
    pub(super) fn offer_hints(&mut self, first: u8) -> Step {
        for number in first..=WITTS_END {
            let index = usize::from(number);
            if self.hints.taken[index] {
                if E::HINTS_STOP_EARLY {
                    break;
                }
                continue;
            }
            let turns = if self.has_flag(RoomFlag(number)) {
                self.hints.turns_in_area[index] + 1
            } else {
                0
            };
            self.hints.turns_in_area[index] = turns;
            if turns == 0 || self.database.hints.get(&number).is_none_or(|hint| turns < hint.turns)
            {
                continue;
            }
            let is_needed = self.needs_hint(number);
            if is_needed || number != BIRD {
                self.hints.turns_in_area[index] = 0;
            }
            return if is_needed {
                self.ask(Question::NeedHint(number))
            } else {
                self.after_hint(number)
            };
        }
        self.await_command()
    }

    pub(super) fn after_hint(&mut self, number: u8) -> Step {
        if E::HINTS_STOP_EARLY { self.await_command() } else { self.offer_hints(number + 1) }
    }

    fn needs_hint(&self, number: u8) -> bool {
        let world = &self.world;
        match number {
            GRATE => world[object::GRATE].state == state::LOCKED && !world.is_here(object::KEYS),
            BIRD => E::needs_bird_hint(self) && self.object == Some(object::BIRD),
            SNAKE => world.is_here(object::SNAKE) && !world.is_here(object::BIRD),
            MAZE => {
                world.load > 1
                    && [world.room, self.previous, self.before_previous]
                        .iter()
                        .all(|&room| world.contents(room).is_empty())
            }
            DARK_ROOM => world[E::SITE.emerald].is_found() && !world[E::SITE.pyramid].is_found(),
            _ => true,
        }
    }

    pub(super) fn hint_cost(&self, number: u8) -> i32 {
        self.database.hints.get(&number).map_or(0, |hint| hint.cost)
    }

    pub(super) fn take_hint(&mut self, number: u8) {
        self.hints.taken[usize::from(number)] = true;
        if self.lamp_life > super::lamp::DIM_LIFE {
            self.lamp_life += LAMP_TURNS_PER_POINT * self.hint_cost(number);
        }
    }
}
