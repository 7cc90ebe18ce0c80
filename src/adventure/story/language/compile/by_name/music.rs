//! The music of rooms: the built-in pieces, and the scores that a game ships.
//!
//! A score is a piece of music written as text, and has nothing to do with points.

use std::sync::Arc;

use crate::adventure::database::Folder;
use crate::adventure::story::language::compile::cursor::{Cursor, Parsed};
use crate::adventure::story::language::compile::settings::add_even_if_refused;
use crate::adventure::story::language::script::Script;
use crate::audio::{Music, Score};
use crate::files::excerpt;

const MOST_SCORES: usize = 32;

/// `music NAME "file"`
pub fn declare(script: &mut Script, folder: &Folder, cursor: &mut Cursor<'_>) -> Parsed<()> {
    if script.scores.count() == MOST_SCORES {
        return Err(format!("a game may have {MOST_SCORES} scores at most"));
    }
    let name = cursor.name()?;
    let score = read(folder, &cursor.text()?);
    let any_piece = || Arc::clone(Music::ALL[0].score());
    add_even_if_refused(&mut script.scores, name, score, any_piece)
}

fn read(folder: &Folder, file: &str) -> Parsed<Arc<Score>> {
    let source = folder.text(file)?;
    if source.len() as u64 > Score::LARGEST_SOURCE.bytes() {
        return Err(format!("a score may have {} MB at most", Score::LARGEST_SOURCE.0));
    }
    let score: Score = source.parse().map_err(|error| format!("in {}, {error}", excerpt(file)))?;
    Ok(Arc::new(score))
}

/// The game's own score of the name that comes next, or else the built-in piece.
pub fn named(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Arc<Score>> {
    let what = "the name of a built-in piece, or of a declared score";
    let mut names: Vec<&str> = Music::ALL.iter().map(|piece| piece.name()).collect();
    names.extend(script.scores.names().iter().map(String::as_str));
    let tune = cursor.next_word().filter(|name| script.tunes.find(name).is_some());
    let score = cursor.take_among(what, names, |name| match script.scores.find(name) {
        Some(own) => Some(Arc::clone(&script.scores[own])),
        None => Music::named(name).map(Music::score).cloned(),
    });
    score.map_err(|cause| match tune {
        Some(name) => {
            format!("`music` takes a score, and {name} is a tune; a rule can `play {name}`")
        }
        None => cause,
    })
}
