//! A score: read, and begun on each device.
#![no_main]

use std::sync::Arc;

use retrace::audio::{Audio, Score};
use retrace::settings::{Choice, SoundDevice, SoundSettings};
use retrace_hal::host::Headless;
use retrace_hal::speaker::Volume;
use retrace_hal::{Flow, Pc, Program};

const FRAMES_PLAYED: u32 = 70;

struct Recital {
    audio: Audio,
    settings: SoundSettings,
}

impl Program for Recital {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        self.audio.send(pc, Volume::default(), self.settings);
        Flow::Continue
    }
}

libfuzzer_sys::fuzz_target!(|source: &str| {
    let Ok(score) = source.parse::<Score>() else { return };
    let score = Arc::new(score);
    for &device in SoundDevice::ALL {
        let settings = SoundSettings { device, ..SoundSettings::default() };
        let mut recital = Recital { audio: Audio::default(), settings };
        recital.audio.play_once(&score);
        let mut host = Headless::new();
        for _ in 0..FRAMES_PLAYED {
            host.step(&mut recital);
        }
    }
});
