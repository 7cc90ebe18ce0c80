//! Gathers statements into rules. A rule is one heading or more and then its steps, and it lasts
//! until the next heading, declaration or `hint` line.

use super::conditions::{condition, optional_condition};
use super::cursor::{Cursor, Parsed};
use super::declarations::is_declaration;
use super::headings::{heading, is_heading};
use super::hidden::{SettledHeadings, may_stop};
use super::statement::Statement;
use super::steps::{TOPIC_NUMBERS, step};
use crate::adventure::database::{Database, Faults, Severity};
use crate::adventure::engine::SHOW_HINT;
use crate::adventure::story::language::rule::{Rule, Step, Topic};
use crate::adventure::story::language::rulebook::Rulebook;
use crate::adventure::story::language::script::{Script, TopicUse};

/// A rule's label, which a trace shows, quotes no more of its heading than this.
const LONGEST_LABEL_WORDS: usize = 16;
const ELSE_WITH_NO_IF: &str = "this `else` never runs, since the steps above it have no `if`; \
    `if` does not nest, so write `if A and B`, then `else if A`, then `else`";

pub fn compile_all(
    script: &mut Script,
    database: &Database,
    statements: &[Statement],
    faults: &mut Faults,
) {
    let mut rules = Vec::new();
    let mut settled = SettledHeadings::default();
    let mut rest = statements;
    while let Some(statement) = rest.first() {
        if is_heading(&statement.keyword) {
            let (headings, after_headings) = split_while(rest, is_heading);
            let (body, after_body) = split_while(after_headings, belongs_in_a_rule);
            let rule = rule(script, database, headings, body, faults);
            settled.check(&rule, headings, faults);
            rules.push(rule);
            rest = after_body;
        } else {
            outside_a_rule(script, statement, faults);
            rest = &rest[1..];
        }
    }
    script.rules = Rulebook::new(rules);
    script.topics_used = statements.iter().filter_map(topic_used_by).collect();
}

/// The statements at the start whose keywords fit, and the others.
fn split_while(statements: &[Statement], fits: fn(&str) -> bool) -> (&[Statement], &[Statement]) {
    let count = statements.iter().take_while(|statement| fits(&statement.keyword)).count();
    statements.split_at(count)
}

/// An unknown keyword is taken for a step, and reported as a bad one.
fn belongs_in_a_rule(keyword: &str) -> bool {
    !is_heading(keyword) && !is_declaration(keyword) && keyword != "hint"
}

pub fn rule(
    script: &Script,
    database: &Database,
    headings: &[Statement],
    body: &[Statement],
    faults: &mut Faults,
) -> Rule {
    let first = &headings[0];
    let words: Vec<&str> = first.words().take(LONGEST_LABEL_WORDS).collect();
    let heading_in_words = format!("{} {}", first.keyword, words.join(" ").replace(" / ", "/"));
    let label = format!("{}: {heading_in_words}", faults.place_of(first.line));
    let mut rule = Rule { label, ..Rule::default() };
    for statement in headings {
        statement.parse(faults, |cursor| {
            rule.headings.push(heading(script, &statement.keyword, cursor)?);
            Ok(())
        });
    }
    warn_of_gaps(headings, faults);
    let mut branch = Vec::new();
    for statement in body {
        // An `if` that was refused is missing from the branch, and would make its `else` look wrong.
        if statement.keyword == "else" && !may_stop(&branch) && faults.is_playable() {
            faults.add(statement.line, Severity::Warning, ELSE_WITH_NO_IF);
        }
        statement.parse(faults, |cursor| {
            if statement.keyword == "else" {
                rule.branches.push(std::mem::take(&mut branch));
                branch.extend(optional_condition(script, cursor)?.map(Step::If));
                return Ok(());
            }
            append(&mut branch, step(script, database, &statement.keyword, cursor)?)
        });
    }
    rule.branches.push(branch);
    rule
}

/// Headings that stand apart were most likely meant for two rules, of which one is still empty.
fn warn_of_gaps(headings: &[Statement], faults: &mut Faults) {
    for (heading, next) in headings.iter().zip(&headings[1..]) {
        if next.line > heading.line + 1 {
            let cause = "this heading has no steps of its own, so it shares those of the next; \
                give it a step, or put the two on neighbouring lines";
            faults.add(heading.line, Severity::Warning, cause);
        }
    }
}

fn append(branch: &mut Vec<Step>, step: Step) -> Parsed<()> {
    if matches!(branch.last(), Some(Step::End { .. } | Step::Continue)) {
        return Err("this step would never run; put it before `die`, `win` or `continue`".into());
    }
    branch.push(step);
    Ok(())
}

fn outside_a_rule(script: &mut Script, statement: &Statement, faults: &mut Faults) {
    let keyword = &statement.keyword;
    // The declarations have been read already.
    if is_declaration(keyword) {
        return;
    }
    statement.parse(faults, |cursor| {
        if keyword != "hint" {
            return Err(format!(
                "\"{keyword}\" is no declaration, and no heading such as `on take lamp` \
                 stands above it"
            ));
        }
        add_topic(script, cursor)
    });
}

/// The rest of `hint N from CONDITION until CONDITION [about THING/THING]`.
pub fn add_topic(script: &mut Script, cursor: &mut Cursor<'_>) -> Parsed<()> {
    let number = cursor.number(TOPIC_NUMBERS)?;
    cursor.require("from")?;
    let from = condition(script, cursor)?;
    cursor.require("until")?;
    let until = condition(script, cursor)?;
    let mut about = Vec::new();
    if cursor.accept("about") {
        about = cursor.separated("/", |cursor| cursor.declared("thing", &script.things))?;
    }
    script.topics.push(Topic { number, from, until, about });
    Ok(())
}

/// The topic that the hint book must have for this statement to work, if any.
pub fn topic_used_by(statement: &Statement) -> Option<TopicUse> {
    let mut cursor = statement.cursor();
    // Both `hint TOPIC …` and `extern TOPIC FUNCTION` start with a topic of the hint book.
    let shows_a_hint = match statement.keyword.as_str() {
        "hint" => true,
        "extern" => cursor.word_after_next()?.parse() == Ok(SHOW_HINT),
        _ => false,
    };
    if !shows_a_hint {
        return None;
    }
    let topic = cursor.number(TOPIC_NUMBERS).ok()?;
    Some(TopicUse { topic, line: statement.line })
}
