//! Cuts the lines of a game into statements of words and quoted texts.

use smol_str::SmolStr;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::cursor::Token;
use super::statement::Statement;
use crate::adventure::database::{Faults, Severity};
use crate::files::{self, is_unprintable};

const COMMENT: char = '#';
const ESCAPE: char = '\\';

/// The lines that are still to be read, each with its number.
type Lines<'a> = std::slice::Iter<'a, (usize, String)>;

/// The source ended inside a text.
struct UnclosedText;

pub fn numbered_lines(source: &str) -> Vec<(usize, String)> {
    files::lines(source).map(|(number, line)| (number, line.to_owned())).collect()
}

pub fn statements(lines: &[(usize, String)], faults: &mut Faults) -> Vec<Statement> {
    let mut statements = Vec::new();
    let mut lines = lines.iter();
    // One list serves every line, and each statement then takes just the room that it needs.
    let mut tokens = Vec::new();
    while let Some((number, line)) = lines.next() {
        if read_tokens(line, &mut lines, &mut tokens).is_err() {
            faults.add(*number, Severity::Error, "this text lacks its closing quote");
            break;
        }
        let mut tokens = tokens.drain(..);
        match tokens.next() {
            Some(Token::Word(keyword)) => {
                statements.push(Statement { line: *number, keyword, tokens: tokens.collect() });
            }
            Some(Token::Text(_)) => {
                let cause = "a line cannot start with a text; is there a stray quote above it?";
                faults.add(*number, Severity::Error, cause);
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
    match read_tokens(words, &mut [].iter(), &mut tokens) {
        Ok(()) => tokens,
        Err(UnclosedText) => Vec::new(),
    }
}

/// Adds the tokens of the statement that starts on `line`. A text may carry it on into
/// `later_lines`.
fn read_tokens<'a>(
    line: &'a str,
    later_lines: &mut Lines<'a>,
    tokens: &mut Vec<Token>,
) -> Result<(), UnclosedText> {
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        if first == COMMENT {
            break;
        }
        let (token, after) = match closing_quote_for(first) {
            Some(closing) => text(&rest[first.len_utf8()..], closing, later_lines)?,
            None => word(rest, first),
        };
        tokens.push(token);
        rest = after.trim_start();
    }
    Ok(())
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

/// The text that starts at `source`, and what follows its closing quote.
fn text<'a>(
    mut source: &'a str,
    closing_quote: char,
    later_lines: &mut Lines<'a>,
) -> Result<(Token, &'a str), UnclosedText> {
    let mut text = String::with_capacity(source.len());
    loop {
        let mut characters = source.chars();
        while let Some(character) = characters.next() {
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
        let (_, next_line) = later_lines.next().ok_or(UnclosedText)?;
        source = next_line.trim_start();
        if !text.ends_with([' ', '\n']) {
            text.push(' ');
        }
    }
}

/// What a character stands for after a backslash.
fn escaped(character: char) -> Option<char> {
    match character {
        'n' => Some('\n'),
        _ if is_unprintable(character) => None,
        _ => Some(character),
    }
}
