//! Orders to people, as in PORTER, GIVE ME THE UMBRELLA.

use std::rc::Rc;

use crate::adventure::engine::Externs;
use crate::adventure::story::language::{
    Choice, Heading, Matter, Occasion, OrderPattern, Preposition, Rule, ThingId, Verb,
};
use crate::adventure::story::parser::{Action, Command};
use crate::adventure::story::runtime::matching::{Prepositions, Reading};
use crate::adventure::story::runtime::story::Story;
use crate::adventure::story::runtime::terms::{Cost, Outcome};

impl Story {
    pub(in crate::adventure::story::runtime) fn give_order(
        &mut self,
        meanings: &[ThingId],
        order: Option<&Command>,
        host: &mut dyn Externs,
    ) -> Cost {
        let id = meanings[0];
        let action = match order {
            Some(Command::Act(action)) => Some(action),
            _ => None,
        };
        self.note_for_pronouns(id);
        self.mentions.first = action.and_then(Action::thing);
        self.mentions.second = action.and_then(Action::second_thing);
        if order.is_some_and(|order| self.try_order(id, order, host) == Outcome::Answered) {
            return Cost::Turn;
        }
        let script = Rc::clone(&self.script);
        let rules = script.rules.rules_for(&[Occasion::Order(id)]);
        let general = rules_for_order(&rules, id, |pattern| matches!(pattern, OrderPattern::Any));
        if self.run_until_answered(&general, host) == Outcome::Answered {
            return Cost::Turn;
        }
        let request = action.and_then(|action| as_request(action, meanings));
        let Some(person) = &script.things[id].person else {
            return match request {
                Some(request) => self.act(&request, host),
                None => self.fail_to_reach(id),
            };
        };
        match request {
            Some(request) if self.remark_on(&person.topics, &request.matters).is_some() => {
                self.act(&request, host)
            }
            _ => self.say_or(self.current(&person.refuses), "order-refused", id),
        }
    }

    /// Tries the rules for this very order.
    pub(super) fn try_order(
        &mut self,
        person: ThingId,
        order: &Command,
        host: &mut dyn Externs,
    ) -> Outcome {
        let script = Rc::clone(&self.script);
        let reading = match order {
            Command::Act(action) => {
                let broader = action.verb.broader().unwrap_or(action.verb);
                Some(Reading::widest(action).or_verb(broader))
            }
            _ => None,
        };
        let fits = |pattern: &OrderPattern| match (pattern, order) {
            (OrderPattern::Go(Choice::Any), Command::Go(_)) => true,
            (OrderPattern::Go(Choice::OneOf(motions)), Command::Go(motion)) => {
                motions.contains(motion)
            }
            (OrderPattern::Command(pattern), _) => reading.as_ref().is_some_and(|reading| {
                let ways = [Prepositions::Same, Prepositions::Different, Prepositions::Ignored];
                ways.into_iter().any(|prepositions| reading.fits(pattern, prepositions))
            }),
            _ => false,
        };
        let rules =
            rules_for_order(&script.rules.rules_for(&[Occasion::Order(person)]), person, fits);
        self.run_until_answered(&rules, host)
    }
}

/// GIVE ME THE KEY as ASK FOR KEY, to which there may be an answer.
fn as_request(order: &Action, person: &[ThingId]) -> Option<Action> {
    if !matches!(order.verb, Verb::Give | Verb::Show) {
        return None;
    }
    let wanted = order.first.clone()?;
    Some(Action {
        verb: Verb::Request,
        first: Some(person.to_vec()),
        matters: wanted.iter().copied().map(Matter::Thing).collect(),
        second: Some((Preposition::About, wanted)),
        ..order.clone()
    })
}

fn rules_for_order<'r>(
    rules: &[&'r Rule],
    addressed: ThingId,
    fits: impl Fn(&OrderPattern) -> bool,
) -> Vec<&'r Rule> {
    let is_for_order = |heading: &Heading| match heading {
        Heading::Order { person, order } => *person == addressed && fits(order),
        _ => false,
    };
    rules.iter().copied().filter(|rule| rule.headings.iter().any(is_for_order)).collect()
}
