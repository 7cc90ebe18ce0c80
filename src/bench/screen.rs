//! The launcher's benchmark screen. In each of its own frames it runs a few frames of a test scene
//! unseen, and draws how long they took.

use retrace_hal::Pc;
use retrace_hal::host::Size;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::render_loop::{HeadlessLoop, USUAL_SIZE};
use super::report::SceneResult;
use super::scenes::SCENES;
use super::times::Times;
use crate::settings::ramps::{BACKDROP, CYAN, GREEN, ORANGE, PANEL, PURPLE, Ramp};
use crate::settings::{Settings, Theme};
use crate::ui::text::SMALL;
use crate::ui::{Context, Next, Report, Screen, panel, scenery};

const PANEL_AREA: Rect = Rect::new(8, 6, 304, 178);
const GRAPH: Rect = Rect::new(16, 46, 288, 44);
const METHOD_AT: Point = Point::new(GRAPH.x, 25);
const LEGEND_Y: i32 = GRAPH.y - 11;
const LEGEND_GAP: i32 = 8;
const TABLE_AT: Point = Point::new(GRAPH.x, GRAPH.y + GRAPH.height + 5);
const TABLE_PITCH: i32 = 9;
/// The headings of the figures, and where each column ends.
const COLUMNS: [(&str, i32); 3] =
    [("Frames a second", 146), ("ms a frame", 208), ("Time used at 70 Hz", GRAPH.right())];
/// The graph's top is a multiple of this many microseconds.
const SCALE_STEP_MICROS: u128 = 250;
/// So many of the tallest columns may be cut off, so that one hiccup does not flatten the rest.
const CLIPPED_COLUMNS: usize = 3;
/// A multiple of `FRAMES_PER_COLUMN`, so that each scene ends with a column.
const FRAMES_PER_SCENE: usize = 144;
/// The graph has a column for each of this screen's own frames, in which it measures this many.
const FRAMES_PER_COLUMN: usize = FRAMES_PER_SCENE * SCENES.len() / GRAPH.width as usize;
const COLUMNS_PER_SCENE: i32 = (FRAMES_PER_SCENE / FRAMES_PER_COLUMN) as i32;
/// Each stage's colour. A ramp is a run of the palette's shades, from 0, the darkest.
const STAGE_RAMPS: [Ramp; Times::HEADLESS_STAGES] = [GREEN, CYAN, ORANGE, PURPLE];

pub struct BenchScreen {
    backdrop: Canvas,
    /// The scene being measured.
    running: Option<HeadlessLoop>,
    /// Every frame measured so far, of all scenes.
    times: Vec<Times>,
    results: Vec<SceneResult>,
}

impl Default for BenchScreen {
    fn default() -> Self {
        let mut backdrop = Canvas::default();
        scenery::horizon(&mut backdrop, Rect::SCREEN, BACKDROP);
        panel::titled(&mut backdrop, PANEL_AREA, "Benchmark");
        let Size { width, height } = USUAL_SIZE;
        let method =
            format!("Each scene is drawn unseen, as for a full screen of {width}x{height}.");
        SMALL.left(&mut backdrop, METHOD_AT, method);
        panel::sunken(&mut backdrop, GRAPH);
        let mut at = Point::new(GRAPH.x, LEGEND_Y);
        for (name, ramp) in Times::STAGES.into_iter().zip(STAGE_RAMPS) {
            let end = SMALL.ink(ramp.shade(5)).left(&mut backdrop, at, name);
            at = end.offset(LEGEND_GAP, 0);
        }
        Self { backdrop, running: None, times: Vec::new(), results: Vec::new() }
    }
}

impl BenchScreen {
    /// Measures one column's frames, if any scene is left.
    fn measure_column(&mut self, settings: Settings) {
        let Some(&scene) = SCENES.get(self.results.len()) else { return };
        let running =
            self.running.get_or_insert_with(|| HeadlessLoop::new(scene, USUAL_SIZE, settings));
        for _ in 0..FRAMES_PER_COLUMN {
            self.times.push(running.frame());
        }
        let of_this_scene = &self.times[self.results.len() * FRAMES_PER_SCENE..];
        if of_this_scene.len() == FRAMES_PER_SCENE {
            self.results.push(SceneResult::new(scene.name, of_this_scene));
            self.running = None;
        }
    }

    /// The first frame of each column.
    fn graphed(&self) -> impl Iterator<Item = &Times> {
        self.times.iter().step_by(FRAMES_PER_COLUMN)
    }

    /// Stacks each column's stages, and rules a line where each scene starts.
    fn draw_graph(&self, canvas: &mut Canvas) {
        let mut totals: Vec<_> = self.graphed().map(|times| times.total()).collect();
        totals.sort_unstable();
        let longest = totals.into_iter().nth_back(CLIPPED_COLUMNS).unwrap_or_default();
        let top_micros = longest.as_micros().max(1).next_multiple_of(SCALE_STEP_MICROS);
        let top_millis = top_micros as f32 / 1000.0;
        let scale_at = Point::new(GRAPH.right(), LEGEND_Y);
        SMALL.right(canvas, scale_at, format_args!("Top of graph: {top_millis:.2} ms"));
        for (column, times) in (0..).zip(self.graphed()) {
            let x = GRAPH.x + column;
            if column % COLUMNS_PER_SCENE == 0 {
                canvas.fill(Rect::new(x, GRAPH.y, 1, GRAPH.height), PANEL.shade(4));
            }
            let mut top = GRAPH.bottom();
            for (time, ramp) in times.stages().into_iter().zip(STAGE_RAMPS) {
                let height = (time.as_micros() * GRAPH.height as u128 / top_micros) as i32;
                let height = height.min(top - GRAPH.y);
                top -= height;
                canvas.fill(Rect::new(x, top, 1, height), ramp.shade(4));
            }
        }
    }

    fn draw_table(&self, canvas: &mut Canvas) {
        SMALL.dim().left(canvas, TABLE_AT, "Scene");
        for (heading, right) in COLUMNS {
            SMALL.dim().right(canvas, Point::new(right, TABLE_AT.y), heading);
        }
        for (row, result) in (1..).zip(&self.results) {
            let at = TABLE_AT.offset(0, row * TABLE_PITCH);
            SMALL.left(canvas, at, result.name);
            let figures = [
                format!("{:.0}", result.frames_per_second()),
                format!("{:.3}", result.mean.as_secs_f64() * 1000.0),
                format!("{:.1}%", result.percent_of_frame()),
            ];
            for (figure, (_, right)) in figures.iter().zip(COLUMNS) {
                SMALL.bright().right(canvas, Point::new(right, at.y), figure);
            }
        }
    }
}

impl Screen for BenchScreen {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        self.measure_column(context.settings);
        if context.input.any() { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        panel::go_on_bar(canvas, &context.input);
        self.draw_graph(canvas);
        self.draw_table(canvas);
    }

    fn is_still(&self) -> bool {
        self.results.len() == SCENES.len()
    }

    fn theme(&self) -> Theme {
        Theme::Launcher
    }

    fn report(&self) -> Report {
        Report::new("bench", if self.results.len() < SCENES.len() { "running" } else { "results" })
    }
}
