//! `retrace bench`.

use std::cell::{Cell, RefCell};
use std::io::Write;
use std::time::Instant;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Args, value_parser};
use retrace_hal::host::Size;
use retrace_hal::{Flow, Pc, Program};

use super::args::Options;
use crate::audio;
use crate::bench::{self, Pacing, Results, SCENES, Scene, SceneResult, Staged, Times};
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

/// The scenes, one after another.
struct Reel<'a> {
    scenes: std::slice::Iter<'a, Scene>,
    settings: Settings,
    frames: usize,
    staged: Option<Staged>,
    /// Each scene's frames so far. The window's observer adds its stages to the latest.
    times: &'a RefCell<Vec<Vec<Times>>>,
}

impl Program for Reel<'_> {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        let mut times = self.times.borrow_mut();
        if times.last().is_none_or(|scene| scene.len() == self.frames) {
            audio::silence(pc);
            self.staged = self.scenes.next().map(|&scene| Staged::new(scene, self.settings));
            times.extend(self.staged.iter().map(|_| Vec::with_capacity(self.frames)));
        }
        let (Some(staged), Some(scene)) = (&mut self.staged, times.last_mut()) else {
            return Flow::Exit;
        };
        let flow = staged.frame(pc);
        scene.push(staged.times);
        flow
    }
}

impl BenchArgs {
    pub fn run(&self, options: &Options, out: &mut dyn Write) -> Result<()> {
        let scenes: Vec<Scene> = SCENES
            .into_iter()
            .filter(|scene| self.scene.as_ref().is_none_or(|name| name == scene.name))
            .collect();
        let settings = Settings {
            scan_lines: self.crt,
            fullscreen: options.fullscreen,
            ..Settings::default()
        };
        let results = if self.window {
            self.run_in_window(options, &scenes, settings)?
        } else {
            bench::run_headless(
                &scenes,
                self.frames as usize,
                options.size.unwrap_or(bench::USUAL_SIZE),
                settings,
            )
        };
        Ok(if self.json {
            writeln!(out, "{}", results.to_json())
        } else {
            writeln!(out, "{results}")
        }?)
    }

    fn run_in_window(
        &self,
        options: &Options,
        scenes: &[Scene],
        settings: Settings,
    ) -> Result<Results> {
        let size = options.size.unwrap_or(WINDOW_SIZE);
        let (fill, times, first) =
            (bench::fill_time(size), RefCell::new(Vec::new()), Cell::new(None));
        let mut reel = Reel {
            scenes: scenes.iter(),
            settings,
            frames: self.frames as usize,
            staged: None,
            times: &times,
        };
        let (mut pacing, mut frames_run) = (Pacing { rate_hz: 0.0, late_frames: 0 }, 0);
        super::window::run_observed(
            &Options { size: Some(size), ..options.clone() },
            "Retrace: benchmark",
            &mut reel,
            &mut |frames, host| {
                if let Some(latest) =
                    times.borrow_mut().last_mut().and_then(|scene| scene.last_mut())
                {
                    *latest = Times { game: latest.game, drawing: latest.drawing, ..host };
                }
                frames_run += frames.0;
                match first
                    .get()
                    .filter(|_| frames_run > WARM_UP_FRAMES.min(u64::from(self.frames) / 2))
                {
                    Some((start, frames_before)) => {
                        pacing.rate_hz = (frames_run - frames_before) as f64
                            / Instant::elapsed(&start).as_secs_f64();
                        pacing.late_frames += frames.0.saturating_sub(1);
                    }
                    None => first.set(Some((Instant::now(), frames_run))),
                }
            },
        )?;
        let scenes = scenes
            .iter()
            .zip(times.take())
            .map(|(scene, times)| SceneResult::new(scene.name, &times))
            .collect();
        Ok(Results { size, fill, scenes, pacing: Some(pacing) })
    }
}
