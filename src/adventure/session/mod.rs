//! A game together with Retrace's own commands. It takes a line and returns what to show.

mod added_commands;
mod atlas;
mod commands;
mod hinting;
mod history;
mod outlook;
mod output;
mod own_words;
mod phrasing;
mod place_names;
mod saves;
mod trace;
mod transcript;

use std::rc::Rc;

use super::database::TextId;
use super::engine::{Event, Game, Status};
use super::story::language::{Phrasebook, Value};
use super::{Adventure, Shelved};
use crate::files::printable;
use crate::hints::Hints;
use crate::settings::{DataStore, Seed};
use atlas::Atlas;
pub use atlas::{Finding, Link};
use hinting::Hinting;
use history::History;
use output::Answer;
pub use output::Output;
pub use own_words::OwnWord;
pub use saves::SaveFile;
use transcript::Transcript;

/// Far beyond any command, and any line of them.
const LONGEST_LINE: usize = 4096;

#[derive(Clone, Copy, Debug, Default)]
pub struct PlayOptions {
    /// Turns every added command off, and has the game answer as it did in the first release.
    pub classic: bool,
    /// A person is playing, so the game is kept every turn and offered again next time.
    pub attended: bool,
    /// Gives the events in place of the texts.
    pub trace: bool,
}

pub struct Session {
    pub adventure: Rc<Adventure>,
    pub phrasebook: Rc<Phrasebook>,
    pub options: PlayOptions,
    pub atlas: Atlas,
    game: Box<dyn Game>,
    /// RESTART begins with the same one.
    seed: Seed,
    hinting: Hinting,
    history: History,
    transcript: Transcript,
    /// What AGAIN repeats.
    last_command: Option<String>,
    /// What IT means in a classic game.
    last_noun: Option<String>,
    /// The save that the player has been asked about continuing.
    on_offer: Option<saves::Save>,
    autosave: saves::Autosave,
    /// The player has asked to leave, and the front end is to close.
    has_left: bool,
    answer: Answer,
}

fn new_game(adventure: &Adventure, seed: Seed, options: PlayOptions) -> Box<dyn Game> {
    let mut game = adventure.new_game(seed);
    if options.classic {
        game.play_as_released();
    }
    game
}

impl Session {
    pub fn new(shelved: Shelved, seed: Seed, options: PlayOptions) -> Self {
        let phrasebook = shelved.adventure.phrasebook();
        Self {
            game: new_game(&shelved.adventure, seed, options),
            adventure: Rc::new(shelved.adventure),
            options,
            atlas: Atlas::default(),
            seed,
            hinting: Hinting::new(shelved.hints, shelved.hints_go_by_rules, Rc::clone(&phrasebook)),
            phrasebook,
            history: History::default(),
            transcript: Transcript::default(),
            last_command: None,
            last_noun: None,
            on_offer: None,
            autosave: saves::Autosave::default(),
            has_left: false,
            answer: Answer::default(),
        }
    }

    /// Goes on with another hint book. Returns whether it could be read.
    pub fn use_book(&mut self, book: &[u8], store: &DataStore) -> bool {
        let Ok(hints) = Hints::held(book, store) else { return false };
        let goes_by_rules = self.adventure.declares_topics();
        self.hinting = Hinting::new(Some(hints), goes_by_rules, Rc::clone(&self.phrasebook));
        true
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    /// Whether there is nothing more that a line could do.
    pub fn is_finished(&self) -> bool {
        self.has_left || (self.options.classic && self.status().awaits.has_stopped())
    }

    /// Opens the game, or offers to continue an unfinished one.
    pub fn begin(&mut self, store: &DataStore) -> Vec<Output> {
        if self.options.attended {
            self.on_offer = self.unfinished_game(store);
        }
        match &self.on_offer {
            Some(save) => self.say(self.offer_in_words(save)),
            None => self.start_afresh(store),
        }
        self.finish_answer(store)
    }

    pub fn hear(&mut self, line: &str, store: &DataStore) -> Vec<Output> {
        let line = printable(&line.replace('\t', " "));
        self.transcript.note(&format!("> {line}"), &self.phrasebook, store);
        if line.chars().count() > LONGEST_LINE {
            self.reply_with("session-long-line", &[("limit", LONGEST_LINE.into())]);
        } else if self.on_offer.is_some() {
            self.answer_offer(&line, store);
        } else if self.options.classic {
            self.play(&line, store);
        } else {
            self.take_commands(&line, store);
            self.keep_current(store);
        }
        self.finish_answer(store)
    }

    /// Gives `line` to the game, just as it is.
    fn play(&mut self, line: &str, store: &DataStore) {
        let room_before = self.status().room;
        let events = self.game.hear(line, &mut self.hinting).to_vec();
        self.atlas.follow(&self.adventure, room_before, &events, self.game.status());
        self.relay(events, store);
    }

    fn start_afresh(&mut self, store: &DataStore) {
        self.game = new_game(&self.adventure, self.seed, self.options);
        let events = self.game.begin(&mut self.hinting).to_vec();
        self.record_for_undo();
        self.atlas.relocate(&self.adventure, self.game.status());
        self.relay(events, store);
    }

    /// Shows where the game stands after its state has been replaced.
    fn recap(&mut self, store: &DataStore) {
        let events = self.game.recap().to_vec();
        self.atlas.relocate(&self.adventure, self.game.status());
        self.relay(events, store);
    }

    /// Makes whatever has changed in the game one step for UNDO to take back.
    fn record_for_undo(&mut self) {
        self.history.record(self.game.export());
    }

    /// Does what the game's events ask, and adds the others to the answer.
    fn relay(&mut self, events: Vec<Event>, store: &DataStore) {
        for event in events {
            match event {
                Event::Suspend => self.save_suspended(store),
                Event::Resume => self.resume_suspended(store),
                // Nothing more would be shown, so no text is copied.
                _ if self.answer.is_full() => {}
                _ => {
                    if let Some(output) = self.output_for(event) {
                        self.answer.add(output);
                    }
                }
            }
        }
    }

    fn output_for(&self, event: Event) -> Option<Output> {
        if self.options.trace {
            return trace::line(&event).map(Output::Trace);
        }
        let text = |id| self.adventure.database.text(id).unwrap_or_default().to_owned();
        match event {
            Event::Text(id @ TextId::Name(_)) => Some(Output::Item(text(id))),
            Event::Text(id) => Some(Output::Typeset(text(id))),
            Event::BuiltIn(built_in) => Some(Output::Flowing(built_in.text())),
            Event::Reply { name, numbers } => {
                let values: Vec<(&str, Value)> =
                    numbers.into_iter().map(|(slot, number)| (slot, number.into())).collect();
                Some(Output::Flowing(self.phrasebook.reply(name, &values)))
            }
            Event::Prose(prose) => Some(Output::Flowing(prose.to_string())),
            Event::Heading(_) if self.options.classic => None,
            Event::Heading(title) => Some(Output::Heading(title.to_string())),
            Event::Cue(cue) => Some(Output::Cue(cue)),
            Event::Item(item) => Some(Output::Item(item.to_string())),
            Event::Draw { .. }
            | Event::Arrived(_)
            | Event::Went(_)
            | Event::Suspend
            | Event::Resume => None,
        }
    }

    /// Says something of Retrace's own. A trace has only the game's events.
    fn say(&mut self, text: impl Into<String>) {
        if !self.options.trace {
            self.answer.add(Output::Flowing(text.into()));
        }
    }

    /// Says the phrasebook's reply of this name.
    fn reply(&mut self, name: &str) {
        self.reply_with(name, &[]);
    }

    fn reply_with(&mut self, name: &str, values: &[(&str, Value)]) {
        self.say(self.phrasebook.reply(name, values));
    }

    fn finish_answer(&mut self, store: &DataStore) -> Vec<Output> {
        let mut outputs = std::mem::take(&mut self.answer).finish(&self.phrasebook);
        if self.options.trace {
            outputs.push(Output::Trace(trace::state(self.status())));
        }
        for output in &outputs {
            if let Some(text) = output.text()
                && !self.options.trace
            {
                self.transcript.note(text, &self.phrasebook, store);
            }
        }
        outputs
    }
}
