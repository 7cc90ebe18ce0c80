//! The lines that make a [`Phrasebook`]: `reply`, and `word` for the commands about the game.

use std::rc::Rc;

use super::cursor::{Cursor, Parsed};
use super::lex;
use super::statement::Statement;
use crate::adventure::database::Faults;
use crate::adventure::story::language::phrasebook::{Phrasebook, Reply};

/// The sources of the English phrasebook.
pub const ENGLISH_SOURCES: [&str; 2] = [
    include_str!("../../../../../adventures/english/replies.txt"),
    include_str!("../../../../../adventures/english/session.txt"),
];

thread_local! {
    static ENGLISH: Rc<Phrasebook> = Rc::new(read_english());
}

/// The phrasebook of a game that replaces nothing.
pub fn english() -> Rc<Phrasebook> {
    ENGLISH.with(Rc::clone)
}

fn read_english() -> Phrasebook {
    let mut book = Phrasebook::default();
    for source in ENGLISH_SOURCES {
        let mut faults = Faults::default();
        let lines: Vec<(usize, String)> = (1..).zip(source.lines().map(str::to_owned)).collect();
        for statement in lex::statements(&lines, &mut faults) {
            statement.parse(&mut faults, |cursor| match statement.keyword.as_str() {
                "reply" => define_reply(&mut book, cursor),
                "word" => add_words(&mut book, cursor),
                other => Err(format!("\"{other}\" has no place in a phrasebook")),
            });
        }
        debug_assert_eq!(faults.first_error(), None, "the English phrasebook has an error");
    }
    book
}

/// `reply NAME [with SLOT SLOT…] "text"`. The slots after `with` are for translations to use.
fn define_reply(book: &mut Phrasebook, cursor: &mut Cursor<'_>) -> Parsed<()> {
    let name = cursor.name()?;
    if book.has_reply(name) {
        return Err(format!("the reply \"{name}\" is given twice"));
    }
    let spare_slots = spare_slots(cursor);
    let mut reply = Reply::parse(&cursor.text()?)?;
    reply.slots.extend(spare_slots);
    book.set_reply(name, reply);
    Ok(())
}

fn spare_slots(cursor: &mut Cursor<'_>) -> Vec<String> {
    let mut slots = Vec::new();
    if cursor.accept("with") {
        while let Ok(slot) = cursor.name() {
            slots.push(slot.to_owned());
            cursor.accept(",");
        }
    }
    slots
}

/// `word NAME, phrase, phrase…`
fn add_words(book: &mut Phrasebook, cursor: &mut Cursor<'_>) -> Parsed<()> {
    let name = cursor.name()?;
    cursor.require(",")?;
    book.add_words(name, cursor.phrases()?);
    Ok(())
}

/// Whether the phrasebook reads this statement. Other `word` lines are for the parser's vocabulary.
pub fn is_phrase(statement: &Statement) -> bool {
    match statement.keyword.as_str() {
        "reply" => true,
        "word" => statement.cursor().next_word().is_some_and(|name| english().has_words(name)),
        _ => false,
    }
}

/// A game's own replies and words, with the English behind them.
pub fn of_game(statements: &[Statement], faults: &mut Faults) -> Phrasebook {
    let english = english();
    let mut book = Phrasebook::default();
    for statement in statements.iter().filter(|statement| is_phrase(statement)) {
        statement.parse(faults, |cursor| match statement.keyword.as_str() {
            "reply" => replace_reply(&mut book, &english, cursor),
            _ => add_words(&mut book, cursor),
        });
    }
    book.backed_by(&english)
}

fn replace_reply(
    book: &mut Phrasebook,
    english: &Phrasebook,
    cursor: &mut Cursor<'_>,
) -> Parsed<()> {
    let built_in = english.replies();
    let (name, original) =
        cursor.take("the name of a built-in reply", |word| built_in.get_key_value(word))?;
    if book.has_reply(name) {
        return Err(format!("the reply \"{name}\" is given twice"));
    }
    // A translator may leave the English line's `with` in place.
    spare_slots(cursor);
    let reply = Reply::parse(&cursor.text()?)?;
    if let Some(unknown) = reply.slots.difference(&original.slots).next() {
        let slots: Vec<&str> = original.slots.iter().map(String::as_str).collect();
        let known = if slots.is_empty() { "none".to_owned() } else { slots.join(", ") };
        return Err(format!("the reply \"{name}\" has no value \"{unknown}\"; it has {known}"));
    }
    book.set_reply(name, reply);
    Ok(())
}
