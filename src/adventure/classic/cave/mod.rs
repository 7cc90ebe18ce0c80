//! The rules of Colossal Cave, which FunAdv shares but for what its [`Edition`] changes.
//!
//! Order matters throughout: it decides both what is printed and the sequence of random draws,
//! and the tests hold both to transcripts of the original programs. A draw tagged `idle` decides
//! nothing, and is made only because the original made it.

mod closing;
mod describe;
mod dwarves;
mod edition;
mod hints;
mod lamp;
mod moving;
pub mod names;
mod questions;
mod saved;
mod score;
mod turn;
mod verbs;

use std::collections::HashMap;
use std::rc::Rc;

use crate::adventure::database::{
    Database, LAST_ROOM, Meaning, Message, Motion, Object, Room, RoomFlag, TextId, Verb,
};
use crate::adventure::engine::{
    Awaits, Event, Events, Exchangeable, Externs, Game, Light, Loaded, Location, SavedState,
    Status, World,
};
use crate::settings::Seed;
use closing::Closing;
use dwarves::Dwarves;
pub use edition::{Edition, Site, entrances, obituary_pair};
use hints::Hints;
pub use lamp::DIM_LIFE;
use names::{object, state};
pub use questions::Question;

/// Far more than any chain of forced rooms, so only a map that loops gets here.
const MOST_STEPS: usize = 2000;
const ECHOED_LETTERS: usize = 10;
pub const IDLE: &str = "idle";

/// What the game does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Looks up the first word, and acts on it.
    Word,
    Move(Motion),
    Arrive(Room),
    Describe,
    /// Forgets the pending verb and object, and listens.
    Finish,
    /// Offers any hint that is due, and waits for a command.
    Listen,
    Die,
    End,
    Await(Prompt),
}

/// What the next line will be taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Command,
    Question(Question),
    /// The player has been asked what he will attack the dragon with.
    Challenge,
    /// A question of the edition's own.
    Own,
    Suspended,
    Over,
}

/// A word of the player's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    /// What is looked up.
    pub key: String,
    /// What is said back.
    pub echo: String,
}

impl Typed {
    /// The word at the start of `text`, whose first so many `letters` count, spaces and all.
    pub fn new(text: &str, letters: usize) -> Self {
        let word = text.split(' ').next().unwrap_or_default();
        Self {
            key: cut(text, letters).trim_end().to_owned(),
            echo: cut(word, ECHOED_LETTERS).to_owned(),
        }
    }

    pub fn is_yes(&self) -> bool {
        self.key == "Y" || self.key == "YES"
    }

    pub fn is_no(&self) -> bool {
        self.key == "N" || self.key == "NO"
    }
}

pub fn cut(text: &str, letters: usize) -> &str {
    text.char_indices().nth(letters).map_or(text, |(end, _)| &text[..end])
}

#[derive(Clone)]
pub struct Cave<E> {
    pub database: Rc<Database>,
    /// The first meaning of each word, by the letters that count.
    lexicon: Rc<HashMap<String, Meaning>>,
    treasures: Rc<[Object]>,
    pub out: Events,
    pub world: World,
    pub edition: E,
    pub previous: Room,
    pub before_previous: Room,
    pub dwarves: Dwarves,
    pub closing: Closing,
    pub hints: Hints,
    pub turns: i32,
    pub deaths: i32,
    pub lamp_life: i32,
    /// Treasures not yet seen, and how many of those can no longer be reached.
    unseen: i32,
    pub lost: i32,
    /// How often each room has been described since its last long description.
    visits: Vec<i32>,
    /// Every so many visits a room gets its long description.
    long_period: i32,
    looks: i32,
    wests: i32,
    /// How many words of the chant have been said, negated at the start of each turn.
    chant: i32,
    warned_of_lamp: bool,
    was_dark: bool,
    gave_up: bool,
    pub word: Typed,
    pub second_word: Option<Typed>,
    pub verb: Option<Verb>,
    pub object: Option<Object>,
    pub default_reply: Message,
    prompt: Prompt,
    generator: u32,
}

impl<E: Edition> Cave<E> {
    pub fn new(database: Rc<Database>, Seed(seed): Seed) -> Self {
        let lexicon = database
            .words
            .iter()
            .rev()
            .map(|word| (cut(&word.spelling, E::SITE.letters).to_owned(), word.meaning))
            .collect();
        let treasures: Rc<[Object]> = E::SITE
            .treasures
            .map(Object)
            .filter(|&treasure| database.has(TextId::Name(treasure)))
            .collect();
        let mut world = World::new(&database);
        treasures.iter().for_each(|&treasure| world[treasure].state = state::UNSEEN);
        Self {
            lexicon: Rc::new(lexicon),
            out: Events::new(Rc::clone(&database)),
            database,
            world,
            edition: E::default(),
            previous: Room::NOWHERE,
            before_previous: Room::NOWHERE,
            dwarves: Dwarves::new(E::SITE.dwarves),
            closing: Closing::new(E::SITE.first_clock),
            hints: Hints::default(),
            turns: 0,
            deaths: 0,
            lamp_life: E::SITE.lamp_life,
            unseen: treasures.len() as i32,
            treasures,
            lost: 0,
            visits: vec![0; usize::from(LAST_ROOM) + 1],
            long_period: 5,
            looks: 0,
            wests: 0,
            chant: 0,
            warned_of_lamp: false,
            was_dark: false,
            gave_up: false,
            word: Typed::default(),
            second_word: None,
            verb: None,
            object: None,
            default_reply: names::message::NONE,
            prompt: Prompt::Command,
            generator: E::seed(seed),
        }
    }

    /// Takes steps until one waits for the player.
    fn run(&mut self, mut step: Step) -> &[Event] {
        for taken in 0.. {
            if taken == MOST_STEPS {
                self.out.list.truncate(1);
                self.out.broken_travel();
                self.world.room = [self.previous, self.before_previous]
                    .into_iter()
                    .find(|&room| !self.database.is_forced(room))
                    .unwrap_or(Room::FIRST);
                step = Step::Await(Prompt::Command);
            }
            step = match step {
                Step::Word => self.act_on_word(),
                Step::Move(motion) => self.travel(motion),
                Step::Arrive(room) => self.arrive(room),
                Step::Describe => self.describe(),
                Step::Finish => self.finish(),
                Step::Listen => self.offer_hints(RoomFlag::FIRST_HINT.0),
                Step::Die => self.die(),
                Step::End => self.end(),
                Step::Await(prompt) => {
                    self.prompt = prompt;
                    break;
                }
            };
        }
        &self.out.list
    }

    pub fn draw(&mut self, tag: &'static str, range: u32) -> u32 {
        let result = E::draw(&mut self.generator, range);
        self.out.push(Event::Draw { tag, range, result });
        result
    }

    pub fn chance(&mut self, tag: &'static str, percent: u32) -> bool {
        self.draw(tag, 100) < percent
    }

    /// A chance that is drawn in any case, but counts only if it `matters`.
    pub fn chance_if(&mut self, matters: bool, tag: &'static str, percent: u32) -> bool {
        self.chance(if matters { tag } else { IDLE }, percent) && matters
    }

    pub fn say(&mut self, message: Message) {
        self.out.message(message);
    }

    pub fn reply(&mut self, message: Message) -> Step {
        self.say(message);
        Step::Finish
    }

    pub fn reply_by_default(&mut self) -> Step {
        self.reply(self.default_reply)
    }

    /// Prints an object's text for a state. There is none below 0.
    pub fn show(&mut self, object: Object, state: i32) {
        if let Ok(state) = state.try_into() {
            self.out.text(TextId::State(object, state));
        }
    }

    pub fn look_up(&self, word: &Typed) -> Option<Meaning> {
        self.lexicon.get(&word.key).copied()
    }

    /// Whether `word` is spelt so, as far as its letters count.
    pub fn spells(word: &Typed, spelling: &str) -> bool {
        word.key == cut(spelling, E::SITE.letters)
    }

    pub fn has_flag(&self, flag: RoomFlag) -> bool {
        self.database.has_flag(self.world.room, flag)
    }

    pub fn is_dark(&self) -> bool {
        let has_lamp =
            self.world.is_here(object::LAMP) && self.world[object::LAMP].state != state::LAMP_OFF;
        !(self.has_flag(RoomFlag::LIT) || has_lamp || self.edition.is_floodlit())
    }

    pub fn is_in_home_of(&self, object: Object) -> bool {
        self.world.room == self.database.home(object).room
    }

    pub fn is_at_home(&self, object: Object) -> bool {
        self.world.lies_in(object, self.database.home(object).room)
    }

    pub fn has_visited(&self, room: Room) -> bool {
        self.visits[usize::from(room.0)] > 0
    }

    pub fn room_liquid(&self) -> Option<Object> {
        self.has_flag(RoomFlag::LIQUID)
            .then(|| if self.has_flag(RoomFlag::OIL) { object::OIL } else { object::WATER })
    }

    /// In the repository states are stored negated, as -1 minus the state.
    pub fn bottled_liquid(&self) -> Option<Object> {
        let stored = self.world[object::BOTTLE].state;
        match stored.max(-1 - stored) {
            state::BOTTLE_WATER => Some(object::WATER),
            state::BOTTLE_OIL => Some(object::OIL),
            _ => None,
        }
    }

    /// A bottle's liquid counts as carried with it, but is no load and never lies anywhere.
    pub fn mark_carried(&mut self, liquid: Object, carried: bool) {
        self.world[liquid].location = if carried { Location::Carried } else { Location::NOWHERE };
    }

    pub fn unmark_liquids(&mut self) {
        self.mark_carried(object::WATER, false);
        self.mark_carried(object::OIL, false);
    }
}

impl<E: Edition> Game for Cave<E> {
    fn begin(&mut self, _: &mut dyn Externs) -> &[Event] {
        self.draw(IDLE, 1);
        let step = E::open(self).unwrap_or_else(|| self.ask(Question::Instructions));
        self.run(step)
    }

    fn hear(&mut self, line: &str, _: &mut dyn Externs) -> &[Event] {
        self.out.list.clear();
        let line = line.to_uppercase().replace('\t', " ");
        let step = match self.prompt {
            prompt if line.trim().is_empty() => Step::Await(prompt),
            Prompt::Command => self.take_turn(E::split(&line)),
            Prompt::Question(question) => self.take_answer(question, &line),
            Prompt::Challenge => self.take_up_challenge(&line),
            Prompt::Own => E::hear_own(self, &line),
            prompt @ (Prompt::Suspended | Prompt::Over) => Step::Await(prompt),
        };
        self.run(step)
    }

    fn recap(&mut self) -> &[Event] {
        self.out.list.clear();
        match self.prompt {
            Prompt::Suspended => return self.run(Step::Move(names::motion::STAY)),
            Prompt::Question(question) => drop(self.ask(question)),
            Prompt::Challenge => self.say(names::message::BARE_HANDS),
            Prompt::Own => E::ask_own(self),
            Prompt::Command | Prompt::Over => self.glance(),
        }
        &self.out.list
    }

    fn status(&self) -> Status {
        let light = match () {
            () if self.world.room == Room::NOWHERE && self.turns == 0 => Light::Day,
            () if self.is_dark() => Light::Dark,
            () if self.has_flag(RoomFlag::LIT) || self.edition.is_floodlit() => Light::Day,
            () => Light::Lamp(Some(self.lamp_life)),
        };
        let awaits = match self.prompt {
            Prompt::Command | Prompt::Challenge => Awaits::Command,
            Prompt::Question(_) | Prompt::Own => Awaits::Answer,
            Prompt::Suspended => Awaits::Suspended,
            Prompt::Over => Awaits::Nothing,
        };
        let (score, full_score) = self.score(self.prompt == Prompt::Over);
        Status {
            room: self.world.room,
            light,
            score,
            full_score,
            turns: self.turns,
            awaits,
            generator: self.generator,
        }
    }

    fn meaning(&self, word: &str) -> Option<Meaning> {
        self.look_up(&Typed::new(&word.to_uppercase(), E::SITE.letters))
    }

    fn open_topics(&self) -> Vec<u8> {
        E::open_topics(self)
    }

    fn export(&mut self) -> Vec<i32> {
        self.to_numbers()
    }

    fn import(&mut self, numbers: &[i32]) -> bool {
        self.take_numbers(numbers)
    }

    fn save(&mut self) -> SavedState {
        SavedState::Numbered(self.export())
    }

    fn load(&mut self, state: &SavedState) -> Option<Loaded> {
        let SavedState::Numbered(numbers) = state else { return None };
        if self.import(numbers) { Some(Loaded::Whole) } else { None }
    }
}
