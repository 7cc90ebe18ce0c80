//! The options of Tetris's menu. Most have sub-options, one of which carries a white dot.

use crate::blocks::draw::BlockSet;
use crate::settings::Choice;
use crate::tetris::config::{CLEARINGS, Config, GAMES};

/// An option.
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
    MoreGames,
    Keyboard,
    Sound,
    ControlType,
    Configure,
    Scores,
    Keys,
    SoundCard,
    Extras,
    Exit,
}

/// One half of the menu.
pub struct Division {
    pub title: &'static str,
    /// From the top down.
    pub items: &'static [Item],
    /// So many of them are the manual's. The rest follow those.
    pub manuals_rows: usize,
}

pub const GAME_PLAY: Division = Division {
    title: "Game play",
    items: &[
        Item::GameType,
        Item::Drops,
        Item::BlockSet,
        Item::Clearing,
        Item::Level,
        Item::Height,
        Item::Save,
        Item::Play,
        Item::MoreGames,
    ],
    manuals_rows: 8,
};

pub const GAME_CONTROL: Division = Division {
    title: "Game control",
    items: &[
        Item::Keyboard,
        Item::Sound,
        Item::ControlType,
        Item::Configure,
        Item::Scores,
        Item::Keys,
        Item::SoundCard,
        Item::Extras,
        Item::Exit,
    ],
    manuals_rows: 5,
};

/// A sub-option of Configure control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    QuickDrop,
    Sensitivity,
    JoystickAdjust,
}

impl Control {
    pub const ALL: [Self; 3] = [Self::QuickDrop, Self::Sensitivity, Self::JoystickAdjust];

    fn label(self) -> &'static str {
        match self {
            Self::QuickDrop => "Use quick drop",
            Self::Sensitivity => "Move sensitivity",
            Self::JoystickAdjust => "Joystick adjust",
        }
    }
}

const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
/// In the order of the key map.
const PLAY_KEYS: [&str; 6] = ["Left", "Right", "Down", "Rotate left", "Rotate right", "Quick drop"];
/// The places of the two sub-options of a setting that is either on or off.
const FIRST: usize = 0;
const SECOND: usize = 1;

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
            Self::MoreGames => "More games",
            Self::Keys => "Keys and pad",
            Self::SoundCard => "Sound card",
            Self::Extras => "Extras and help",
            Self::Exit => "Exit",
        }
    }

    /// The label of a sub-option. `None` past the last.
    pub fn sub_option(self, index: usize) -> Option<&'static str> {
        match self {
            Self::GameType => GAMES.get(index).map(|game| game.label()),
            Self::Drops => ["Normal", "Quick"].get(index).copied(),
            Self::BlockSet => BlockSet::ALL.get(index).map(|set| set.label()),
            Self::Clearing => CLEARINGS.get(index).map(|clearing| clearing.label()),
            Self::Level | Self::Height => DIGITS.get(index).copied(),
            Self::Keyboard => PLAY_KEYS.get(index).copied(),
            Self::Sound => ["PC speaker", "Off"].get(index).copied(),
            Self::ControlType => ["Keyboard", "Key/joystick"].get(index).copied(),
            Self::Configure => Control::ALL.get(index).map(|control| control.label()),
            // The others do something, and hold no choice.
            _ => None,
        }
    }

    /// The labels of all its sub-options.
    pub fn sub_options(self) -> impl Iterator<Item = &'static str> {
        (0..).map_while(move |index| self.sub_option(index))
    }
}

/// Everything that the white dots show.
#[derive(Clone, Copy, Debug)]
pub struct Dots {
    pub config: Config,
    /// Under Keyboard control, the index of the play key that Enter would change.
    pub play_key: usize,
    /// Under Configure control, what Enter would change.
    pub control: Control,
}

impl Dots {
    pub fn new(config: Config) -> Self {
        Self { config, play_key: 0, control: Control::QuickDrop }
    }

    /// The index of the sub-option of `item` that has the dot.
    pub fn get(&self, item: Item) -> usize {
        let setup = self.config.setup;
        match item {
            Item::GameType => index_in(&GAMES, setup.mode),
            Item::Drops if setup.down_drops => SECOND,
            Item::BlockSet => index_in(BlockSet::ALL, setup.look.blocks),
            Item::Clearing => index_in(&CLEARINGS, setup.look.clearing),
            Item::Level => setup.level.into(),
            Item::Height => setup.heights[0].into(),
            Item::Keyboard => self.play_key,
            Item::Sound if !self.config.sound => SECOND,
            Item::ControlType if self.config.joystick => SECOND,
            Item::Configure => index_in(&Control::ALL, self.control),
            _ => FIRST,
        }
    }

    /// Puts the dot of `item` on the sub-option with this index.
    pub fn set(&mut self, item: Item, index: usize) {
        let setup = &mut self.config.setup;
        match item {
            Item::GameType => setup.mode = GAMES[index],
            Item::Drops => setup.down_drops = index == SECOND,
            Item::BlockSet => setup.look.blocks = BlockSet::ALL[index],
            Item::Clearing => setup.look.clearing = CLEARINGS[index],
            Item::Level => setup.level = index as u8,
            Item::Height => setup.heights[0] = index as u8,
            Item::Keyboard => self.play_key = index,
            Item::Sound => self.config.sound = index == FIRST,
            Item::ControlType => self.config.joystick = index == SECOND,
            Item::Configure => self.control = Control::ALL[index],
            _ => {}
        }
    }
}

pub fn index_in<T: PartialEq>(list: &[T], wanted: T) -> usize {
    list.iter().position(|value| *value == wanted).unwrap_or(0)
}
