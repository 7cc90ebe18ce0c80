//! What a front end may know of a game between two lines.

use crate::adventure::database::Room;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub room: Room,
    pub light: Light,
    pub score: i32,
    pub full_score: i32,
    pub turns: i32,
    pub awaits: Awaits,
    /// The state of the random number generator, which a trace shows.
    pub generator: u32,
}

impl Status {
    pub fn is_won(self) -> bool {
        self.awaits == Awaits::Nothing && self.score >= self.full_score
    }
}

/// What the player sees by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// The room needs no lamp.
    Day,
    /// With the turns that the lamp has left, if it can fail.
    Lamp(Option<i32>),
    Dark,
}

/// What the game will take the next line for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaits {
    Command,
    Answer,
    /// The game has stopped for its own SUSPEND. It takes no line until `Game::recap` wakes it.
    Suspended,
    /// The game is over.
    Nothing,
}

impl Awaits {
    /// Whether the game would ignore a line.
    pub fn has_stopped(self) -> bool {
        matches!(self, Self::Suspended | Self::Nothing)
    }
}
