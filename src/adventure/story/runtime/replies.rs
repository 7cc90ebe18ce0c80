//! The built-in replies, as values, and the one place where they are put into words.

use super::allowance::MOST_TEXT_BYTES;
use super::stock_answers::stock_answer;
use crate::adventure::story::language::Verb;
use crate::adventure::story::parser::Refusal;
use crate::files::excerpt;

pub enum Reply {
    // To a line that is no command.
    Refused(Refusal),
    WhichWay,
    WhatThing {
        verb: String,
    },
    WhichOne {
        names: Vec<String>,
    },

    // About things.
    Taken,
    AlreadyCarried,
    HandsFull,
    Immovable,
    Dropped,
    NotCarried,
    NothingToTake,
    NothingToDrop,
    /// Stands before the answer for each object of TAKE ALL or DROP ALL.
    ObjectHeading {
        name: String,
    },
    NothingMoreToSee,
    CarryingNothing,
    InventoryHeading,
    Stock(Verb),

    // About places.
    CannotGo,
    NoWayBack,
    NoExits,
    Exits(Vec<String>),
    TooDarkToSee,
    FatalMove,

    // Questions that take a yes or a no.
    ReallyQuit,
    WantHint,
    Declined,

    // About a game that is at fault.
    RunawayRules,
    RunawayText,
}

impl Reply {
    pub fn wording(&self) -> String {
        match self {
            Self::Refused(Refusal::NoWords) => "Say what you want to do.".into(),
            Self::Refused(Refusal::NoVerb) => {
                "Start with a verb, as in TAKE, OPEN or EXAMINE.".into()
            }
            Self::Refused(Refusal::NoSuchWay) => {
                "Go by a direction, such as NORTH, UP or IN. EXITS lists the ways from here.".into()
            }
            Self::Refused(Refusal::UnknownWord(word)) => {
                format!("The word {} is not needed in this story.", excerpt(word))
            }
            Self::Refused(Refusal::NotAtHand) => "You see no such thing here.".into(),
            Self::Refused(Refusal::TooDarkToFind) => "It is too dark to find that.".into(),
            Self::WhichWay => "Which way?".into(),
            Self::WhatThing { verb } => format!("What do you want to {verb}?"),
            Self::WhichOne { names } => {
                format!("Which do you mean: {}?", names.join(", or ").to_lowercase())
            }

            Self::Taken => "Taken.".into(),
            Self::AlreadyCarried => "You have that already.".into(),
            Self::HandsFull => "Your hands are full.".into(),
            Self::Immovable => "That stays where it is.".into(),
            Self::Dropped => "Dropped.".into(),
            Self::NotCarried => "You do not have that.".into(),
            Self::NothingToTake => "There is nothing to take.".into(),
            Self::NothingToDrop => "There is nothing to drop.".into(),
            Self::ObjectHeading { name } => format!("{name}:"),
            Self::NothingMoreToSee => "You notice nothing more about it.".into(),
            Self::CarryingNothing => "Your hands are empty.".into(),
            Self::InventoryHeading => "You have with you:".into(),
            Self::Stock(verb) => stock_answer(*verb).into(),

            Self::CannotGo => "You cannot go that way.".into(),
            Self::NoWayBack => "There is no plain way back from here.".into(),
            Self::NoExits => "No way out is obvious.".into(),
            Self::Exits(ways) => format!("Ways to try: {}.", ways.join(", ")),
            Self::TooDarkToSee => "It is too dark to see.".into(),
            Self::FatalMove => "That was the end of you.".into(),

            Self::ReallyQuit => "Do you want to stop playing?".into(),
            Self::WantHint => "Will you take it?".into(),
            Self::Declined => "Very well.".into(),

            Self::RunawayRules => {
                "This game's rules set one another off without end, and were stopped.".into()
            }
            Self::RunawayText => format!(
                "This game's answer passed the limit of {MOST_TEXT_BYTES} bytes, and was stopped."
            ),
        }
    }
}
