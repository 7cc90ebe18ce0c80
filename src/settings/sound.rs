//! The sound device that the player has chosen, and how its music and effects are balanced.

use retrace_hal::speaker::Volume;
use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use super::choice::{Choice, choices};
use super::file::{SettingsFile, replace_defaults};
use super::store::DataStore;
use super::validation::require;

const FILE: &str = "SOUND.CFG";
pub const SETTINGS_FILE: SettingsFile = SettingsFile {
    name: FILE,
    merge: |ours, theirs| {
        replace_defaults(&StoredSound::from(SoundSettings::default()), ours, theirs)
    },
};
const FULL_PERCENT: u8 = 100;

choices!(SoundDevice {
    Speaker = 0 "PC speaker",
    AdLib = 1 "AdLib",
    Blaster = 2 "Sound Blaster",
    UltraSound = 3 "Gravis UltraSound",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoundSettings {
    pub device: SoundDevice,
    /// Both are shares of the main volume.
    pub music: Volume,
    pub effects: Volume,
}

impl Default for SoundSettings {
    fn default() -> Self {
        let full = Volume::from_percent(FULL_PERCENT);
        Self { device: SoundDevice::Speaker, music: full, effects: full }
    }
}

impl SoundSettings {
    pub fn load(store: &DataStore) -> Self {
        store.load_or_default::<StoredSound, Self>(FILE)
    }

    /// Applies `change` to this run's settings and, separately, to the file's. So a device that
    /// `--sound` chose for this run alone is never stored.
    pub fn change(&mut self, store: &DataStore, change: impl Fn(&mut Self)) {
        change(self);
        store.change::<StoredSound, Self>(FILE, change);
    }
}

#[derive(Serialize, Deserialize)]
struct StoredSound {
    device: u8,
    music_percent: u8,
    effects_percent: u8,
}

impl Stored for StoredSound {
    const KIND: Kind = Kind(*b"SOUNDCFG");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 1 << 10;

    fn validate(&self) -> Result<(), String> {
        require(SoundDevice::from_number(self.device).is_some(), "the device")?;
        require(self.music_percent.max(self.effects_percent) <= FULL_PERCENT, "a volume")
    }
}

impl From<SoundSettings> for StoredSound {
    fn from(live: SoundSettings) -> Self {
        Self {
            device: live.device.number(),
            music_percent: live.music.percent(),
            effects_percent: live.effects.percent(),
        }
    }
}

impl From<StoredSound> for SoundSettings {
    fn from(stored: StoredSound) -> Self {
        Self {
            device: SoundDevice::numbered(stored.device),
            music: Volume::from_percent(stored.music_percent),
            effects: Volume::from_percent(stored.effects_percent),
        }
    }
}
