//! How a session drives a story: the [`Game`] trait, which the classic games have too.

use std::collections::HashSet;
use std::rc::Rc;

use super::saved;
use super::state::Prompt;
use super::story::Story;
use super::terms::Detail;
use crate::adventure::database::{Meaning, Object, Room, Verb};
use crate::adventure::engine::line::Split;
use crate::adventure::engine::{
    Awaits, Choices, Event, Exchangeable, Externs, Game, Light, Loaded, NoBook, SavedState,
    Setting, Status, Way,
};
use crate::adventure::story::language::{Matter, Occasion};
use crate::adventure::story::parser::Parser;
use crate::settings::Seed;

// A story's verbs, scenery and subjects have no numbers, so these stand for any of them.
const UNNUMBERED_VERB: Verb = Verb(0);
const UNNUMBERED_THING: Object = Object(0);

impl Story {
    fn finish_answering(&mut self) -> &[Event] {
        self.remember_answer();
        &self.events.list
    }
}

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
        self.finish_answering()
    }

    fn first_command(&self, line: &str) -> Split {
        // A condition has its own ANDs.
        if self.debug_request(line).is_some() {
            return Split { command: line.to_owned(), rest: String::new() };
        }
        self.surroundings().parser().first_command(line)
    }

    fn hear(&mut self, line: &str, host: &mut dyn Externs) -> &[Event] {
        self.start_answering();
        if let Some(request) = self.debug_request(line) {
            self.debug(request, host);
        } else if Parser::is_comment(line) {
            self.reply("comment");
        } else if !line.trim().is_empty() {
            match self.state.prompt {
                Prompt::Command => self.take_command(line, host),
                Prompt::Over => {}
                question => self.take_answer(question, line),
            }
        }
        self.finish_answering()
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
        self.shown_scene = None;
        self.pending = None;
        self.finish_answering()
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

    fn setting(&self) -> Setting {
        self.present_setting()
    }

    fn ways(&self, room: Room) -> Vec<Way> {
        self.ways_out(room)
    }

    fn choices(&self) -> Choices {
        self.words_to_choose()
    }

    fn meaning(&self, word: &str) -> Option<Meaning> {
        let vocabulary = &self.script.vocabulary;
        let word = &vocabulary.listed_form(&word.to_lowercase());
        if let Some(motion) = vocabulary.motion(word) {
            return Some(Meaning::Motion(motion));
        }
        if vocabulary.verb(word).is_some() {
            return Some(Meaning::Verb(UNNUMBERED_VERB));
        }
        let thing = *vocabulary.things.with_words([word]).first()?;
        Some(Meaning::Object(self.script.object_of(thing).unwrap_or(UNNUMBERED_THING)))
    }

    fn play_as_released(&mut self) {
        self.memory.detail = Detail::Brief;
        self.adopt_first_release_manner();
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

    fn topics_about(&self, words: &str) -> Vec<u8> {
        let surroundings = self.surroundings();
        let matters: HashSet<Matter> =
            surroundings.parser().matters_in(words).into_iter().collect();
        let mut numbers = Vec::new();
        for topic in &self.script.topics {
            if topic.about.iter().any(|&thing| matters.contains(&Matter::Thing(thing))) {
                numbers.push(topic.number);
            }
        }
        numbers
    }

    fn export(&mut self) -> Vec<i32> {
        self.state.to_numbers()
    }

    fn import(&mut self, numbers: &[i32]) -> bool {
        self.state.take_numbers(numbers)
    }

    fn save(&mut self) -> SavedState {
        let mut entries = saved::write(&self.state, &self.database, &self.script);
        entries.extend(self.memory.entries(&self.script));
        SavedState::Named(entries)
    }

    fn load(&mut self, saved_state: &SavedState) -> Option<Loaded> {
        let SavedState::Named(entries) = saved_state else { return None };
        // A save holds only what differs from a new game.
        let new_game =
            Self::new(Rc::clone(&self.database), Rc::clone(&self.script), Seed::default());
        let phrasebook = Rc::clone(&self.phrasebook);
        *self = Self { debugging: self.debugging, manner: self.manner, phrasebook, ..new_game };
        let of_state = self.memory.take_entries(&self.script, entries);
        let loaded = saved::read(&mut self.state, &self.script, &of_state);
        self.notice_topics();
        Some(loaded)
    }
}
