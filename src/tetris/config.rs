//! The menu's choices, and TETRIS.CFG.

use retrace_hal::keyboard::Key;
use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use crate::blocks::draw::{BlockSet, Clearing};
use crate::blocks::{KeyMap, Mode, PadMap, Setup};
use crate::settings::{Choice, DataStore, require};

const FILE: &str = "TETRIS.CFG";
pub const GAMES: [Mode; 3] = [Mode::A, Mode::B, Mode::C];
pub const CLEARINGS: [Clearing; 4] =
    [Clearing::Disintegrate, Clearing::Explode, Clearing::Shrink1, Clearing::Shrink2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    pub setup: Setup,
    pub keys: KeyMap,
    pub buttons: PadMap,
    pub sound: bool,
    pub joystick: bool,
    pub quick_drop_key: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            setup: Setup::new(Mode::A, Clearing::Disintegrate),
            keys: KeyMap([Key::Left, Key::Right, Key::Down, Key::Z, Key::X, Key::Space]),
            buttons: PadMap::USUAL,
            sound: true,
            joystick: true,
            quick_drop_key: true,
        }
    }
}

impl Config {
    pub(super) fn load(store: &DataStore) -> Self {
        store.load_or_create(FILE, || StoredConfig::from(Self::default())).into()
    }

    pub(super) fn save(self, store: &DataStore) -> bool {
        store.save(FILE, &StoredConfig::from(self))
    }

    /// The index of the chosen game's table.
    pub(super) fn table(self) -> usize {
        GAMES.iter().position(|&game| game == self.setup.mode).unwrap_or(0)
    }
}

pub fn is_bindable(key: Key) -> bool {
    !key.is_modifier() && !matches!(key, Key::Esc | Key::F11 | Key::F12)
}

#[derive(Serialize, Deserialize)]
struct StoredConfig {
    game: u8,
    quick_drops: bool,
    blocks: u8,
    clearing: u8,
    level: u8,
    height: u8,
    key_names: [String; 6],
    sound: bool,
    joystick: bool,
    quick_drop_key: bool,
    sensitivity: u8,
    buttons: [u8; 4],
}

impl Stored for StoredConfig {
    const KIND: Kind = Kind(*b"TETRISCF");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 1 << 10;

    fn validate(&self) -> Result<(), String> {
        require(GAMES.map(Mode::number).contains(&self.game), "the game type")?;
        require(
            BlockSet::from_number(self.blocks).is_some()
                && CLEARINGS.map(Clearing::number).contains(&self.clearing),
            "the look",
        )?;
        require(
            self.level <= 9 && self.height <= 9 && (1..=9).contains(&self.sensitivity),
            "a level, height or sensitivity",
        )?;
        require(
            self.key_names.iter().all(|name| Key::from_name(name).is_some_and(is_bindable)),
            "a key",
        )?;
        require(self.buttons.iter().all(|&button| button <= 3), "a joystick button")
    }
}

impl From<Config> for StoredConfig {
    fn from(Config { setup, keys, buttons, sound, joystick, quick_drop_key }: Config) -> Self {
        Self {
            game: setup.mode.number(),
            quick_drops: setup.down_drops,
            blocks: setup.look.blocks.number(),
            clearing: setup.look.clearing.number(),
            level: setup.level,
            height: setup.heights[0],
            key_names: keys.0.map(|key| key.name().to_owned()),
            sound,
            joystick,
            quick_drop_key,
            sensitivity: setup.sensitivity,
            buttons: buttons.0,
        }
    }
}

impl From<StoredConfig> for Config {
    fn from(stored: StoredConfig) -> Self {
        let StoredConfig { level, sound, joystick, quick_drop_key, sensitivity, .. } = stored;
        let plain = Setup::new(Mode::numbered(stored.game), Clearing::numbered(stored.clearing));
        let mut setup = Setup {
            level,
            heights: [stored.height, 0],
            down_drops: stored.quick_drops,
            sensitivity,
            ..plain
        };
        setup.look.blocks = BlockSet::numbered(stored.blocks);
        let keys = KeyMap(stored.key_names.map(|name| Key::from_name(&name).unwrap_or(Key::Space)));
        Self { setup, keys, buttons: PadMap(stored.buttons), sound, joystick, quick_drop_key }
    }
}
