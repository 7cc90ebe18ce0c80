//! The commands that Retrace adds to every game. None costs a turn or a random draw, and all work
//! at a question and after the end.

use super::transcript::Switch;
use super::{OwnWord, Session};
use crate::adventure::database::Meaning;
use crate::adventure::engine::Awaits;
use crate::settings::DataStore;

const OPENING_WORDS: [OwnWord; 10] = [
    OwnWord::Undo,
    OwnWord::Again,
    OwnWord::Save,
    OwnWord::Restore,
    OwnWord::Saves,
    OwnWord::Restart,
    OwnWord::Transcript,
    OwnWord::Hint,
    OwnWord::Map,
    OwnWord::Help,
];

pub(super) enum AddedCommand<'a> {
    Undo {
        steps: usize,
    },
    Again,
    Save {
        name: &'a str,
    },
    Restore {
        name: &'a str,
    },
    ListSaves,
    Restart,
    Transcript(Switch),
    Hint {
        request: &'a str,
    },
    Map,
    /// The game answers this too, so it is kept as it was typed.
    Help {
        typed: &'a str,
    },
}

impl Session {
    /// `None` if the command is the game's. Any command ends the wait for a topic's number.
    pub(super) fn added_command<'a>(&mut self, command: &'a str) -> Option<AddedCommand<'a>> {
        let follows_topic_list = std::mem::take(&mut self.hinting.has_just_listed);
        let first_word = command.split(' ').next().unwrap_or_default();
        if follows_topic_list && first_word.parse::<u8>().is_ok() {
            return Some(AddedCommand::Hint { request: command });
        }
        let (word, argument) = self.own_word_among(&OPENING_WORDS, command)?;
        let meaning = self.game.meaning(first_word);
        let game_knows_word = meaning.is_some();
        let names_a_thing = matches!(meaning, Some(Meaning::Object(_)));
        let added = match (word, argument) {
            (OwnWord::Undo, "") => AddedCommand::Undo { steps: 1 },
            (OwnWord::Undo, steps) => AddedCommand::Undo { steps: steps.parse().ok()? },
            // G is GET in FunAdv.
            (OwnWord::Again, _) if game_knows_word && first_word.len() == 1 => return None,
            // A story may have its own verb MAP. A thing called a map takes no command away.
            (OwnWord::Map, _) if game_knows_word && !names_a_thing => return None,
            (OwnWord::Again, "") => AddedCommand::Again,
            (OwnWord::Map, "") => AddedCommand::Map,
            (OwnWord::Save, name) => AddedCommand::Save { name },
            (OwnWord::Restore, name) => AddedCommand::Restore { name },
            (OwnWord::Saves, "") => AddedCommand::ListSaves,
            (OwnWord::Restart, "") => AddedCommand::Restart,
            (OwnWord::Transcript, setting) => AddedCommand::Transcript(self.switch_named(setting)?),
            (OwnWord::Hint, request) => AddedCommand::Hint { request },
            (OwnWord::Help, "") => AddedCommand::Help { typed: command },
            _ => return None,
        };
        Some(added)
    }

    fn switch_named(&self, setting: &str) -> Option<Switch> {
        match self.own_word_among(&[OwnWord::On, OwnWord::Off], setting) {
            Some((OwnWord::On, "")) => Some(Switch::On),
            Some((OwnWord::Off, "")) => Some(Switch::Off),
            _ if setting.is_empty() => Some(Switch::Over),
            _ => None,
        }
    }

    pub(super) fn carry_out(&mut self, command: AddedCommand<'_>, store: &DataStore) {
        match command {
            AddedCommand::Undo { steps } => self.undo(steps, store),
            AddedCommand::Again => self.again(store),
            AddedCommand::Save { name } => self.save_as(name, store),
            AddedCommand::Restore { name } => self.restore(name, store),
            AddedCommand::ListSaves => self.list_saves(store),
            AddedCommand::Restart => {
                self.reply("session-restarted");
                self.start_afresh(store);
            }
            AddedCommand::Transcript(switch) => {
                let report = self.transcript.switch(switch, &self.phrasebook, store);
                self.say(report);
            }
            AddedCommand::Hint { request } => self.hint(request),
            AddedCommand::Map => self.say(self.map_in_words()),
            AddedCommand::Help { typed } => {
                self.play_undoably(typed, store);
                self.reply("session-help");
            }
        }
    }

    fn undo(&mut self, steps: usize, store: &DataStore) {
        let Some(earlier_state) = self.history.undo(steps) else {
            return self.reply("session-nothing-to-undo");
        };
        self.game.import(earlier_state);
        self.reply("session-undone");
        self.recap(store);
    }

    fn again(&mut self, store: &DataStore) {
        let Some(command) = self.last_command.clone() else {
            return self.reply("session-nothing-to-repeat");
        };
        // If the last command was N for NORTH, repeating it would be taken for a NO.
        if self.status().awaits == Awaits::Answer && self.yes_or_no(&command).is_some() {
            return self.reply("session-answer-first");
        }
        self.play_undoably(&command, store);
    }

    fn hint(&mut self, request: &str) {
        let open = self.open_topics();
        let answer = if request.contains(char::is_alphabetic) {
            self.hinting.answer_about(request, &self.game.topics_about(request), &open)
        } else {
            self.hinting.answer(request, &open)
        };
        self.say(answer);
    }

    pub(super) fn open_topics(&self) -> Vec<u8> {
        if self.status().is_won() { Vec::new() } else { self.game.open_topics() }
    }
}
