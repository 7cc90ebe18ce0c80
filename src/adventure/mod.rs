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
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::files::printable;
use crate::hints::Book;
use crate::settings::Seed;
use database::{Database, Family, Fault, Faults, Room, Severity};
use engine::Game;
pub use library::{BookSource, Installed, Shelved, bundled, install, installed, open};
pub use session::{Output, PlayOptions, Session};
use story::Story;
use story::language::{Phrasebook, Script, TopicUse, compile, english};
pub use window::{Play, screens};

/// A game that can be played.
pub struct Adventure {
    pub database: Rc<Database>,
    /// `None` for the classic games, whose rules are code.
    pub script: Option<Rc<Script>>,
    /// The whole word for each five-letter stump of an old vocabulary. Only the map needs them, so
    /// they are worked out when it is first shown.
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
        let mut script = None;
        if faults.is_playable() && database.family.is_own() {
            script = Some(Rc::new(compile(&database, &mut faults)));
        }
        // Compiling may have found errors of its own.
        if faults.is_playable() {
            let entrances = match &script {
                Some(script) => script.entrances(),
                None => classic::entrances(&database),
            };
            database.check_reach(entrances, &mut faults);
        }
        (Self { database: Rc::new(database), script, whole_words: OnceCell::new() }, faults)
    }

    /// Reports the topics that only one of the rules and `book` has.
    pub fn check_topics(&self, book: Option<&Book>, faults: &mut Faults) {
        let Some(script) = &self.script else { return };
        let is_in_book = |topic: u8| book.is_some_and(|book| book.count(topic) > 0);
        let reason = if book.is_some() { "" } else { ": there is no hint book" };
        let mut used = HashSet::new();
        for &TopicUse { topic, line } in &script.topics_used {
            used.insert(topic);
            if !is_in_book(topic) {
                let cause = format!("hint topic {topic} does not exist{reason}");
                faults.add(line, Severity::Fault, cause);
            }
        }
        // A game with no `hint` lines offers every topic.
        if script.topics.is_empty() {
            return;
        }
        for topic in 0..=u8::MAX {
            if is_in_book(topic) && !used.contains(&topic) {
                let cause = format!("hint topic {topic} is never offered: no `hint` line names it");
                faults.add(None, Severity::Warning, cause);
            }
        }
    }

    pub fn new_game(&self, seed: Seed) -> Box<dyn Game> {
        let database = Rc::clone(&self.database);
        match &self.script {
            Some(script) => Box::new(Story::new(database, Rc::clone(script), seed)),
            None => classic::new_game(database, seed),
        }
    }

    /// The built-in replies, as this game has them.
    pub fn phrasebook(&self) -> Rc<Phrasebook> {
        match &self.script {
            Some(script) => Rc::clone(&script.phrasebook),
            None => english(),
        }
    }

    /// The script, if an author wrote it and it is not merely implied.
    fn authored(&self) -> Option<&Script> {
        if self.database.family == Family::Authored { self.script.as_deref() } else { None }
    }

    pub fn title(&self) -> &str {
        if let Some(script) = self.authored() {
            return &script.title;
        }
        match self.database.family {
            Family::Woods350 => "Colossal Cave",
            Family::FunAdv => "FunAdv",
            Family::Authored | Family::Plain => "Adventure",
        }
    }

    /// What a save belongs to: the name that the author gave the game, or else its tables.
    pub fn identity(&self) -> String {
        match self.authored() {
            Some(script) => script.name.clone(),
            None => format!("{} {:08X}", self.database.family.name(), self.database.fingerprint()),
        }
    }

    /// A room's name for the status line and the map.
    pub fn room_title(&self, room: Room) -> String {
        match self.authored().and_then(|script| script.room_title(room)) {
            Some(title) => title.to_owned(),
            None => typeset::place_name(&printable(&self.database.room_summary(room))),
        }
    }
}
