//! Warns of lines that are never reached, because one above them always answers first.

use std::collections::HashSet;

use super::statement::{IMPLIED_LINE, Statement};
use crate::adventure::database::{Faults, Motion, Severity};
use crate::adventure::story::language::room::Way;
use crate::adventure::story::language::rule::{Heading, Rule, Step};

/// The headings, word for word, of the rules so far that leave no later rule a turn.
#[derive(Default)]
pub struct SettledHeadings(HashSet<String>);

impl SettledHeadings {
    /// `statements` are the headings of the next rule.
    pub fn check(&mut self, rule: &Rule, statements: &[Statement], faults: &mut Faults) {
        // A heading that was refused is missing from the rule, so the two would not pair up.
        if rule.headings.len() != statements.len() {
            return;
        }
        let mut wordings = Vec::new();
        for (heading, statement) in rule.headings.iter().zip(statements) {
            if statement.line == IMPLIED_LINE || !takes_one_rule(heading) {
                continue;
            }
            let wording = statement.words().collect::<Vec<_>>().join(" ");
            if self.0.contains(&wording) {
                let cause = "this heading is never reached, since a rule above it with the same \
                    heading always answers; put the one with an `if` first";
                faults.add(statement.line, Severity::Warning, cause);
            }
            wordings.push(wording);
        }
        if always_answers(rule) {
            self.0.extend(wordings);
        }
    }
}

/// For the other headings every rule runs.
fn takes_one_rule(heading: &Heading) -> bool {
    matches!(heading, Heading::Command(_) | Heading::Order { .. } | Heading::Go(_))
}

fn always_answers(rule: &Rule) -> bool {
    let may_pass_on = rule.steps().any(|step| matches!(step, Step::Continue));
    !may_pass_on && rule.branches.iter().any(|branch| !may_stop(branch))
}

/// Whether a list of steps can stop before its end, and so give an `else` its turn.
pub fn may_stop(branch: &[Step]) -> bool {
    branch.iter().any(|step| matches!(step, Step::If(_)))
}

/// `lines` are where a room's `ways` stand.
pub fn check_ways(ways: &[Way], lines: impl Iterator<Item = usize>, faults: &mut Faults) {
    let mut settled: HashSet<Motion> = HashSet::new();
    for (way, line) in ways.iter().zip(lines) {
        if way.motions.iter().all(|motion| settled.contains(motion)) {
            let cause = "this exit is never taken, since one above it goes the same way and \
                always answers; put the one with an `if` first";
            faults.add(line, Severity::Warning, cause);
        }
        if way.condition.is_none() || way.refusal.is_some() {
            settled.extend(&way.motions);
        }
    }
}
