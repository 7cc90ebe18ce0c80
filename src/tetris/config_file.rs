//! TETRIS.CFG, where the configuration is kept.

use retrace_hal::keyboard::Key;
use retrace_saves::{Body, FormatError, Kind, Stored};
use serde::{Deserialize, Serialize};

use super::board::HIGHEST_MANUAL_LEVEL;
use super::config::{CLEARINGS, Config, GAMES, is_bindable};
use crate::blocks::draw::{BlockSet, Clearing};
use crate::blocks::{KeyMap, Mode, PadMap, Setup};
use crate::settings::{Choice, DataStore, SettingsFile, replace_defaults, require};
use crate::ui::PAD_BUTTONS;

pub const SETTINGS_FILE: SettingsFile = SettingsFile {
    name: Config::FILE,
    merge: |ours, theirs| replace_defaults(&StoredConfig::from(Config::default()), ours, theirs),
};

impl Config {
    pub const FILE: &str = "TETRIS.CFG";

    pub(super) fn load(store: &DataStore) -> Self {
        store.load_or_create(Self::FILE, || StoredConfig::from(Self::default())).into()
    }

    pub(super) fn save(self, store: &DataStore) -> bool {
        store.save(Self::FILE, &StoredConfig::from(self))
    }

    /// Whether saving this would store anything but what saving `other` would.
    pub(super) fn differs_from(self, other: Self) -> bool {
        StoredConfig::from(self) != StoredConfig::from(other)
    }

    /// Stores the keys and buttons, and leaves the menu's choices as they were last saved.
    pub(super) fn save_bindings(self, store: &DataStore) {
        store.change::<StoredConfig, Self>(Self::FILE, |kept| {
            kept.take_bindings_of(self);
            kept.bindings_edition = kept.bindings_edition.wrapping_add(1);
        });
    }

    /// Takes the keys and buttons that have been stored since this copy was read, if any have.
    pub(super) fn take_up_new_bindings(&mut self, store: &DataStore) {
        if let Some(stored) = store.load::<StoredConfig>(Self::FILE).map(Self::from)
            && stored.bindings_edition != self.bindings_edition
        {
            self.take_bindings_of(stored);
            self.bindings_edition = stored.bindings_edition;
        }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
struct StoredConfig {
    choices: StoredChoices,
    /// The key names are those on the keys' caps, and not those of their places. Since version 2.
    keys_are_caps: bool,
    /// Since version 3.
    further: FurtherBindings,
}

/// This was the whole of version 1.
#[derive(PartialEq, Serialize, Deserialize)]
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

#[derive(PartialEq, Serialize, Deserialize)]
struct FurtherBindings {
    hold_key_name: String,
    hold_button: u8,
    halves_key_names: [[String; 7]; 2],
    edition: u32,
}

impl Stored for StoredConfig {
    const KIND: Kind = Kind(*b"TETRISCF");
    const VERSION: u16 = 3;
    const LIMIT_BYTES: usize = 1 << 10;

    fn validate(&self) -> Result<(), String> {
        let Self { choices, further, .. } = self;
        let is_key = |name: &String| Key::from_name(name).is_some_and(is_bindable);
        let is_button = |&number: &u8| usize::from(number) < PAD_BUTTONS.len();
        require(GAMES.map(Mode::number).contains(&choices.game), "the game type")?;
        require(BlockSet::from_number(choices.blocks).is_some(), "the block set")?;
        require(CLEARINGS.map(Clearing::number).contains(&choices.clearing), "the clearing")?;
        require(choices.level <= HIGHEST_MANUAL_LEVEL, "the level")?;
        require(Setup::HEIGHTS.contains(&choices.height), "the height")?;
        require(Setup::SENSITIVITIES.contains(&choices.sensitivity), "the sensitivity")?;
        require(choices.key_names.iter().all(is_key), "a key")?;
        require(is_key(&further.hold_key_name), "the key for holding")?;
        require(further.halves_key_names.as_flattened().iter().all(is_key), "a match's key")?;
        require(choices.buttons.iter().all(is_button), "a joystick button")?;
        require(is_button(&further.hold_button), "the button for holding")
    }

    fn migrate(version: u16, body: Body<'_>) -> Result<Self, FormatError> {
        let usual = Self::from(Config::default());
        match version {
            1 => {
                let choices: StoredChoices = body.decode()?;
                // It named keys by their places on Windows and macOS, and by their caps elsewhere.
                let named_by_caps = cfg!(not(any(windows, target_os = "macos")));
                // It stored the default keys too. Those were never chosen, so they go by their places.
                let were_chosen = choices.key_names != usual.choices.key_names;
                Ok(Self { choices, keys_are_caps: named_by_caps && were_chosen, ..usual })
            }
            2 => {
                let (choices, keys_are_caps) = body.decode()?;
                Ok(Self { choices, keys_are_caps, ..usual })
            }
            _ => Err(FormatError::Invalid(format!("there is no format {version}"))),
        }
    }
}

fn names_of(keys: KeyMap) -> [String; 7] {
    keys.0.map(|key| key.name().to_owned())
}

/// `validate` has seen to it that every name is a key's.
fn keys_named(names: [String; 7]) -> KeyMap {
    KeyMap(names.map(|name| Key::from_name(&name).unwrap_or(Key::Space)))
}

impl From<Config> for StoredConfig {
    fn from(config: Config) -> Self {
        let setup = config.setup;
        let [key_names @ .., hold_key_name] = names_of(config.keys);
        let [buttons @ .., hold_button] = config.buttons.0;
        // A flag can ask for more than the menu offers, but only for one run.
        let game = if GAMES.contains(&setup.mode) { setup.mode } else { Mode::A };
        let choices = StoredChoices {
            game: game.number(),
            quick_drops: setup.down_drops,
            blocks: setup.look.blocks.number(),
            clearing: setup.look.clearing.number(),
            level: setup.level.min(HIGHEST_MANUAL_LEVEL),
            height: setup.heights[0],
            key_names,
            sound: config.sound,
            joystick: config.joystick,
            quick_drop_key: config.quick_drop_key,
            sensitivity: setup.sensitivity,
            buttons,
        };
        let further = FurtherBindings {
            hold_key_name,
            hold_button,
            halves_key_names: config.halves.map(names_of),
            edition: config.bindings_edition,
        };
        Self { choices, keys_are_caps: config.keys_are_caps, further }
    }
}

impl From<StoredConfig> for Config {
    fn from(StoredConfig { choices, keys_are_caps, further }: StoredConfig) -> Self {
        let mut setup =
            Setup::new(Mode::numbered(choices.game), Clearing::numbered(choices.clearing));
        setup.level = choices.level;
        setup.heights[0] = choices.height;
        setup.down_drops = choices.quick_drops;
        setup.sensitivity = choices.sensitivity;
        setup.look.blocks = BlockSet::numbered(choices.blocks);
        let [left, right, down, turn_left, turn_right, drop] = choices.key_names;
        let key_names = [left, right, down, turn_left, turn_right, drop, further.hold_key_name];
        let [turn_right, turn_left, drop, pause] = choices.buttons;
        Self {
            setup,
            keys: keys_named(key_names),
            keys_are_caps,
            halves: further.halves_key_names.map(keys_named),
            buttons: PadMap([turn_right, turn_left, drop, pause, further.hold_button]),
            bindings_edition: further.edition,
            sound: choices.sound,
            joystick: choices.joystick,
            quick_drop_key: choices.quick_drop_key,
        }
    }
}
