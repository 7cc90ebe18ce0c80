//! Section 20 as statements of words and texts.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::{Names, Script, ThingId};
use crate::adventure::database::{Faults, Object, Room, Severity};
use crate::files::{excerpt, is_unprintable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// In lower case. Each mark of punctuation is a word by itself.
    Word(String),
    Text(Rc<str>),
}

pub struct Statement {
    pub line: usize,
    pub keyword: String,
    tokens: Vec<Token>,
}

impl Statement {
    /// Runs `parse` on what follows the keyword, and reports what it refuses or leaves over.
    pub fn parse(
        &self,
        faults: &mut Faults,
        parse: impl FnOnce(&mut Cursor<'_>) -> Result<(), String>,
    ) {
        let mut cursor = Cursor(&self.tokens);
        let leftover = |cursor: Cursor<'_>| {
            if cursor.is_done() {
                Ok(())
            } else {
                Err(format!("{} is not expected here", cursor.describe_next()))
            }
        };
        if let Err(cause) = parse(&mut cursor).and_then(|()| leftover(cursor)) {
            faults.add(Some(self.line).filter(|&line| line > 0), Severity::Error, cause);
        }
    }

    pub fn cursor(&self) -> Cursor<'_> {
        Cursor(&self.tokens)
    }
}

pub fn statements(lines: &[(usize, String)], faults: &mut Faults) -> Vec<Statement> {
    let (mut statements, mut lines) = (Vec::new(), lines.iter());
    while let Some((number, line)) = lines.next() {
        let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
        while let Some(first) = rest.chars().next().filter(|&first| first != '#') {
            if matches!(first, '"' | '“') {
                let Some((text, after)) = text(&rest[first.len_utf8()..], first, &mut lines) else {
                    faults.add(*number, Severity::Error, "this text lacks its closing quote");
                    return statements;
                };
                tokens.push(Token::Text(text.into()));
                rest = after.trim_start();
            } else {
                let end = rest
                    .find(|c: char| !(c.is_alphanumeric() || "-'".contains(c)))
                    .unwrap_or(rest.len())
                    .max(first.len_utf8());
                tokens.push(Token::Word(rest[..end].to_lowercase()));
                rest = rest[end..].trim_start();
            }
        }
        match tokens.split_first() {
            Some((Token::Word(keyword), rest)) => statements.push(Statement {
                line: *number,
                keyword: keyword.clone(),
                tokens: rest.to_vec(),
            }),
            Some(_) => faults.add(
                *number,
                Severity::Error,
                "a line cannot start with a text; is there a stray quote above it?",
            ),
            None => {}
        }
    }
    statements
}

/// The text that starts at `rest`, which may go on through `lines`, and what follows its closing quote.
fn text<'a>(
    mut rest: &'a str,
    opening: char,
    lines: &mut std::slice::Iter<'a, (usize, String)>,
) -> Option<(String, &'a str)> {
    let mut text = String::new();
    loop {
        let mut characters = rest.chars();
        while let Some(character) = characters.next() {
            match character {
                _ if character == if opening == '"' { '"' } else { '”' } => {
                    return Some((text, characters.as_str()));
                }
                '\\' => text.extend(
                    characters
                        .next()
                        .map(|escaped| if escaped == 'n' { '\n' } else { escaped })
                        .filter(|&c| c == '\n' || !is_unprintable(c)),
                ),
                _ => text.push(if is_unprintable(character) { ' ' } else { character }),
            }
        }
        rest = lines.next()?.1.trim_start();
        text.extend((!text.ends_with([' ', '\n'])).then_some(' '));
    }
}

#[derive(Clone, Copy)]
pub struct Cursor<'a>(&'a [Token]);

impl<'a> Cursor<'a> {
    pub fn is_done(&self) -> bool {
        self.0.is_empty()
    }

    fn describe_next(&self) -> String {
        match self.0.first() {
            Some(Token::Word(word)) => excerpt(word),
            Some(Token::Text(text)) => format!("the text {}", excerpt(text)),
            None => "the end of the line".into(),
        }
    }

    pub fn expected(&self, what: &str) -> String {
        format!("expected {what}, but found {}", self.describe_next())
    }

    /// The word so many places ahead.
    pub fn peek(&self, ahead: usize) -> Option<&'a str> {
        if let Token::Word(word) = self.0.get(ahead)? { Some(word) } else { None }
    }

    /// Passes `word` if it comes next.
    pub fn accept(&mut self, word: &str) -> bool {
        let is_next = self.peek(0) == Some(word);
        self.0 = &self.0[usize::from(is_next)..];
        is_next
    }

    pub fn require(&mut self, word: &str) -> Result<(), String> {
        if self.accept(word) { Ok(()) } else { Err(self.expected(&format!("\"{word}\""))) }
    }

    /// Passes the next word if `meaning` makes something of it.
    pub fn take<T>(
        &mut self,
        what: &str,
        meaning: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, String> {
        let found = self.peek(0).and_then(meaning).ok_or_else(|| self.expected(what))?;
        self.0 = &self.0[1..];
        Ok(found)
    }

    pub fn name(&mut self) -> Result<&'a str, String> {
        self.take("a name", |word| word.starts_with(char::is_alphanumeric).then_some(word))
    }

    pub fn text(&mut self) -> Result<Rc<str>, String> {
        let [Token::Text(text), rest @ ..] = self.0 else {
            return Err(self.expected("a text in double quotes"));
        };
        self.0 = rest;
        Ok(Rc::clone(text))
    }

    pub fn number(&mut self, range: RangeInclusive<i32>) -> Result<i32, String> {
        self.take(&format!("a number from {} to {}", range.start(), range.end()), |word| {
            word.parse().ok().filter(|number| range.contains(number))
        })
    }

    pub fn declared(&mut self, kind: &str, names: &Names) -> Result<usize, String> {
        self.take(&format!("the name of a declared {kind}"), |word| names.find(word))
    }

    pub fn room(&mut self, script: &Script) -> Result<Room, String> {
        Ok(script.rooms[self.declared("room", &script.room_names)?].0)
    }

    pub fn object(&mut self, script: &Script) -> Result<(ThingId, Object), String> {
        self.take("the name of a declared object", |word| {
            script
                .thing_names
                .find(word)
                .map(ThingId)
                .and_then(|thing| Some((thing, script.object_of(thing)?)))
        })
    }

    pub fn state(&mut self, states: &[String]) -> Result<i32, String> {
        self.take("one of the object's states", |word| {
            states
                .iter()
                .position(|state| state == word)
                .map(|state| state as i32)
                .or(word.parse().ok().filter(|state| (0..1000).contains(state)))
        })
    }

    /// One item or more, up to the end of the line.
    pub fn all<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        let mut items = vec![item(self)?];
        while self.accept(",") || !self.is_done() {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Items with `separator` between them.
    pub fn separated<T>(
        &mut self,
        separator: &str,
        mut item: impl FnMut(&mut Self) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        let mut items = vec![item(self)?];
        while self.accept(separator) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Alternatives with slashes between them, or none for `any`.
    pub fn choice<T>(
        &mut self,
        item: impl FnMut(&mut Self) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        if self.accept("any") { Ok(Vec::new()) } else { self.separated("/", item) }
    }

    /// Phrases of one word or more, with commas between them.
    pub fn phrases(&mut self) -> Result<Vec<String>, String> {
        self.separated(",", |cursor| {
            let first = cursor.name()?;
            Ok(std::iter::from_fn(|| cursor.name().ok())
                .fold(first.to_owned(), |phrase, word| phrase + " " + word))
        })
    }
}
