//! How a session drives a story: the [`Game`] trait, which the classic games have too.

use std::rc::Rc;

use super::saved;
use super::state::Prompt;
use super::story::Story;
use super::terms::Detail;
use crate::adventure::database::{Meaning, Object, Room, Verb};
use crate::adventure::engine::line::Split;
use crate::adventure::engine::{
    Awaits, Choices, Event, Exchangeable, Externs, Game, Light, Loaded, NoBook, Route, SavedState,
    Status, Way,
};
use crate::adventure::story::language::Occasion;
use crate::settings::Seed;

// A story's verbs, scenery and subjects have no numbers, so these stand for any of them.
const UNNUMBERED_VERB: Verb = Verb(0);
const UNNUMBERED_THING: Object = Object(0);

impl Game for Story {
    fn begin(&mut self, host: &mut dyn Externs) -> &[Event] {
        self.start_answering();
        self.run_all(&[Occasion::Start], host);
        // An opening rule may have taken the player to a room already.
        if self.state.visited.is_empty() {
            self.arrive(self.state.world.room, host);
        }
        self.count_timers_down();
        self.notice_topics();
        &self.events.list
    }

    fn first_command(&self, line: &str) -> Split {
        self.parser().first_command(line)
    }

    fn hear(&mut self, line: &str, host: &mut dyn Externs) -> &[Event] {
        self.start_answering();
        if !line.trim().is_empty() {
            match self.state.prompt {
                Prompt::Command => self.take_command(line, host),
                Prompt::Over => {}
                question => self.take_answer(question, line),
            }
        }
        &self.events.list
    }

    fn recap(&mut self) -> &[Event] {
        // The rules that add to a description may change things, so a copy does the looking.
        let mut copy = self.clone();
        copy.start_answering();
        if self.state.prompt == Prompt::Command {
            copy.describe(Detail::Full, &mut NoBook);
        } else {
            copy.ask(self.state.prompt);
        }
        self.events = copy.events;
        self.events.list.retain(|event| !matches!(event, Event::Draw { .. } | Event::Cue(_)));
        &self.events.list
    }

    fn status(&self) -> Status {
        let light = if self.has_daylight() {
            Light::Day
        } else if self.is_dark() {
            Light::Dark
        } else {
            Light::Lamp(None)
        };
        let awaits = match self.state.prompt {
            Prompt::Command => Awaits::Command,
            Prompt::ReallyQuit | Prompt::NeedHint(_) | Prompt::WantHint(_) => Awaits::Answer,
            Prompt::Over => Awaits::Nothing,
        };
        Status {
            room: self.state.world.room,
            light,
            score: self.score(),
            full_score: self.full_score(),
            turns: self.state.turns,
            awaits,
            generator: self.state.generator,
        }
    }

    fn ways(&self, room: Room) -> Vec<Way> {
        Route::ways_out(&self.database, room)
    }

    fn choices(&self) -> Choices {
        let world = &self.state.world;
        let names = |objects: Vec<Object>| objects.into_iter().map(|it| self.name_of(it)).collect();
        let nearby = if self.is_dark() { Vec::new() } else { world.contents(world.room) };
        Choices { nearby: names(nearby), carried: names(world.carried()), ..Choices::default() }
    }

    fn meaning(&self, word: &str) -> Option<Meaning> {
        let vocabulary = &self.script.vocabulary;
        let word = word.to_lowercase();
        let word = vocabulary.listed_form(&word);
        if let Some(motion) = vocabulary.motion(word) {
            return Some(Meaning::Motion(motion));
        }
        if vocabulary.verb(word).is_some() {
            return Some(Meaning::Verb(UNNUMBERED_VERB));
        }
        let thing = *vocabulary.things_with_word(word)?.first()?;
        Some(Meaning::Object(self.script.object_of(thing).unwrap_or(UNNUMBERED_THING)))
    }

    fn open_topics(&self) -> Vec<u8> {
        let mut open = Vec::new();
        for (topic, &is_met) in self.script.topics.iter().zip(&self.state.topics_met) {
            if is_met && !self.holds_without_drawing(&topic.until) {
                open.push(topic.number);
            }
        }
        open
    }

    fn export(&mut self) -> Vec<i32> {
        self.state.to_numbers()
    }

    fn import(&mut self, numbers: &[i32]) -> bool {
        self.state.take_numbers(numbers)
    }

    fn save(&mut self) -> SavedState {
        SavedState::Named(saved::write(&self.state, &self.database, &self.script))
    }

    fn load(&mut self, saved_state: &SavedState) -> Option<Loaded> {
        let SavedState::Named(entries) = saved_state else { return None };
        // A save holds only what differs from a new game.
        *self = Self::new(Rc::clone(&self.database), Rc::clone(&self.script), Seed::default());
        let loaded = saved::read(&mut self.state, &self.script, entries);
        self.notice_topics();
        Some(loaded)
    }
}
