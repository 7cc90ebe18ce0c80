//! The start of a command: a motion, a verb, or just the name of a thing.

use super::command::{Action, Command, Lack, Problem, Question, Refusal};
use super::context::Parser;
use super::phrase::Phrase;
use crate::adventure::database::Motion;
use crate::adventure::story::language::{Form, LONGEST_PHRASE, Preposition, Small, Verb};

/// A verb as it was found in a command.
struct Found<'w> {
    verb: Verb,
    typed: String,
    /// The words that are not part of it.
    rest: Phrase<'w>,
}

impl Found<'_> {
    /// The action with nothing but its verb.
    fn bare(&self) -> Action {
        Action {
            typed_verb: self.typed.clone(),
            words: self.rest.command().into(),
            ..Action::of(self.verb)
        }
    }
}

impl Parser<'_> {
    pub(super) fn command(&self, all: Phrase<'_>) -> Result<Command, Problem> {
        let Some(first_word) = all.words().first() else {
            return Err(Refusal::NoWords.into());
        };
        if let Some(order) = self.address(all) {
            return order;
        }
        let found = self.verb_round_a_noun(all).or_else(|| self.verb_at_the_start(all));
        if let Some(command) = self.movement(all, found.as_ref()) {
            return Ok(command);
        }
        if let Some(found) = found {
            if found.rest.is_empty() {
                // A lone verb such as YES or SORRY may be something that the game waits to hear.
                let matters = self.matters_named(all.words());
                return Ok(Command::Act(Action { matters, ..found.bare() }));
            }
            return self.action(found.bare(), found.rest);
        }
        if self.is(first_word, Small::Go) {
            return self.going_somewhere(all);
        }
        if self.is_single_noun(all.words()) {
            let found = Found { verb: Verb::Examine, typed: String::new(), rest: all };
            return self.action(found.bare(), all);
        }
        if !self.places_named(all.words()).is_empty() {
            let found = Found { verb: Verb::GoTo, typed: String::new(), rest: all };
            return self.action(found.bare(), all);
        }
        if self.is(first_word, Small::Oops) {
            return Err(Refusal::NothingToCorrect.into());
        }
        if self.is(first_word, Small::Question) {
            let found = Found { verb: Verb::Ask, typed: String::new(), rest: all };
            return self.ask_anyone_about(found.bare(), all);
        }
        Err(self.why_no_verb(all))
    }

    /// Whether the words start with a verb or a motion.
    pub(super) fn opens_command(&self, words: &[String]) -> bool {
        let Some(first) = words.first() else { return false };
        self.is(first, Small::Go)
            || self.motion(words).is_some()
            || self.verb_at_the_start(Phrase::whole(words)).is_some()
    }

    fn movement(&self, all: Phrase<'_>, found: Option<&Found<'_>>) -> Option<Command> {
        let first_word = &all.words()[0];
        let is_going = self.is(first_word, Small::Go);
        let way = self.without_to(if is_going { all.skip(1) } else { all });
        if let Some(motion) = self.motion(way.words()) {
            // Words such as JUMP may be both a verb and a motion. They are the motion where that
            // leads somewhere. A direction, as in CLIMB UP, is the motion everywhere.
            // GET UP is STAND, except where section 20 has always had it climb.
            let is_rising = found.is_some_and(|found| found.verb == Verb::Stand);
            let climbs = self.script.form == Form::Numbered && self.scope.has_way(motion);
            if is_rising && !climbs {
                return None;
            }
            if found.is_none() || self.scope.has_way(motion) || motion.is_direction() {
                return Some(Command::Go(motion));
            }
        }
        let is_own_verb =
            found.is_some_and(|found| self.vocabulary().own_verb(&found.typed).is_some());
        let is_looking =
            matches!(self.vocabulary().verb(first_word), Some(Verb::Look | Verb::Examine));
        let towards = self.without_to(all.skip(1)).words();
        if is_looking && !is_own_verb && !self.names_object_at_hand_with(towards) {
            let motion = self.motion(towards).filter(|motion| motion.is_direction());
            return motion.map(Command::LookTowards);
        }
        None
    }

    /// GO followed by nothing, by a place, or by a direction and more: GO UP THE STAIRS.
    fn going_somewhere(&self, all: Phrase<'_>) -> Result<Command, Problem> {
        let mut rest = self.without_to(all.skip(1));
        if rest.is_empty() {
            return Err(Question::Lacks { lack: Lack::Way, words: all.command().to_vec() }.into());
        }
        if self.vocabulary().verb(&rest.words()[0]) == Some(Verb::Back) && rest.len() > 1 {
            rest = self.without_to(rest.skip(1));
        }
        let is_named = !self.matters_named(rest.words()).is_empty();
        if !is_named && let Some(motion) = rest.words().get(..1).and_then(|way| self.motion(way)) {
            return Ok(Command::Go(motion));
        }
        if self.matters(rest).is_empty() {
            return Err(self.misspelt_way(rest).unwrap_or(Refusal::NoSuchWay.into()));
        }
        let found = Found { verb: Verb::GoTo, typed: all.words()[0].clone(), rest };
        self.action(found.bare(), rest)
    }

    /// NORTH EAST is found as well as NORTHEAST.
    pub(super) fn motion(&self, words: &[String]) -> Option<Motion> {
        let vocabulary = self.vocabulary();
        vocabulary.motion(&words.join(" ")).or_else(|| vocabulary.motion(&words.concat()))
    }

    fn without_to<'w>(&self, phrase: Phrase<'w>) -> Phrase<'w> {
        phrase.skip_while(|word| self.preposition(word) == Some(Preposition::To))
    }

    /// A verb of two words whose second comes last, as in PICK IT UP.
    fn verb_round_a_noun<'w>(&self, all: Phrase<'w>) -> Option<Found<'w>> {
        let [first, _, .., last] = all.words() else { return None };
        let typed = format!("{first} {last}");
        let verb = self.vocabulary().verb(&typed)?;
        let rest = all.skip(1).without_last();
        // In PUT WAY OUT, the last word may belong to the name of the thing.
        let last_is_of_the_noun = self.names_something(all.skip(1).words());
        if self.is_noun(rest) && !last_is_of_the_noun {
            Some(Found { verb, typed, rest })
        } else {
            None
        }
    }

    /// The longest that fits, so that LOOK UNDER is not taken for LOOK.
    fn verb_at_the_start<'w>(&self, all: Phrase<'w>) -> Option<Found<'w>> {
        for length in (1..=all.len().min(LONGEST_PHRASE)).rev() {
            let typed = all.take(length).words().join(" ");
            let Some(verb) = self.vocabulary().verb(&typed) else { continue };
            // In SET LIGHT SWITCH or PUT OUT TRAY, the verb's last word may start the thing's name.
            let from_last_word = all.skip(length - 1);
            let is_of_the_noun = length > 1
                && from_last_word.len() > 1
                && !self.vocabulary().things.called(&from_last_word.words().join(" ")).is_empty();
            if !is_of_the_noun {
                return Some(Found { verb, typed, rest: all.skip(length) });
            }
        }
        None
    }
}
