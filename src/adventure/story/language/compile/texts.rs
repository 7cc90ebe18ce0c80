//! A game's own texts, with what stands in their braces, and the `if` that may follow a line.

use super::conditions::{condition, optional_condition, quantity};
use super::cursor::{Cursor, Parsed};
use super::lex;
use crate::adventure::story::language::condition::Condition;
use crate::adventure::story::language::noun::Article;
use crate::adventure::story::language::script::{Form, Script};
use crate::adventure::story::language::template::Reader;
use crate::adventure::story::language::text::{Case, Insert, Mention, Text, Varying};
use crate::files::excerpt;

pub fn text(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Text> {
    let source = cursor.text()?;
    match script.form {
        Form::Numbered => Ok(Text::plain(source)),
        Form::Named => Text::parse(&source, &mut Braces { script, outer: cursor }),
    }
}

/// `value` with the `if` that ends its line, if there is one.
pub fn case<T>(script: &Script, value: T, cursor: &mut Cursor<'_>) -> Parsed<Case<T>> {
    Ok(Case { value, condition: optional_condition(script, cursor)? })
}

pub fn add_case<T>(lines: &mut Varying<T>, case: Case<T>) -> Parsed<()> {
    if lines.cases.last().is_some_and(|above| above.condition.is_none()) {
        return Err("this line would never be used; put the one with no `if` last".into());
    }
    lines.cases.push(case);
    Ok(())
}

/// Makes sense of what stands in a text's braces, such as `{the lamp}` or `{if dark}`.
struct Braces<'a> {
    script: &'a Script,
    /// The cursor of the line that the text stands in.
    outer: &'a Cursor<'a>,
}

impl Braces<'_> {
    fn read<T>(&self, words: &str, read: impl FnOnce(&mut Cursor<'_>) -> Parsed<T>) -> Parsed<T> {
        let tokens = lex::tokens_of(words);
        let mut cursor = self.outer.over(&tokens);
        let result = read(&mut cursor).and_then(|found| cursor.require_end().map(|()| found));
        result.map_err(|cause| format!("at {} in this text, {cause}", excerpt(words)))
    }

    fn mention(&self, cursor: &mut Cursor<'_>) -> Parsed<Mention> {
        if cursor.accept("noun") {
            Ok(Mention::Noun)
        } else if cursor.accept("second") {
            Ok(Mention::Second)
        } else {
            Ok(Mention::Thing(cursor.declared("thing", &self.script.things)?))
        }
    }
}

impl Reader<Insert, Condition> for Braces<'_> {
    fn value(&mut self, words: &str) -> Parsed<Insert> {
        let (article, name) = Article::split_off(words);
        let script = self.script;
        let names_a_thing = matches!(name, "noun" | "second") || script.things.find(name).is_some();
        // With an article it must be a thing. Without one, a flag of the same name comes first.
        if article != Article::None || (names_a_thing && script.flags.find(name).is_none()) {
            let mention = self.read(name, |cursor| self.mention(cursor))?;
            return Ok(Insert::Name(article, mention));
        }
        self.read(name, |cursor| quantity(script, cursor)).map(Insert::Number)
    }

    fn test(&mut self, words: &str) -> Parsed<Condition> {
        self.read(words, |cursor| condition(self.script, cursor))
    }
}
