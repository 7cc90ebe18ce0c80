//! Runs a scene's frames and times them.
//!
//! A *scene* is a screen set up to be measured, and the *shell* is what runs screens. *Scan-out*
//! enlarges the 320x200 picture to a window's pixels.

use std::hint::black_box;
use std::time::Duration;

use retrace_hal::host::{Headless, Microphone, ScanOut, Size};
use retrace_hal::{Flow, Pc, Program};

use super::report::{Results, SceneResult};
use super::scenes::Scene;
use super::times::{Times, timed};
use crate::settings::{DataStore, Seed, Settings};
use crate::ui::{Context, Shell};

/// The 4:3 picture on a full screen of 1920x1080.
pub const USUAL_SIZE: Size = Size { width: 1440, height: 1080 };
const SAMPLE_RATE_HZ: u32 = 48_000;
/// A fill's time is the median of this many.
const FILLS: usize = 101;

/// A scene in a shell of its own, with a stopwatch on both halves of a frame.
pub struct TimedScene {
    shell: Shell,
    /// The latest frame's game and drawing.
    pub times: Times,
}

impl TimedScene {
    pub fn new(scene: Scene, settings: Settings) -> Self {
        let no_palette_file = None;
        let mut context = Context::new(DataStore::in_memory(), Seed(1), no_palette_file);
        context.settings = Settings { fades: false, ..settings };
        let screen = (scene.build)(&mut context);
        let opens_nothing = |_, _: &mut Context| None;
        Self { shell: Shell::new(context, vec![screen], opens_nothing), times: Times::default() }
    }
}

impl Program for TimedScene {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        let flow = timed(&mut self.times.game, || self.shell.update(pc));
        timed(&mut self.times.drawing, || self.shell.draw(pc));
        flow
    }
}

/// The whole render loop but for the window.
pub struct HeadlessLoop {
    scene: TimedScene,
    host: Headless,
    scan_out: ScanOut,
    /// Stands in for the window's pixels.
    buffer: Vec<u32>,
    microphone: Microphone,
}

impl HeadlessLoop {
    pub fn new(scene: Scene, size: Size, settings: Settings) -> Self {
        let mut scene = TimedScene::new(scene, settings);
        let mut host = Headless::new();
        let mut microphone = Microphone::new(SAMPLE_RATE_HZ);
        // The first frame sets the monitor up, and its scan-out touches every page of the buffer.
        // So it is run here, and not timed.
        host.step(&mut scene);
        microphone.listen(&host.pc);
        let mut scan_out = ScanOut::new(size, host.pc.monitor);
        let mut buffer = vec![0; size.width * size.height];
        scan_out.update(&host.pc.vga, &mut buffer);
        Self { scene, host, scan_out, buffer, microphone }
    }

    pub fn frame(&mut self) -> Times {
        self.host.step(&mut self.scene);
        let pc = &self.host.pc;
        let mut times = self.scene.times;
        timed(&mut times.scan_out, || black_box(self.scan_out.update(&pc.vga, &mut self.buffer)));
        timed(&mut times.sound, || black_box(self.microphone.listen(pc)));
        times
    }
}

/// The median time to fill a window's bytes with zeros, which no scan-out can beat.
pub fn fill_time(size: Size) -> Duration {
    let mut buffer = vec![1_u32; size.width * size.height];
    let mut times = [Duration::ZERO; FILLS];
    for time in &mut times {
        timed(time, || black_box(&mut buffer).fill(0));
    }
    times.sort();
    times[FILLS / 2]
}

/// Measures so many frames of each scene, as fast as they will go.
pub fn run_headless(scenes: &[Scene], frames: usize, size: Size, settings: Settings) -> Results {
    let mut results = Vec::new();
    for &scene in scenes {
        let mut render_loop = HeadlessLoop::new(scene, size, settings);
        let times: Vec<Times> = (0..frames).map(|_| render_loop.frame()).collect();
        results.push(SceneResult::new(scene.name, &times));
    }
    Results { scenes: results, size, fill: fill_time(size), pacing: None }
}
