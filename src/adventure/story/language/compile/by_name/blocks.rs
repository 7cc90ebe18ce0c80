//! Gathers statements into blocks: a heading such as `room`, and the lines under it.

use crate::adventure::database::{Faults, Severity};
use crate::adventure::story::language::compile::cursor::{Cursor, Parsed, Token};
use crate::adventure::story::language::compile::settings::Setting;
use crate::adventure::story::language::compile::spelling::keyword_suggestion;
use crate::adventure::story::language::compile::statement::Statement;
use crate::adventure::story::language::compile::{headings, scenes};
use crate::files::excerpt;

/// What a block is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Setting(Setting),
    Rank,
    Direction,
    Room,
    Thing,
    Rule,
    Hint,
    TitlePicture,
    Drawing,
    /// A piece of music.
    Score,
}

const HEADINGS: [(&str, Subject); 10] = [
    ("rank", Subject::Rank),
    ("direction", Subject::Direction),
    ("room", Subject::Room),
    ("thing", Subject::Thing),
    ("scenery", Subject::Thing),
    ("door", Subject::Thing),
    ("person", Subject::Thing),
    ("subject", Subject::Thing),
    ("hint", Subject::Hint),
    ("picture", Subject::TitlePicture),
];

impl Subject {
    fn of(statement: &Statement) -> Option<Self> {
        let keyword = statement.keyword.as_str();
        if headings::is_heading(keyword) {
            return Some(Self::Rule);
        }
        if scenes::is_heading(keyword) {
            return Some(Self::Drawing);
        }
        // With no file after its name, the line belongs to a room.
        if keyword == "music" && matches!(statement.tokens.get(1), Some(Token::Text(_))) {
            return Some(Self::Score);
        }
        if let Some(setting) = Setting::of(keyword) {
            return Some(Self::Setting(setting));
        }
        let &(_, subject) = HEADINGS.iter().find(|(heading, _)| *heading == keyword)?;
        Some(subject)
    }
}

/// Whether a statement ends the block above it.
pub fn is_heading(statement: &Statement) -> bool {
    Subject::of(statement).is_some()
}

pub struct Block<'a> {
    pub subject: Subject,
    /// Only a rule has more than one.
    pub headings: &'a [Statement],
    pub body: &'a [Statement],
}

impl<'a> Block<'a> {
    pub fn heading(&self) -> &'a Statement {
        &self.headings[0]
    }

    pub fn statements(&self) -> impl Iterator<Item = &'a Statement> + use<'a> {
        self.headings.iter().chain(self.body)
    }

    /// Reads a heading that takes no lines under it.
    pub fn parse_alone(
        &self,
        faults: &mut Faults,
        parse: impl FnOnce(&mut Cursor<'_>) -> Parsed<()>,
    ) {
        self.heading().parse(faults, parse);
        // The lines after the first most likely belong to it, and would only repeat the error.
        if let Some(stray) = self.body.first() {
            let above = format!("`{}`", self.heading().keyword);
            faults.add(stray.line, Severity::Error, misplaced(&stray.keyword, &above, &[]));
        }
    }
}

/// The first statement is `game`, so every other has a heading above it.
pub fn gather(statements: &[Statement]) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    let mut rest = statements;
    while let Some(subject) = rest.first().and_then(Subject::of) {
        let is_of_a_rule = |statement: &&Statement| headings::is_heading(&statement.keyword);
        let heading_count = rest.iter().take_while(is_of_a_rule).count().max(1);
        let (headings, after_headings) = rest.split_at(heading_count);
        let body_length = after_headings.iter().take_while(|line| !is_heading(line)).count();
        let (body, after_body) = after_headings.split_at(body_length);
        blocks.push(Block { subject, headings, body });
        rest = after_body;
    }
    blocks
}

/// The error for a line that cannot stand under `above`, which takes those in `allowed`.
pub fn misplaced(keyword: &str, above: &str, allowed: &[&str]) -> String {
    let headings = HEADINGS.iter().map(|&(heading, _)| heading).chain(Setting::keywords());
    let keywords: Vec<&str> = allowed.iter().copied().chain(headings).collect();
    let advice = keyword_suggestion(keyword, &keywords);
    format!("no line that starts with {} can stand under {above}{advice}", excerpt(keyword))
}
