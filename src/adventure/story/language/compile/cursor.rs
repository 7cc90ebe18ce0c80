//! Reads a statement's tokens from left to right, and words the error when one is not as expected.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;

use smol_str::SmolStr;

use super::spelling::suggestion;
use crate::adventure::story::language::rule::Choice;
use crate::files::excerpt;

/// What was read, or what to tell the author.
pub type Parsed<T> = Result<T, String>;

pub enum Token {
    /// In lower case. Each mark of punctuation is a word by itself. A game has tens of thousands,
    /// and a short `SmolStr` needs no allocation.
    Word(SmolStr),
    /// What stood between double quotes.
    Text(Rc<str>),
}

pub struct Cursor<'a> {
    rest: &'a [Token],
    /// Whether an error is to name what may have been meant.
    pub may_suggest: bool,
}

/// Single tokens.
impl<'a> Cursor<'a> {
    pub fn new(tokens: &'a [Token]) -> Self {
        Self { rest: tokens, may_suggest: false }
    }

    /// A cursor like this one, for other tokens.
    pub fn over<'b>(&self, tokens: &'b [Token]) -> Cursor<'b> {
        Cursor { rest: tokens, may_suggest: self.may_suggest }
    }

    /// Leaves the rest of the line to another pass.
    pub fn skip_rest(&mut self) {
        self.rest = &[];
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    /// `None` at the end of the line, and also if a quoted text comes next.
    pub fn next_word(&self) -> Option<&'a str> {
        self.word_at(0)
    }

    pub fn word_after_next(&self) -> Option<&'a str> {
        self.word_at(1)
    }

    fn word_at(&self, position: usize) -> Option<&'a str> {
        match self.rest.get(position)? {
            Token::Word(word) => Some(word),
            Token::Text(_) => None,
        }
    }

    fn advance(&mut self) {
        self.rest = &self.rest[1..];
    }

    fn describe_next(&self) -> String {
        match self.rest.first() {
            Some(Token::Word(word)) => excerpt(word),
            Some(Token::Text(text)) => format!("the text {}", excerpt(text)),
            None => "the end of the line".into(),
        }
    }

    /// The error for when `what` should have come next.
    pub fn expected(&self, what: impl Display) -> String {
        format!("expected {what}, but found {}", self.describe_next())
    }

    /// Passes `word` if it comes next, and returns whether it did.
    pub fn accept(&mut self, word: &str) -> bool {
        let is_next = self.next_word() == Some(word);
        if is_next {
            self.advance();
        }
        is_next
    }

    pub fn require(&mut self, word: &str) -> Parsed<()> {
        if self.accept(word) { Ok(()) } else { Err(self.expected(format_args!("\"{word}\""))) }
    }

    pub fn require_end(&self) -> Parsed<()> {
        if self.is_done() {
            Ok(())
        } else {
            Err(format!("{} is not expected here", self.describe_next()))
        }
    }

    /// Passes the next word if `meaning` makes something of it. `what` is for the error if not.
    pub fn take<T>(
        &mut self,
        what: impl Display,
        meaning: impl FnOnce(&'a str) -> Option<T>,
    ) -> Parsed<T> {
        let found = self.next_word().and_then(meaning).ok_or_else(|| self.expected(what))?;
        self.advance();
        Ok(found)
    }

    /// Passes the next word, whatever it is. `what` is for the error if there is none.
    pub fn word(&mut self, what: &str) -> Parsed<&'a str> {
        self.take(what, Some)
    }

    /// Like `take`, but the error suggests the nearest of `names`.
    pub fn take_among<T>(
        &mut self,
        what: impl Display,
        names: impl IntoIterator<Item = impl AsRef<str>>,
        meaning: impl FnOnce(&'a str) -> Option<T>,
    ) -> Parsed<T> {
        self.take(what, meaning).map_err(|cause| match self.next_word() {
            Some(typed) if self.may_suggest => cause + &suggestion(typed, names),
            _ => cause,
        })
    }

    pub fn name(&mut self) -> Parsed<&'a str> {
        self.optional_name().ok_or_else(|| self.expected("a name"))
    }

    /// Passes a name if one comes next.
    pub fn optional_name(&mut self) -> Option<&'a str> {
        let name = self.next_word().filter(|word| word.starts_with(char::is_alphanumeric))?;
        self.advance();
        Some(name)
    }

    pub fn text(&mut self) -> Parsed<Rc<str>> {
        self.optional_text().ok_or_else(|| self.expected("a text in double quotes"))
    }

    fn optional_text(&mut self) -> Option<Rc<str>> {
        let Some(Token::Text(text)) = self.rest.first() else { return None };
        self.advance();
        Some(Rc::clone(text))
    }

    pub fn number<T>(&mut self, range: RangeInclusive<T>) -> Parsed<T>
    where
        T: TryFrom<i32> + PartialOrd + Display,
    {
        let what = format_args!("a number from {} to {}", range.start(), range.end());
        self.take(what, |word| number_within(word, &range))
    }
}

pub fn number_within<T: TryFrom<i32> + PartialOrd>(
    word: &str,
    range: &RangeInclusive<T>,
) -> Option<T> {
    let signed: i32 = word.parse().ok()?;
    let number = T::try_from(signed).ok()?;
    if range.contains(&number) { Some(number) } else { None }
}

/// The red, green and blue of a colour such as `ffc040`.
pub fn hexadecimal_colour(word: &str) -> Option<[u8; 3]> {
    const HEXADECIMAL: u32 = 16;
    if word.len() != "rrggbb".len() {
        return None;
    }
    let [_, red, green, blue] = u32::from_str_radix(word, HEXADECIMAL).ok()?.to_be_bytes();
    Some([red, green, blue])
}

/// Lists, whose items are each read by `item`.
impl Cursor<'_> {
    /// One item or more up to the end of the line, with or without commas.
    pub fn rest_of_line<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while !self.is_done() {
            self.accept(",");
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// One item or more, with `separator` between them.
    pub fn separated<T>(
        &mut self,
        separator: &str,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.accept(separator) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// `any`, or items with slashes between them.
    pub fn choice<T: Ord>(
        &mut self,
        item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Choice<T>> {
        if self.accept("any") {
            return Ok(Choice::Any);
        }
        let items = self.separated("/", item)?;
        Ok(Choice::OneOf(items.into_iter().collect()))
    }

    /// Phrases of one word or more, with commas between them. Punctuation must be quoted.
    pub fn phrases(&mut self) -> Parsed<Vec<String>> {
        self.separated(",", |cursor| {
            if let Some(quoted) = cursor.optional_text() {
                let phrase = quoted.trim().to_lowercase();
                return if phrase.is_empty() {
                    Err("a word cannot be empty".into())
                } else {
                    Ok(phrase)
                };
            }
            let mut phrase = cursor.name()?.to_owned();
            while let Some(word) = cursor.optional_name() {
                phrase.push(' ');
                phrase.push_str(word);
            }
            Ok(phrase)
        })
    }
}
