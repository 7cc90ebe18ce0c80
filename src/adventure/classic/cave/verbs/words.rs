//! SAY, the giant's chant, and READ.

use crate::adventure::classic::cave::hints::CLUE;
use crate::adventure::classic::cave::names::object::*;
use crate::adventure::classic::cave::names::{message, motion, state, verb};
use crate::adventure::classic::cave::{Cave, Edition, Question, Step};
use crate::adventure::database::{Meaning, Object};
use crate::adventure::engine::BuiltIn;

const CHANT_LENGTH: i32 = 4;
/// The eggs' texts for where the player stands when they return.
const EGGS_APPEAR: i32 = 0;
const EGGS_VANISH: i32 = 1;
const EGGS_ELSEWHERE: i32 = 2;

impl<E: Edition> Cave<E> {
    /// Says the second word, or the first if there is no other. A magic word acts.
    pub fn say_word(&mut self) -> Step {
        if self.second_word.is_some() {
            self.next_word();
        }
        if let Some(
            Meaning::Motion(motion::XYZZY | motion::PLUGH | motion::PLOVER)
            | Meaning::Verb(verb::CHANT),
        ) = self.look_up(&self.word)
        {
            self.object = None;
            return Step::Word;
        }
        self.out.built_in(BuiltIn::new("echo", "Very well: \"{}\".").with(&self.word.echo));
        Step::Finish
    }

    pub(super) fn chant(&mut self) -> Step {
        let spellings =
            self.database.words.iter().filter(|word| Self::spells(&self.word, &word.spelling));
        let place = spellings
            .filter_map(|word| {
                if let Meaning::Message(place) = word.meaning {
                    Some(i32::from(place.0))
                } else {
                    None
                }
            })
            .next()
            .unwrap_or(0);
        if self.chant != 1 - place {
            return self.reply(if self.chant == 0 {
                message::NOTHING_HAPPENS
            } else {
                message::CHANT_WRONG
            });
        }
        self.chant = if place == CHANT_LENGTH { 0 } else { place };
        if place == CHANT_LENGTH { self.recall_eggs() } else { self.reply(message::OK) }
    }

    fn recall_eggs(&mut self) -> Step {
        let eggs = E::SITE.eggs;
        if self.is_at_home(eggs) || (self.world.carries(eggs) && self.is_in_home_of(eggs)) {
            return self.reply(message::NOTHING_HAPPENS);
        }
        // A troll who was paid with the eggs, and is robbed of them, comes back.
        if self.world.is_nowhere(eggs)
            && self.world.is_nowhere(TROLL)
            && self.world[TROLL].state == state::TROLL_WAITING
        {
            self.world[TROLL].state = state::TROLL_PAID;
        }
        let text = if self.is_in_home_of(eggs) {
            EGGS_APPEAR
        } else if self.world.is_here(eggs) {
            EGGS_VANISH
        } else {
            EGGS_ELSEWHERE
        };
        self.world.put(eggs, self.database.home(eggs).room);
        self.show(eggs, text);
        Step::Finish
    }

    pub(super) fn read_something(&mut self) -> Step {
        let usual: Vec<Object> = [MAGAZINE, TABLET, NOTE]
            .into_iter()
            .filter(|&object| self.world.is_here(object))
            .collect();
        let outranking = E::SITE
            .readings
            .iter()
            .map(|&(object, _)| object)
            .rfind(|&object| self.world.is_here(object));
        let oyster = Some(OYSTER).filter(|_| self.closing.is_closed && self.world.carries(OYSTER));
        self.object = oyster.or(outranking).or(usual.first().copied().filter(|_| usual.len() == 1));
        match self.object {
            Some(object) if !self.is_dark() => self.read(object),
            _ => self.ask_for_object(),
        }
    }

    pub(super) fn read(&mut self, object: Object) -> Step {
        let usual = [
            (MAGAZINE, message::MAGAZINE_TEXT),
            (TABLET, message::TABLET_TEXT),
            (NOTE, message::NOTE_TEXT),
        ];
        let holds_oyster = object == OYSTER && self.world.carries(OYSTER);
        match usual.iter().chain(E::SITE.readings).find(|(readable, _)| *readable == object) {
            _ if self.is_dark() => self.cannot_see(),
            Some(&(_, text)) => self.reply(text),
            None if holds_oyster && self.hints.taken[usize::from(CLUE)] => {
                self.reply(message::CLUE_AGAIN)
            }
            None if holds_oyster && self.closing.is_closed => self.ask(Question::Clue),
            None => self.reply_by_default(),
        }
    }
}
