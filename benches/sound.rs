//! What a second of full music costs on each device, from the score to the samples.

use std::hint::black_box;
use std::time::Instant;

use criterion::{Criterion, criterion_group, criterion_main};
use retrace::audio::{Audio, Music};
use retrace::settings::{Choice, Seed, SoundDevice, SoundSettings};
use retrace_hal::host::{Headless, Microphone};
use retrace_hal::speaker::Volume;
use retrace_hal::{Flow, Pc, Program};

const RATE_HZ: u32 = 48_000;
const FRAMES_PER_SECOND: u32 = 70;

/// A program that only plays music.
struct Jukebox {
    audio: Audio,
    settings: SoundSettings,
}

impl Program for Jukebox {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        self.audio.send(pc, Volume::default(), self.settings);
        Flow::Continue
    }
}

fn each_device(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("a second of music");
    group.sample_size(10);
    for &device in SoundDevice::ALL {
        let started = Instant::now();
        let settings = SoundSettings { device, ..SoundSettings::default() };
        let mut jukebox = Jukebox { audio: Audio::default(), settings };
        jukebox.audio.start_in_turn(Music::TETRIS, Seed(0));
        let mut host = Headless::new();
        let mut microphone = Microphone::new(RATE_HZ);
        let mut frame = || {
            host.step(&mut jukebox);
            black_box(microphone.listen_in_stereo(&host.pc));
        };
        frame();
        // The first frame reads scores and computes samples, once in a process, so criterion cannot
        // repeat it. A device's figure leaves out what earlier devices have prepared. The sum of
        // the figures is therefore the most that any one can cost.
        println!("{}: the first frame takes {:.1?}", device.label(), started.elapsed());
        group.bench_function(device.label(), |bencher| {
            bencher.iter(|| (0..FRAMES_PER_SECOND).for_each(|_| frame()));
        });
    }
}

criterion_group!(sound, each_device);
criterion_main!(sound);
