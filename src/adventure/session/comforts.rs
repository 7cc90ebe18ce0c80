//! Retrace's own commands. None costs a turn or a draw, and all work at a question and after the end.

use super::{Session, phrasing};
use crate::adventure::engine::Awaits;
use crate::settings::DataStore;

const SUMMARY: &str = "Retrace adds UNDO, AGAIN, SAVE and RESTORE with a name, SAVES, RESTART, TRANSCRIPT, HINT and MAP. \
                       Several commands can share a line, with full stops between them.";

impl Session {
    /// Carries out `command` if it is one of these.
    pub(super) fn comfort(&mut self, command: &str, store: &DataStore) -> bool {
        let (word, rest) = command.split_once(' ').unwrap_or((command, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim());
        let is_the_games = self.game.meaning(&word).is_some();
        let follows_topic_list = std::mem::take(&mut self.hinting.has_just_listed);
        match (word.as_str(), rest.to_lowercase().as_str()) {
            ("undo", "") => self.undo(1, store),
            ("undo", steps) if steps.parse::<u32>().is_ok() => {
                self.undo(steps.parse().unwrap_or(1), store)
            }
            ("again", "") => self.again(store),
            ("g", "") if !is_the_games => self.again(store),
            ("save", _) => self.save_as(rest, store),
            ("restore", _) => self.restore(rest, store),
            ("saves", "") => self.list_saves(store),
            ("restart", "") => {
                self.say("Starting again. UNDO takes you back.");
                self.start_afresh(store);
            }
            ("transcript" | "script", wish @ ("" | "on" | "off")) => {
                let report = self.transcript.switch(wish, store);
                self.say(report);
            }
            ("hint" | "hints", _) => self.hint(rest),
            _ if follows_topic_list && word.parse::<u8>().is_ok() => self.hint(command),
            ("map", "") if !is_the_games => self.say(self.atlas.in_words(&self.adventure)),
            ("help" | "?", "") => {
                self.play_undoably(command, store);
                self.say(SUMMARY);
            }
            _ => return false,
        }
        true
    }

    fn undo(&mut self, steps: u32, store: &DataStore) {
        let undone = (0..steps)
            .take_while(|_| self.history.undo().is_some_and(|state| self.game.import(state)))
            .count();
        if undone == 0 {
            return self.say("There is nothing to undo.");
        }
        self.say("Undone.");
        // A suspended game wakes when it is shown, and that must not be the next thing to undo.
        let depth = self.history.depth();
        self.recap(store);
        self.history.merge_down_to(depth);
    }

    fn again(&mut self, store: &DataStore) {
        match self.last_command.clone() {
            Some(command)
                if self.status().awaits == Awaits::Answer
                    && phrasing::yes_or_no(&command).is_some() =>
            {
                self.say("Answer the question first, with YES or NO.")
            }
            Some(command) => self.play_undoably(&command, store),
            None => self.say("There is no command to repeat yet."),
        }
    }

    fn hint(&mut self, request: &str) {
        let topics = if self.status().is_won() { Vec::new() } else { self.game.open_topics() };
        let answer = self.hinting.answer(request, &topics);
        self.say(answer);
    }
}
