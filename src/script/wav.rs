//! The speaker's output as a WAV file: 48 kHz, mono, 16 bits.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hound::{SampleFormat, WavSpec, WavWriter};
use retrace_hal::Pc;
use retrace_hal::host::Microphone;

use crate::files::cannot_write;

const RATE_HZ: u32 = 48_000;
/// The format's 32-bit length ends a little after this.
const MOST_HOURS: u32 = 12;

pub struct Wav {
    path: PathBuf,
    writer: WavWriter<BufWriter<File>>,
    microphone: Microphone,
}

impl Wav {
    pub fn create(path: &Path) -> Result<Self> {
        let spec = WavSpec {
            channels: 1,
            sample_rate: RATE_HZ,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let writer = WavWriter::create(path, spec).with_context(|| cannot_write(path))?;
        Ok(Self { path: path.to_owned(), writer, microphone: Microphone::new(RATE_HZ) })
    }

    /// Adds the frame that `pc` has just run.
    pub fn record(&mut self, pc: &Pc) -> Result<()> {
        ensure!(
            self.writer.len() < MOST_HOURS * 3600 * RATE_HZ,
            "{}: a WAV file holds {MOST_HOURS} hours at most",
            self.path.display()
        );
        let mut samples = self
            .microphone
            .listen(pc)
            .iter()
            .map(|sample| (sample * f32::from(i16::MAX)).round() as i16);
        samples
            .try_for_each(|sample| self.writer.write_sample(sample))
            .with_context(|| cannot_write(&self.path))
    }

    pub fn finish(self) -> Result<()> {
        self.writer.finalize().with_context(|| cannot_write(&self.path))
    }
}
