//! `retrace beep`: plays a tune, or BASIC's BEEP, with no window.

use anyhow::{Context, Result};
use retrace_hal::host::Headless;
use retrace_hal::speaker::{Divisor, Priority, Tune, Volume};
use retrace_hal::{Flow, Pc, Program};

use super::args::Options;
use crate::files::excerpt;
use crate::settings::Settings;

/// BASIC's BEEP is 800 Hz for a quarter of a second, which is 18 frames at 70 a second.
const BEEP_HZ: f64 = 800.0;
const BEEP_FRAMES: u64 = 18;
/// For the speaker to come to rest, and a sound card to drain.
const TAIL_FRAMES: u32 = 7;

struct Beep {
    /// With none, it beeps once.
    tune: Option<Tune>,
    volume: Volume,
    quiet_frames: u32,
}

impl Program for Beep {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        pc.speaker.volume = self.volume;
        match (&self.tune, pc.frames().0) {
            (Some(tune), 0) => pc.speaker.play(tune, Priority::default()),
            (None, 0) => pc.speaker.tone(Divisor::nearest(BEEP_HZ)),
            (None, BEEP_FRAMES) => pc.speaker.silence(),
            _ => {}
        }
        if !pc.speaker.is_playing() && pc.speaker.sounding().is_none() {
            self.quiet_frames += 1;
        }
        if self.quiet_frames < TAIL_FRAMES { Flow::Continue } else { Flow::Exit }
    }
}

pub fn run(options: &Options, words: &[String]) -> Result<()> {
    let tune = if words.is_empty() {
        None
    } else {
        let source = words.join(" ");
        Some(source.parse().with_context(|| format!("the tune {}", excerpt(&source)))?)
    };
    let mut beep = Beep { tune, volume: Volume::default(), quiet_frames: 0 };
    let Some(mut wav) = options.open_wav()? else {
        beep.volume = Settings::load(&options.store()).volume;
        return if options.mute { Ok(()) } else { super::window::play(&mut beep) };
    };
    let mut host = Headless::new();
    while host.step(&mut beep) == Flow::Continue {
        wav.record(&host.pc)?;
    }
    wav.finish()
}
