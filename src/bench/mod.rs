//! Measures the render loop: real scenes through the real shell, scan-out and synthesiser.

mod report;
mod scenes;
mod screen;

use std::hint::black_box;
use std::time::{Duration, Instant};

use retrace_hal::host::{Headless, Microphone, ScanOut, Size};
use retrace_hal::{Flow, Pc, Program};

use crate::settings::{DataStore, Seed, Settings};
use crate::ui::{Context, Shell};
pub use report::{Pacing, Results, SceneResult};
pub use scenes::{SCENES, Scene};
pub use screen::BenchScreen;

pub const USUAL_SIZE: Size = Size { width: 1440, height: 1080 };
const SAMPLE_RATE_HZ: u32 = 48_000;
const FILLS: usize = 101;

/// The time that one frame spent in each stage.
#[derive(Clone, Copy, Debug, Default)]
pub struct Times {
    pub game: Duration,
    pub drawing: Duration,
    pub scan_out: Duration,
    pub sound: Duration,
    pub present: Duration,
}

impl Times {
    pub const STAGES: [&str; 5] = ["game", "drawing", "scan-out", "sound", "present"];

    pub fn stages(self) -> [Duration; 5] {
        [self.game, self.drawing, self.scan_out, self.sound, self.present]
    }

    pub fn total(self) -> Duration {
        self.stages().into_iter().sum()
    }
}

fn timed<T>(time: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *time = start.elapsed();
    result
}

/// A scene in a shell of its own, with a stopwatch on both halves of a frame.
pub struct Staged {
    shell: Shell,
    pub times: Times,
}

impl Staged {
    pub fn new(scene: Scene, settings: Settings) -> Self {
        let mut context = Context::new(DataStore::in_memory(), Seed(1), None);
        context.settings = Settings { fades: false, ..settings };
        let screen = (scene.build)(&mut context);
        Self { shell: Shell::new(context, vec![screen], |_, _| None), times: Times::default() }
    }
}

impl Program for Staged {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        let flow = timed(&mut self.times.game, || self.shell.update(pc));
        timed(&mut self.times.drawing, || self.shell.draw(pc));
        flow
    }
}

/// The whole loop but for the window.
pub struct Rig {
    staged: Staged,
    host: Headless,
    scan_out: ScanOut,
    buffer: Vec<u32>,
    microphone: Microphone,
}

impl Rig {
    pub fn new(scene: Scene, size: Size, settings: Settings) -> Self {
        let (mut staged, mut host, mut microphone) =
            (Staged::new(scene, settings), Headless::new(), Microphone::new(SAMPLE_RATE_HZ));
        // The first frame sets the monitor up, and the first scan-out touches every page of the buffer.
        host.step(&mut staged);
        microphone.listen(&host.pc);
        let (mut scan_out, mut buffer) =
            (ScanOut::new(size, host.pc.monitor), vec![0; size.width * size.height]);
        scan_out.update(&host.pc.vga, &mut buffer);
        Self { staged, host, scan_out, buffer, microphone }
    }

    pub fn frame(&mut self) -> Times {
        self.host.step(&mut self.staged);
        let mut times = self.staged.times;
        timed(&mut times.scan_out, || {
            black_box(self.scan_out.update(&self.host.pc.vga, &mut self.buffer))
        });
        timed(&mut times.sound, || black_box(self.microphone.listen(&self.host.pc)));
        times
    }
}

/// The median time to fill a window's bytes with zeros, which no scan-out can beat.
pub fn fill_time(size: Size) -> Duration {
    let (mut buffer, mut times) = (vec![1_u32; size.width * size.height], [Duration::ZERO; FILLS]);
    times.iter_mut().for_each(|time| timed(time, || black_box(&mut buffer).fill(0)));
    times.sort();
    times[FILLS / 2]
}

pub fn run_headless(scenes: &[Scene], frames: usize, size: Size, settings: Settings) -> Results {
    let measure = |&scene: &Scene| {
        let mut rig = Rig::new(scene, size, settings);
        SceneResult::new(scene.name, &(0..frames).map(|_| rig.frame()).collect::<Vec<_>>())
    };
    Results {
        scenes: scenes.iter().map(measure).collect(),
        size,
        fill: fill_time(size),
        pacing: None,
    }
}
