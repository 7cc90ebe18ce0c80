//! The computer's five strengths, and how each of them plays.
//!
//! The figures are a matter of judgement, set so that each strength is faster and more careful than
//! the last. There are 70 frames to a second.

use super::judge::Merit;
use crate::settings::{Choice, choices};

choices! {
    Strength {
        Novice = 1 "Novice",
        Amateur = 2 "Amateur",
        Regular = 3 "Regular",
        Expert = 4 "Expert",
        Master = 5 "Master",
    }
}

#[derive(Clone, Copy)]
pub struct Habits {
    /// The master's five frames are 14 presses a second, which a person can match.
    pub frames_per_press: u32,
    /// How long it looks at a new piece before its first press.
    pub frames_to_think: u32,
    /// The most that chance adds to its opinion of a move. For scale, a hole costs a move 1308.
    pub carelessness: Merit,
    /// It takes the next piece into account.
    pub looks_ahead: bool,
    /// It uses hold, where the rules have that.
    pub holds: bool,
    /// It builds for four lines at once, to send rows to its opponent.
    pub attacks: bool,
}

impl Strength {
    /// Counted from 0, the weakest.
    pub fn rank(self) -> usize {
        usize::from(self.number() - Self::Novice.number())
    }

    pub(super) fn habits(self) -> Habits {
        let novice = Habits {
            frames_per_press: 26,
            frames_to_think: 60,
            carelessness: 15_000,
            looks_ahead: false,
            holds: false,
            attacks: false,
        };
        match self {
            Self::Novice => novice,
            Self::Amateur => {
                Habits { frames_per_press: 17, frames_to_think: 35, carelessness: 8000, ..novice }
            }
            Self::Regular => Habits {
                frames_per_press: 11,
                frames_to_think: 20,
                carelessness: 4000,
                holds: true,
                ..novice
            },
            Self::Expert => Habits {
                frames_per_press: 8,
                frames_to_think: 10,
                carelessness: 1000,
                looks_ahead: false,
                holds: true,
                attacks: true,
            },
            Self::Master => Habits {
                frames_per_press: 5,
                frames_to_think: 0,
                carelessness: 0,
                looks_ahead: true,
                holds: true,
                attacks: true,
            },
        }
    }
}
