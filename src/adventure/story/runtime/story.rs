//! A game in progress, and what every part of the runtime needs of it: light, score, chance and
//! speech.

use std::collections::HashSet;
use std::rc::Rc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::allowance::{Allowance, MOST_TEXT_BYTES, Overrun};
use super::memory::{Memory, Mentions};
use super::state::{HintState, Prompt, State};
use super::terms::{Debugging, Manner};
use crate::adventure::database::{Database, Message, Object, Room, RoomFlag, TextId};
use crate::adventure::engine::{Cue, Event, Events};
use crate::adventure::story::language::{Phrasebook, Script, Shining, ThingId};
use crate::adventure::story::parser::Question;
use crate::settings::Seed;

/// Any odd step takes the generator through every state before it repeats one.
const GENERATOR_STEP: u32 = 0x9E37_79B9;
const PERCENT_IN_WHOLE: u32 = 100;

#[derive(Clone)]
pub struct Story {
    pub(super) database: Rc<Database>,
    pub(super) script: Rc<Script>,
    pub(super) manner: Manner,
    /// The script's own, unless the manner is the first release's.
    pub(super) phrasebook: Rc<Phrasebook>,
    pub(super) state: State,
    /// Each object that can give light, with the thing that it is.
    pub(super) lights: Vec<(Object, ThingId)>,
    /// The rooms that cannot be told apart, or that the author keeps off the map.
    pub(super) mazes: Rc<HashSet<Room>>,
    pub(super) memory: Memory,
    /// Neither these nor the fields below are saved or undone.
    pub(super) mentions: Mentions,
    /// What the parser asked last, for the next line to answer.
    pub(super) pending: Option<Question>,
    /// The last line, if it answered a question, with the command that it completed.
    pub(super) last_answer: Option<(String, Vec<String>)>,
    /// The scene that a rule has put up until the next command.
    pub(super) shown_scene: Option<Rc<str>>,
    /// An obvious step is being taken for the player, and its success goes without saying.
    pub(super) is_quiet: bool,
    /// The room that GO TO is about to pass through.
    pub(super) passing: Option<Room>,
    /// What has happened in answer to this command.
    pub(super) events: Events,
    pub(super) allowance: Allowance,
    pub(super) debugging: Debugging,
}

impl Story {
    pub fn new(database: Rc<Database>, script: Rc<Script>, seed: Seed) -> Self {
        let mut lights = Vec::new();
        for id in script.things.ids() {
            let thing = &script.things[id];
            if let Some(object) = thing.object()
                && thing.shining != Shining::Never
            {
                lights.push((object, id));
            }
        }
        Self {
            manner: Manner::Today,
            phrasebook: Rc::clone(&script.phrasebook),
            state: State::new(&database, &script, seed),
            lights,
            mazes: Rc::new(super::walking::mazes(&database, &script)),
            memory: Memory::new(&database),
            mentions: Mentions::default(),
            pending: None,
            last_answer: None,
            shown_scene: None,
            is_quiet: false,
            passing: None,
            events: Events::new(Rc::clone(&database)),
            allowance: Allowance::default(),
            debugging: Debugging::Off,
            database,
            script,
        }
    }

    /// The same game, with the commands of `--debug`.
    pub fn with_debugger(self) -> Self {
        Self { debugging: Debugging::On, ..self }
    }

    pub(super) fn start_answering(&mut self) {
        self.events.list.clear();
        self.shown_scene = None;
        self.allowance = Allowance::default();
    }

    pub(super) fn is_over(&self) -> bool {
        self.state.prompt == Prompt::Over
    }

    /// Carried or in this room, which may be the second of its two, and not shut away out of sight.
    pub(super) fn is_here(&self, object: Object) -> bool {
        let outermost = self.state.outermost(object);
        let is_in_room = self.state.world.carries(outermost) || self.state.world.is_at(outermost);
        is_in_room && self.state.holders_of(object).all(|holder| self.shows_contents(holder))
    }

    pub(super) fn has_daylight(&self) -> bool {
        self.database.has_flag(self.state.world.room, RoomFlag::LIT)
    }

    pub(super) fn is_dark(&self) -> bool {
        let shines_here = |&(object, id): &(Object, ThingId)| {
            self.script.things[id].shines_in(self.state.world[object].state) && self.is_here(object)
        };
        !self.has_daylight() && !self.lights.iter().any(shines_here)
    }

    /// The points awarded, less the price of the hints of section 11 that were taken.
    pub(super) fn score(&self) -> i32 {
        let mut score = 0;
        for award in self.script.awards.ids() {
            if self.state.awarded[award.index()] {
                score += self.script.awards[award].points;
            }
        }
        for (&number, hint) in &self.database.hints {
            if self.state.hints[usize::from(number)] == HintState::Taken {
                score -= hint.cost;
            }
        }
        score
    }

    pub(super) fn full_score(&self) -> i32 {
        let awards = &self.script.awards;
        awards.ids().map(|award| awards[award].points).sum()
    }

    /// Ends the game with the score and the rank. A player who quits hears no cue.
    pub(super) fn end(&mut self, cue: Option<Cue>) {
        if let Some(cue) = cue {
            self.events.cue(cue);
        }
        self.events.final_score(self.score(), self.full_score(), self.state.turns);
        self.events.rank(self.score());
        self.state.prompt = Prompt::Over;
    }

    /// A random number below `range`. `tag` names its purpose in a trace.
    pub(super) fn draw(&mut self, tag: &'static str, range: u32) -> u32 {
        // The state is only a counter, so that it saves as one number. Seeding scrambles it.
        let fraction = Xoshiro256PlusPlus::seed_from_u64(self.state.generator.into()).next_u32();
        self.state.generator = self.state.generator.wrapping_add(GENERATOR_STEP);
        // `fraction` is out of 2^32, so the high half of the product is that share of the range.
        let product = u64::from(fraction) * u64::from(range);
        let result = (product >> u32::BITS) as u32;
        self.events.push(Event::Draw { tag, range, result });
        result
    }

    /// Draws for something that happens `percent` times in a hundred.
    pub(super) fn chance(&mut self, tag: &'static str, percent: u8) -> bool {
        self.draw(tag, PERCENT_IN_WHOLE) < percent.into()
    }

    /// Says a text of section 20 or of the hint book.
    pub(super) fn say(&mut self, text: impl Into<Rc<str>>) {
        self.say_as(Event::Prose, text.into());
    }

    pub(super) fn say_as(&mut self, event: fn(Rc<str>) -> Event, text: Rc<str>) {
        match self.allowance.spend_text(text.len()) {
            Ok(()) => self.events.push(event(text)),
            Err(overrun) => self.stop_rules(overrun),
        }
    }

    /// Says a text of the numbered sections, if there is such a one.
    pub(super) fn show(&mut self, id: TextId) {
        let Some(text) = self.database.text(id) else { return };
        match self.allowance.spend_text(text.len()) {
            Ok(()) => self.events.text(id),
            Err(overrun) => self.stop_rules(overrun),
        }
    }

    /// Message 0 stands for no message.
    pub(super) fn show_message(&mut self, message: Message) {
        if message != Message::NONE {
            self.show(TextId::Message(message));
        }
    }

    /// Stops the rules for the rest of this command, and says why the first time.
    pub(super) fn stop_rules(&mut self, overrun: Overrun) {
        if self.allowance.has_run_out {
            return;
        }
        self.allowance.has_run_out = true;
        let book = &self.phrasebook;
        let reason = match overrun {
            Overrun::Rules => book.text("runaway-rules"),
            Overrun::Text => book.reply("runaway-text", &[("limit", MOST_TEXT_BYTES.into())]),
        };
        // This goes round `say`, which may have no allowance left.
        self.events.push(Event::Prose(reason.into()));
    }
}
