//! The cave as a [`Game`]: a line chooses the first step, and steps are taken until one waits for
//! the player again.

use super::names::{hint, message, motion};
use super::{Cave, Edition, Prompt, Step, Typed};
use crate::adventure::database::{Meaning, Room};
use crate::adventure::engine::{
    Awaits, Choices, Event, Exchangeable, Externs, Game, Light, Loaded, Route, SavedState, Status,
    Way,
};

/// Far more than any chain of forced rooms takes, so only a map that loops gets here.
const MOST_STEPS: usize = 2000;

impl<E: Edition> Cave<E> {
    /// Takes steps until one waits for the player, and returns all that happened.
    fn run(&mut self, first: Step) -> &[Event] {
        let mut step = first;
        for _ in 0..MOST_STEPS {
            step = match step {
                Step::Word => self.act_on_word(),
                Step::Move(motion) => self.travel(motion),
                Step::Arrive(room) => self.arrive(room),
                Step::Describe => self.describe(),
                Step::Finish => self.finish(),
                Step::Listen => self.offer_hints_from(hint::FIRST_WITH_AREA),
                Step::Die => self.die(),
                Step::End => self.end(),
                Step::Await(prompt) => {
                    self.prompt = prompt;
                    return &self.out.list;
                }
            };
        }
        self.break_out_of_loop();
        &self.out.list
    }

    /// Reports the faulty map, and puts the player back in a room where it is possible to stand.
    fn break_out_of_loop(&mut self) {
        // All but the first event are the loop's own texts, hundreds of times over.
        self.out.list.truncate(1);
        self.out.broken_travel();
        let rooms_behind = [self.previous, self.before_previous];
        let refuge = rooms_behind.into_iter().find(|&room| !self.database.is_forced(room));
        self.world.room = refuge.unwrap_or(Room::FIRST);
        self.prompt = Prompt::Command;
    }

    fn light(&self) -> Light {
        // During the opening questions the player is in no room, which must not look dark.
        let is_opening = self.world.room == Room::NOWHERE && self.turns == 0;
        if is_opening || !self.needs_lamp() {
            Light::Day
        } else if self.is_dark() {
            Light::Dark
        } else {
            Light::Lamp(Some(self.lamp_life))
        }
    }
}

// These rules never call the hint book, so they ignore the host.
impl<E: Edition> Game for Cave<E> {
    fn begin(&mut self, _host: &mut dyn Externs) -> &[Event] {
        self.stir_generator();
        let step = E::open(self);
        self.run(step)
    }

    fn hear(&mut self, line: &str, _host: &mut dyn Externs) -> &[Event] {
        self.out.list.clear();
        let line = line.to_uppercase().replace('\t', " ");
        if line.trim().is_empty() {
            return &self.out.list;
        }
        let step = match self.prompt {
            Prompt::Command => self.take_turn(E::split(&line)),
            Prompt::Question(question) => self.take_answer(question, &line),
            Prompt::DragonChallenge => self.answer_dragon_challenge(&line),
            Prompt::EditionsQuestion => E::hear_own_answer(self, &line),
            Prompt::Suspended | Prompt::Over => Step::Await(self.prompt),
        };
        self.run(step)
    }

    fn recap(&mut self) -> &[Event] {
        self.out.list.clear();
        match self.prompt {
            Prompt::Suspended => return self.run(Step::Move(motion::STAY)),
            Prompt::Question(question) => self.say_question(question),
            Prompt::DragonChallenge => self.say(message::BARE_HANDS),
            Prompt::EditionsQuestion => E::repeat_own_question(self),
            Prompt::Command | Prompt::Over => self.glance(),
        }
        &self.out.list
    }

    fn status(&self) -> Status {
        let awaits = match self.prompt {
            Prompt::Command | Prompt::DragonChallenge => Awaits::Command,
            Prompt::Question(_) | Prompt::EditionsQuestion => Awaits::Answer,
            Prompt::Suspended => Awaits::Suspended,
            Prompt::Over => Awaits::Nothing,
        };
        let score = if self.prompt == Prompt::Over { self.final_score() } else { self.score() };
        Status {
            room: self.world.room,
            light: self.light(),
            score: score.earned,
            full_score: score.possible,
            turns: self.turns,
            awaits,
            generator: self.generator,
        }
    }

    fn ways(&self, room: Room) -> Vec<Way> {
        Route::ways_out(&self.database, room)
    }

    fn choices(&self) -> Choices {
        self.words_to_choose()
    }

    fn portable_things(&self) -> Vec<String> {
        self.words_for_loose_objects()
    }

    fn meaning(&self, word: &str) -> Option<Meaning> {
        self.look_up(&Typed::new(&word.to_uppercase(), E::NUMBERS.letters))
    }

    fn open_topics(&self) -> Vec<u8> {
        E::open_topics(self)
    }

    fn export(&mut self) -> Vec<i32> {
        self.to_stored().to_numbers()
    }

    fn import(&mut self, numbers: &[i32]) -> bool {
        // The present state serves as a form to fill in: it has this edition's number of dwarves.
        let mut stored = self.to_stored();
        if !stored.take_numbers(numbers) {
            return false;
        }
        let Some(restored) = self.restored_from(&stored) else { return false };
        *self = restored;
        true
    }

    fn save(&mut self) -> SavedState {
        SavedState::Numbered(self.export())
    }

    fn load(&mut self, state: &SavedState) -> Option<Loaded> {
        let SavedState::Numbered(numbers) = state else { return None };
        if self.import(numbers) { Some(Loaded::Whole) } else { None }
    }
}
