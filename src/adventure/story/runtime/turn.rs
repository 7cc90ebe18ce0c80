//! One turn: a command is parsed and obeyed, and then time passes.

use super::replies::Reply;
use super::state::Prompt;
use super::story::Story;
use super::terms::Cost;
use crate::adventure::engine::Externs;
use crate::adventure::story::language::Occasion;
use crate::adventure::story::parser::{Command, Problem, Question};

impl Story {
    pub(super) fn take_command(&mut self, line: &str, host: &mut dyn Externs) {
        let pending = self.pending.take();
        let command = match self.parser().parse(line, pending.as_ref()) {
            Ok(command) => command,
            Err(problem) => return self.explain(problem),
        };
        // The turn is counted first, so that a command which ends the game is in the final count.
        self.state.turns += 1;
        match self.obey(command, host) {
            Cost::Turn => self.pass_time(host),
            Cost::Free => self.state.turns -= 1,
        }
    }

    /// Carries out a rule's own command, within the player's turn.
    pub(super) fn take_command_of_rule(&mut self, line: &str, host: &mut dyn Externs) {
        match self.parser().parse(line, None) {
            Ok(command) => _ = self.obey(command, host),
            Err(problem) => self.explain(problem),
        }
    }

    fn obey(&mut self, command: Command, host: &mut dyn Externs) -> Cost {
        match command {
            Command::Act(action) => return self.act(&action, host),
            Command::Go(motion) => self.go(motion, host),
            Command::TakeAll => self.take_all(host),
            Command::DropAll => self.drop_all(host),
        }
        Cost::Turn
    }

    /// Tells the player why a line was no command. A question stays open for the next line.
    pub(super) fn explain(&mut self, problem: Problem) {
        match problem {
            Problem::Refusal(refusal) => {
                self.reply(Reply::Refused(refusal));
                self.pending = None;
            }
            Problem::Question(question) => {
                self.reply(self.reply_that_asks(&question));
                self.pending = Some(question);
            }
        }
    }

    fn reply_that_asks(&self, question: &Question) -> Reply {
        match question {
            Question::WhichWay => Reply::WhichWay,
            Question::WhatThing(verb) => {
                Reply::WhatThing { verb: self.script.vocabulary.phrase_for(*verb) }
            }
            Question::WhichOne { rivals, .. } => {
                let names = rivals.iter().map(|&object| self.name_of(object)).collect();
                Reply::WhichOne { names }
            }
        }
    }

    fn pass_time(&mut self, host: &mut dyn Externs) {
        self.run_all(&[Occasion::EveryTurn], host);
        for expiry in self.count_timers_down() {
            self.run_all(&[expiry], host);
        }
        self.notice_topics();
        if self.state.prompt == Prompt::Command {
            self.offer_hint();
        }
    }

    /// Returns an occasion for each timer that has just run out.
    pub(super) fn count_timers_down(&mut self) -> Vec<Occasion> {
        let mut expiries = Vec::new();
        for (timer, turns_left) in self.script.timers.ids().zip(&mut self.state.timers) {
            if *turns_left > 0 {
                *turns_left -= 1;
                if *turns_left == 0 {
                    expiries.push(Occasion::Timer(timer));
                }
            }
        }
        expiries
    }

    /// Marks the topics of the hint book that the player has now met.
    pub(super) fn notice_topics(&mut self) {
        for (index, topic) in self.script.topics.iter().enumerate() {
            if !self.state.topics_met[index] && self.holds_without_drawing(&topic.from) {
                self.state.topics_met[index] = true;
            }
        }
    }
}
