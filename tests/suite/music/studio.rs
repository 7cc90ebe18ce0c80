//! Runs `Audio` alone on a headless machine, and measures what it plays.

use std::sync::Arc;

use retrace::audio::{Audio, Score};
use retrace::settings::{SoundDevice, SoundSettings};
use retrace_hal::host::{Headless, Microphone};
use retrace_hal::speaker::Volume;
use retrace_hal::{Flow, Pc, Program};

pub const RATE_HZ: usize = 48_000;

/// The program that is run: it only passes the requests for sound on to the machine.
pub struct Desk {
    pub audio: Audio,
    pub settings: SoundSettings,
    pub volume: Volume,
}

impl Program for Desk {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        self.audio.send(pc, self.volume, self.settings);
        Flow::Continue
    }
}

pub struct Studio {
    pub desk: Desk,
    pub host: Headless,
    microphone: Microphone,
}

impl Studio {
    pub fn new(device: SoundDevice) -> Self {
        let settings = SoundSettings { device, ..SoundSettings::default() };
        let desk = Desk { audio: Audio::default(), settings, volume: Volume::default() };
        Self { desk, host: Headless::new(), microphone: Microphone::new(RATE_HZ as u32) }
    }

    /// One that plays `source` over and over.
    pub fn playing(device: SoundDevice, source: &str) -> Self {
        let mut studio = Self::new(device);
        studio.desk.audio.resume_music(&Arc::new(source.parse::<Score>().unwrap()));
        studio
    }

    /// Runs so many frames, and returns their samples.
    pub fn listen(&mut self, frames: u32) -> Vec<f32> {
        let mut samples = Vec::new();
        for _ in 0..frames {
            self.host.step(&mut self.desk);
            samples.extend(self.microphone.listen(&self.host.pc));
        }
        samples
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The mean power, in dB below full scale.
pub fn level<Sample: Copy + Into<f64>>(samples: &[Sample]) -> f64 {
    let energy: f64 = samples.iter().map(|&sample| sample.into().powi(2)).sum();
    10.0 * (energy / samples.len() as f64).log10()
}
