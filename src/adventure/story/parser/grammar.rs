//! How the words after a verb fall into a first noun, a preposition and a second noun.

use super::command::{Action, Command, Problem, Refusal};
use super::context::{Parser, Presence};
use super::phrase::Phrase;
use super::words::COMMA;
use crate::adventure::story::language::{Preposition, Small, Verb};

/// The two nouns of a command, not yet looked up.
struct Pair<'a> {
    first: Phrase<'a>,
    preposition: Preposition,
    second: Phrase<'a>,
}

impl Parser<'_> {
    /// Tries each form that `rest`, the words after the verb of `action`, may have. The first that
    /// fits is taken.
    pub(super) fn action(&self, action: Action, rest: Phrase<'_>) -> Result<Command, Problem> {
        let rest = rest.skip_while(|word| word == COMMA);
        let Some(first_word) = rest.words().first() else { return Ok(Command::Act(action)) };
        if let Some(command) =
            self.speech(&action, rest).or_else(|| self.whereabouts(&action, rest))
        {
            return command;
        }
        // OPEN DOOR. This comes first because the name of a thing may hold a preposition.
        if self.is_noun(rest) {
            return self.with_first_noun(action, rest, None);
        }
        // KNOCK ON DOOR is KNOCK DOOR, and TAKE OUT OF BOX is TAKE BOX.
        if self.preposition(first_word).is_some() || self.is(first_word, Small::Of) {
            return self.action(action, rest.skip(1));
        }
        // PUT COIN IN SLOT.
        if let Some(pair) = self.pair_round_a_preposition(rest) {
            return self.with_two_nouns(action, &pair);
        }
        // GIVE KEEPER COIN.
        if matches!(action.verb, Verb::Give | Verb::Show | Verb::Feed | Verb::Throw)
            && let Some(pair) = self.pair_without_a_preposition(rest)
        {
            return self.with_two_nouns(action, &pair);
        }
        // TURN WHEEL ROUND is TURN WHEEL.
        let last_word = &rest.words()[rest.len() - 1];
        let trails = self.is_particle(last_word) || self.is(last_word, Small::Here);
        let is_noun_too = self.is_word_at_hand(last_word) && self.preposition(last_word).is_none();
        if rest.len() > 1 && trails && !is_noun_too {
            return self.action(action, rest.without_last());
        }
        // Looking the words up gives the reason why they fail.
        self.with_first_noun(action, rest, None)
    }

    /// The commands whose noun may be a place, or a thing that is elsewhere.
    fn whereabouts(&self, action: &Action, rest: Phrase<'_>) -> Option<Result<Command, Problem>> {
        let rest = rest.skip_while(|word| self.preposition(word).is_some());
        let at_hand = self.physical_things_named(rest.words());
        let is_place = !self.places_named(rest.words()).is_empty();
        let is_here = self.is_only(rest.words(), Small::Here) && at_hand.is_empty();
        let is_far_place = is_place && at_hand.is_empty() && !self.is_in_order;
        let verb = match action.verb {
            _ if rest.is_empty() => return None,
            Verb::Examine | Verb::Look | Verb::Search if is_here => {
                return Some(Ok(Command::Act(action.with_verb(Verb::Look))));
            }
            Verb::Exit if is_here || is_far_place => return Some(Ok(Command::Act(action.clone()))),
            Verb::Examine | Verb::Look | Verb::Search if is_far_place => {
                // A rule may answer for a subject that has the name of a place.
                if self.names_subject(rest.words()) {
                    return None;
                }
                Verb::Find
            }
            Verb::Enter | Verb::Climb if is_far_place => Verb::GoTo,
            // A verb that the game has declared takes a thing at hand, like any other of its own.
            verb if self.vocabulary().is_own(verb) && self.is_single_noun(rest.words()) => {
                if at_hand.is_empty() && !matches!(verb, Verb::GoTo | Verb::Find) {
                    return None;
                }
                verb
            }
            Verb::GoTo | Verb::Find | Verb::Think | Verb::Follow => action.verb,
            Verb::Enter | Verb::Climb if is_place => action.verb,
            _ => return None,
        };
        let mut action = Action { verb, matters: self.matters(rest), ..action.clone() };
        let is_pronoun = self.pronoun(rest.words()).is_some();
        if !at_hand.is_empty() || is_pronoun {
            return Some(self.with_first_noun(action, rest, None));
        }
        if action.matters.is_empty() && verb != Verb::Think {
            return Some(Err(self.why_not_found(rest)));
        }
        action.first = Some(Vec::new());
        Some(Ok(Command::Act(action)))
    }

    /// Divides the words at the first preposition between two nouns, since a name such as NOTICE TO
    /// QUIT may hold one. Failing that, at the first after a noun, or at the first of all.
    fn pair_round_a_preposition<'w>(&self, rest: Phrase<'w>) -> Option<Pair<'w>> {
        let mut after_a_noun = None;
        let mut at_first_preposition = None;
        for position in 1..rest.len().saturating_sub(1) {
            let word = &rest.words()[position];
            let is_out_of = self.vocabulary().motion(word).is_some()
                && self.is(&rest.words()[position + 1], Small::Of);
            let preposition = match self.preposition(word) {
                Some(preposition) => preposition,
                None if is_out_of => Preposition::From,
                None => continue,
            };
            // The second may start with more of the preposition, as in OFF OF or UP ON.
            let mut second = rest.skip(position + 1);
            if !self.names_something(second.words()) {
                second = second.skip_while(|word| {
                    self.is(word, Small::Of) || self.preposition(word).is_some()
                });
            }
            let pair = Pair { first: rest.take(position), preposition, second };
            if second.is_empty() {
                continue;
            }
            if !self.is_noun(pair.first) {
                at_first_preposition.get_or_insert(pair);
            } else if self.is_noun(pair.second) {
                return Some(pair);
            } else {
                after_a_noun.get_or_insert(pair);
            }
        }
        after_a_noun.or(at_first_preposition)
    }

    /// The person comes first, unless the player is carrying that and not the other.
    fn pair_without_a_preposition<'w>(&self, rest: Phrase<'w>) -> Option<Pair<'w>> {
        let is_carried = |phrase: Phrase<'_>| {
            let things = self.physical_things_named(phrase.words());
            things.iter().any(|&thing| self.scope.presence(thing) == Presence::Carried)
        };
        for position in 1..rest.len() {
            let earlier = rest.take(position);
            let later = rest.skip(position);
            if !self.is_noun(earlier) || !self.is_noun(later) {
                continue;
            }
            let preposition = Preposition::To;
            if is_carried(earlier) && !is_carried(later) {
                return Some(Pair { first: earlier, preposition, second: later });
            }
            return Some(Pair { first: later, preposition, second: earlier });
        }
        None
    }

    fn with_two_nouns(&self, mut action: Action, pair: &Pair<'_>) -> Result<Command, Problem> {
        let preposition = pair.preposition;
        // TAKE ALL FROM BOX EXCEPT PEN.
        let (second, exceptions) = self.split_off_exceptions(pair.second);
        let is_unlisted = self.physical_things_named(second.words()).is_empty();
        let is_oneself = is_unlisted && self.is_only(second.words(), Small::Me);
        let is_floor = self.is_only(second.words(), Small::Floor);
        let is_own_body = self.is_only(second.words(), Small::Surroundings)
            && matches!(preposition, Preposition::With | Preposition::From);

        if action.verb == Verb::LookUp {
            return self.consultation(action, pair.second, pair.first);
        }
        if action.verb == Verb::Read && preposition == Preposition::On {
            return self.consultation(action, pair.first, pair.second);
        }
        if preposition == Preposition::About {
            action.matters = self.matters(pair.second);
            action.second = Some((preposition, self.topic(pair.second)));
        } else if is_unlisted && is_floor {
            if matches!(action.verb, Verb::Put | Verb::Throw) {
                action.verb = Verb::Drop;
            }
        } else if is_oneself && action.verb == Verb::Put {
            action.verb = Verb::Wear;
        } else if !(is_oneself || (is_unlisted && is_own_body)) {
            if self.items(second).len() > 1 || self.is_only(second.words(), Small::All) {
                return Err(Refusal::OneAtATime.into());
            }
            let role = role_of_second(action.verb, preposition);
            match self.noun_at_hand(role, second) {
                Ok(meanings) => action.second = Some((preposition, meanings)),
                Err(problem)
                    if problem.is_want_of_a_thing()
                        && self.takes_words_second(action.verb, preposition) =>
                {
                    action.second = Some((preposition, self.guess(second)));
                }
                // The first noun's fault is told first, if it has one.
                Err(problem) => {
                    return self.with_first_noun(action, pair.first, None).and(Err(problem));
                }
            }
        }
        self.with_first_noun(action, pair.first, exceptions)
    }

    /// LOOK UP TIDE IN ALMANAC is READ ALMANAC ABOUT TIDE.
    fn consultation(
        &self,
        mut action: Action,
        book: Phrase<'_>,
        topic: Phrase<'_>,
    ) -> Result<Command, Problem> {
        action.matters = self.matters(topic);
        action.second = Some((Preposition::About, self.topic(topic)));
        self.with_first_noun(action, book, None)
    }
}

/// The verb that the second thing should suit: someone is given a thing as someone is talked to.
fn role_of_second(verb: Verb, preposition: Preposition) -> Verb {
    match (verb, preposition) {
        (Verb::Give | Verb::Show | Verb::Feed, Preposition::To) => Verb::Talk,
        (_, Preposition::With) => Verb::Drop,
        _ => Verb::Examine,
    }
}
