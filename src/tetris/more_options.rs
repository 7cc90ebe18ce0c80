//! The choices for the games beyond the manual, and TETRIS.MOR, where they are kept.

use retrace_hal::clock::Frames;
use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use crate::blocks::Setup;
use crate::blocks::rules::{RuleSet, ShiftTiming};
use crate::settings::{Choice, DataStore, SettingsFile, replace_defaults, require};

const FILE: &str = "TETRIS.MOR";
pub const SETTINGS_FILE: SettingsFile = SettingsFile {
    name: FILE,
    merge: |ours, theirs| {
        replace_defaults(&StoredOptions::from(MoreOptions::default()), ours, theirs)
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoreOptions {
    /// This, the level and the height are for the page of more games, and never for the manual's menu.
    pub rule_set: RuleSet,
    pub level: u8,
    pub height: u8,
    /// This and the landing shadow are for every game under the modern rules.
    pub repeat: ShiftTiming,
    pub shadow: bool,
}

impl Default for MoreOptions {
    fn default() -> Self {
        Self {
            rule_set: RuleSet::Modern,
            level: 0,
            height: 0,
            repeat: ShiftTiming::BRISK,
            shadow: true,
        }
    }
}

impl MoreOptions {
    pub fn load(store: &DataStore) -> Self {
        store.load_or_default::<StoredOptions, Self>(FILE)
    }

    /// Changes what is stored. The rest stays as it is, where another copy may have changed it.
    pub fn change(store: &DataStore, change: impl Fn(&mut Self)) {
        store.change::<StoredOptions, Self>(FILE, change);
    }
}

#[derive(Serialize, Deserialize)]
struct StoredOptions {
    rule_set: u8,
    level: u8,
    height: u8,
    repeat_delay: u8,
    repeat_period: u8,
    shadow: bool,
}

impl Stored for StoredOptions {
    const KIND: Kind = Kind(*b"TETRISMO");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 1 << 10;

    fn validate(&self) -> Result<(), String> {
        require(RuleSet::from_number(self.rule_set).is_some(), "the rules")?;
        require(Setup::LEVELS.contains(&self.level), "the level")?;
        require(Setup::HEIGHTS.contains(&self.height), "the height")?;
        require(ShiftTiming::DELAYS.contains(&self.repeat_delay), "the delay of repeats")?;
        require(ShiftTiming::PERIODS.contains(&self.repeat_period), "the rate of repeats")
    }
}

impl From<MoreOptions> for StoredOptions {
    fn from(live: MoreOptions) -> Self {
        Self {
            rule_set: live.rule_set.number(),
            level: live.level,
            height: live.height,
            repeat_delay: live.repeat.delay,
            repeat_period: live.repeat.period,
            shadow: live.shadow,
        }
    }
}

impl From<StoredOptions> for MoreOptions {
    fn from(stored: StoredOptions) -> Self {
        Self {
            rule_set: RuleSet::numbered(stored.rule_set),
            level: stored.level,
            height: stored.height,
            repeat: ShiftTiming { delay: stored.repeat_delay, period: stored.repeat_period },
            shadow: stored.shadow,
        }
    }
}

/// A repeat's delay or period, as the player is shown it.
pub fn in_milliseconds(frames: u8) -> String {
    format!("{} ms", Frames(frames.into()).duration().as_millis())
}
