//! How a game's rules reach the hint book: the `EXTERN` call, with its functions 50 to 53.
//!
//! Function 52 asks only whether the book opens, so it needs no name here.
//!
//! The call, its numbers and its flags are those of NextDAAD, whose hint books Retrace reads. A
//! flag is a numbered variable of the game. A topic is one puzzle, and its levels are its hints.

pub const SHOW_HINT: u8 = 50;
pub const COUNT_LEVELS: u8 = 51;
pub const RESET_PROGRESS: u8 = 53;

/// Whatever answers `EXTERN`.
pub trait Externs {
    /// `level` says which of the topic's hints is wanted. The rules keep it in flag 242.
    fn call(&mut self, topic: u8, function: u8, level: u8) -> Called;
}

/// What a call gives back.
#[derive(Default)]
pub struct Called {
    /// A hint to show.
    pub text: Option<String>,
    /// How many levels the topic has. The rules keep it in flag 243.
    pub count: Option<u8>,
    /// The call failed. It is named for the processor's carry flag, by which DOS reports failure.
    pub carry: bool,
}

/// Answers for a game that has no hint book: every topic is empty, and all else fails.
pub struct NoBook;

impl Externs for NoBook {
    fn call(&mut self, _topic: u8, function: u8, _level: u8) -> Called {
        if function == COUNT_LEVELS {
            Called { count: Some(0), ..Called::default() }
        } else {
            Called { carry: true, ..Called::default() }
        }
    }
}
