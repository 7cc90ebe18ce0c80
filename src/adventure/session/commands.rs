//! Takes the commands on a line one by one, and gives each to Retrace or to the game.

use super::{OwnWord, Session};
use crate::adventure::engine::Awaits;
use crate::adventure::engine::line::{Split, skip_separators};
use crate::settings::DataStore;

impl Session {
    pub(super) fn take_commands(&mut self, line: &str, store: &DataStore) {
        let mut rest = skip_separators(line).to_owned();
        let mut is_typed_ahead = false;
        while !rest.is_empty() && !self.answer.is_full() {
            let split = self.first_command(&rest);
            let before = if is_typed_ahead { self.keepable() } else { None };
            match self.added_command(&split.command) {
                Some(added) => self.carry_out(added, store),
                None if is_typed_ahead && !self.still_fits(&split.command) => return,
                None => self.play_undoably(&split.command, store),
            }
            // A game is not kept at a question or an ending, but the line's earlier commands are.
            if let Some(save) = before
                && self.status().awaits != Awaits::Command
            {
                self.keep(&save, store);
            }
            rest = split.rest;
            is_typed_ahead = true;
        }
    }

    fn first_command(&self, line: &str) -> Split {
        if self.names_a_save(line) {
            Split { command: line.trim_end().to_owned(), rest: String::new() }
        } else {
            self.game.first_command(line)
        }
    }

    /// What was typed ahead is no answer to a question that came up meanwhile, unless it is plainly
    /// a yes or a no.
    fn still_fits(&self, command: &str) -> bool {
        match self.status().awaits {
            Awaits::Command => true,
            Awaits::Answer => self.is_only_an_answer(command),
            Awaits::Suspended | Awaits::Nothing => false,
        }
    }

    pub(super) fn play_undoably(&mut self, command: &str, store: &DataStore) {
        match self.status().awaits {
            Awaits::Command => self.play_command(command, store),
            Awaits::Answer => self.play(command, store),
            Awaits::Suspended | Awaits::Nothing => {
                self.has_left = self.is_word(OwnWord::Quit, command)
                    || self.is_word(OwnWord::Farewell, command);
                return self.offer_ways_on();
            }
        }
        self.record_for_undo();
        if self.status().awaits.has_stopped() {
            // A person who quits wants to leave, but a script may go on with UNDO or RESTART.
            let last_command = self.last_command.as_deref().unwrap_or_default();
            self.has_left = self.options.attended && self.is_word(OwnWord::Quit, last_command);
            if self.has_left && self.is_place_kept() {
                self.reply("session-kept");
            }
            self.offer_ways_on();
        }
    }

    fn play_command(&mut self, command: &str, store: &DataStore) {
        self.last_command = Some(command.to_owned());
        let has_full_parser = self.adventure.script.is_some();
        if has_full_parser {
            self.play(command, store);
        } else {
            self.play_rephrased(command, store);
        }
    }

    fn offer_ways_on(&mut self) {
        if self.has_left {
            return;
        }
        if self.status().awaits == Awaits::Suspended {
            self.reply("session-suspended");
        } else {
            self.reply("session-over");
        }
    }
}
