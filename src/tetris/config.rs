//! The menu's choices, and TETRIS.CFG.

use retrace_hal::joystick;
use retrace_hal::keyboard::{Key, Keyboard};
use retrace_saves::{Body, FormatError, Kind, Stored};
use serde::{Deserialize, Serialize};

use super::board::{HIGHEST_MANUAL_LEVEL, Tetris};
use crate::blocks::draw::{BlockSet, Clearing};
use crate::blocks::keeping::Keeper;
use crate::blocks::{KeyMap, Mode, PadMap, Setup};
use crate::settings::{Choice, DataStore, require};

const FILE: &str = "TETRIS.CFG";
pub const GAMES: [Mode; 3] = [Mode::A, Mode::B, Mode::C];
pub const CLEARINGS: [Clearing; 4] =
    [Clearing::Disintegrate, Clearing::Explode, Clearing::Shrink1, Clearing::Shrink2];

const DEFAULT_KEYS: KeyMap = KeyMap([Key::Left, Key::Right, Key::Down, Key::Z, Key::X, Key::Space]);

/// Everything that the menu sets, and that "Save configuration" keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    pub setup: Setup,
    pub keys: KeyMap,
    /// `keys` are still named by their caps, and wait for [`place_keys`](Self::place_keys).
    pub keys_are_caps: bool,
    pub buttons: PadMap,
    pub sound: bool,
    pub joystick: bool,
    pub quick_drop_key: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            setup: Setup::new(Mode::A, Clearing::Disintegrate),
            keys: DEFAULT_KEYS,
            keys_are_caps: false,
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

    /// Finds the places of keys that were stored by their caps. This cannot be done on loading,
    /// since the layout is known only once the window is open.
    pub(super) fn place_keys(&mut self, keyboard: &Keyboard) {
        if !self.keys_are_caps {
            return;
        }
        self.keys_are_caps = false;
        for key in &mut self.keys.0 {
            if let Some(cap) = key.character()
                && let Some(place) = keyboard.first_layout.key_with_cap(cap)
            {
                *key = place;
            }
        }
    }

    /// The index of the chosen game's table.
    pub(super) fn table(self) -> usize {
        Tetris::table_for(self.setup).unwrap_or(0)
    }
}

/// The manual keeps Esc, F11, F12 and the modifiers for other uses.
pub fn is_bindable(key: Key) -> bool {
    !key.is_modifier() && !matches!(key, Key::Esc | Key::F11 | Key::F12)
}

#[derive(Serialize, Deserialize)]
struct StoredConfig {
    choices: StoredChoices,
    /// The key names are those on the keys' caps, and not those of their places.
    keys_are_caps: bool,
}

/// This was the whole of version 1.
#[derive(Serialize, Deserialize)]
struct StoredChoices {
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
    const VERSION: u16 = 2;
    const LIMIT_BYTES: usize = 1 << 10;

    fn validate(&self) -> Result<(), String> {
        let choices = &self.choices;
        let is_key = |name: &String| Key::from_name(name).is_some_and(is_bindable);
        let is_button = |&number: &u8| usize::from(number) < joystick::Button::NUMBERED.len();
        require(GAMES.map(Mode::number).contains(&choices.game), "the game type")?;
        require(BlockSet::from_number(choices.blocks).is_some(), "the block set")?;
        require(CLEARINGS.map(Clearing::number).contains(&choices.clearing), "the clearing")?;
        require(Setup::LEVELS.contains(&choices.level), "the level")?;
        require(Setup::HEIGHTS.contains(&choices.height), "the height")?;
        require(Setup::SENSITIVITIES.contains(&choices.sensitivity), "the sensitivity")?;
        require(choices.key_names.iter().all(is_key), "a key")?;
        require(choices.buttons.iter().all(is_button), "a joystick button")
    }

    fn migrate(version: u16, body: Body<'_>) -> Result<Self, FormatError> {
        if version != 1 {
            return Err(FormatError::Invalid(format!("there is no format {version}")));
        }
        let choices: StoredChoices = body.decode()?;
        // Version 1 named keys by their places on Windows and macOS, and by their caps elsewhere.
        let named_by_caps = cfg!(not(any(windows, target_os = "macos")));
        // It stored the default keys too. Those were never chosen, so they go by their places.
        let were_chosen = choices.key_names != DEFAULT_KEYS.0.map(Key::name);
        Ok(Self { choices, keys_are_caps: named_by_caps && were_chosen })
    }
}

impl From<Config> for StoredConfig {
    fn from(config: Config) -> Self {
        let setup = config.setup;
        // A flag can ask for more than the menu offers, but only for one run.
        let game = if GAMES.contains(&setup.mode) { setup.mode } else { Mode::A };
        let choices = StoredChoices {
            game: game.number(),
            quick_drops: setup.down_drops,
            blocks: setup.look.blocks.number(),
            clearing: setup.look.clearing.number(),
            level: setup.level.min(HIGHEST_MANUAL_LEVEL),
            height: setup.heights[0],
            key_names: config.keys.0.map(|key| key.name().to_owned()),
            sound: config.sound,
            joystick: config.joystick,
            quick_drop_key: config.quick_drop_key,
            sensitivity: setup.sensitivity,
            buttons: config.buttons.0,
        };
        Self { choices, keys_are_caps: config.keys_are_caps }
    }
}

impl From<StoredConfig> for Config {
    fn from(StoredConfig { choices, keys_are_caps }: StoredConfig) -> Self {
        let mut setup =
            Setup::new(Mode::numbered(choices.game), Clearing::numbered(choices.clearing));
        setup.level = choices.level;
        setup.heights[0] = choices.height;
        setup.down_drops = choices.quick_drops;
        setup.sensitivity = choices.sensitivity;
        setup.look.blocks = BlockSet::numbered(choices.blocks);
        // `validate` has seen to it that every name is a key's.
        let keys = choices.key_names.map(|name| Key::from_name(&name).unwrap_or(Key::Space));
        Self {
            setup,
            keys: KeyMap(keys),
            keys_are_caps,
            buttons: PadMap(choices.buttons),
            sound: choices.sound,
            joystick: choices.joystick,
            quick_drop_key: choices.quick_drop_key,
        }
    }
}
