//! SAY, and the chant: FEE FIE FOE FOO, on four turns in a row, sends the eggs to their nest.

use crate::adventure::classic::cave::names::object::TROLL;
use crate::adventure::classic::cave::names::{message, motion, state, verb};
use crate::adventure::classic::cave::{Cave, Edition, Step};
use crate::adventure::database::Meaning;
use crate::adventure::engine::BuiltIn;

const CHANT_LENGTH: i32 = 4;

/// How far the player has got with the chant.
#[derive(Clone, Copy, Default)]
pub struct Chant {
    pub words_said: i32,
    pub grew_this_turn: bool,
}

impl Chant {
    /// A turn that added no word has broken the chant.
    pub fn begin_turn(&mut self) {
        if !self.grew_this_turn {
            self.words_said = 0;
        }
        self.grew_this_turn = false;
    }
}

impl<E: Edition> Cave<E> {
    /// Says the second word, or the first if there is no other. A magic word takes effect.
    pub fn say_word(&mut self) -> Step {
        if self.second_word.is_some() {
            // Only to move the second word up. The step that it returns is not wanted.
            self.next_word();
        }
        let is_magic = match self.look_up(&self.word) {
            Some(Meaning::Motion(motion)) => {
                [motion::XYZZY, motion::PLUGH, motion::PLOVER].contains(&motion)
            }
            Some(Meaning::Verb(verb)) => verb == verb::CHANT,
            _ => false,
        };
        if is_magic {
            self.object = None;
            return Step::Word;
        }
        self.say_with_word(BuiltIn::new("echo", "Very well: \"{}\"."));
        Step::Finish
    }

    pub(super) fn say_word_of_chant(&mut self) -> Step {
        let next_place = self.chant.words_said + 1;
        if self.place_in_chant() != Some(next_place) {
            let has_begun = self.chant.words_said > 0;
            return self.reply(if has_begun {
                message::CHANT_WRONG
            } else {
                message::NOTHING_HAPPENS
            });
        }
        if next_place == CHANT_LENGTH {
            self.chant = Chant::default();
            return self.recall_eggs();
        }
        self.chant = Chant { words_said: next_place, grew_this_turn: true };
        self.reply(message::OK)
    }

    /// The current word's place in the chant, from 1. The vocabulary lists each of its words twice:
    /// as the verb, and as a message whose number is that place.
    fn place_in_chant(&self) -> Option<i32> {
        for word in &self.database.words {
            if let Meaning::Message(place) = word.meaning
                && self.first_word_is(&[&word.spelling])
            {
                return Some(i32::from(place.0));
            }
        }
        None
    }

    fn recall_eggs(&mut self) -> Step {
        let eggs = E::NUMBERS.eggs;
        let is_at_nest = self.is_in_home_of(eggs);
        if self.lies_at_home(eggs) || (is_at_nest && self.world.carries(eggs)) {
            return self.reply(message::NOTHING_HAPPENS);
        }
        // A troll who loses the eggs before the player has crossed wants another toll.
        let troll_has_eggs = self.world.is_nowhere(eggs) && self.world.is_nowhere(TROLL);
        if troll_has_eggs && self.world[TROLL].state == state::TROLL_WAITING {
            self.world[TROLL].state = state::TROLL_LURKING;
        }
        let text = if is_at_nest {
            state::EGGS_APPEAR_TEXT
        } else if self.world.is_here(eggs) {
            state::EGGS_VANISH_TEXT
        } else {
            state::EGGS_MOVE_UNSEEN_TEXT
        };
        self.world.put(eggs, self.database.home(eggs).room);
        self.show(eggs, text);
        Step::Finish
    }
}
