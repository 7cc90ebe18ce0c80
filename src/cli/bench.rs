//! `retrace bench`: measures the render loop, in a window or without one.

use std::cell::RefCell;
use std::io::Write;
use std::time::Instant;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Args, value_parser};
use retrace_hal::clock::Frames;
use retrace_hal::host::Size;
use retrace_hal::{Flow, Pc, Program};

use super::args::Options;
use crate::audio;
use crate::bench::{self, Pacing, Results, SCENES, Scene, SceneResult, TimedScene, Times};
use crate::settings::Settings;

const WINDOW_SIZE: Size = Size { width: 1280, height: 960 };
/// The window is still being mapped and its devices opened, so these are not timed.
const WARM_UP_FRAMES: u64 = 10;

#[derive(Args)]
pub struct BenchArgs {
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    /// Measure only this scene. In `fade` every pixel changes in every frame, over a tone
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(SCENES.map(|scene| scene.name)))]
    scene: Option<String>,
    /// Frames for each scene
    #[arg(long, value_name = "N", default_value_t = 700, value_parser = value_parser!(u32).range(1..=1_000_000))]
    frames: u32,
    /// Run in a real window at the real rate
    #[arg(long)]
    window: bool,
    /// Measure with the CRT look
    #[arg(long)]
    crt: bool,
}

/// A program that runs the scenes one after another.
struct Playlist<'a> {
    scenes: std::slice::Iter<'a, Scene>,
    settings: Settings,
    frames_each: usize,
    playing: Option<TimedScene>,
    /// Each scene's frames so far. The window's observer adds its stages to the latest.
    times: &'a RefCell<Vec<Vec<Times>>>,
}

impl Program for Playlist<'_> {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        let mut times = self.times.borrow_mut();
        let is_between_scenes = times.last().is_none_or(|frames| frames.len() == self.frames_each);
        if is_between_scenes {
            audio::silence(pc);
            let Some(&scene) = self.scenes.next() else { return Flow::Exit };
            self.playing = Some(TimedScene::new(scene, self.settings));
            times.push(Vec::with_capacity(self.frames_each));
        }
        let Some(playing) = &mut self.playing else { return Flow::Exit };
        let flow = playing.frame(pc);
        if let Some(frames) = times.last_mut() {
            frames.push(playing.times);
        }
        flow
    }
}

/// Works out how well the window keeps time, from the passes of its loop.
struct PaceMeter {
    warm_up: Frames,
    frames_run: Frames,
    /// When the warm-up ended, and the frames run by then.
    start: Option<(Instant, Frames)>,
    pacing: Pacing,
}

impl PaceMeter {
    fn new(frames_each: u32) -> Self {
        // A very short run still has half of its frames timed.
        let warm_up = Frames(WARM_UP_FRAMES.min(u64::from(frames_each) / 2));
        Self { warm_up, frames_run: Frames(0), start: None, pacing: Pacing::default() }
    }

    /// Counts a pass that ran `frames`, and showed only the last of them.
    fn count_pass(&mut self, frames: Frames) {
        self.frames_run.0 += frames.0;
        match self.start {
            Some((started, frames_before)) if self.frames_run > self.warm_up => {
                let frames_since = self.frames_run.0 - frames_before.0;
                self.pacing.rate_hz = frames_since as f64 / started.elapsed().as_secs_f64();
                self.pacing.late_frames += frames.0.saturating_sub(1);
            }
            _ => self.start = Some((Instant::now(), self.frames_run)),
        }
    }
}

impl BenchArgs {
    pub fn run(&self, options: &Options, out: &mut dyn Write) -> Result<()> {
        let mut scenes = SCENES.to_vec();
        if let Some(name) = &self.scene {
            scenes.retain(|scene| scene.name == name);
        }
        let settings = Settings {
            scan_lines: self.crt,
            fullscreen: options.fullscreen,
            ..Settings::default()
        };
        let results = if self.window {
            self.run_in_window(options, &scenes, settings)?
        } else {
            let size = options.size.unwrap_or(bench::USUAL_SIZE);
            bench::run_headless(&scenes, self.frames as usize, size, settings)
        };
        if self.json {
            writeln!(out, "{}", results.to_json())?;
        } else {
            writeln!(out, "{results}")?;
        }
        Ok(())
    }

    fn run_in_window(
        &self,
        options: &Options,
        scenes: &[Scene],
        settings: Settings,
    ) -> Result<Results> {
        let size = options.size.unwrap_or(WINDOW_SIZE);
        let fill = bench::fill_time(size);
        let times = RefCell::new(Vec::new());
        let mut playlist = Playlist {
            scenes: scenes.iter(),
            settings,
            frames_each: self.frames as usize,
            playing: None,
            times: &times,
        };
        let mut meter = PaceMeter::new(self.frames);
        let mut observer = |frames: Frames, host: Times| {
            let mut times = times.borrow_mut();
            if let Some(latest) = times.last_mut().and_then(|scene| scene.last_mut()) {
                // The scene has timed its own two stages, and the window gives the rest.
                *latest = Times { game: latest.game, drawing: latest.drawing, ..host };
            }
            meter.count_pass(frames);
        };
        let options = Options { size: Some(size), ..options.clone() };
        super::window::run_observed(&options, "Retrace: benchmark", &mut playlist, &mut observer)?;

        let timed_scenes = scenes.iter().zip(times.take());
        let scenes = timed_scenes.map(|(scene, times)| SceneResult::new(scene.name, &times));
        Ok(Results { size, fill, scenes: scenes.collect(), pacing: Some(meter.pacing) })
    }
}
