//! The menu's options and their sub-options.

use crate::blocks::draw::BlockSet;
use crate::settings::Choice;
use crate::tetris::Config;
use crate::tetris::config::{CLEARINGS, GAMES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    GameType,
    Drops,
    BlockSet,
    Clearing,
    Level,
    Height,
    Save,
    Play,
    Keyboard,
    Sound,
    ControlType,
    Configure,
    Scores,
}

pub const DIVISIONS: [(&str, &[Item]); 2] = [
    (
        "Game play",
        &[
            Item::GameType,
            Item::Drops,
            Item::BlockSet,
            Item::Clearing,
            Item::Level,
            Item::Height,
            Item::Save,
            Item::Play,
        ],
    ),
    (
        "Game control",
        &[Item::Keyboard, Item::Sound, Item::ControlType, Item::Configure, Item::Scores],
    ),
];

/// The sub-options of Configure control.
pub const QUICK_DROP: usize = 0;
pub const SENSITIVITY: usize = 1;

const DIGITS: &[&str] = &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

impl Item {
    pub fn label(self) -> &'static str {
        match self {
            Self::GameType => "Game type",
            Self::Drops => "Drops",
            Self::BlockSet => "Block set",
            Self::Clearing => "Block clearing",
            Self::Level => "Starting level",
            Self::Height => "Obstacle height",
            Self::Save => "Save configuration",
            Self::Play => "Play Tetris",
            Self::Keyboard => "Keyboard control",
            Self::Sound => "Sound control",
            Self::ControlType => "Control type",
            Self::Configure => "Configure control",
            Self::Scores => "View high scores",
        }
    }

    /// The sub-options, and how many stand in a row.
    pub fn sub_options(self) -> (&'static [&'static str], usize) {
        match self {
            Self::GameType => (&["Game A", "Game B", "Game C"], 3),
            Self::Drops => (&["Normal", "Quick"], 2),
            Self::BlockSet => (&["Squares", "Circles"], 2),
            Self::Clearing => (&["Disintegrate", "Explode", "Shrink #1", "Shrink #2"], 2),
            Self::Level | Self::Height => (DIGITS, 10),
            Self::Keyboard => {
                (&["Left", "Right", "Down", "Rotate left", "Rotate right", "Quick drop"], 1)
            }
            Self::Sound => (&["PC speaker", "Off"], 2),
            Self::ControlType => (&["Keyboard", "Key/joystick"], 2),
            Self::Configure => (&["Use quick drop", "Move sensitivity", "Joystick adjust"], 1),
            Self::Save | Self::Play | Self::Scores => (&[], 1),
        }
    }
}

/// Everything that the white dots show.
#[derive(Clone, Copy, Debug)]
pub struct Dots {
    pub config: Config,
    pub key: usize,
    pub control: usize,
}

impl Dots {
    pub fn get(&self, item: Item) -> usize {
        let Config { setup, sound, joystick, .. } = self.config;
        match item {
            Item::GameType => self.config.table(),
            Item::Drops => setup.down_drops.into(),
            Item::BlockSet => (setup.look.blocks == BlockSet::Circles).into(),
            Item::Clearing => {
                CLEARINGS.iter().position(|&clearing| clearing == setup.look.clearing).unwrap_or(0)
            }
            Item::Level => setup.level.into(),
            Item::Height => setup.heights[0].into(),
            Item::Keyboard => self.key,
            Item::Sound => (!sound).into(),
            Item::ControlType => joystick.into(),
            Item::Configure => self.control,
            Item::Save | Item::Play | Item::Scores => 0,
        }
    }

    pub fn set(&mut self, item: Item, dot: usize) {
        let setup = &mut self.config.setup;
        match item {
            Item::GameType => setup.mode = GAMES[dot],
            Item::Drops => setup.down_drops = dot == 1,
            Item::BlockSet => setup.look.blocks = BlockSet::ALL[dot],
            Item::Clearing => setup.look.clearing = CLEARINGS[dot],
            Item::Level => setup.level = dot as u8,
            Item::Height => setup.heights[0] = dot as u8,
            Item::Keyboard => self.key = dot,
            Item::Sound => self.config.sound = dot == 0,
            Item::ControlType => self.config.joystick = dot == 1,
            Item::Configure => self.control = dot,
            Item::Save | Item::Play | Item::Scores => {}
        }
    }
}
