//! The benchmark on the launcher: it runs a few frames in each of its own, and draws their times.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::{Rig, SCENES, SceneResult, Times, USUAL_SIZE};
use crate::settings::Theme;
use crate::settings::ramps::{BACKDROP, CYAN, GREEN, ORANGE, PANEL, PURPLE, Ramp};
use crate::ui::text::SMALL;
use crate::ui::{Context, Next, Report, Screen, panel, scenery};

const GRAPH: Rect = Rect::new(16, 36, 288, 54);
const FRAMES_PER_SCENE: usize = 144;
const FRAMES_PER_COLUMN: usize = FRAMES_PER_SCENE * SCENES.len() / GRAPH.width as usize;
const STAGE_RAMPS: [Ramp; 4] = [GREEN, CYAN, ORANGE, PURPLE];

pub struct BenchScreen {
    backdrop: Canvas,
    rig: Option<Rig>,
    times: Vec<Times>,
    results: Vec<SceneResult>,
}

impl Default for BenchScreen {
    fn default() -> Self {
        let mut backdrop = Canvas::default();
        scenery::horizon(&mut backdrop, Rect::SCREEN, BACKDROP);
        panel::titled(&mut backdrop, Rect::new(8, 6, 304, 178), "The render loop at 1440x1080");
        panel::sunken(&mut backdrop, GRAPH);
        let mut at = Point::new(GRAPH.x, GRAPH.y - 11);
        for (name, ramp) in Times::STAGES.into_iter().zip(STAGE_RAMPS) {
            at = SMALL.ink(ramp.shade(5)).left(&mut backdrop, at, name).offset(8, 0);
        }
        panel::key_bar(&mut backdrop, &[("Any key", "Back")]);
        Self { backdrop, rig: None, times: Vec::new(), results: Vec::new() }
    }
}

impl Screen for BenchScreen {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        if let Some(&scene) = SCENES.get(self.results.len()) {
            let rig = self.rig.get_or_insert_with(|| Rig::new(scene, USUAL_SIZE, context.settings));
            self.times.extend((0..FRAMES_PER_COLUMN).map(|_| rig.frame()));
            if self.times.len().is_multiple_of(FRAMES_PER_SCENE) {
                self.results.push(SceneResult::new(
                    scene.name,
                    &self.times[self.times.len() - FRAMES_PER_SCENE..],
                ));
                self.rig = None;
            }
        }
        if context.input.any() { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.copy_from(&self.backdrop);
        let shown = || self.times.iter().step_by(FRAMES_PER_COLUMN);
        let top_micros = shown()
            .map(|times| times.total().as_micros())
            .max()
            .unwrap_or(0)
            .max(1)
            .next_multiple_of(250);
        SMALL.right(
            canvas,
            Point::new(GRAPH.right(), GRAPH.y - 11),
            format_args!("top: {:.2} of 14.27 ms", top_micros as f32 / 1000.0),
        );
        for (column, times) in (0..).zip(shown()) {
            let mut foot = GRAPH.bottom();
            if column % (FRAMES_PER_SCENE / FRAMES_PER_COLUMN) as i32 == 0 {
                canvas.fill(Rect::new(GRAPH.x + column, GRAPH.y, 1, GRAPH.height), PANEL.shade(4));
            }
            for (time, ramp) in times.stages().into_iter().zip(STAGE_RAMPS) {
                let height = (time.as_micros() * GRAPH.height as u128 / top_micros) as i32;
                foot -= height;
                canvas.fill(Rect::new(GRAPH.x + column, foot, 1, height), ramp.shade(4));
            }
        }
        let row = |row: usize| Point::new(GRAPH.x, GRAPH.bottom() + 5 + 9 * row as i32);
        SMALL.dim().left(
            canvas,
            row(0),
            format_args!(
                "{:14}{:>14}{:>14}{:>15}",
                "Scene", "Frames/s", "ms a frame", "Share of it"
            ),
        );
        for (index, result) in self.results.iter().enumerate() {
            let (rate, millis, share) = (
                result.frames_per_second(),
                result.mean.as_secs_f64() * 1000.0,
                result.percent_of_frame(),
            );
            SMALL.bright().left(
                canvas,
                row(index + 1),
                format_args!("{:14}{rate:14.0}{millis:14.3}{share:14.1}%", result.name),
            );
        }
    }

    fn theme(&self) -> Theme {
        Theme::Launcher
    }

    fn report(&self) -> Report {
        Report::new("bench", if self.results.len() < SCENES.len() { "running" } else { "results" })
    }
}
