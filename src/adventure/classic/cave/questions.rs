//! The yes-or-no questions: asking them, and what follows from each answer.

use super::names::{hint, message};
use super::{Answer, Cave, Edition, Prompt, Question, Step, Wording};
use crate::adventure::database::{Message, Room};
use crate::adventure::engine::Event;

/// In turns, as in the original program. A player who needs instructions is given longer.
const LAMP_LIFE_FOR_NOVICES: i32 = 1000;

impl<E: Edition> Cave<E> {
    fn wording(&self, question: Question) -> Wording {
        let worded = |question: Message, after_yes: Message| Wording { question, after_yes };
        match question {
            Question::Instructions => worded(message::WELCOME, message::INSTRUCTIONS),
            Question::NeedHint(number) => worded(self.hint_question(number), message::NONE),
            Question::WantHint(number) => worded(message::WANT_THE_HINT, self.hint_text(number)),
            Question::Quit => worded(message::REALLY_QUIT, message::OK),
            Question::QuitAfterScore => worded(message::QUIT_AFTER_SCORE, message::OK),
            Question::AnotherLife => E::offer_of_life(self).unwrap_or_default(),
            Question::OysterClue => worded(message::READ_THE_CLUE, message::OYSTER_CLUE),
            Question::Suspend => worded(message::ACCEPTABLE, message::OK),
        }
    }

    pub(super) fn say_question(&mut self, question: Question) {
        self.say(self.wording(question).question);
    }

    pub fn ask(&mut self, question: Question) -> Step {
        self.say_question(question);
        Step::Await(Prompt::Question(question))
    }

    pub(super) fn take_answer(&mut self, question: Question, line: &str) -> Step {
        match E::read_answer(self, line) {
            Answer::Yes => self.on_yes(question),
            Answer::No => self.on_no(question),
            Answer::Unclear => {
                self.out.yes_or_no();
                self.ask(question)
            }
            Answer::Ignored => Step::Await(Prompt::Question(question)),
        }
    }

    fn on_yes(&mut self, question: Question) -> Step {
        self.say(self.wording(question).after_yes);
        match question {
            Question::Instructions => {
                self.hints.mark_taken(hint::INSTRUCTIONS);
                self.lamp_life = LAMP_LIFE_FOR_NOVICES;
                Step::Arrive(Room::FIRST)
            }
            Question::NeedHint(number) => {
                self.out.hint_cost(self.hint_cost(number));
                self.ask(Question::WantHint(number))
            }
            Question::WantHint(number) => {
                self.take_hint(number);
                self.offer_hints_after(number)
            }
            Question::Quit | Question::QuitAfterScore => {
                self.gave_up = true;
                Step::End
            }
            Question::AnotherLife => E::revive(self),
            Question::OysterClue => {
                self.hints.mark_taken(hint::OYSTER_CLUE);
                Step::Finish
            }
            Question::Suspend => self.suspend(),
        }
    }

    fn on_no(&mut self, question: Question) -> Step {
        if question != Question::Instructions {
            self.say(message::OK);
        }
        match question {
            Question::Instructions => Step::Arrive(Room::FIRST),
            Question::NeedHint(number) | Question::WantHint(number) => {
                self.offer_hints_after(number)
            }
            Question::AnotherLife => Step::End,
            Question::Quit
            | Question::QuitAfterScore
            | Question::OysterClue
            | Question::Suspend => Step::Finish,
        }
    }

    /// Stops the game, and has the front end save it.
    pub fn suspend(&mut self) -> Step {
        self.out.push(Event::Suspend);
        Step::Await(Prompt::Suspended)
    }

    /// Has the front end bring back the suspended game. If there is none, this one goes on.
    pub fn resume(&mut self) -> Step {
        self.out.push(Event::Resume);
        Step::Await(Prompt::Command)
    }
}
