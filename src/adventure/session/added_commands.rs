//! The commands that Retrace adds to every game. None costs a turn or a random draw, and all work
//! at a question and after the end.

use super::{Session, phrasing};
use crate::adventure::engine::Awaits;
use crate::settings::DataStore;

const SUMMARY: &str = "Retrace adds UNDO, AGAIN, SAVE and RESTORE with a name, SAVES, RESTART, \
                       TRANSCRIPT, HINT and MAP. Several commands can share a line, with full \
                       stops between them.";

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
    Transcript {
        setting: String,
    },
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
        let (word, argument) = command.split_once(' ').unwrap_or((command, ""));
        let argument = argument.trim();
        // G is GET in FunAdv, and a story may have a map to examine.
        let game_knows_word = self.game.meaning(word).is_some();
        let added = match (word.to_lowercase().as_str(), argument.to_lowercase().as_str()) {
            ("undo", "") => AddedCommand::Undo { steps: 1 },
            ("undo", steps) => AddedCommand::Undo { steps: steps.parse().ok()? },
            ("again", "") => AddedCommand::Again,
            ("g", "") if !game_knows_word => AddedCommand::Again,
            ("save", _) => AddedCommand::Save { name: argument },
            ("restore", _) => AddedCommand::Restore { name: argument },
            ("saves", "") => AddedCommand::ListSaves,
            ("restart", "") => AddedCommand::Restart,
            ("transcript" | "script", setting @ ("" | "on" | "off")) => {
                AddedCommand::Transcript { setting: setting.to_owned() }
            }
            ("hint" | "hints", _) => AddedCommand::Hint { request: argument },
            (topic, _) if follows_topic_list && topic.parse::<u8>().is_ok() => {
                AddedCommand::Hint { request: command }
            }
            ("map", "") if !game_knows_word => AddedCommand::Map,
            ("help" | "?", "") => AddedCommand::Help { typed: command },
            _ => return None,
        };
        Some(added)
    }

    pub(super) fn carry_out(&mut self, command: AddedCommand<'_>, store: &DataStore) {
        match command {
            AddedCommand::Undo { steps } => self.undo(steps, store),
            AddedCommand::Again => self.again(store),
            AddedCommand::Save { name } => self.save_as(name, store),
            AddedCommand::Restore { name } => self.restore(name, store),
            AddedCommand::ListSaves => self.list_saves(store),
            AddedCommand::Restart => {
                self.say("Starting again. UNDO takes you back.");
                self.start_afresh(store);
            }
            AddedCommand::Transcript { setting } => {
                let report = self.transcript.switch(&setting, store);
                self.say(report);
            }
            AddedCommand::Hint { request } => self.hint(request),
            AddedCommand::Map => self.say(self.atlas.in_words(&self.adventure)),
            AddedCommand::Help { typed } => {
                self.play_undoably(typed, store);
                self.say(SUMMARY);
            }
        }
    }

    fn undo(&mut self, steps: usize, store: &DataStore) {
        let Some(earlier_state) = self.history.undo(steps) else {
            return self.say("There is nothing to undo.");
        };
        self.game.import(earlier_state);
        self.say("Undone.");
        self.recap(store);
    }

    fn again(&mut self, store: &DataStore) {
        let Some(command) = self.last_command.clone() else {
            return self.say("There is no command to repeat yet.");
        };
        // If the last command was N for NORTH, repeating it would be taken for a NO.
        if self.status().awaits == Awaits::Answer && phrasing::yes_or_no(&command).is_some() {
            return self.say("Answer the question first, with YES or NO.");
        }
        self.play_undoably(&command, store);
    }

    fn hint(&mut self, request: &str) {
        let open_topics = if self.status().is_won() { Vec::new() } else { self.game.open_topics() };
        let answer = self.hinting.answer(request, &open_topics);
        self.say(answer);
    }
}
