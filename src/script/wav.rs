//! The machine's sound as a WAV file: 48 kHz, 16 bits.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use hound::{SampleFormat, WavSpec, WavWriter};
use retrace_hal::Pc;
use retrace_hal::host::Microphone;

use crate::files::{FileKind, OutputFile, cannot_write};

const RATE_HZ: u32 = 48_000;
const SECONDS_PER_HOUR: u32 = 3600;
/// The longest mono recording, since a WAV file's length has 32 bits. In stereo it is half as long.
const MOST_HOURS: u32 = 12;
const MOST_SAMPLES: u32 = MOST_HOURS * SECONDS_PER_HOUR * RATE_HZ;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Channels {
    Mono = 1,
    Stereo = 2,
}

/// A recording in progress. The file appears only when it is finished.
pub struct Wav {
    path: PathBuf,
    writer: WavWriter<BufWriter<File>>,
    output: OutputFile,
    microphone: Microphone,
    channels: Channels,
    condition: Condition,
}

#[derive(Clone, Copy, PartialEq)]
enum Condition {
    Whole,
    /// It is valid as far as it goes, but the run ended early.
    CutShort,
    /// A write has failed.
    Damaged,
}

impl Wav {
    pub fn create(path: &Path, channels: Channels) -> Result<Self> {
        Self::create_at(path, channels, RATE_HZ)
    }

    /// Writes a whole file of a chip's own `samples`, at the chip's own rate.
    pub fn write_whole(
        path: &Path,
        rate_hz: u32,
        samples: impl Iterator<Item = i16>,
    ) -> Result<()> {
        let mut wav = Self::create_at(path, Channels::Mono, rate_hz)?;
        for sample in samples {
            wav.writer.write_sample(sample).with_context(|| cannot_write(path))?;
        }
        wav.finish()
    }

    fn create_at(path: &Path, channels: Channels, rate_hz: u32) -> Result<Self> {
        let spec = WavSpec {
            channels: channels as u16,
            sample_rate: rate_hz,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let output = OutputFile::create(path, FileKind::WAV)?;
        let file = output.handle().with_context(|| cannot_write(path))?;
        Ok(Self {
            path: path.to_owned(),
            writer: WavWriter::new(BufWriter::new(file), spec)
                .with_context(|| cannot_write(path))?,
            output,
            microphone: Microphone::new(rate_hz),
            channels,
            condition: Condition::Whole,
        })
    }

    /// Adds the frame that `pc` has just run.
    pub fn record(&mut self, pc: &Pc) -> Result<()> {
        if self.writer.len() >= MOST_SAMPLES {
            self.cut_short();
            let hours = MOST_HOURS / self.channels as u32;
            bail!("{}: a WAV file holds {hours} hours at most", self.path.display());
        }
        let levels = match self.channels {
            Channels::Mono => self.microphone.listen(pc),
            Channels::Stereo => self.microphone.listen_in_stereo(pc).as_flattened(),
        };
        for level in levels {
            let sample = (level * f32::from(i16::MAX)).round() as i16;
            if let Err(error) = self.writer.write_sample(sample) {
                self.condition = Condition::Damaged;
                return Err(error).context(cannot_write(&self.path));
            }
        }
        Ok(())
    }

    /// The run has failed. What was heard is still written, but never in place of an older file.
    pub fn cut_short(&mut self) {
        if self.condition == Condition::Whole {
            self.condition = Condition::CutShort;
        }
    }

    pub fn finish(self) -> Result<()> {
        let is_wanted = match self.condition {
            Condition::Whole => true,
            Condition::CutShort => self.writer.len() > 0 && !self.path.exists(),
            Condition::Damaged => false,
        };
        if is_wanted {
            self.writer.finalize().with_context(|| cannot_write(&self.path))?;
            self.output.commit()?;
        }
        Ok(())
    }
}
