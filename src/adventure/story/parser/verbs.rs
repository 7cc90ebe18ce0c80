//! The start of a command: a motion, a verb, or just the name of a thing.

use super::command::{Command, Problem, Question, Refusal};
use super::context::Parser;
use super::phrase::Phrase;
use crate::adventure::database::Motion;
use crate::adventure::story::language::small_words::{ALL, GOING, IT, TO};
use crate::adventure::story::language::{LONGEST_PHRASE, Verb};

impl Parser<'_> {
    pub(super) fn command(&self, words: &[String]) -> Result<Command, Problem> {
        let Some((first_word, later_words)) = words.split_first() else {
            return Err(Refusal::NoWords.into());
        };
        let is_going = GOING.contains(&first_word.as_str());
        let way = without_to(if is_going { later_words } else { words });
        let verb = self.verb(words);

        if let Some(motion) = self.motion(way) {
            // Words such as JUMP may be both a verb and a motion. They are the motion where that
            // leads somewhere. A direction, as in CLIMB UP, is the motion everywhere.
            if verb.is_none() || self.scope.has_way(motion) || is_direction(motion) {
                return Ok(Command::Go(motion));
            }
        }
        if let Some((verb, rest)) = verb {
            return self.action(verb, rest);
        }
        if is_going && way.is_empty() {
            return Err(Question::WhichWay.into());
        }
        if is_going {
            return Err(Refusal::NoSuchWay.into());
        }
        if self.names_something(words) {
            return self.action(Verb::Examine, Phrase::whole(words));
        }
        if self.vocabulary().knows(first_word) {
            return Err(Refusal::NoVerb.into());
        }
        Err(Refusal::UnknownWord(first_word.clone()).into())
    }

    /// NORTH EAST is found as well as NORTHEAST.
    fn motion(&self, words: &[String]) -> Option<Motion> {
        let vocabulary = self.vocabulary();
        vocabulary.motion(&words.join(" ")).or_else(|| vocabulary.motion(&words.concat()))
    }

    /// The verb, and the words that are not part of it.
    fn verb<'w>(&self, words: &'w [String]) -> Option<(Verb, Phrase<'w>)> {
        self.verb_round_a_noun(words).or_else(|| self.verb_at_the_start(words))
    }

    /// A verb of two words whose second comes last, as in PICK IT UP.
    fn verb_round_a_noun<'w>(&self, words: &'w [String]) -> Option<(Verb, Phrase<'w>)> {
        let [first, .., last] = words else { return None };
        let verb = self.vocabulary().verb(&format!("{first} {last}"))?;
        let after_first = Phrase::whole(words).skip(1);
        let middle = after_first.without_last();
        let middle_is_a_noun = middle.is_one_of(&[IT, ALL]) || self.names_something(middle.words());
        // In PUT WAY OUT, the last word may belong to the name of the thing.
        let last_is_of_the_noun = self.names_something(after_first.words());
        if middle_is_a_noun && !last_is_of_the_noun { Some((verb, middle)) } else { None }
    }

    /// The longest that fits, so that LOOK UNDER is not taken for LOOK.
    fn verb_at_the_start<'w>(&self, words: &'w [String]) -> Option<(Verb, Phrase<'w>)> {
        let longest = words.len().min(LONGEST_PHRASE);
        for length in (1..=longest).rev() {
            if let Some(verb) = self.vocabulary().verb(&words[..length].join(" ")) {
                return Some((verb, Phrase::whole(words).skip(length)));
            }
        }
        None
    }
}

fn without_to(words: &[String]) -> &[String] {
    match words {
        [first, rest @ ..] if first == TO => rest,
        _ => words,
    }
}

fn is_direction(motion: Motion) -> bool {
    Motion::directions().any(|(direction, _)| direction == motion)
}
