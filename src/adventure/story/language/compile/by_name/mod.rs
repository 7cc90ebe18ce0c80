//! Compiles a game that is written by names, with no sections and no numbers.
//!
//! Any name may be used above its declaration, so the blocks are read in passes: the names, then
//! what kind of thing each is, and last the lines that hold conditions.

mod blocks;
mod includes;
mod music;
mod nature;
mod placing;
mod properties;
mod rooms;
mod things;

use std::rc::Rc;

use super::conditions::condition;
use super::cursor::{Cursor, Parsed};
use super::hidden::SettledHeadings;
use super::statement::Statement;
use super::{lex, phrases, rules, scenes, settings, shapes, unused};
use crate::adventure::database::{Database, Faults, Folder, Severity};
use crate::adventure::story::language::condition::Condition;
use crate::adventure::story::language::rulebook::Rulebook;
use crate::adventure::story::language::scene::Gallery;
use crate::adventure::story::language::script::{Form, Script};
pub use blocks::is_heading;
use blocks::{Block, Subject};
pub use includes::is_include;

const MOST_RANKS: usize = 100;
const RANK_SCORES: std::ops::RangeInclusive<i32> = 0..=1_000_000;

/// The two halves of a game that is being compiled.
pub struct Game {
    pub database: Database,
    pub script: Script,
}

/// `lines` are those of the game's own file, and `folder` has the files that it names.
pub fn compile(lines: &[(usize, String)], folder: &Folder, faults: &mut Faults) -> Game {
    let mut statements = includes::statements(lines, folder, faults);
    let phrasebook = phrases::of_game(&statements, faults);
    statements.retain(|statement| !phrases::is_phrase(statement));
    let blocks = blocks::gather(&statements);
    let about = |subject: Subject| blocks.iter().filter(move |block| block.subject == subject);

    let mut database = Database::unnumbered();
    for block in about(Subject::Direction) {
        block.parse_alone(faults, |cursor| database.add_motion(&cursor.phrases()?));
    }
    let mut script = Script::new(&database, Rc::new(phrasebook));
    script.form = Form::Named;
    let mut game = Game { database, script };

    let rooms = rooms::declare_all(&mut game, about(Subject::Room), faults);
    let things = things::declare_all(&mut game, about(Subject::Thing), faults);
    for block in &blocks {
        declare_other(&mut game, block, folder, faults);
    }
    for &(thing, block) in &things {
        nature::read(&mut game.script.things[thing], block, faults);
    }
    placing::place_all(&mut game, &things, faults);

    let drawings = about(Subject::Drawing).flat_map(Block::statements);
    let mut surroundings = Surroundings { script: &game.script, folder };
    game.script.gallery = scenes::compile(drawings, &mut surroundings, faults);
    for &(thing, block) in &things {
        properties::read(&mut game, thing, block, faults);
    }
    for &(room, block) in &rooms {
        rooms::read(&mut game, room, block, faults);
    }
    compile_rules(&mut game, &blocks, faults);
    game.script.topics_used = statements.iter().filter_map(rules::topic_used_by).collect();
    check(&game, &statements, faults);
    game
}

/// Compiles a file that holds only drawings, for a game that is compiled already.
pub fn drawings(source: &str, script: &Script, faults: &mut Faults) -> Gallery<Condition> {
    let statements = lex::statements(&lex::numbered_lines(source), faults);
    let mut surroundings = Surroundings { script, folder: &Folder::default() };
    scenes::compile(&statements, &mut surroundings, faults)
}

/// Reads what a block declares, unless it is a room or a thing.
fn declare_other(game: &mut Game, block: &Block<'_>, folder: &Folder, faults: &mut Faults) {
    let script = &mut game.script;
    match block.subject {
        Subject::Setting(setting) => {
            block.parse_alone(faults, |cursor| settings::declare(script, setting, cursor));
        }
        Subject::Score => {
            block.parse_alone(faults, |cursor| music::declare(script, folder, cursor))
        }
        Subject::Rank => block.parse_alone(faults, |cursor| rank(&mut game.database, cursor)),
        Subject::TitlePicture => {
            // Reads nothing, so that any word after `picture` is reported.
            block.heading().parse(faults, |_| Ok(()));
            for line in block.body {
                line.parse(faults, |cursor| match shapes::Form::of(&line.keyword) {
                    Some(form) => shapes::add(&mut script.picture, form, cursor),
                    None => Err(blocks::misplaced(&line.keyword, "`picture`", &[])),
                });
            }
        }
        Subject::Rule => {
            for line in block.body.iter().filter(|line| line.keyword == "award") {
                settings::declare_award(script, line.cursor());
            }
        }
        _ => {}
    }
}

/// `rank N "text"`
fn rank(database: &mut Database, cursor: &mut Cursor<'_>) -> Parsed<()> {
    let ceiling = cursor.number(RANK_SCORES)?;
    if database.ranks.last().is_some_and(|&last| last >= ceiling) {
        return Err("ranks must stand in the order of their scores, from the lowest".into());
    }
    if database.ranks.len() == MOST_RANKS {
        return Err(format!("a game may have {MOST_RANKS} ranks at most"));
    }
    database.add_rank(ceiling, &cursor.text()?);
    Ok(())
}

fn compile_rules(game: &mut Game, blocks: &[Block<'_>], faults: &mut Faults) {
    let Game { database, script } = game;
    let mut compiled = Vec::new();
    let mut settled = SettledHeadings::default();
    for block in blocks {
        match block.subject {
            Subject::Rule => {
                let rule = rules::rule(script, database, block.headings, block.body, faults);
                settled.check(&rule, block.headings, faults);
                compiled.push(rule);
            }
            Subject::Hint => block.parse_alone(faults, |cursor| rules::add_topic(script, cursor)),
            _ => {}
        }
    }
    script.rules = Rulebook::new(compiled);
}

fn check(game: &Game, statements: &[Statement], faults: &mut Faults) {
    // A line that was refused would make sound ones look wrong.
    if !faults.is_playable() {
        return;
    }
    if game.script.rooms.count() == 0 {
        let cause = "a game needs a room, such as: room porch \"Porch\"";
        faults.add_without_line(Severity::Error, cause);
    }
    unused::check(&game.script, &game.database, statements, faults);
}

/// What the drawings need from the rest of the game.
struct Surroundings<'a> {
    script: &'a Script,
    folder: &'a Folder,
}

impl scenes::Sources for Surroundings<'_> {
    type Condition = Condition;

    fn condition(&mut self, cursor: &mut Cursor<'_>) -> Parsed<Condition> {
        condition(self.script, cursor)
    }

    fn file(&mut self, name: &str) -> Parsed<Vec<u8>> {
        self.folder.picture(name)
    }
}
