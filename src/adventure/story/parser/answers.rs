//! The way into the parser: a line is a command of its own, or completes or corrects the last.

use std::ops::Range;

use super::command::{Command, Lack, Problem, Question, Refusal};
use super::context::Parser;
use super::nouns::pinned;
use super::phrase::Phrase;
use super::words::MOST_WORDS;
use crate::adventure::story::language::{Small, ThingId};

fn spliced(words: &[String], place: Range<usize>, replacement: &[String]) -> Vec<String> {
    [&words[..place.start], replacement, &words[place.end..]].concat()
}

impl Parser<'_> {
    /// What the words of one whole command mean.
    pub fn parse(&self, words: &[String]) -> Result<Command, Problem> {
        if words.len() > MOST_WORDS {
            return Err(Refusal::TooManyWords.into());
        }
        self.command(Phrase::whole(words))
    }

    /// The whole command that `question` was about, if `answer` is an answer to it.
    pub fn completed(&self, question: &Question, answer: &[String]) -> Option<Vec<String>> {
        let answer = self.without_article(answer);
        match question {
            Question::Lacks { lack, words } => self.supplied(*lack, words, answer),
            Question::WhichOne { rivals, words, place } => {
                if self.is_only(answer, Small::All) {
                    return Some(spliced(words, place.start..place.start, answer));
                }
                let choice = self.choice_among(rivals, answer)?;
                Some(spliced(words, place.clone(), &choice))
            }
            Question::Slip { words, position, suggestion, .. } => {
                let correction = match answer {
                    // O is west in Spanish.
                    _ if self.motion(answer).is_some() => return None,
                    [oops, rest @ ..] if self.is(oops, Small::Oops) && !rest.is_empty() => rest,
                    [word] if self.is(word, Small::Yes) || self.is(word, Small::Oops) => {
                        std::slice::from_ref(suggestion.as_ref()?)
                    }
                    _ => return None,
                };
                Some(spliced(words, *position..position + 1, correction))
            }
        }
    }

    fn supplied(&self, lack: Lack, words: &[String], answer: &[String]) -> Option<Vec<String>> {
        let first = answer.first()?;
        let is_command = self.opens_command(answer) && !self.names_object_at_hand_with(answer);
        let has_preposition = answer.len() > 1 && self.preposition(first).is_some();
        let is_answer = match lack {
            Lack::Speech => true,
            Lack::Topic => !is_command || has_preposition || self.names_something(answer),
            Lack::Way | Lack::Thing => !is_command || has_preposition,
        };
        if !is_answer {
            return None;
        }
        // The player's own preposition replaces the one that the question supposed.
        let mut words = words.to_vec();
        if has_preposition && words.len() > 2 {
            words.pop_if(|last| self.preposition(last).is_some());
        }
        Some([&words, answer].concat())
    }

    /// The words that stand for what `answer` has chosen.
    fn choice_among(&self, rivals: &[ThingId], answer: &[String]) -> Option<Vec<String>> {
        let mut fitting = self.vocabulary().things.with_words(answer);
        fitting.retain(|thing| rivals.binary_search(thing).is_ok());
        if fitting.len() > 1 {
            let titled = |thing: &ThingId| {
                self.vocabulary().without_articles(&self.script.things[*thing].noun.title) == answer
            };
            if let Some(thing) = fitting.iter().copied().find(titled) {
                fitting = vec![thing];
            }
        }
        let chosen = match fitting[..] {
            [thing] => thing,
            [] if self.is_only(answer, Small::First) => *rivals.first()?,
            [] if self.is_only(answer, Small::Second) => *rivals.get(1)?,
            [] if self.opens_command(answer) || !self.names_something(answer) => return None,
            _ => return Some(answer.to_vec()),
        };
        Some(vec![pinned(self.script.things.name(chosen))])
    }
}
