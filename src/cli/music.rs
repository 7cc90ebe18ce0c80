//! `retrace music`: lists the pieces, plays or exports one, or runs the bare FM chip.
//!
//! A score is a piece written as text. The FM chip is the AdLib's YM3812, and a VGM file is a log
//! of what is written to such a chip's registers.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use retrace_hal::cards::ym3812;
use retrace_hal::host::Headless;
use retrace_hal::speaker::Volume;
use retrace_hal::{Flow, Pc, Program};

use super::args::Options;
use super::warn::warn;
use crate::audio::{Audio, Music, RegisterProgram, Score, Vgm};
use crate::files::{self, Encoding, FileKind, Megabytes, excerpt};
use crate::script::Wav;
use crate::settings::{Settings, SoundDevice, SoundSettings};

const LARGEST_REGISTER_PROGRAM: Megabytes = Megabytes(32);
/// A stereo WAV file holds no more, and a longer piece would fill the disk before it failed.
const MOST_HOURS_WRITTEN: u64 = 6;
/// Half a second, for the last notes to die away.
const TAIL_FRAMES: u32 = 35;

#[derive(Args)]
pub struct MusicArgs {
    /// A piece from the list, or the file of a score [default: print the list]
    pub name: Option<PathBuf>,
    /// Write the AdLib's register writes to a VGM file
    #[arg(long, value_name = "OUT", requires = "name")]
    pub vgm: Option<PathBuf>,
    /// Run lines of "SAMPLE REGISTER VALUE" on the bare FM chip, and write its samples to --wav
    #[arg(long, value_name = "FILE", conflicts_with_all = ["name", "vgm"])]
    pub registers: Option<PathBuf>,
}

/// Plays one score to its end.
struct Recital {
    audio: Audio,
    volume: Volume,
    settings: SoundSettings,
    quiet_frames: u32,
}

impl Recital {
    fn new(score: &Arc<Score>, device: SoundDevice) -> Self {
        let mut audio = Audio::default();
        audio.play_once(score);
        let settings = SoundSettings { device, ..SoundSettings::default() };
        Self { audio, volume: Volume::default(), settings, quiet_frames: 0 }
    }

    /// Runs without waiting, and gives `record` the machine after each frame.
    fn record(mut self, mut record: impl FnMut(&Pc) -> Result<()>) -> Result<()> {
        let mut host = Headless::new();
        while host.step(&mut self) == Flow::Continue {
            record(&host.pc)?;
        }
        Ok(())
    }
}

impl Program for Recital {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        self.audio.send(pc, self.volume, self.settings);
        if !self.audio.is_playing_music() {
            self.quiet_frames += 1;
        }
        if self.quiet_frames < TAIL_FRAMES { Flow::Continue } else { Flow::Exit }
    }
}

impl MusicArgs {
    pub fn run(&self, options: &Options, out: &mut dyn Write) -> Result<()> {
        if let Some(path) = &self.registers {
            return run_registers(path, options);
        }
        let Some(name) = &self.name else {
            ensure!(options.wav.is_none(), "name the piece to write; `retrace music` lists them");
            for piece in Music::ALL {
                writeln!(out, "{}", piece.name())?;
            }
            return Ok(());
        };
        let score = find_score(name, options)?;
        if self.vgm.is_some() || options.wav.is_some() {
            ensure!(
                score.duration() <= Duration::from_hours(MOST_HOURS_WRITTEN),
                "{}: a piece that is written to a file may last {MOST_HOURS_WRITTEN} hours at most",
                name.display()
            );
        }
        let store = options.store();
        let device = match options.sound {
            Some(name) => name.into(),
            None if self.vgm.is_some() => SoundDevice::AdLib,
            None => SoundSettings::load(&store).device,
        };
        if let Some(path) = &self.vgm {
            write_vgm(&score, path)?;
        }
        let mut recital = Recital::new(&score, device);
        if let Some(mut wav) = options.open_wav()? {
            recital.record(|pc| wav.record(pc))?;
            return wav.finish();
        }
        if options.mute || self.vgm.is_some() {
            return Ok(());
        }
        recital.volume = Settings::load(&store).volume;
        super::window::play(&mut recital)
    }
}

fn find_score(name: &Path, options: &Options) -> Result<Arc<Score>> {
    let written = name.to_string_lossy();
    if let Some(piece) = Music::named(&written) {
        return Ok(Arc::clone(piece.score()));
    }
    if !name.exists() {
        bail!(
            "there is no piece or file called {}; `retrace music` lists the pieces",
            excerpt(&written)
        );
    }
    let source = read_text(name, Score::LARGEST_SOURCE, options)?;
    Ok(Arc::new(source.parse().with_context(|| name.display().to_string())?))
}

fn write_vgm(score: &Arc<Score>, path: &Path) -> Result<()> {
    let mut vgm = Vgm::default();
    Recital::new(score, SoundDevice::AdLib).record(|pc| {
        vgm.record(pc);
        Ok(())
    })?;
    files::write(path, FileKind::VGM, &vgm.into_bytes())
}

fn run_registers(path: &Path, options: &Options) -> Result<()> {
    let Some(wav) = &options.wav else {
        bail!("--registers needs --wav OUT, to write the samples to")
    };
    let source = read_text(path, LARGEST_REGISTER_PROGRAM, options)?;
    let program: RegisterProgram = source.parse().with_context(|| path.display().to_string())?;
    Wav::write_whole(wav, ym3812::RATE_HZ, program.samples())
}

fn read_text(path: &Path, limit: Megabytes, options: &Options) -> Result<String> {
    let bytes = files::read(path, limit)?;
    let decoded = files::decode(&bytes, Some(options.encoding.unwrap_or(Encoding::UTF_8)));
    if let Some(notice) = decoded.notice(path.display()) {
        warn(&notice);
    }
    Ok(decoded.text().to_owned())
}
