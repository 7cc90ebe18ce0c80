//! The compiler: a game is cut into statements, its declarations are read, then its rules, and then
//! the whole is checked. Each fault is reported with its line, and compiling goes on.
//!
//! This file compiles section 20, which holds the rules of a database in numbered sections.
//! `by_name` compiles the form with no sections. They share the rest.

pub mod by_name;
mod check;
mod conditions;
mod cursor;
mod declarations;
mod headings;
mod hidden;
mod implied;
mod lex;
mod names;
mod phrases;
mod preview;
mod rules;
mod scenes;
mod settings;
mod shapes;
mod spelling;
mod statement;
mod steps;
mod texts;
mod unused;

use std::rc::Rc;

pub use phrases::{ENGLISH_SOURCES, english, first_release_english};

use super::rule::Step;
use super::script::Script;
use crate::adventure::database::{Database, Family, Faults};
pub use preview::{preview, wording};
pub use spelling::suggestion;

/// Compiles section 20, after which come the rules that the older sections imply.
pub fn compile(database: &Database, faults: &mut Faults) -> Script {
    let mut statements = lex::statements(&database.script, faults);
    statements.extend(lex::statements(&implied::lines(database), faults));

    let phrasebook = phrases::of_game(&statements, faults);
    statements.retain(|statement| !phrases::is_phrase(statement));
    let mut script = Script::new(database, Rc::new(phrasebook));
    // Declarations come first, so that a rule may use a name that is declared below it.
    declarations::declare_all(&mut script, database, &statements, faults);
    script.learn_titles();
    rules::compile_all(&mut script, database, &statements, faults);
    // A line that was refused would make sound ones look wrong.
    if database.family == Family::Authored && faults.is_playable() {
        check::check(&script, database, faults);
        unused::check(&script, database, &statements, faults);
    }
    script
}

/// A step that an author has typed in play.
pub fn single_step(script: &Script, database: &Database, line: &str) -> Result<Step, String> {
    let tokens = lex::tokens_of(line);
    let mut cursor = cursor::Cursor::new(&tokens);
    cursor.may_suggest = true;
    let step = steps::step(script, database, cursor.name()?, &mut cursor)?;
    cursor.require_end()?;
    Ok(step)
}
