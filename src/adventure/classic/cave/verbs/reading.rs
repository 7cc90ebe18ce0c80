//! READ, in Colossal Cave and in FunAdv, its other edition.

use crate::adventure::classic::cave::names::object::{MAGAZINE, NOTE, OYSTER, TABLET};
use crate::adventure::classic::cave::names::{hint, message};
use crate::adventure::classic::cave::{Cave, Edition, Question, Reading, Step};
use crate::adventure::database::Object;

/// What there is to read in both editions.
const SHARED_READINGS: &[Reading] = &[
    Reading { object: MAGAZINE, text: message::MAGAZINE_TEXT },
    Reading { object: TABLET, text: message::TABLET_TEXT },
    Reading { object: NOTE, text: message::NOTE_TEXT },
];

impl<E: Edition> Cave<E> {
    /// READ with no object.
    pub(super) fn read_something(&mut self) -> Step {
        self.object = self.obvious_reading();
        match self.object {
            Some(object) if !self.is_dark() => self.read(object),
            _ => self.ask_for_object(),
        }
    }

    /// What a bare READ means: the oyster in the end game, or else the last of the edition's own
    /// readings that is here, or else a shared one if it is the only one.
    fn obvious_reading(&self) -> Option<Object> {
        if self.closing.is_closed && self.world.carries(OYSTER) {
            return Some(OYSTER);
        }
        if let Some(&editions_own) = self.readable_here(E::NUMBERS.readings).last() {
            return Some(editions_own);
        }
        match self.readable_here(SHARED_READINGS)[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    fn readable_here(&self, readings: &[Reading]) -> Vec<Object> {
        let objects = readings.iter().map(|reading| reading.object);
        objects.filter(|&object| self.world.is_here(object)).collect()
    }

    pub(super) fn read(&mut self, object: Object) -> Step {
        if self.is_dark() {
            return self.cannot_see();
        }
        let mut readings = SHARED_READINGS.iter().chain(E::NUMBERS.readings);
        if let Some(reading) = readings.find(|reading| reading.object == object) {
            return self.reply(reading.text);
        }
        // In the end game the oyster has a clue on its underside, which costs points to read.
        if object == OYSTER && self.world.carries(OYSTER) {
            if self.hints.is_taken(hint::OYSTER_CLUE) {
                return self.reply(message::CLUE_AGAIN);
            }
            if self.closing.is_closed {
                return self.ask(Question::OysterClue);
            }
        }
        self.reply_by_default()
    }
}
