//! The options that every command takes, and what they ask for.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use etcetera::BaseStrategy;
use retrace_hal::host::Size;
use retrace_saves::Store;

use super::warn::warn;
use crate::audio::Repertoire;
use crate::files::Encoding;
use crate::script::{Channels, Wav};
use crate::settings::{Calendar, DataStore, Day, Notices, Seed, SoundDevice, read_palette};
use crate::ui::Context;
use crate::ui::switchboard::unguessable;

const LONGEST_WINDOW_SIDE: usize = 8192;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum DeviceName {
    Speaker,
    Adlib,
    Blaster,
    Ultrasound,
}

impl From<DeviceName> for SoundDevice {
    fn from(name: DeviceName) -> Self {
        match name {
            DeviceName::Speaker => Self::Speaker,
            DeviceName::Adlib => Self::AdLib,
            DeviceName::Blaster => Self::Blaster,
            DeviceName::Ultrasound => Self::UltraSound,
        }
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// Turn screen fades off for this run (also /f)
    #[arg(short = 'f', long, global = true, overrides_with = "fade")]
    pub no_fade: bool,
    /// Turn screen fades on for this run
    #[arg(long, global = true, overrides_with = "no_fade")]
    pub fade: bool,
    /// Fix the random numbers
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Take this for today's date, in the daily game and in tables
    #[arg(long, global = true, value_name = "YYYY-MM-DD", overrides_with = "date")]
    pub date: Option<Day>,
    /// Keep settings, scores, saves and replays here [default: $RETRACE_DATA_DIR, or your own data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The window's size, such as 1280x960
    #[arg(long, global = true, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<Size>,
    /// Fill the screen
    #[arg(long, global = true)]
    pub fullscreen: bool,
    /// Play no sound
    #[arg(long, global = true)]
    pub mute: bool,
    /// The sound device for this run
    #[arg(long, global = true, value_name = "DEVICE", ignore_case = true)]
    pub sound: Option<DeviceName>,
    /// Under --script, count in before play as a window would
    #[arg(long, global = true)]
    pub count_in: bool,
    /// Under --script, play all the music that a window would
    #[arg(long, global = true)]
    pub music: bool,
    /// Replace the game's colours with a raw, JASC, GIMP, hex, Paint.NET, PNG, RIFF or Adobe palette
    #[arg(long, global = true, value_name = "FILE")]
    pub palette: Option<PathBuf>,
    /// The encoding of the text files that this run reads, such as utf-8, windows-1252 or cp437
    #[arg(long, global = true, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    /// Run with no window, from a script of keys and waits (- for standard input)
    #[arg(long, global = true, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Write the sound to a WAV file
    #[arg(long, global = true, value_name = "FILE")]
    pub wav: Option<PathBuf>,
    /// Give that file a left and a right channel
    #[arg(long, global = true)]
    pub stereo: bool,
    /// Write the last block game's replay to a file
    #[arg(long, global = true, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl Options {
    /// Takes the data folder from `RETRACE_DATA_DIR`, unless the option has named one. Only `main`
    /// does this, so that tests in this process can never reach the user's own folder.
    pub fn heed_environment(&mut self) {
        if self.data_dir.is_none()
            && let Some(folder) = std::env::var_os("RETRACE_DATA_DIR")
            && !folder.is_empty()
        {
            self.data_dir = Some(folder.into());
        }
    }

    /// A script uses a data folder only if one is named.
    pub fn store(&self) -> DataStore {
        let mut folder = self.data_dir.clone();
        if folder.is_none() && self.script.is_none() {
            folder = usual_data_dir();
        }
        DataStore::new(folder.map_or_else(Store::in_memory, Store::at), Notices::echoing(warn))
    }

    pub fn seed(&self) -> Seed {
        match self.seed {
            Some(seed) => Seed(seed),
            None if self.script.is_some() => Seed(0),
            None => Seed(unguessable()),
        }
    }

    pub fn context(&self) -> Result<Context> {
        let store = self.store();
        let palette = match &self.palette {
            Some(path) => Some(read_palette(path, self.encoding, store.notices())?),
            None => None,
        };
        let mut context = Context::new(store, self.seed(), palette);
        if self.no_fade {
            context.settings.fades = false;
        } else if self.fade {
            context.settings.fades = true;
        }
        if self.fullscreen {
            context.settings.fullscreen = true;
        }
        if let Some(day) = self.date {
            context.calendar = Calendar::Fixed(day);
        }
        // A script must go on sounding as it did in the first release, so it gets only that
        // release's music, on the PC speaker, unless it asks for more.
        if self.script.is_some() && !self.music {
            context.audio.set_repertoire(Repertoire::Released);
        }
        if let Some(name) = self.sound {
            context.sound.device = name.into();
        } else if self.script.is_some() {
            context.sound.device = SoundDevice::Speaker;
        }
        context.counts_in = self.script.is_none() || self.count_in;
        context.record_to.clone_from(&self.record);
        Ok(context)
    }

    pub fn open_wav(&self) -> Result<Option<Wav>> {
        let channels = if self.stereo { Channels::Stereo } else { Channels::Mono };
        self.wav.as_deref().map(|path| Wav::create(path, channels)).transpose()
    }
}

fn usual_data_dir() -> Option<PathBuf> {
    let system = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(system.data_dir().join("retrace"))
}

fn parse_size(text: &str) -> Result<Size, String> {
    if let Some((width, height)) = text.split_once(['x', 'X', '×'])
        && let Ok(width @ 1..=LONGEST_WINDOW_SIDE) = width.trim().parse()
        && let Ok(height @ 1..=LONGEST_WINDOW_SIDE) = height.trim().parse()
    {
        return Ok(Size { width, height });
    }
    Err(format!("give a width and a height from 1 to {LONGEST_WINDOW_SIDE}, such as 1280x960"))
}
