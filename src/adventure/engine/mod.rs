//! What every rule set is built from, and how it is driven: a line goes in and events come out.
//! Nothing here blocks or prints.

mod event;
mod exchange;
mod externs;
pub mod line;
mod outlook;
mod status;
mod travel;
mod world;

pub use event::{BuiltIn, Cue, Event, Events};
pub use exchange::{Exchange, Exchangeable, Field};
pub use externs::{COUNT_LEVELS, Called, Externs, NoBook, RESET_PROGRESS, SHOW_HINT};
pub use outlook::{Choices, Scene, Setting, Takes, VerbChoice, Way};
pub use status::{Awaits, Light, Status};
pub use travel::{Route, Verdict};
pub use world::{Location, Thing, World};

use super::database::{Meaning, Room};

/// A game in progress.
pub trait Game {
    /// Opens the game.
    fn begin(&mut self, host: &mut dyn Externs) -> &[Event];

    /// Takes one line of the player's: a command, or the answer to a question.
    fn hear(&mut self, line: &str, host: &mut dyn Externs) -> &[Event];

    /// Decides where the first command on a line ends. Each is heard before the next is cut off.
    fn first_command(&self, line: &str) -> line::Split {
        line::split_off_command(line, |word| matches!(self.meaning(word), Some(Meaning::Object(_))))
    }

    /// Says where the player is and asks any open question again, at no cost in turns or draws.
    /// A suspended game is the exception: it wakes, and the world moves on as it does on arrival.
    fn recap(&mut self) -> &[Event];

    fn status(&self) -> Status;

    fn setting(&self) -> Setting {
        Setting::default()
    }

    /// The exits of a room that the player has seen, as they stand now.
    fn ways(&self, room: Room) -> Vec<Way>;

    fn choices(&self) -> Choices;

    /// The words for what TAKE ALL should try, in a game whose own parser has no ALL.
    fn portable_things(&self) -> Vec<String> {
        Vec::new()
    }

    /// What a word is to this game, if anything.
    fn meaning(&self, word: &str) -> Option<Meaning>;

    /// The topics of the hint book that the player has met and not solved.
    fn open_topics(&self) -> Vec<u8>;

    /// The topics of the hint book that are about what `words` name, open or not.
    fn topics_about(&self, _words: &str) -> Vec<u8> {
        Vec::new()
    }

    /// From now on, the game answers as it did in Retrace's first release, for `--classic`. The
    /// classic games always do.
    fn play_as_released(&mut self) {}

    /// The whole state as numbers, for undo.
    fn export(&mut self) -> Vec<i32>;

    /// Takes back what `export` gave. Returns false, and changes nothing, for any other numbers.
    fn import(&mut self, numbers: &[i32]) -> bool;

    /// The whole state, for a file.
    fn save(&mut self) -> SavedState;

    /// Returns `None`, and changes nothing, for a state that is not this game's.
    fn load(&mut self, state: &SavedState) -> Option<Loaded>;
}

/// How much of a save was taken up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loaded {
    Whole,
    /// The save names something that the author has since renamed or removed.
    Partly,
}

/// A game's state as a save holds it. This is part of a file format.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum SavedState {
    /// For the classic games, whose rules never change.
    Numbered(Vec<i32>),
    /// For authored games, which their authors edit: a kind, a name and a value for each part.
    Named(Vec<[String; 3]>),
}
