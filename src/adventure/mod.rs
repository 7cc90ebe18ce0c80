//! Text adventures: Crowther and Woods's databases, and games written in section 20.
//!
//! A [`database`] is played by one of the rule sets, which are built on the [`engine`]. A
//! [`Session`] adds Retrace's own commands, and the window and the terminal are two views of it.

mod classic;
pub mod database;
pub mod engine;
mod library;
mod session;
pub mod story;
pub mod terminal;
mod typeset;
mod window;

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::files::printable;
use crate::settings::Seed;
use database::{Database, Family, Fault, Faults, Room, Severity};
use engine::Game;
pub use library::{BookSource, Installed, Shelved, bundled, install, installed, open};
pub use session::{Output, PlayOptions, Session};
use story::Story;
use story::language::Script;
pub use window::{Play, screens};

/// A game that can be played.
pub struct Adventure {
    pub database: Rc<Database>,
    /// For the rule set that is driven by data.
    pub script: Option<Rc<Script>>,
    /// For the map, which works them out when it is first shown.
    whole_words: OnceCell<HashMap<String, String>>,
}

impl Adventure {
    /// From the bytes of a file whose encoding is in no doubt, such as a bundled one.
    pub fn load(bytes: &[u8]) -> Result<Self, Fault> {
        Self::from_text(crate::files::decode(bytes, None).text())
    }

    pub fn from_text(text: &str) -> Result<Self, Fault> {
        let (adventure, faults) = Self::examine(text);
        faults.first_error().cloned().map_or(Ok(adventure), Err)
    }

    /// All that can be made of a file, and all that is wrong with it.
    pub fn examine(text: &str) -> (Self, Faults) {
        let database::Examined { database, mut faults } = database::examine(text);
        let is_scripted = faults.is_playable() && database.family.is_own();
        let script = is_scripted.then(|| Rc::new(Script::compile(&database, &mut faults)));
        match &script {
            _ if !faults.is_playable() => {}
            Some(script) => database.check_reach(script.entrances(), &mut faults),
            None => database.check_reach(classic::entrances(&database), &mut faults),
        }
        (Self { database: Rc::new(database), script, whole_words: OnceCell::new() }, faults)
    }

    /// Reports the topics that only one of the rules and `book` has.
    pub fn check_topics(&self, book: Option<&crate::hints::Book>, faults: &mut Faults) {
        for (topic, line) in self.script.iter().flat_map(|script| &script.topics_used) {
            if book.is_none_or(|book| book.count(*topic) == 0) {
                faults.add(
                    *line,
                    Severity::Fault,
                    format!(
                        "hint topic {topic} does not exist{}",
                        if book.is_some() { "" } else { ": there is no hint book" }
                    ),
                );
            }
        }
        let Some((script, book)) =
            self.script.as_ref().filter(|script| !script.topics.is_empty()).zip(book)
        else {
            return;
        };
        let is_used = |topic: u8| script.topics_used.iter().any(|(used, _)| *used == topic);
        for topic in (0..=u8::MAX).filter(|&topic| book.count(topic) > 0 && !is_used(topic)) {
            faults.add(
                None,
                Severity::Warning,
                format!("hint topic {topic} is never offered: no `hint` line names it"),
            );
        }
    }

    pub fn new_game(&self, seed: Seed) -> Box<dyn Game> {
        let database = Rc::clone(&self.database);
        match &self.script {
            Some(script) => Box::new(Story::new(database, Rc::clone(script), seed)),
            None => classic::new_game(database, seed),
        }
    }

    fn authored(&self) -> Option<&Script> {
        self.script.as_deref().filter(|_| self.database.family == Family::Authored)
    }

    pub fn title(&self) -> &str {
        match self.database.family {
            Family::Woods350 => "Colossal Cave",
            Family::FunAdv => "FunAdv",
            Family::Authored | Family::Plain => {
                self.authored().map_or("Adventure", |script| &script.title)
            }
        }
    }

    /// What a save belongs to: the name that the author gave the game, or else its tables.
    pub fn identity(&self) -> String {
        self.authored().map_or_else(
            || format!("{} {:08X}", self.database.family.name(), self.database.fingerprint()),
            |script| script.name.clone(),
        )
    }

    /// A room's name for the status line and the map.
    pub fn room_title(&self, room: Room) -> String {
        let declared = self
            .authored()
            .and_then(|script| Some(script.rooms[script.room_index(room)?].1.clone()));
        declared
            .unwrap_or_else(|| typeset::place_name(&printable(&self.database.room_summary(room))))
    }
}
