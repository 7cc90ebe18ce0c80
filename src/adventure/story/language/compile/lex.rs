//! Cuts the lines of a game into statements of words and quoted texts.

use smol_str::SmolStr;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::cursor::{Token, hexadecimal_colour};
use super::statement::{Doubt, IMPLIED_LINE, RUNAWAY_TEXT, Statement};
use crate::adventure::database::{Faults, Severity};
use crate::files::{self, is_unprintable};

const COMMENT: char = '#';
const ESCAPE: char = '\\';

/// The lines that are still to be read, each with its number.
type Lines<'a> = std::slice::Iter<'a, (usize, String)>;

/// The source ended inside a text.
struct UnclosedText;

/// Reads one statement, which a text may carry on into later lines.
struct Reader<'a, 'b> {
    /// The number of the line that has been reached.
    line: usize,
    later_lines: &'b mut Lines<'a>,
    doubt: Option<Doubt>,
}

pub fn numbered_lines(source: &str) -> Vec<(usize, String)> {
    files::lines(source).map(|(number, line)| (number, line.to_owned())).collect()
}

pub fn statements(lines: &[(usize, String)], faults: &mut Faults) -> Vec<Statement> {
    let mut statements = Vec::new();
    let mut lines = lines.iter();
    // One list serves every line, and each statement then takes just the room that it needs.
    let mut tokens = Vec::new();
    while let Some(&(line, ref source)) = lines.next() {
        let mut reader = Reader { line, later_lines: &mut lines, doubt: None };
        let outcome = reader.read_tokens(source, &mut tokens);
        let doubt = reader.doubt;
        match (outcome, doubt) {
            (Err(UnclosedText), Some(Doubt::RunawayText { line })) => {
                faults.add_root_cause(line, RUNAWAY_TEXT.into());
                break;
            }
            (Err(UnclosedText), _) => {
                faults.add_root_cause(line, "this text lacks its closing quote".into());
                break;
            }
            // It becomes an error if the statement makes no sense.
            (Ok(()), Some(Doubt::RunawayText { line })) => {
                faults.add(line, Severity::Warning, RUNAWAY_TEXT);
            }
            (Ok(()), _) => {}
        }
        let mut tokens = tokens.drain(..);
        match tokens.next() {
            Some(Token::Word(keyword)) => {
                statements.push(Statement { line, keyword, tokens: tokens.collect(), doubt });
            }
            Some(Token::Text(_)) => {
                let cause = "a line cannot start with a text; is there a stray quote above it?";
                faults.add(line, Severity::Error, cause);
            }
            None => {}
        }
    }
    statements
}

/// The tokens of words that stand by themselves, such as those between braces.
pub fn tokens_of(words: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    // There are no later lines for a text to run on into.
    let mut reader = Reader { line: IMPLIED_LINE, later_lines: &mut [].iter(), doubt: None };
    match reader.read_tokens(words, &mut tokens) {
        Ok(()) => tokens,
        Err(UnclosedText) => Vec::new(),
    }
}

impl<'a> Reader<'a, '_> {
    /// Adds the tokens of the statement that starts with `source`.
    fn read_tokens(
        &mut self,
        source: &'a str,
        tokens: &mut Vec<Token>,
    ) -> Result<(), UnclosedText> {
        let mut rest = source.trim_start();
        while let Some(first) = rest.chars().next() {
            let after_first = &rest[first.len_utf8()..];
            if first == COMMENT {
                if starts_with_a_colour(after_first) {
                    self.doubt.get_or_insert(Doubt::ColourAsComment);
                }
                break;
            }
            let (token, after) = match closing_quote_for(first) {
                Some(closing) => self.text(after_first, first, closing)?,
                None => word(rest, first),
            };
            tokens.push(token);
            rest = after.trim_start();
        }
        Ok(())
    }

    /// Notes a quote that seems to open something, inside a text that began on `first_line`.
    fn doubt_quote(&mut self, first_line: usize) {
        let doubt = if self.line == first_line {
            Doubt::InnerQuote
        } else {
            Doubt::RunawayText { line: first_line }
        };
        self.doubt.get_or_insert(doubt);
    }

    /// The text that starts at `source`, and what follows its closing quote.
    fn text(
        &mut self,
        mut source: &'a str,
        opening_quote: char,
        closing_quote: char,
    ) -> Result<(Token, &'a str), UnclosedText> {
        let first_line = self.line;
        let mut text = String::with_capacity(source.len());
        loop {
            let mut characters = source.chars();
            while let Some(character) = characters.next() {
                if character == opening_quote && seems_to_open(&text, characters.as_str()) {
                    self.doubt_quote(first_line);
                }
                if character == closing_quote {
                    return Ok((Token::Text(text.into()), characters.as_str()));
                } else if character == ESCAPE {
                    text.extend(characters.next().and_then(escaped));
                } else if is_unprintable(character) {
                    text.push(' ');
                } else {
                    text.push(character);
                }
            }
            // The text goes on in the next line, and one space joins the two.
            let (number, next_line) = self.later_lines.next().ok_or(UnclosedText)?;
            self.line = *number;
            source = next_line.trim_start();
            if !text.ends_with([' ', '\n']) {
                text.push(' ');
            }
        }
    }
}

/// An opening quote has a space before it and none after, and a closing one the reverse.
fn seems_to_open(before: &str, after: &str) -> bool {
    before.ends_with(' ') && after.starts_with(|next: char| !next.is_whitespace())
}

fn starts_with_a_colour(comment: &str) -> bool {
    let first_word = comment.split(|character| !is_of_a_word(character)).next();
    first_word.and_then(hexadecimal_colour).is_some()
}

fn closing_quote_for(opening: char) -> Option<char> {
    match opening {
        '"' => Some('"'),
        '“' => Some('”'),
        _ => None,
    }
}

/// The word or the single mark of punctuation that `source` starts with, and what follows it.
fn word(source: &str, first: char) -> (Token, &str) {
    let length = if is_of_a_word(first) {
        source.find(|character| !is_of_a_word(character)).unwrap_or(source.len())
    } else {
        first.len_utf8()
    };
    let (word, after) = source.split_at(length);
    (Token::Word(usual_form(word)), after)
}

fn is_of_a_word(character: char) -> bool {
    // ASCII has no combining marks, so most characters need no look at Unicode's tables.
    if character.is_ascii() {
        return character.is_ascii_alphanumeric() || matches!(character, '-' | '\'');
    }
    character.is_alphanumeric() || is_combining_mark(character) || character == '’'
}

/// In lower case, with plain apostrophes and whole accented letters.
fn usual_form(word: &str) -> SmolStr {
    if word.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return word.into();
    }
    // Some editors write an accent as a mark after its letter, or curl an apostrophe.
    let word: String = word.replace('’', "'").nfc().collect();
    word.to_lowercase().into()
}

/// What a character stands for after a backslash.
fn escaped(character: char) -> Option<char> {
    match character {
        'n' => Some('\n'),
        _ if is_unprintable(character) => None,
        _ => Some(character),
    }
}
