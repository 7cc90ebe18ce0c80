//! What every screen is given besides the PC.

use std::path::PathBuf;

use retrace_hal::vga::Rgb;

use super::Input;
use super::narration::Narration;
use super::switchboard::{Switchboard, Unplugged};
use crate::audio::{Audio, Blip, Effect};
use crate::files::Encoding;
use crate::settings::{
    Calendar, Calibrations, Colours, DataStore, Notices, Seed, Settings, SoundSettings,
};

/// What Retrace is running in. Only the launcher asks, since no game depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostKind {
    Desktop,
    /// A page in a browser, which cannot be quit and has no command line.
    Page,
}

pub struct Context {
    pub host: HostKind,
    pub store: DataStore,
    pub notices: Notices,
    pub narration: Narration,
    pub audio: Audio,
    pub settings: Settings,
    pub sound: SoundSettings,
    pub colours: Colours,
    pub calibrations: Calibrations,
    pub input: Input,
    pub calendar: Calendar,
    /// The way to other computers.
    pub switchboard: Box<dyn Switchboard>,
    /// That of the text files which are handed over in play, if the player has named one.
    pub encoding: Option<Encoding>,
    /// Where `--record` wants the replay of the last block game.
    pub record_to: Option<PathBuf>,
    /// Whether a block game waits for the player: it counts 3, 2, 1 before play goes on, and a key
    /// that is still being hammered does not dismiss its results. This is off under a script unless
    /// asked for, since it changes the frame at which things happen.
    pub counts_in: bool,
    /// A failure that play survived, but that the exit status must report.
    pub failure: Option<anyhow::Error>,
    seed: Seed,
}

impl Context {
    pub fn new(store: DataStore, seed: Seed, palette: Option<Vec<Rgb>>) -> Self {
        Self {
            host: HostKind::Desktop,
            settings: Settings::load(&store),
            sound: SoundSettings::load(&store),
            calibrations: Calibrations::load(&store),
            notices: store.notices().clone(),
            narration: Narration::default(),
            store,
            colours: Colours::new(palette),
            input: Input::default(),
            calendar: Calendar::System,
            switchboard: Box::new(Unplugged),
            encoding: None,
            record_to: None,
            counts_in: true,
            failure: None,
            audio: Audio::default(),
            seed,
        }
    }

    /// The seed for a new game: the run's own for the first, and then the numbers after it.
    pub fn next_seed(&mut self) -> Seed {
        let next = Seed(self.seed.0.wrapping_add(1));
        std::mem::replace(&mut self.seed, next)
    }

    pub fn reseed(&mut self, seed: Seed) {
        self.seed = seed;
    }

    pub fn blip(&mut self, blip: Blip) {
        self.audio.play(Effect::Menu(blip));
    }

    pub fn change_sound(&mut self, change: impl Fn(&mut SoundSettings)) {
        self.sound.change(&self.store, change);
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        self.settings.change(&self.store, change);
    }
}
