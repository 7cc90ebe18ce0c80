//! The yes-or-no questions.

use super::hints::{CLUE, INSTRUCTIONS};
use super::names::message;
use super::{Cave, Edition, Prompt, Step};
use crate::adventure::database::{Message, Room};
use crate::adventure::engine::Event;

const LAMP_LIFE_FOR_NOVICES: i32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Instructions,
    NeedHint(u8),
    WantHint(u8),
    Quit,
    QuitAfterScore,
    AnotherLife,
    Clue,
    Suspend,
}

impl<E: Edition> Cave<E> {
    /// The question, and what is said to a yes.
    fn wording(&self, question: Question) -> (Message, Message) {
        let hint = |number| {
            self.database
                .hints
                .get(&number)
                .map_or(Default::default(), |hint| (hint.question, hint.text))
        };
        match question {
            Question::Instructions => (message::WELCOME, message::INSTRUCTIONS),
            Question::NeedHint(number) => (hint(number).0, message::NONE),
            Question::WantHint(number) => (message::WANT_THE_HINT, hint(number).1),
            Question::Quit => (message::REALLY_QUIT, message::OK),
            Question::QuitAfterScore => (message::QUIT_AFTER_SCORE, message::OK),
            Question::AnotherLife => E::obituary(self).unwrap_or_default(),
            Question::Clue => (message::READ_THE_CLUE, message::OYSTER_CLUE),
            Question::Suspend => (message::ACCEPTABLE, message::OK),
        }
    }

    pub fn ask(&mut self, question: Question) -> Step {
        self.say(self.wording(question).0);
        Step::Await(Prompt::Question(question))
    }

    pub(super) fn take_answer(&mut self, question: Question, line: &str) -> Step {
        let (answer, remark) = E::answer(self, line);
        if answer.is_yes() {
            self.say(self.wording(question).1);
            self.on_yes(question)
        } else if answer.is_no() {
            self.on_no(question)
        } else if remark {
            self.out.yes_or_no();
            self.ask(question)
        } else {
            Step::Await(Prompt::Question(question))
        }
    }

    fn on_yes(&mut self, question: Question) -> Step {
        match question {
            Question::Instructions => {
                self.hints.taken[usize::from(INSTRUCTIONS)] = true;
                self.lamp_life = LAMP_LIFE_FOR_NOVICES;
                Step::Arrive(Room::FIRST)
            }
            Question::NeedHint(number) => {
                self.out.hint_cost(self.hint_cost(number));
                self.ask(Question::WantHint(number))
            }
            Question::WantHint(number) => {
                self.take_hint(number);
                self.after_hint(number)
            }
            Question::Quit | Question::QuitAfterScore => {
                self.gave_up = true;
                Step::End
            }
            Question::AnotherLife => E::revive(self),
            Question::Clue => {
                self.hints.taken[usize::from(CLUE)] = true;
                Step::Finish
            }
            Question::Suspend => self.suspend(),
        }
    }

    fn on_no(&mut self, question: Question) -> Step {
        if question == Question::Instructions {
            return Step::Arrive(Room::FIRST);
        }
        self.say(message::OK);
        match question {
            Question::NeedHint(number) | Question::WantHint(number) => self.after_hint(number),
            Question::AnotherLife => Step::End,
            _ => Step::Finish,
        }
    }

    pub fn suspend(&mut self) -> Step {
        self.out.push(Event::Suspend);
        Step::Await(Prompt::Suspended)
    }
}
