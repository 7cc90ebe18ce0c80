//! Copying a live game to the stored types that a save holds, and back.
//!
//! The way back names every field of the live types. So a new field does not compile until it is
//! given a value for the saves that lack it.

use std::array;
use std::rc::Rc;

use super::closing::{Closing, Ending};
use super::dwarves::{Dwarf, Dwarves};
use super::hints::Hints;
use super::names::hint;
use super::stored::{StoredCave, StoredClosing, StoredDwarf, StoredDwarves, StoredThing, prompt};
use super::verbs::Chant;
use super::{Cave, Edition, Prompt, Question};
use crate::adventure::database::{Object, Room};
use crate::adventure::engine::{Thing, World};

impl<E: Edition> Cave<E> {
    pub(super) fn to_stored(&self) -> StoredCave<E::Stored> {
        StoredCave {
            room: self.world.room,
            load: self.world.load,
            last_arrival: self.world.last_arrival,
            things: array::from_fn(|index| store_thing(self.world[object_at(index)])),
            previous: self.previous,
            before_previous: self.before_previous,
            turns: self.turns,
            deaths: self.deaths,
            lamp_life: self.lamp_life,
            unseen_treasures: self.unseen_treasures,
            lost_treasures: self.lost_treasures,
            visits_per_long_description: self.visits_per_long_description,
            times_looked: self.times_looked,
            times_west_typed: self.times_west_typed,
            chant: store_chant(self.chant),
            warned_of_lamp: self.warned_of_lamp,
            was_dark: self.was_dark,
            gave_up: self.gave_up,
            visits: array::from_fn(|room| self.visits[room]),
            verb: self.verb,
            object: self.object,
            default_reply: self.default_reply,
            prompt: store_prompt(self.prompt),
            generator: self.generator,
            dwarves: store_dwarves(&self.dwarves),
            closing: store_closing(&self.closing),
            hints_taken: self.hints.taken,
            turns_in_hint_area: self.hints.turns_in_area,
            edition: self.edition.to_stored(),
        }
    }

    /// A game of the same database in the `stored` state. `None` if no game can be in that state.
    pub(super) fn restored_from(&self, stored: &StoredCave<E::Stored>) -> Option<Self> {
        Some(Self {
            // These are not stored: they come from the database, or matter only within one line.
            database: Rc::clone(&self.database),
            vocabulary: Rc::clone(&self.vocabulary),
            treasures: Rc::clone(&self.treasures),
            out: self.out.clone(),
            word: self.word.clone(),
            second_word: self.second_word.clone(),

            prompt: restore_prompt(stored.prompt)?,
            generator: stored.generator,
            world: self.restore_world(stored),
            edition: E::from_stored(&stored.edition),
            dwarves: restore_dwarves(&stored.dwarves),
            closing: restore_closing(&stored.closing),
            hints: Hints { taken: stored.hints_taken, turns_in_area: stored.turns_in_hint_area },
            chant: restore_chant(stored.chant),
            previous: stored.previous,
            before_previous: stored.before_previous,
            visits: stored.visits.to_vec(),
            visits_per_long_description: stored.visits_per_long_description,
            turns: stored.turns,
            deaths: stored.deaths,
            gave_up: stored.gave_up,
            unseen_treasures: stored.unseen_treasures,
            lost_treasures: stored.lost_treasures,
            times_looked: stored.times_looked,
            times_west_typed: stored.times_west_typed,
            lamp_life: stored.lamp_life,
            warned_of_lamp: stored.warned_of_lamp,
            was_dark: stored.was_dark,
            verb: stored.verb,
            object: stored.object,
            default_reply: stored.default_reply,
        })
    }

    /// Whatever a save does not hold of the world is as it is in a new game.
    fn restore_world(&self, stored: &StoredCave<E::Stored>) -> World {
        let mut world = World::new(&self.database);
        world.room = stored.room;
        world.load = stored.load;
        world.last_arrival = stored.last_arrival;
        for (index, thing) in stored.things.iter().enumerate() {
            world[object_at(index)] = restore_thing(thing);
        }
        world
    }
}

/// The stored things start with object 1.
fn object_at(index: usize) -> Object {
    Object(index as u16 + 1)
}

fn store_thing(thing: Thing) -> StoredThing {
    let Thing { location, fixing, state, arrival, second_arrival } = thing;
    StoredThing { location, fixing, state, arrival, second_arrival }
}

fn restore_thing(stored: &StoredThing) -> Thing {
    let StoredThing { location, fixing, state, arrival, second_arrival } = *stored;
    Thing { location, fixing, state, arrival, second_arrival }
}

/// One number holds both: the words said, negated if this turn added none.
fn store_chant(chant: Chant) -> i32 {
    if chant.grew_this_turn { chant.words_said } else { -chant.words_said }
}

fn restore_chant(stored: i32) -> Chant {
    Chant { words_said: stored.abs(), grew_this_turn: stored > 0 }
}

fn store_dwarf(dwarf: &Dwarf) -> StoredDwarf {
    let Dwarf { room, last_room, has_seen_player } = *dwarf;
    StoredDwarf { room, last_room, has_seen_player }
}

fn restore_dwarf(stored: &StoredDwarf) -> Dwarf {
    let StoredDwarf { room, last_room, has_seen_player } = *stored;
    Dwarf { room, last_room, has_seen_player }
}

fn store_dwarves(dwarves: &Dwarves) -> StoredDwarves {
    StoredDwarves {
        band: dwarves.band.iter().map(store_dwarf).collect(),
        pirate: store_dwarf(&dwarves.pirate),
        anger: dwarves.anger,
        kills: dwarves.kills,
        knife_room: if dwarves.knives_are_explained { None } else { Some(dwarves.knife_room) },
    }
}

fn restore_dwarves(stored: &StoredDwarves) -> Dwarves {
    Dwarves {
        band: stored.band.iter().map(restore_dwarf).collect(),
        pirate: restore_dwarf(&stored.pirate),
        anger: stored.anger,
        kills: stored.kills,
        knife_room: stored.knife_room.unwrap_or(Room::NOWHERE),
        knives_are_explained: stored.knife_room.is_none(),
    }
}

fn store_closing(closing: &Closing) -> StoredClosing {
    StoredClosing {
        turns_until_closing: closing.turns_until_closing,
        turns_until_closed: closing.turns_until_closed,
        has_begun: closing.has_begun,
        is_closed: closing.is_closed,
        has_panicked: closing.has_panicked,
        ending: closing.ending.map(Ending::message),
    }
}

fn restore_closing(stored: &StoredClosing) -> Closing {
    Closing {
        turns_until_closing: stored.turns_until_closing,
        turns_until_closed: stored.turns_until_closed,
        has_begun: stored.has_begun,
        is_closed: stored.is_closed,
        has_panicked: stored.has_panicked,
        ending: Ending::ALL.into_iter().find(|ending| Some(ending.message()) == stored.ending),
    }
}

fn store_prompt(live: Prompt) -> i32 {
    match live {
        Prompt::Command => prompt::COMMAND,
        Prompt::DragonChallenge => prompt::DRAGON_CHALLENGE,
        Prompt::EditionsQuestion => prompt::EDITIONS_QUESTION,
        Prompt::Suspended => prompt::SUSPENDED,
        Prompt::Over => prompt::OVER,
        Prompt::Question(question) => match question {
            Question::Instructions => prompt::ASKED_INSTRUCTIONS,
            Question::Quit => prompt::ASKED_QUIT,
            Question::QuitAfterScore => prompt::ASKED_QUIT_AFTER_SCORE,
            Question::AnotherLife => prompt::ASKED_ANOTHER_LIFE,
            Question::OysterClue => prompt::ASKED_OYSTER_CLUE,
            Question::Suspend => prompt::ASKED_SUSPEND,
            Question::NeedHint(number) => prompt::ASKED_NEED_HINT + i32::from(number),
            Question::WantHint(number) => prompt::ASKED_WANT_HINT + i32::from(number),
        },
    }
}

fn restore_prompt(stored: i32) -> Option<Prompt> {
    Some(match stored {
        prompt::COMMAND => Prompt::Command,
        prompt::DRAGON_CHALLENGE => Prompt::DragonChallenge,
        prompt::EDITIONS_QUESTION => Prompt::EditionsQuestion,
        prompt::SUSPENDED => Prompt::Suspended,
        prompt::OVER => Prompt::Over,
        _ => Prompt::Question(restore_question(stored)?),
    })
}

fn restore_question(stored: i32) -> Option<Question> {
    Some(match stored {
        prompt::ASKED_INSTRUCTIONS => Question::Instructions,
        prompt::ASKED_QUIT => Question::Quit,
        prompt::ASKED_QUIT_AFTER_SCORE => Question::QuitAfterScore,
        prompt::ASKED_ANOTHER_LIFE => Question::AnotherLife,
        prompt::ASKED_OYSTER_CLUE => Question::OysterClue,
        prompt::ASKED_SUSPEND => Question::Suspend,
        prompt::ASKED_WANT_HINT.. => {
            Question::WantHint(area_hint(stored - prompt::ASKED_WANT_HINT)?)
        }
        prompt::ASKED_NEED_HINT.. => {
            Question::NeedHint(area_hint(stored - prompt::ASKED_NEED_HINT)?)
        }
        _ => return None,
    })
}

/// `number`, if it is that of a hint which the game can offer.
fn area_hint(number: i32) -> Option<u8> {
    (hint::FIRST_WITH_AREA..=hint::LAST).find(|&hint| i32::from(hint) == number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exactly_the_released_prompt_numbers_are_read_and_each_is_written_back() {
        // The 11 plain prompts, and then 100 and 200 plus each hint that can be offered, 4 to 9.
        let released: Vec<i32> = (0..=10).chain(104..=109).chain(204..=209).collect();
        let read = (-1..400).filter_map(restore_prompt);
        let written_back: Vec<i32> = read.map(store_prompt).collect();
        assert_eq!(written_back, released);
    }
}
