//! Texts with parts in braces, such as `{the noun}` and `{if lit}…{else}…{end}`.
//!
//! A game's texts and the built-in replies share this shape, and differ in what may be inserted
//! and tested.

use std::rc::Rc;

use crate::adventure::typeset::capitalised;

/// How far `{if}` and `{one of}` may stand inside one another.
const DEEPEST_NESTING: usize = 8;

/// A text that inserts values of type `V` and branches on tests of type `T`.
pub struct Template<V, T> {
    pieces: Box<[Piece<V, T>]>,
}

enum Piece<V, T> {
    Words(Rc<str>),
    Insert { value: V, is_capitalised: bool },
    If { test: T, then: Template<V, T>, otherwise: Template<V, T> },
    OneOf(Vec<Template<V, T>>),
}

/// What fills a template in.
pub trait Filler<V, T> {
    fn insert(&self, value: &V) -> String;
    fn holds(&self, test: &T) -> bool;
    /// The count by which `{one of}` takes its alternatives in turn.
    fn turn(&self) -> usize;
}

/// What makes sense of the words between braces, which it is given in lower case.
pub(super) trait Reader<V, T> {
    fn value(&mut self, words: &str) -> Result<V, String>;
    fn test(&mut self, words: &str) -> Result<T, String>;
}

impl<V, T> Template<V, T> {
    /// A text in which a brace is only a brace.
    pub fn plain(text: impl Into<Rc<str>>) -> Self {
        Self { pieces: Box::new([Piece::Words(text.into())]) }
    }

    pub(super) fn parse(source: &str, reader: &mut impl Reader<V, T>) -> Result<Self, String> {
        let mut parser = Parser { rest: source, reader };
        match parser.pieces_up_to_stop(0)? {
            (template, Stop::EndOfText) => Ok(template),
            (_, stop) => Err(stop.misplaced()),
        }
    }

    /// Each run of plain words, in whatever branch it stands.
    pub fn passages(&self) -> Vec<&str> {
        let mut passages = Vec::new();
        for piece in &self.pieces {
            match piece {
                Piece::Words(words) => passages.push(words.as_ref()),
                Piece::Insert { .. } => {}
                Piece::If { then, otherwise, .. } => {
                    passages.extend(then.passages());
                    passages.extend(otherwise.passages());
                }
                Piece::OneOf(choices) => passages.extend(choices.iter().flat_map(Self::passages)),
            }
        }
        passages
    }

    pub fn fill(&self, filler: &impl Filler<V, T>) -> String {
        let mut text = String::new();
        self.append_to(&mut text, filler);
        text
    }

    fn append_to(&self, text: &mut String, filler: &impl Filler<V, T>) {
        for piece in &self.pieces {
            match piece {
                Piece::Words(words) => text.push_str(words),
                Piece::Insert { value, is_capitalised: false } => *text += &filler.insert(value),
                Piece::Insert { value, .. } => *text += &capitalised(&filler.insert(value)),
                Piece::If { test, then, .. } if filler.holds(test) => then.append_to(text, filler),
                Piece::If { otherwise, .. } => otherwise.append_to(text, filler),
                Piece::OneOf(choices) => {
                    choices[filler.turn() % choices.len()].append_to(text, filler);
                }
            }
        }
    }
}

/// What ended a run of pieces.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    EndOfText,
    Else,
    Or,
    End,
}

impl Stop {
    fn misplaced(self) -> String {
        let cause = match self {
            Self::EndOfText => "this text lacks an {end}",
            Self::Else => "this {else} belongs to no {if}",
            Self::Or => "this {or} belongs to no {one of}",
            Self::End => "this {end} closes no {if} or {one of}",
        };
        cause.to_owned()
    }
}

struct Parser<'a, R> {
    rest: &'a str,
    reader: &'a mut R,
}

impl<R> Parser<'_, R> {
    /// Reads pieces up to the next `{else}`, `{or}` or `{end}` at this depth of nesting.
    fn pieces_up_to_stop<V, T>(&mut self, depth: usize) -> Result<(Template<V, T>, Stop), String>
    where
        R: Reader<V, T>,
    {
        if depth > DEEPEST_NESTING {
            return Err(format!(
                "the parts of a text may be nested {DEEPEST_NESTING} deep at most"
            ));
        }
        // Most texts are one piece.
        let mut pieces = Vec::with_capacity(1);
        let stop = loop {
            let words = self.words();
            if !words.is_empty() {
                pieces.push(Piece::Words(words.into()));
            }
            if self.rest.is_empty() {
                break Stop::EndOfText;
            }
            // `words` has stopped at an opening brace, which is skipped.
            let Some((inside, after)) = self.rest[1..].split_once('}') else {
                return Err("a brace in this text is never closed; write {{ for a brace".into());
            };
            self.rest = after;
            // `{The noun}` asks for a capital, and `{the noun}` does not.
            let is_capitalised = inside.trim_start().starts_with(char::is_uppercase);
            let inside = inside.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
            match inside.as_str() {
                "else" => break Stop::Else,
                "or" => break Stop::Or,
                "end" => break Stop::End,
                "one of" => pieces.push(self.one_of(depth + 1)?),
                other => pieces.push(match other.strip_prefix("if ") {
                    Some(test) => self.branches(test, depth + 1)?,
                    None => Piece::Insert { value: self.reader.value(other)?, is_capitalised },
                }),
            }
        };
        Ok((Template { pieces: pieces.into() }, stop))
    }

    /// Passes the words up to the next brace that is not doubled.
    fn words(&mut self) -> String {
        let mut words = String::new();
        loop {
            let length = self.rest.find('{').unwrap_or(self.rest.len());
            words += &self.rest[..length];
            self.rest = &self.rest[length..];
            let Some(after_braces) = self.rest.strip_prefix("{{") else { return words };
            words.push('{');
            self.rest = after_braces;
        }
    }

    fn branches<V, T>(&mut self, test: &str, depth: usize) -> Result<Piece<V, T>, String>
    where
        R: Reader<V, T>,
    {
        let test = self.reader.test(test)?;
        let (then, stop) = self.pieces_up_to_stop(depth)?;
        let (otherwise, stop) = match stop {
            Stop::Else => self.pieces_up_to_stop(depth)?,
            other => (Template { pieces: Box::default() }, other),
        };
        if stop != Stop::End {
            return Err(stop.misplaced());
        }
        Ok(Piece::If { test, then, otherwise })
    }

    fn one_of<V, T>(&mut self, depth: usize) -> Result<Piece<V, T>, String>
    where
        R: Reader<V, T>,
    {
        let mut choices = Vec::new();
        loop {
            let (choice, stop) = self.pieces_up_to_stop(depth)?;
            choices.push(choice);
            match stop {
                Stop::Or => {}
                Stop::End => return Ok(Piece::OneOf(choices)),
                Stop::Else | Stop::EndOfText => return Err(stop.misplaced()),
            }
        }
    }
}
