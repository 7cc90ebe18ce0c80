//! The way into the parser: where a command ends, whether it answers a question, and what it means.

use super::command::{Command, Problem, Question};
use super::context::Parser;
use crate::adventure::engine::line::{Split, split_off_command};
use crate::adventure::story::language::{Verb, small_words};

impl Parser<'_> {
    /// Cuts `line` after its first command. The rest waits, since that command may change the scope.
    pub fn first_command(&self, line: &str) -> Split {
        split_off_command(line, |word| self.is_only_a_noun(word))
    }

    /// A word that could also be a verb or a motion starts a command of its own after AND.
    fn is_only_a_noun(&self, word: &str) -> bool {
        let vocabulary = self.vocabulary();
        let word = word.to_lowercase();
        let word = vocabulary.listed_form(&word);
        vocabulary.things_with_word(word).is_some()
            && vocabulary.verb(word).is_none()
            && vocabulary.motion(word).is_none()
    }

    /// What one command means. If a question is `pending`, the text may be its answer.
    pub fn parse(&self, text: &str, pending: Option<&Question>) -> Result<Command, Problem> {
        let mut words = self.words(text);
        if let Some(question) = pending
            && (asks_for_speech(question) || self.names_something(&words))
        {
            words = self.words(&self.completed(question, text));
        }
        self.command(&words)
    }

    /// The command that raised `question`, with `answer` in the place of what it lacked.
    fn completed(&self, question: &Question, answer: &str) -> String {
        match question {
            Question::WhichWay => format!("{} {answer}", small_words::GO),
            Question::WhatThing(verb) => {
                format!("{} {answer}", self.vocabulary().phrase_for(*verb))
            }
            Question::WhichOne { before, after, .. } => {
                format!("{} {answer} {}", before.join(" "), after.join(" "))
            }
        }
    }
}

/// Anything at all can be said, so any line answers a question about SAY.
fn asks_for_speech(question: &Question) -> bool {
    match question {
        Question::WhichWay => false,
        Question::WhatThing(verb) => *verb == Verb::Say,
        Question::WhichOne { before, .. } => {
            before.first().is_some_and(|word| word == small_words::SAY)
        }
    }
}
