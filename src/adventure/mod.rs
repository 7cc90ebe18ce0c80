//! Text adventures: Crowther and Woods's databases, and games written in the authors' language.
//!
//! A [`database`] is played by one of the rule sets, which are built on the [`engine`]. A
//! [`Session`] adds Retrace's own commands, and the window and the terminal are two views of it.

mod classic;
pub mod database;
pub mod engine;
mod library;
mod session;
pub mod story;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;
mod typeset;
mod window;

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::files::printable;
use crate::hints::Book;
use crate::settings::Seed;
use database::{Database, Family, Fault, Faults, Folder, Room, Severity, TextId};
use engine::Game;
pub use library::{
    BookSource, Installed, Shelved, bundled, find_installed, install, install_found, installed,
    no_such_title, open, pack, uninstall,
};
pub use session::{Output, PlayOptions, SaveFile, Session};
use story::Story;
use story::language::{
    Form, Phrasebook, Script, TopicUse, by_name, can_end, compile, dead_ends, english,
};
pub use window::{Play, SETTINGS_FILE, screens};

/// A game that can be played.
pub struct Adventure {
    pub database: Rc<Database>,
    /// `None` for the classic games, whose rules are code.
    pub script: Option<Rc<Script>>,
    /// Its games have the commands of `--debug`.
    pub is_debugged: bool,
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
        Self::from_text_in(text, &Folder::default())
    }

    /// `folder` has the files that the game names.
    pub fn from_text_in(text: &str, folder: &Folder) -> Result<Self, Fault> {
        let (adventure, faults) = Self::examine_in(text, folder);
        faults.first_error().cloned().map_or(Ok(adventure), Err)
    }

    /// All that can be made of a file, and all that is wrong with it.
    pub fn examine(text: &str) -> (Self, Faults) {
        Self::examine_in(text, &Folder::default())
    }

    pub fn examine_in(text: &str, folder: &Folder) -> (Self, Faults) {
        let (adventure, mut faults) = match database::lines_by_name(text) {
            Some(lines) => Self::read_by_name(&lines, folder),
            None => Self::read_by_number(text),
        };
        if faults.is_playable() {
            adventure.check_reach(&mut faults);
        }
        (adventure, faults)
    }

    fn read_by_name(lines: &[(usize, String)], folder: &Folder) -> (Self, Faults) {
        let mut faults = Faults::default();
        let game = by_name::compile(lines, folder, &mut faults);
        (Self::of(game.database, Some(game.script)), faults)
    }

    fn read_by_number(text: &str) -> (Self, Faults) {
        let database::Examined { database, mut faults } = database::examine(text);
        let mut script = None;
        if faults.is_playable() && database.family.is_own() {
            script = Some(compile(&database, &mut faults));
        }
        (Self::of(database, script), faults)
    }

    fn of(database: Database, script: Option<Script>) -> Self {
        let script = script.map(Rc::new);
        Self {
            database: Rc::new(database),
            script,
            is_debugged: false,
            whole_words: OnceCell::new(),
        }
    }

    fn check_reach(&self, faults: &mut Faults) {
        let entrances = match &self.script {
            Some(script) => script.entrances(),
            None => classic::entrances(&self.database),
        };
        let unreached = self.database.unreached_rooms(entrances);
        for &(room, line) in &unreached {
            let cause = format!("room {} cannot be reached", self.name_in_source(room));
            faults.add(line, Severity::Warning, cause);
        }
        let Some(script) = self.authored() else { return };
        for room in dead_ends(script, &self.database) {
            if unreached.iter().all(|&(other, _)| other != room) {
                let name = self.name_in_source(room);
                let cause = format!("room {name} has no way out: an exit leads one way only");
                faults.add(self.database.texts[&TextId::Long(room)].line, Severity::Warning, cause);
            }
        }
        if !can_end(script) {
            let cause = "the game never ends: no rule has a `win` or `die` step";
            faults.add_without_line(Severity::Warning, cause);
        }
    }

    /// What the author calls a room: its name, or else its number.
    fn name_in_source(&self, room: Room) -> String {
        match self.by_name().and_then(|script| script.room_name(room)) {
            Some(name) => name.to_owned(),
            None => room.0.to_string(),
        }
    }

    /// The script, if the game is written by names and not in numbered sections.
    pub fn by_name(&self) -> Option<&Script> {
        self.script.as_deref().filter(|script| script.form == Form::Named)
    }

    /// Reports the topics that only one of the rules and `book` has. The book comes with its name.
    pub fn check_topics(&self, book: Option<(&Book, &str)>, faults: &mut Faults) {
        let Some(script) = &self.script else { return };
        let is_in_book = |topic: u8| book.is_some_and(|(book, _)| book.count(topic) > 0);
        let remedy = match book {
            Some((_, name)) => format!("in {name}, start it"),
            None => "there is no hint book; in a HINTS.TXT beside the game, start it".to_owned(),
        };
        let mut used = HashSet::new();
        for &TopicUse { topic, line } in &script.topics_used {
            used.insert(topic);
            if !is_in_book(topic) {
                let cause = format!(
                    "hint topic {topic} does not exist: {remedy} with the line [{topic}] \
                     and put a hint under that"
                );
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
                faults.add_without_line(Severity::Warning, cause);
            }
        }
    }

    pub fn new_game(&self, seed: Seed) -> Box<dyn Game> {
        let database = Rc::clone(&self.database);
        let Some(script) = &self.script else { return classic::new_game(database, seed) };
        let story = Story::new(database, Rc::clone(script), seed);
        Box::new(if self.is_debugged { story.with_debugger() } else { story })
    }

    /// The map, in Graphviz's DOT language.
    pub fn to_dot(&self) -> String {
        match self.by_name() {
            Some(script) => story::language::to_dot(script, &self.database),
            None => database::to_dot(&self.database),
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
