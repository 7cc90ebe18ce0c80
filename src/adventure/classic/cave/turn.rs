//! The start and the end of a turn: what happens before a command's words are looked up, and after
//! it has been carried out.

use super::names::object::{DOOR, OYSTER, PLANT, WATER};
use super::names::{message, state, verb};
use super::{Cave, Edition, Prompt, Step, Typed, Words};
use crate::adventure::database::Room;

impl<E: Edition> Cave<E> {
    /// Each stage may take the place of the command, and then the later ones do not run.
    pub(super) fn take_turn(&mut self, words: Words) -> Step {
        self.word = words.first;
        self.second_word = words.second;
        if let Some(step) = E::before_turn(self) {
            return step;
        }
        self.chant.begin_turn();
        self.turns += 1;
        if let Some(step) = E::turn_counted(self) {
            return step;
        }
        if let Some(step) = self.pass_time() {
            return step;
        }
        if self.first_word_is(&["ENTER"]) && self.second_word.is_some() {
            return self.enter_something();
        }
        self.rephrase_watering();
        Step::Word
    }

    /// After a bare SAY, a single word is what to say. Two words are a new command.
    pub(super) fn complete_pending_say(&mut self) -> Option<Step> {
        if self.verb != Some(verb::SAY) {
            return None;
        }
        if self.second_word.is_some() {
            self.verb = None;
            return None;
        }
        Some(self.say_word())
    }

    /// Unless it names water, the word after ENTER is the command: ENTER BUILDING is BUILDING.
    fn enter_something(&mut self) -> Step {
        match E::enter_water(self) {
            Some(step) => step,
            None => self.next_word(),
        }
    }

    /// ENTER STREAM or ENTER WATER. `None` for any other second word.
    pub(super) fn wade(&mut self) -> Option<Step> {
        if !self.second_word_is(&["STREAM", "WATER"]) {
            return None;
        }
        let has_water = self.room_liquid() == Some(WATER);
        Some(self.reply(if has_water { message::FEET_WET } else { message::WHERE }))
    }

    /// WATER and OIL are only nouns, so WATER PLANT and OIL DOOR become WATER POUR and OIL POUR.
    /// A command's two words may come in either order.
    fn rephrase_watering(&mut self) {
        if !self.first_word_is(&["WATER", "OIL"]) {
            return;
        }
        let wets_plant = self.second_word_is(&["PLANT"]) && self.world.is_at(PLANT);
        let wets_door = self.second_word_is(&["DOOR"]) && self.world.is_at(DOOR);
        if wets_plant || wets_door {
            self.second_word = Some(Typed::new("POUR", E::NUMBERS.letters));
        }
    }

    pub(super) fn finish(&mut self) -> Step {
        self.verb = None;
        self.object = None;
        E::after_command(self);
        Step::Listen
    }

    /// The last things to happen before the player types again.
    pub(super) fn await_command(&mut self) -> Step {
        if self.closing.is_closed {
            self.unstash_what_is_carried();
        }
        self.was_dark = self.is_dark();
        // A thrown knife can be asked about only until the player leaves its room.
        if self.dwarves.knife_room != self.world.room {
            self.dwarves.knife_room = Room::NOWHERE;
        }
        // The original programs throw a random number away before each command.
        self.stir_generator();
        Step::Await(Prompt::Command)
    }

    /// The objects of the end game are stashed, which leaves them out of the room's description.
    /// What the player has picked up is described from then on.
    fn unstash_what_is_carried(&mut self) {
        if self.world.carries(OYSTER) && !self.world[OYSTER].is_found() {
            self.show(OYSTER, state::OYSTER_HAS_WRITING_TEXT);
        }
        for object in self.world.carried() {
            self.world[object].state = self.world[object].unstashed_state();
        }
    }
}
