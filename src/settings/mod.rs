//! What the player has chosen for all games, and the store where everything is kept.

mod calendar;
mod calibration;
mod choice;
mod colours;
mod contrast;
mod file;
mod fit;
mod notices;
mod palette_file;
pub mod ramps;
mod sound;
mod store;
mod validation;

use retrace_hal::speaker::Volume;
use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

pub use calendar::{Calendar, Day, MINUTES_PER_DAY, MINUTES_PER_HOUR, Moment};
pub use calibration::{AxisRange, Calibration, Calibrations, FULL_TRAVEL};
pub(crate) use choice::choices;
pub use choice::{Choice, step_round};
pub use colours::{Colours, PaletteSet, Theme};
pub use file::{SettingsFile, replace_defaults};
pub use notices::Notices;
pub use palette_file::{palette_from, parse_palette, read_palette};
pub use sound::{SoundDevice, SoundSettings};
pub use store::{DataStore, Saved};
pub use validation::require;

const FILE: &str = "RETRACE.CFG";
pub const SETTINGS_FILES: [SettingsFile; 2] =
    [SettingsFile { name: FILE, merge: Settings::merge }, sound::SETTINGS_FILE];

/// Fixes a game's random numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub fades: bool,
    pub volume: Volume,
    pub palette: PaletteSet,
    pub fullscreen: bool,
    pub square_pixels: bool,
    pub scan_lines: bool,
    /// Leaves out sparks and pulsing.
    pub calm: bool,
    /// Draws a pattern on each shape of piece, so that they differ by more than colour.
    pub patterned: bool,
    pub large_print: bool,
    /// Shows an adventure whose text is all capitals in sentence case.
    pub sentence_case: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            fades: true,
            volume: Volume::default(),
            palette: PaletteSet::Original,
            fullscreen: false,
            square_pixels: false,
            scan_lines: false,
            calm: false,
            patterned: false,
            large_print: false,
            sentence_case: true,
        }
    }
}

impl Settings {
    pub fn load(store: &DataStore) -> Self {
        store.load_or_default::<StoredSettings, Self>(FILE)
    }

    /// Applies `change` to this run and to the file. The two differ where the command line has
    /// overridden a setting, and such an override is never stored.
    pub fn change(&mut self, store: &DataStore, change: impl Fn(&mut Self)) {
        change(self);
        store.change::<StoredSettings, Self>(FILE, change);
    }

    /// Full screen belongs to the computer at hand, so it is neither imported nor counted as a choice.
    fn merge(ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
        let read = |file| retrace_saves::decode::<StoredSettings>(file).ok().map(Self::from);
        let present = read(ours)?;
        let fullscreen = present.fullscreen;
        let imported = Self { fullscreen, ..read(theirs)? };
        if present == imported {
            Some(ours.to_vec())
        } else if present == (Self { fullscreen, ..Self::default() }) {
            retrace_saves::encode(&StoredSettings::from(imported)).ok()
        } else {
            None
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredSettings {
    volume_percent: u8,
    palette: u8,
    fades: bool,
    fullscreen: bool,
    square_pixels: bool,
    scan_lines: bool,
    calm: bool,
    patterned: bool,
    large_print: bool,
    sentence_case: bool,
}

impl Stored for StoredSettings {
    const KIND: Kind = Kind(*b"SETTINGS");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 1 << 10;

    fn validate(&self) -> Result<(), String> {
        require(self.volume_percent <= 100, "the volume")?;
        require(PaletteSet::from_number(self.palette).is_some(), "the palette")
    }
}

impl From<Settings> for StoredSettings {
    fn from(live: Settings) -> Self {
        Self {
            volume_percent: live.volume.percent(),
            palette: live.palette.number(),
            fades: live.fades,
            fullscreen: live.fullscreen,
            square_pixels: live.square_pixels,
            scan_lines: live.scan_lines,
            calm: live.calm,
            patterned: live.patterned,
            large_print: live.large_print,
            sentence_case: live.sentence_case,
        }
    }
}

impl From<StoredSettings> for Settings {
    fn from(stored: StoredSettings) -> Self {
        Self {
            volume: Volume::from_percent(stored.volume_percent),
            palette: PaletteSet::numbered(stored.palette),
            fades: stored.fades,
            fullscreen: stored.fullscreen,
            square_pixels: stored.square_pixels,
            scan_lines: stored.scan_lines,
            calm: stored.calm,
            patterned: stored.patterned,
            large_print: stored.large_print,
            sentence_case: stored.sentence_case,
        }
    }
}
