//! The figures, as a table or as JSON.

use std::fmt::{self, Display};
use std::time::Duration;

use retrace_hal::clock::Frames;
use retrace_hal::host::Size;
use serde_json::{Map, Value, json};

use super::Times;

pub struct SceneResult {
    pub name: &'static str,
    pub frames: usize,
    /// The median and the 99th percentile of each stage.
    pub stages: [[Duration; 2]; 5],
    pub mean: Duration,
}

impl SceneResult {
    pub fn new(name: &'static str, times: &[Times]) -> Self {
        let percentiles = |stage: usize| {
            let mut sorted: Vec<Duration> =
                times.iter().map(|frame| frame.stages()[stage]).collect();
            sorted.sort();
            [50, 99].map(|percent| {
                sorted.get(sorted.len() * percent / 100).copied().unwrap_or_default()
            })
        };
        let total: Duration = times.iter().map(|frame| frame.total()).sum();
        Self {
            name,
            frames: times.len(),
            stages: std::array::from_fn(percentiles),
            mean: total / times.len().max(1) as u32,
        }
    }

    /// If nothing waited for the retrace.
    pub fn frames_per_second(&self) -> f64 {
        1.0 / self.mean.as_secs_f64().max(1e-9)
    }

    pub fn percent_of_frame(&self) -> f64 {
        100.0 * self.mean.div_duration_f64(Frames(1).duration())
    }
}

/// How well a real window kept time.
pub struct Pacing {
    pub rate_hz: f64,
    /// Those that were run but not shown.
    pub late_frames: u64,
}

pub struct Results {
    pub size: Size,
    pub fill: Duration,
    pub scenes: Vec<SceneResult>,
    pub pacing: Option<Pacing>,
}

fn micros(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1000.0
}

impl Results {
    /// Presenting is a stage only in a window.
    fn stage_names(&self) -> &'static [&'static str] {
        &Times::STAGES[..Times::STAGES.len() - usize::from(self.pacing.is_none())]
    }

    fn times_fill(&self, scene: &SceneResult) -> f64 {
        const SCAN_OUT: usize = 2;
        micros(scene.stages[SCAN_OUT][0]) / micros(self.fill).max(0.001)
    }

    pub fn to_json(&self) -> Value {
        let scene = |scene: &SceneResult| {
            let stage = |(name, [median, p99]): (&&str, [Duration; 2])| {
                (
                    name.replace('-', "_"),
                    json!({ "median_us": micros(median), "p99_us": micros(p99) }),
                )
            };
            let stages: Map<String, Value> =
                self.stage_names().iter().zip(scene.stages).map(stage).collect();
            json!({
                "name": scene.name, "frames": scene.frames, "frames_per_second": scene.frames_per_second(),
                "percent_of_frame": scene.percent_of_frame(), "scan_out_times_fill": self.times_fill(scene), "stages": stages,
            })
        };
        let window = self
            .pacing
            .as_ref()
            .map(|pacing| json!({ "rate_hz": pacing.rate_hz, "late_frames": pacing.late_frames }));
        let scenes: Vec<Value> = self.scenes.iter().map(scene).collect();
        json!({ "width": self.size.width, "height": self.size.height, "fill_us": micros(self.fill), "scenes": scenes, "window": window })
    }
}

impl Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{}x{}. Each stage is its median / 99th percentile in microseconds.\n",
            self.size.width, self.size.height
        )?;
        write!(f, "{:12} {:>8}", "scene", "frames/s")?;
        self.stage_names().iter().try_for_each(|name| write!(f, " {name:>11}"))?;
        writeln!(f, " {:>7} {:>8}", "x fill", "of frame")?;
        for scene in &self.scenes {
            write!(f, "{:12} {:8.0}", scene.name, scene.frames_per_second())?;
            for [median, p99] in &scene.stages[..self.stage_names().len()] {
                write!(f, " {:>11}", format!("{:.0} / {:.0}", micros(*median), micros(*p99)))?;
            }
            writeln!(f, " {:7.2} {:7.1}%", self.times_fill(scene), scene.percent_of_frame())?;
        }
        write!(
            f,
            "\nFilling as many bytes takes {:.0} microseconds; \"x fill\" is scan-out over that. A frame lasts 14,268.",
            micros(self.fill)
        )?;
        self.pacing.iter().try_for_each(|pacing| {
            write!(
                f,
                "\nThe window held {:.3} frames a second, with {} late.",
                pacing.rate_hz, pacing.late_frames
            )
        })
    }
}
