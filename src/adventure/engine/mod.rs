//! What every rule set is built from, and how it is driven: a line goes in and events come out.
//! Nothing here blocks or prints.

mod event;
mod exchange;
pub mod line;
mod travel;
mod world;

pub use event::{BuiltIn, Cue, Event, Events};
pub use exchange::{Exchange, Field};
pub use travel::Route;
pub use world::{Location, World};

use super::database::{Meaning, Room};

/// A game in progress.
pub trait Game {
    /// Opens the game.
    fn begin(&mut self, host: &mut dyn Externs) -> &[Event];

    fn hear(&mut self, line: &str, host: &mut dyn Externs) -> &[Event];

    /// Decides where the first command on a line ends. Each is heard before the next is cut off.
    fn first_command(&self, line: &str) -> line::Split {
        line::split_off_command(line, |word| matches!(self.meaning(word), Some(Meaning::Object(_))))
    }

    /// Says where the player is and asks any open question again, at no cost in turns or draws.
    fn recap(&mut self) -> &[Event];

    fn status(&self) -> Status;

    /// What a word is to this game, if anything.
    fn meaning(&self, word: &str) -> Option<Meaning>;

    /// The topics of the hint book that the player has met and not solved.
    fn open_topics(&self) -> Vec<u8>;

    /// Passes every part of the state through `exchange`. That order is the format of a save.
    fn exchange(&mut self, exchange: &mut Exchange<'_>);

    fn export(&mut self) -> Vec<i32> {
        let mut values = Vec::new();
        self.exchange(&mut Exchange::Export(&mut values));
        values
    }

    /// Takes the state in `values`, or keeps the present one if they are not a possible state.
    fn import(&mut self, values: &[i32]) -> bool {
        let (before, mut import) = (self.export(), Exchange::Import(Some(values)));
        self.exchange(&mut import);
        let is_whole = matches!(import, Exchange::Import(Some([])));
        if !is_whole {
            self.exchange(&mut Exchange::Import(Some(&before)));
        }
        is_whole
    }

    fn save(&mut self) -> SavedState {
        SavedState::Numbered(self.export())
    }

    /// `None`, and no change, for a state that is not this game's.
    fn load(&mut self, state: &SavedState) -> Option<Loaded> {
        matches!(state, SavedState::Numbered(values) if self.import(values))
            .then_some(Loaded::Whole)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loaded {
    Whole,
    /// The save names something that the author has since renamed or removed.
    Partly,
}

/// A game's state as a save holds it. This is part of a file format.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum SavedState {
    Numbered(Vec<i32>),
    /// A kind, a name and a value for each part.
    Named(Vec<[String; 3]>),
}

pub const SHOW_HINT: u8 = 50;
pub const COUNT_LEVELS: u8 = 51;
pub const RESET_PROGRESS: u8 = 53;

/// What `EXTERN` reaches: the hint book's functions 50 to 53.
pub trait Externs {
    /// `level` is flag 242.
    fn call(&mut self, topic: u8, function: u8, level: u8) -> Called;
}

#[derive(Default)]
pub struct Called {
    pub text: Option<String>,
    /// For flag 243.
    pub count: Option<u8>,
    pub carry: bool,
}

/// How the functions answer when there is no book.
pub struct NoBook;

impl Externs for NoBook {
    fn call(&mut self, _: u8, function: u8, _: u8) -> Called {
        if function == COUNT_LEVELS {
            Called { count: Some(0), ..Called::default() }
        } else {
            Called { carry: true, ..Called::default() }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub room: Room,
    pub light: Light,
    pub score: i32,
    pub full_score: i32,
    pub turns: i32,
    pub awaits: Awaits,
    /// The state of the random numbers.
    pub generator: u32,
}

impl Status {
    pub fn is_won(self) -> bool {
        self.awaits == Awaits::Nothing && self.score >= self.full_score
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// The room needs no lamp.
    Day,
    /// With the turns that the lamp has left, if it can fail.
    Lamp(Option<i32>),
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaits {
    Command,
    Answer,
    Nothing,
}
