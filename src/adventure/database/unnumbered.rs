//! Games that are written by names, with no sections: how one is told from a database, and the
//! tables that its compiler fills in for the engine.

use super::dialect::Dialect;
use super::exit::Exit;
use super::family::Family;
use super::ids::{Object, Room, TextId};
use super::model::{Database, Home, Meaning, RoomFlag, Text, Word};
use super::motion::Motion;
use super::scan::has_sections;
use crate::files;

/// The motions of a game's own are numbered from here, clear of those that the engine knows.
const FIRST_OWN_MOTION: u16 = 100;
const MOST_OWN_MOTIONS: u16 = 1000;
/// The line of what is added with no note of where it was written. Real lines count from 1.
const NO_LINE: usize = 0;

/// The lines of a game written by names, from its `game` line on, or `None` for any other text.
/// What stands above that line is a title.
pub fn lines_by_name(text: &str) -> Option<Vec<(usize, String)>> {
    if has_sections(text) {
        return None;
    }
    let starts_with_game = |line: &str| {
        line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("game"))
    };
    let candidates = || files::lines(text).filter(|(_, line)| starts_with_game(line));
    // A title may start with that word too, so a well-formed `game` line is preferred. With none,
    // the first is taken, and the compiler says what is wrong with it.
    let sound = candidates().find(|(_, line)| is_game_line(line));
    let (first, _) = sound.or_else(|| candidates().next())?;
    let lines = files::lines(text).filter(|&(number, _)| number >= first);
    Some(lines.map(|(number, line)| (number, line.to_owned())).collect())
}

/// The same, but only if that line is well formed, since any prose may have a line that starts with
/// "game".
pub fn lines_of_sound_game(text: &str) -> Option<Vec<(usize, String)>> {
    let lines = lines_by_name(text)?;
    let (_, first) = &lines[0];
    if is_game_line(first) { Some(lines) } else { None }
}

/// Whether a line that starts with `game` goes on with a name and a quoted title.
fn is_game_line(line: &str) -> bool {
    line.split_whitespace().nth(2).is_some_and(|title| title.starts_with(['"', '“']))
}

impl Database {
    pub fn unnumbered() -> Self {
        let mut database = Self { family: Family::Authored, ..Self::empty(Dialect::Tab) };
        // Objects are added as they are declared. Only the unused place of object 0 is kept, so
        // that the first gets number 1.
        database.homes.truncate(1);
        database
    }

    pub fn add_object(&mut self) -> Object {
        self.homes.push(Home::default());
        Object(self.homes.len() as u16 - 1)
    }

    pub fn add_text(&mut self, id: TextId, body: &str, line: usize) {
        self.texts.insert(id, Text { body: body.to_owned(), line });
    }

    pub fn add_exit(&mut self, from: Room, motion: Motion, to: Room, line: usize) {
        self.place_mut(from).exits.push(Exit { motion, value: to.0.into(), line });
    }

    /// Marks a room as one that needs no lamp.
    pub fn light(&mut self, room: Room) {
        self.place_mut(room).flags |= 1 << RoomFlag::LIT.0;
    }

    pub fn add_rank(&mut self, highest_score: i32, text: &str) {
        self.ranks.push(highest_score);
        self.add_text(TextId::Rank(self.ranks.len() as u16), text, NO_LINE);
    }

    /// Adds a way to go, such as XYZZY, that these phrases all mean.
    pub fn add_motion(&mut self, phrases: &[String]) -> Result<(), String> {
        let motion = match self.words.last() {
            Some(Word { meaning: Meaning::Motion(latest), .. }) => Motion(latest.0 + 1),
            _ => Motion(FIRST_OWN_MOTION),
        };
        if motion.0 >= FIRST_OWN_MOTION + MOST_OWN_MOTIONS {
            return Err(format!(
                "a game may have {MOST_OWN_MOTIONS} directions of its own at most"
            ));
        }
        for phrase in phrases {
            let spelling = phrase.to_uppercase();
            self.words.push(Word { spelling, meaning: Meaning::Motion(motion), line: NO_LINE });
        }
        Ok(())
    }
}
