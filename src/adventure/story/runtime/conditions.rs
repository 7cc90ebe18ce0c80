//! Whether a rule's condition holds.

use super::story::Story;
use crate::adventure::engine::Verdict;
use crate::adventure::story::language::{Condition, Term, Test};

impl Story {
    /// Terms are tried from the left, and a chance is drawn only if it is reached.
    pub(super) fn holds(&mut self, condition: &Condition) -> bool {
        for terms in &condition.alternatives {
            if terms.iter().all(|term| self.term_holds(term)) {
                return true;
            }
        }
        false
    }

    fn term_holds(&mut self, term: &Term) -> bool {
        let passes = match term.test {
            Test::Bracketed(ref inner) => self.holds(inner),
            Test::Chance { percent } => self.chance("chance", percent),
            ref test => self.judge(test) == Verdict::Holds,
        };
        if term.is_negated { !passes } else { passes }
    }

    /// For texts and the hint book, which must not disturb the game's random numbers. A chance
    /// counts as met.
    pub(super) fn holds_without_drawing(&self, condition: &Condition) -> bool {
        let term_holds = |term: &Term| match self.judge(&term.test) {
            Verdict::Holds => !term.is_negated,
            Verdict::Fails => term.is_negated,
            Verdict::LeftToChance { .. } => true,
        };
        condition.alternatives.iter().any(|terms| terms.iter().all(term_holds))
    }

    fn judge(&self, test: &Test) -> Verdict {
        let state = &self.state;
        let world = &state.world;
        let holds = match *test {
            Test::Chance { percent } => return Verdict::LeftToChance { percent },
            Test::At(ref rooms) => rooms.contains(&world.room),
            Test::Visited(room) => state.visited.contains(room),
            Test::Carrying(object) => world.carries(object),
            Test::Here(object) => self.is_here(object),
            Test::In(object, room) => world.lies_in(state.outermost(object), room),
            Test::InState(object, wanted) => world[object].state == wanted,
            Test::NotInState(object, unwanted) => world[object].state != unwanted,
            Test::Compare(left, comparison, right) => {
                comparison.holds(self.quantity(left), self.quantity(right))
            }
            Test::Bracketed(ref inner) => self.holds_without_drawing(inner),
            Test::Within { object, holder } => state.holder_of(object) == Some(holder),
            Test::Wearing(object) => state.wears(object),
            Test::Awarded(award) => state.awarded[award.index()],
            Test::Running(timer) => state.timers[timer.index()] > 0,
            Test::Dark => self.is_dark(),
            Test::Failed => state.extern_failed,
        };
        if holds { Verdict::Holds } else { Verdict::Fails }
    }
}
