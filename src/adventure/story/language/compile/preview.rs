//! Compiles the drawings of one file without their game, so that an author can look at them.

use super::cursor::{Cursor, Parsed};
use super::scenes::{self, Sources};
use super::{by_name, lex, phrases};
use crate::adventure::database::{Faults, lines_of_sound_game};
use crate::adventure::story::language::scene::Gallery;

/// A condition as plain words. With no game to judge it by, it can only be compared with another.
pub type Wording = String;

/// In lower case, and with one space between its words and marks.
pub fn wording(condition: &str) -> Wording {
    // The lexer reads whole numbered lines, so the condition is made into one.
    let line = [(1, format!("if {condition}"))];
    let statements = lex::statements(&line, &mut Faults::default());
    let words = statements.first().map(|statement| words_of(&mut statement.cursor()));
    words.and_then(Result::ok).unwrap_or_default()
}

fn words_of(cursor: &mut Cursor<'_>) -> Parsed<Wording> {
    Ok(cursor.rest_of_line(|cursor| cursor.word("a condition"))?.join(" "))
}

struct WithoutGame<F> {
    read_file: F,
}

impl<F: FnMut(&str) -> Parsed<Vec<u8>>> Sources for WithoutGame<F> {
    type Condition = Wording;

    fn condition(&mut self, cursor: &mut Cursor<'_>) -> Parsed<Wording> {
        words_of(cursor)
    }

    fn file(&mut self, name: &str) -> Parsed<Vec<u8>> {
        (self.read_file)(name)
    }
}

/// `read_file` gives the bytes of a PNG that a scene names.
pub fn preview(
    source: &str,
    read_file: impl FnMut(&str) -> Result<Vec<u8>, String>,
    faults: &mut Faults,
) -> Gallery<Wording> {
    // In a game's own file, what stands above the `game` line is not read.
    let lines = lines_of_sound_game(source).unwrap_or_else(|| lex::numbered_lines(source));
    let mut statements = lex::statements(&lines, faults);
    // These may stand anywhere, and the compiler takes them out before it gathers any drawing.
    statements
        .retain(|statement| !phrases::is_phrase(statement) && !by_name::is_include(statement));
    // Keeps each `scene`, `part` and `colour` with the lines under it, and drops the rest.
    let mut is_drawing = false;
    statements.retain(|statement| {
        if scenes::is_heading(&statement.keyword) {
            is_drawing = true;
        } else if by_name::is_heading(statement) {
            is_drawing = false;
        }
        is_drawing
    });
    scenes::compile(&statements, &mut WithoutGame { read_file }, faults)
}
