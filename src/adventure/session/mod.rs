//! A game together with Retrace's own commands. It takes a line and returns what to show.

mod atlas;
mod comforts;
mod hinting;
mod history;
mod phrasing;
mod saves;
mod trace;
mod transcript;

use std::rc::Rc;

use super::database::TextId;
use super::engine::line::{Split, skip_separators};
use super::engine::{Awaits, Cue, Event, Game, Status};
use super::{Adventure, Shelved};
use crate::files::printable;
use crate::settings::{DataStore, Seed};
use atlas::Atlas;
use hinting::Hinting;
use history::History;
use transcript::Transcript;

/// Far beyond any command, and any line of them.
const LONGEST_LINE: usize = 4096;

#[derive(Clone, Copy, Debug, Default)]
pub struct PlayOptions {
    /// Turns every added command off.
    pub classic: bool,
    /// A person is playing, so the game is kept every turn and offered again next time.
    pub attended: bool,
    /// Gives the events in place of the texts.
    pub trace: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// A database's text, with its own line breaks.
    Typeset(String),
    /// An item of a list.
    Item(String),
    /// Each line is a paragraph, for the front end to break.
    Flowing(String),
    Trace(String),
    Cue(Cue),
}

pub struct Session {
    pub adventure: Rc<Adventure>,
    pub options: PlayOptions,
    pub atlas: Atlas,
    game: Box<dyn Game>,
    seed: Seed,
    hinting: Hinting,
    history: History,
    transcript: Transcript,
    last_command: Option<String>,
    /// The save that the player has been asked about continuing.
    on_offer: Option<saves::Save>,
    autosave: saves::Autosave,
    has_left: bool,
    output: Vec<Output>,
}

impl Session {
    pub fn new(shelved: Shelved, seed: Seed, options: PlayOptions) -> Self {
        Self {
            game: shelved.adventure.new_game(seed),
            adventure: Rc::new(shelved.adventure),
            options,
            atlas: Atlas::default(),
            seed,
            hinting: Hinting::new(shelved.hints, shelved.hints_go_by_rules),
            history: History::default(),
            transcript: Transcript::default(),
            last_command: None,
            on_offer: None,
            autosave: saves::Autosave::default(),
            has_left: false,
            output: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    /// Whether there is nothing more that a line could do.
    pub fn is_finished(&self) -> bool {
        self.has_left || (self.options.classic && self.status().awaits.has_stopped())
    }

    pub fn begin(&mut self, store: &DataStore) -> Vec<Output> {
        self.on_offer = self.options.attended.then(|| self.unfinished_game(store)).flatten();
        match &self.on_offer {
            Some(save) => self.say(format!(
                "You have a game of {} in progress, at turn {}. Continue it?",
                self.adventure.title(),
                save.turns
            )),
            None => self.start_afresh(store),
        }
        self.hand_over(store)
    }

    pub fn hear(&mut self, line: &str, store: &DataStore) -> Vec<Output> {
        let line = printable(&line.replace('\t', " "));
        self.transcript.note(&format!("> {line}"), store);
        if line.len() > LONGEST_LINE {
            self.say(format!("That line is longer than the limit of {LONGEST_LINE} characters."));
        } else if self.on_offer.is_some() {
            self.answer_offer(&line, store);
        } else if self.options.classic {
            self.play(&line, store);
        } else {
            self.take_commands(&line, store);
        }
        self.hand_over(store)
    }

    fn take_commands(&mut self, line: &str, store: &DataStore) {
        let mut rest = skip_separators(line).to_owned();
        for index in 0.. {
            if rest.is_empty() {
                break;
            }
            let split = if phrasing::names_a_save(&rest) {
                Split { command: rest.trim_end().to_owned(), rest: String::new() }
            } else {
                self.game.first_command(&rest)
            };
            let command = split.command;
            rest = split.rest;
            if self.comfort(&command, store) {
                continue;
            }
            // What was typed ahead is no answer to a question that came up meanwhile.
            let still_fits = match self.status().awaits {
                Awaits::Command => true,
                Awaits::Answer => phrasing::is_only_an_answer(&command),
                Awaits::Suspended | Awaits::Nothing => false,
            };
            if index > 0 && !still_fits {
                break;
            }
            self.play_undoably(&command, store);
        }
        self.keep_current(store);
    }

    fn play_undoably(&mut self, command: &str, store: &DataStore) {
        let awaited = self.status().awaits;
        if awaited.has_stopped() {
            self.has_left =
                matches!(command.to_lowercase().as_str(), "quit" | "q" | "exit" | "bye");
            return self.offer_ways_on();
        }
        if awaited == Awaits::Command {
            self.last_command = Some(command.to_owned());
        }
        if awaited == Awaits::Command && self.adventure.script.is_none() {
            self.play(&phrasing::for_two_word_game(command, &self.adventure.database), store);
        } else {
            self.play(command, store);
        }
        self.history.record(self.game.export());
        if self.status().awaits.has_stopped() {
            let was_quit = self
                .last_command
                .as_ref()
                .is_some_and(|last| matches!(last.to_lowercase().as_str(), "quit" | "q"));
            self.has_left = was_quit && self.options.attended;
            self.offer_ways_on();
        }
    }

    fn offer_ways_on(&mut self) {
        if !self.has_left {
            self.say(if self.status().awaits == Awaits::Suspended {
                "The game is suspended. You can QUIT, and RESTORE SUSPENDED goes on with it."
            } else {
                "The game is over. You can UNDO, RESTORE, RESTART or QUIT."
            });
        }
    }

    fn play(&mut self, line: &str, store: &DataStore) {
        let before = self.status();
        let events = self.game.hear(line, &mut self.hinting).to_vec();
        self.atlas.follow(&self.adventure, before, &events, self.game.status());
        self.relay(events, store);
    }

    fn start_afresh(&mut self, store: &DataStore) {
        self.game = self.adventure.new_game(self.seed);
        let events = self.game.begin(&mut self.hinting).to_vec();
        self.settle(events, store);
    }

    /// Shows where the game stands after its state has been replaced.
    fn recap(&mut self, store: &DataStore) {
        let events = self.game.recap().to_vec();
        self.settle(events, store);
    }

    fn settle(&mut self, events: Vec<Event>, store: &DataStore) {
        self.history.record(self.game.export());
        self.atlas.follow(&self.adventure, self.game.status(), &[], self.game.status());
        self.relay(events, store);
    }

    fn relay(&mut self, events: Vec<Event>, store: &DataStore) {
        let database = Rc::clone(&self.adventure.database);
        for event in events {
            let text = |id| database.text(id).unwrap_or_default().to_owned();
            match event {
                Event::Suspend => self.save_suspended(store),
                Event::Resume => self.resume_suspended(store),
                _ if self.options.trace => {
                    self.output.extend(trace::line(&event).map(Output::Trace))
                }
                Event::Text(id @ TextId::Name(_)) => self.output.push(Output::Item(text(id))),
                Event::Text(id) => self.output.push(Output::Typeset(text(id))),
                Event::BuiltIn(built_in) => self.say(built_in.text()),
                Event::Prose(prose) => self.say(&*prose),
                Event::Cue(cue) => self.output.push(Output::Cue(cue)),
                Event::Draw { .. } | Event::Went(_) => {}
            }
        }
    }

    fn say(&mut self, text: impl Into<String>) {
        if !self.options.trace {
            self.output.push(Output::Flowing(text.into()));
        }
    }

    fn hand_over(&mut self, store: &DataStore) -> Vec<Output> {
        if self.options.trace {
            self.output.push(Output::Trace(trace::state(self.status())));
        }
        for output in &self.output {
            if let Output::Typeset(text) | Output::Item(text) | Output::Flowing(text) = output {
                self.transcript.note(text, store);
            }
        }
        std::mem::take(&mut self.output)
    }
}
