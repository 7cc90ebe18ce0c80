//! The benchmark's figures, as a table or as JSON.

use std::fmt::{self, Display};
use std::time::Duration;

use retrace_hal::clock::Frames;
use retrace_hal::host::Size;
use serde_json::{Map, Value, json};

use super::times::Times;

/// Stands in for a time too short for the clock, so that nothing is divided by zero.
const LEAST_TIME: Duration = Duration::from_nanos(1);

/// How long a stage took, over a scene's frames.
#[derive(Clone, Copy)]
pub struct Spread {
    pub median: Duration,
    /// The 99th percentile.
    pub slow: Duration,
}

impl Spread {
    fn of(mut times: Vec<Duration>) -> Self {
        times.sort();
        let percentile =
            |percent: usize| times.get(times.len() * percent / 100).copied().unwrap_or_default();
        Self { median: percentile(50), slow: percentile(99) }
    }
}

pub struct SceneResult {
    pub name: &'static str,
    pub frames: usize,
    /// In the order of [`Times::STAGES`].
    pub stages: [Spread; 5],
    /// The mean time of a whole frame.
    pub mean: Duration,
}

impl SceneResult {
    pub fn new(name: &'static str, times: &[Times]) -> Self {
        let spread =
            |stage: usize| Spread::of(times.iter().map(|frame| frame.stages()[stage]).collect());
        let total: Duration = times.iter().map(|frame| frame.total()).sum();
        Self {
            name,
            frames: times.len(),
            stages: std::array::from_fn(spread),
            mean: total / times.len().max(1) as u32,
        }
    }

    /// The frame rate if each frame began as soon as the last was done.
    pub fn frames_per_second(&self) -> f64 {
        1.0 / self.mean.max(LEAST_TIME).as_secs_f64()
    }

    /// How much of the 14.3 ms between two frames the work takes.
    pub fn percent_of_frame(&self) -> f64 {
        100.0 * self.mean.div_duration_f64(Frames(1).duration())
    }
}

/// How well a real window kept time.
#[derive(Default)]
pub struct Pacing {
    pub rate_hz: f64,
    /// The frames that were run but not shown.
    pub late_frames: u64,
}

pub struct Results {
    pub size: Size,
    /// The time to fill as many bytes as the picture has.
    pub fill: Duration,
    pub scenes: Vec<SceneResult>,
    /// `None` if there was no window.
    pub pacing: Option<Pacing>,
}

fn micros(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1000.0
}

impl Results {
    /// Presenting is a stage only in a window.
    fn stage_names(&self) -> &'static [&'static str] {
        match self.pacing {
            Some(_) => &Times::STAGES,
            None => &Times::STAGES[..Times::HEADLESS_STAGES],
        }
    }

    /// How many times longer a scene's scan-out (enlarging its picture to the window) takes than
    /// filling as many pixels with zeros.
    fn scan_out_in_fills(&self, scene: &SceneResult) -> f64 {
        scene.stages[Times::SCAN_OUT].median.div_duration_f64(self.fill.max(LEAST_TIME))
    }

    pub fn to_json(&self) -> Value {
        let scenes: Vec<Value> = self.scenes.iter().map(|scene| self.scene_json(scene)).collect();
        let window = match &self.pacing {
            Some(pacing) => json!({ "rate_hz": pacing.rate_hz, "late_frames": pacing.late_frames }),
            None => Value::Null,
        };
        json!({
            "width": self.size.width,
            "height": self.size.height,
            "fill_us": micros(self.fill),
            "scenes": scenes,
            "window": window,
        })
    }

    fn scene_json(&self, scene: &SceneResult) -> Value {
        let mut stages = Map::new();
        for (name, spread) in self.stage_names().iter().zip(scene.stages) {
            let figures =
                json!({ "median_us": micros(spread.median), "p99_us": micros(spread.slow) });
            stages.insert(name.replace('-', "_"), figures);
        }
        json!({
            "name": scene.name,
            "frames": scene.frames,
            "frames_per_second": scene.frames_per_second(),
            "percent_of_frame": scene.percent_of_frame(),
            "scan_out_times_fill": self.scan_out_in_fills(scene),
            "stages": stages,
        })
    }

    fn write_headings(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:12} {:>8}", "scene", "frames/s")?;
        for name in self.stage_names() {
            write!(f, " {name:>11}")?;
        }
        writeln!(f, " {:>7} {:>8}", "x fill", "of frame")
    }

    fn write_row(&self, f: &mut fmt::Formatter<'_>, scene: &SceneResult) -> fmt::Result {
        write!(f, "{:12} {:8.0}", scene.name, scene.frames_per_second())?;
        for spread in &scene.stages[..self.stage_names().len()] {
            let cell = format!("{:.0} / {:.0}", micros(spread.median), micros(spread.slow));
            write!(f, " {cell:>11}")?;
        }
        writeln!(f, " {:7.2} {:7.1}%", self.scan_out_in_fills(scene), scene.percent_of_frame())
    }
}

impl Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { width, height } = self.size;
        writeln!(
            f,
            "{width}x{height}. Each stage is its median / 99th percentile in microseconds."
        )?;
        writeln!(f)?;
        self.write_headings(f)?;
        for scene in &self.scenes {
            self.write_row(f, scene)?;
        }
        write!(f, "\nFilling as many bytes takes {:.0} microseconds; ", micros(self.fill))?;
        write!(f, "\"x fill\" is scan-out over that. A frame lasts 14,268.")?;
        if let Some(Pacing { rate_hz, late_frames }) = self.pacing {
            write!(f, "\nThe window held {rate_hz:.3} frames a second, with {late_frames} late.")?;
        }
        Ok(())
    }
}
