//! The questions that take a yes or a no: QUIT, and the hints of section 11, which are offered to a
//! player who lingers and cost points.

use super::state::{HintState, Prompt};
use super::story::Story;
use crate::adventure::database::RoomFlag;
use crate::adventure::story::language::Small;

impl Story {
    /// Counts the turn towards each hint whose rooms the player is in, and offers one that is due.
    pub(super) fn offer_hint(&mut self) {
        let room = self.state.world.room;
        for (&number, hint) in self.database.hints.range(RoomFlag::FIRST_HINT.0..) {
            let HintState::Waiting(turns) = &mut self.state.hints[usize::from(number)] else {
                continue;
            };
            if !self.database.has_flag(room, RoomFlag(number)) {
                *turns = 0;
                continue;
            }
            *turns += 1;
            if *turns >= hint.turns {
                *turns = 0;
                return self.ask(Prompt::NeedHint(number));
            }
        }
    }

    /// Puts a question, which the next line must answer.
    pub(super) fn ask(&mut self, question: Prompt) {
        self.state.prompt = question;
        // The author may have removed a hint since a save was made at one of its questions.
        match question {
            Prompt::ReallyQuit => self.reply("really-quit"),
            Prompt::NeedHint(number) => {
                if let Some(hint) = self.database.hints.get(&number) {
                    self.show_message(hint.question);
                }
            }
            Prompt::WantHint(number) => {
                let cost = self.database.hints.get(&number).map_or(0, |hint| hint.cost);
                self.events.hint_cost(cost);
                self.reply("want-hint");
            }
            Prompt::Command | Prompt::Over => {}
        }
    }

    pub(super) fn take_answer(&mut self, question: Prompt, line: &str) {
        let words = self.surroundings().parser().words(line);
        let answer = words.first().map_or("", String::as_str);
        if self.script.vocabulary.is(answer, Small::Yes) {
            self.take_yes(question);
        } else if self.script.vocabulary.is(answer, Small::No) {
            self.state.prompt = Prompt::Command;
            self.reply("declined");
        } else {
            self.events.yes_or_no();
            self.ask(question);
        }
    }

    fn take_yes(&mut self, question: Prompt) {
        match question {
            Prompt::ReallyQuit => self.end(None),
            Prompt::NeedHint(number) => self.ask(Prompt::WantHint(number)),
            Prompt::WantHint(number) => {
                self.state.prompt = Prompt::Command;
                self.state.hints[usize::from(number)] = HintState::Taken;
                if let Some(hint) = self.database.hints.get(&number) {
                    self.show_message(hint.text);
                }
            }
            Prompt::Command | Prompt::Over => {}
        }
    }
}
