//! A turn: its clocks, and making sense of its one or two words.

use super::names::{message, object, state, verb};
use super::{Cave, Edition, IDLE, Prompt, Step, Typed};
use crate::adventure::database::{Meaning, Object, Room, Verb};
use crate::adventure::engine::BuiltIn;

const WESTS_BEFORE_ADVICE: i32 = 10;

impl<E: Edition> Cave<E> {
    pub(super) fn finish(&mut self) -> Step {
        (self.verb, self.object) = (None, None);
        E::after_command(self);
        Step::Listen
    }

    pub(super) fn await_command(&mut self) -> Step {
        if self.closing.is_closed {
            self.notice_what_is_carried();
        }
        self.was_dark = self.is_dark();
        if let Some(room) =
            self.dwarves.knife_room.as_mut().filter(|room| **room != self.world.room)
        {
            *room = Room::NOWHERE;
        }
        self.draw(IDLE, 1);
        Step::Await(Prompt::Command)
    }

    pub(super) fn take_turn(&mut self, (word, second_word): (Typed, Option<Typed>)) -> Step {
        (self.word, self.second_word) = (word, second_word);
        if let Some(step) = E::before_turn(self) {
            return step;
        }
        self.chant = (-self.chant).min(0);
        self.turns += 1;
        E::turn_counted(self)
            .or_else(|| self.run_clocks())
            .or_else(|| self.rephrase())
            .unwrap_or(Step::Word)
    }

    /// After a bare SAY, a single word is what to say, and takes no time.
    pub fn pending_say(&mut self) -> Option<Step> {
        let is_saying = self.verb == Some(verb::SAY);
        if is_saying && self.second_word.is_some() {
            self.verb = None;
        }
        (is_saying && self.second_word.is_none()).then(|| self.say_word())
    }

    /// Two-word commands that do not mean what they say.
    fn rephrase(&mut self) -> Option<Step> {
        let second = self.second_word.as_ref()?;
        if Self::spells(&self.word, "ENTER") {
            return E::enter(self).or_else(|| Some(self.next_word()));
        }
        let is_liquid = Self::spells(&self.word, "WATER") || Self::spells(&self.word, "OIL");
        let wets = |name, target| Self::spells(second, name) && self.world.is_at(target);
        if is_liquid && (wets("PLANT", object::PLANT) || wets("DOOR", object::DOOR)) {
            self.second_word = Some(Typed::new("POUR", E::SITE.letters));
        }
        None
    }

    pub fn second_word_is(&self, spellings: &[&str]) -> bool {
        self.second_word
            .as_ref()
            .is_some_and(|word| spellings.iter().any(|spelling| Self::spells(word, spelling)))
    }

    pub fn paddle(&mut self) -> Option<Step> {
        let reply = if self.room_liquid() == Some(object::WATER) {
            message::FEET_WET
        } else {
            message::WHERE
        };
        self.second_word_is(&["STREAM", "WATER"]).then(|| self.reply(reply))
    }

    pub fn next_word(&mut self) -> Step {
        self.word = self.second_word.take().unwrap_or_default();
        Step::Word
    }

    pub(super) fn act_on_word(&mut self) -> Step {
        if Self::spells(&self.word, "WEST") {
            self.wests += 1;
            if self.wests == WESTS_BEFORE_ADVICE {
                self.say(message::JUST_TYPE_W);
            }
        }
        match self.look_up(&self.word) {
            None => E::unknown_word(self),
            Some(Meaning::Motion(motion)) => Step::Move(motion),
            Some(Meaning::Message(message)) => self.reply(message),
            Some(Meaning::Verb(verb)) => self.take_verb(verb),
            Some(Meaning::Object(object)) => self.take_object(object),
        }
    }

    pub fn puzzlement(&mut self) -> Step {
        let (is_curt, is_baffled) = (self.chance("huh1", 20), self.chance("huh2", 20));
        self.default_reply = match (is_curt, is_baffled) {
            (_, true) => message::NOT_UNDERSTOOD,
            (true, false) => message::WHAT,
            (false, false) => message::UNKNOWN_WORD,
        };
        self.say(self.default_reply);
        Step::Listen
    }

    fn take_verb(&mut self, verb: Verb) -> Step {
        self.verb = Some(verb);
        self.default_reply =
            self.database.defaults.get(&verb).map_or(message::NONE, |&(reply, _)| reply);
        if self.second_word.is_some() && !E::is_immediate(verb) {
            self.next_word()
        } else {
            self.perform(verb, self.object)
        }
    }

    fn take_object(&mut self, named: Object) -> Step {
        self.object = Some(named);
        let object =
            match if E::is_in_reach(self, named) { Ok(named) } else { self.stand_in_for(named) } {
                Ok(object) => object,
                Err(step) => return step,
            };
        self.object = Some(object);
        match self.verb {
            _ if self.second_word.is_some() => self.next_word(),
            Some(verb) => self.perform(verb, Some(object)),
            None => E::lone_object(self, object).unwrap_or_else(|| {
                self.out.built_in(
                    BuiltIn::new("do-what", "{}? Tell me what to do with it.")
                        .with(&self.word.echo),
                );
                Step::Listen
            }),
        }
    }

    /// What is meant by an object that is not plainly here, or else what happens instead.
    fn stand_in_for(&mut self, named: Object) -> Result<Object, Step> {
        if let Some(motion) = E::way_to_grate(self).filter(|_| named == object::GRATE) {
            return Err(Step::Move(motion));
        }
        let world = &self.world;
        let is_bottled = self.bottled_liquid() == Some(named) && world.is_here(object::BOTTLE);
        let is_sought =
            matches!(self.verb, Some(verb::FIND | verb::INVENTORY)) && self.second_word.is_none();
        match named {
            object::DWARF if self.meets_dwarf() => Ok(named),
            _ if is_bottled || self.room_liquid() == Some(named) => Ok(named),
            object::PLANT
                if world.is_at(object::PLANT_TOP)
                    && world[object::PLANT_TOP].state != state::PLAIN =>
            {
                Ok(object::PLANT_TOP)
            }
            object::KNIFE if self.dwarves.knife_room == Some(world.room) => {
                self.dwarves.knife_room = None;
                Err(self.reply(message::KNIVES_VANISH))
            }
            object::ROD if world.is_here(object::MARKED_ROD) => Ok(object::MARKED_ROD),
            _ if is_sought => Ok(named),
            _ => Err(self.cannot_see()),
        }
    }

    pub fn cannot_see(&mut self) -> Step {
        self.out.built_in(BuiltIn::new("see-no", "There is no {} in sight.").with(&self.word.echo));
        Step::Finish
    }

    /// The verb needs an object, and stays pending.
    pub fn ask_for_object(&mut self) -> Step {
        self.out.built_in(
            BuiltIn::new("verb-what", "What would you like to {}?").with(&self.word.echo),
        );
        if E::WHAT_FORGETS_OBJECT {
            self.object = None;
        }
        Step::Listen
    }

    /// In the repository an object is left out of descriptions until it has been picked up.
    fn notice_what_is_carried(&mut self) {
        if self.world.carries(object::OYSTER) && !self.world[object::OYSTER].is_found() {
            self.show(object::OYSTER, 1);
        }
        for carried in self.world.carried() {
            let stored = self.world[carried].state;
            self.world[carried].state = stored.max(-1 - stored);
        }
    }
}
