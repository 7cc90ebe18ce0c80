//! The lines that make a [`Phrasebook`]: `reply`, and the lists of words.

use std::rc::Rc;

use super::cursor::{Cursor, Parsed};
use super::lex;
use super::statement::Statement;
use crate::adventure::database::{Faults, Severity};
use crate::adventure::story::language::phrasebook::{Phrasebook, Reply, WordKind};

/// The sources of the English phrasebook.
pub const ENGLISH_SOURCES: [&str; 3] = [
    include_str!("../../../../../adventures/english/words.txt"),
    include_str!("../../../../../adventures/english/replies.txt"),
    include_str!("../../../../../adventures/english/session.txt"),
];
const FIRST_RELEASE_SOURCE: &str =
    include_str!("../../../../../adventures/english/first-release.txt");

thread_local! {
    static ENGLISH: Rc<Phrasebook> = Rc::new(read_built_in(&ENGLISH_SOURCES));
}

/// The phrasebook of a game that replaces nothing.
pub fn english() -> Rc<Phrasebook> {
    ENGLISH.with(Rc::clone)
}

/// The first release's replies, with today's behind them.
pub fn first_release_english() -> Rc<Phrasebook> {
    Rc::new(read_built_in(&[FIRST_RELEASE_SOURCE]).backed_by(&english()))
}

fn read_built_in(sources: &[&str]) -> Phrasebook {
    let mut book = Phrasebook::default();
    for source in sources {
        let mut faults = Faults::default();
        for statement in lex::statements(&lex::numbered_lines(source), &mut faults) {
            statement.parse(&mut faults, |cursor| match statement.keyword.as_str() {
                "reply" => define_reply(&mut book, cursor),
                "word" => define_words(&mut book, WordKind::Word, cursor),
                "verb" => define_words(&mut book, WordKind::Verb, cursor),
                "preposition" => define_words(&mut book, WordKind::Preposition, cursor),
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
        while let Some(slot) = cursor.optional_name() {
            slots.push(slot.to_owned());
            cursor.accept(",");
        }
    }
    slots
}

/// `word NAME, phrase, phrase…`, and the same after `verb` and `preposition`.
fn define_words(book: &mut Phrasebook, kind: WordKind, cursor: &mut Cursor<'_>) -> Parsed<()> {
    let name = cursor.name()?;
    cursor.require(",")?;
    book.add_words(kind, name, cursor.phrases()?);
    Ok(())
}

/// A game adds to the built-in lists, and makes none of its own.
fn add_words(book: &mut Phrasebook, kind: WordKind, cursor: &mut Cursor<'_>) -> Parsed<()> {
    let english = english();
    let names = english.lists(kind).map(|(name, _)| name);
    let what = "the name of a list that `retrace dat replies` prints";
    let name = cursor.take_among(what, names, |word| english.list(kind, word).map(|_| word))?;
    cursor.require(",")?;
    book.add_words(kind, name, cursor.phrases()?);
    Ok(())
}

/// Whether a game's statement is for its phrasebook. Its `verb` lines are for its vocabulary.
pub fn is_phrase(statement: &Statement) -> bool {
    matches!(statement.keyword.as_str(), "reply" | "word" | "preposition")
}

/// A game's own replies and words, with the English behind them.
pub fn of_game(statements: &[Statement], faults: &mut Faults) -> Phrasebook {
    let english = english();
    let mut book = Phrasebook::default();
    for statement in statements.iter().filter(|statement| is_phrase(statement)) {
        statement.parse(faults, |cursor| match statement.keyword.as_str() {
            "reply" => replace_reply(&mut book, &english, cursor),
            "word" => add_words(&mut book, WordKind::Word, cursor),
            _ => add_words(&mut book, WordKind::Preposition, cursor),
        });
    }
    check_translation(&book, &english, faults);
    book.backed_by(&english)
}

/// A game that replaces most replies is a translation, in which one left in English is a slip.
fn check_translation(book: &Phrasebook, english: &Phrasebook, faults: &mut Faults) {
    let mut missed: Vec<&str> = english.replies().keys().map(String::as_str).collect();
    missed.retain(|name| !book.has_reply(name));
    if !missed.is_empty() && missed.len() < book.replies().len() {
        let cause = format!("these replies are still in English: {}", missed.join(", "));
        faults.add_without_line(Severity::Warning, cause);
    }
}

fn replace_reply(
    book: &mut Phrasebook,
    english: &Phrasebook,
    cursor: &mut Cursor<'_>,
) -> Parsed<()> {
    let built_in = english.replies();
    let (name, original) =
        cursor.take_among("the name of a built-in reply", built_in.keys(), |word| {
            built_in.get_key_value(word)
        })?;
    if book.has_reply(name) {
        return Err(format!("the reply \"{name}\" is given twice"));
    }
    // A translator may leave the English line's `with` in place, so it is read and thrown away.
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
