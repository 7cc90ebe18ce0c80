//! The page of a player's lifetime figures in one block game, over a plot of the recent games.

use std::marker::PhantomData;

use retrace_hal::Pc;
use retrace_hal::clock::FRAME_RATE_HZ;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::history::{GAMES_REMEMBERED, History, Work};
use super::setup::Mode;
use crate::settings::ramps::{BLUE, CYAN, GREEN, ORANGE, PANEL, PURPLE, RED, Ramp, YELLOW};
use crate::settings::{Choice, Theme, choices};
use crate::ui::scores::Board;
use crate::ui::text::{BOLD, SMALL};
use crate::ui::{Blip, Context, Direction, Input, Nav, Next, Report, Screen, panel, plot};

/// Places and lengths are in pixels.
const AREA: Rect = Rect::new(6, 5, 308, 178);
/// Each figure has a hollow with its label above, four to a row.
const FIRST_HOLLOW: Rect = Rect::new(AREA.x + 9, AREA.y + 29, 68, 12);
const HOLLOW_PITCH: Point = Point::new(74, 25);
const HOLLOWS_IN_A_ROW: i32 = 4;
const LABEL_RISE: i32 = 10;
const FIGURE_DROP: i32 = 2;

/// From one bar to the next when the plot is full. Fewer bars are wider, up to a limit.
const BAR_PITCH: i32 = 6;
const WIDEST_BAR_PITCH: i32 = 16;
const BAR_GAP: i32 = 1;
const PLOT_MARGIN: i32 = 3;
const PLOT: Rect =
    Rect::new(AREA.x + 53, AREA.y + 86, BAR_PITCH * GAMES_REMEMBERED as i32 + 2 * PLOT_MARGIN, 73);
/// The top of the scale, its middle and its foot are those of this area.
const BARS: Rect = Rect { height: PLOT.height - 5, y: PLOT.y + 5, ..PLOT };
const PLOT_TITLE_PLACE: Point = Point::new(PLOT.centre().x, PLOT.y - 12);
/// From the left end of a line of the scale to the end of its number.
const SCALE_LABEL_OFFSET: Point = Point::new(-4, -4);
const SCALE_LINE_SHADE: i32 = 4;
const FIRST_SWATCH: Rect = Rect::new(PLOT.x, PLOT.bottom() + 6, 6, 6);
const SWATCH_GAP: i32 = 2;
const LEGEND_GAP: i32 = 6;

const KEYS: panel::Keys<'_> = &[("← →", "Plot"), ("Esc", "Back")];
const PAD_KEYS: panel::Keys<'_> = &[("← →", "Plot"), ("B0", "Back")];

choices! {
    /// What the plot shows of each game.
    Measure {
        Lines = 0 "Lines",
        Score = 1 "Score",
        Speed = 2 "Pieces a minute",
    }
}

impl Measure {
    fn of(self, work: Work) -> u64 {
        const SECONDS_PER_MINUTE: f64 = 60.0;
        match self {
            Self::Lines => work.lines,
            Self::Score => work.score,
            Self::Speed => (pieces_a_second(work) * SECONDS_PER_MINUTE).round() as u64,
        }
    }
}

pub struct Figures<B> {
    backdrop: Canvas,
    history: History,
    measure: Measure,
    board: PhantomData<B>,
}

impl<B: Board> Figures<B> {
    /// For the game that `mode` belongs to.
    pub fn new(mode: Mode, context: &Context) -> Self {
        let mut backdrop = Canvas::default();
        B::scenery(&mut backdrop);
        let history = History::load(&context.store, mode);
        Self { backdrop, history, measure: Measure::Lines, board: PhantomData }
    }

    fn draw_totals(&self, canvas: &mut Canvas) {
        let History { games, total, best, .. } = self.history;
        let percent_in_fours = total.lines_in_fours * 100 / total.lines.max(1);
        let figures = [
            ("Games", games.to_string()),
            ("Time played", time_played(total)),
            ("Lines", total.lines.to_string()),
            ("Pieces", total.pieces.to_string()),
            ("Most lines", best.lines.to_string()),
            ("Best score", best.score.to_string()),
            ("Lines in fours", format!("{percent_in_fours}%")),
            ("Pieces a second", format!("{:.2}", pieces_a_second(total))),
        ];
        for (index, (label, figure)) in (0..).zip(figures) {
            let hollow = Rect {
                x: FIRST_HOLLOW.x + index % HOLLOWS_IN_A_ROW * HOLLOW_PITCH.x,
                y: FIRST_HOLLOW.y + index / HOLLOWS_IN_A_ROW * HOLLOW_PITCH.y,
                ..FIRST_HOLLOW
            };
            let top = Point::new(hollow.centre().x, hollow.y);
            panel::sunken(canvas, hollow);
            SMALL.centred(canvas, top.offset(0, -LABEL_RISE), label);
            BOLD.accent().centred(canvas, top.offset(0, FIGURE_DROP), figure);
        }
    }

    fn draw_plot(&self, canvas: &mut Canvas) {
        let title = format!("◄ {} in recent games ►", self.measure.label());
        BOLD.centred(canvas, PLOT_TITLE_PLACE, title);
        panel::sunken(canvas, PLOT);
        let games = &self.history.recent;
        let Some(highest) = games.iter().map(|game| self.measure.of(game.work)).max() else {
            SMALL.dim().centred(canvas, PLOT.centre(), "Each game that you play adds a bar.");
            return;
        };
        let top = plot::scale_top(highest);
        draw_scale_line(canvas, BARS.y, top);
        draw_scale_line(canvas, BARS.centre().y, top / 2);
        let pitch = ((PLOT.width - 2 * PLOT_MARGIN) / games.len() as i32).min(WIDEST_BAR_PITCH);
        for (index, game) in (0..).zip(games) {
            let height = self.measure.of(game.work) * BARS.height as u64 / top;
            // A game with nothing to show still has its place.
            let height = (height as i32).max(1);
            let x = BARS.x + PLOT_MARGIN + index * pitch;
            let bar = Rect::new(x, BARS.bottom() - height, pitch - BAR_GAP, height);
            plot::bar(canvas, bar, ramp_of(game.mode));
        }
        self.draw_legend(canvas);
    }

    fn draw_legend(&self, canvas: &mut Canvas) {
        let mut swatch = FIRST_SWATCH;
        for &mode in Mode::ALL {
            if self.history.recent.iter().any(|game| game.mode == mode) {
                plot::bar(canvas, swatch, ramp_of(mode));
                let start = Point::new(swatch.right() + SWATCH_GAP, swatch.y - 1);
                swatch.x = SMALL.left(canvas, start, mode.label()).x + LEGEND_GAP;
            }
        }
    }
}

fn draw_scale_line(canvas: &mut Canvas, y: i32, value: u64) {
    canvas.fill(Rect { y, height: 1, ..PLOT }, PANEL.shade(SCALE_LINE_SHADE));
    let end = Point::new(PLOT.x, y).offset(SCALE_LABEL_OFFSET.x, SCALE_LABEL_OFFSET.y);
    SMALL.dim().right(canvas, end, value);
}

fn ramp_of(mode: Mode) -> Ramp {
    match mode {
        Mode::A => CYAN,
        Mode::B => GREEN,
        Mode::C => PURPLE,
        Mode::CoTris => BLUE,
        Mode::Match => RED,
        Mode::Dig => ORANGE,
        Mode::Daily => YELLOW,
    }
}

fn pieces_a_second(work: Work) -> f64 {
    work.pieces as f64 * FRAME_RATE_HZ / work.time.0.max(1) as f64
}

fn time_played(work: Work) -> String {
    let minutes = work.time.duration().as_secs() / 60;
    match minutes / 60 {
        0 => format!("{minutes} min"),
        hours => format!("{hours} h {:02}", minutes % 60),
    }
}

/// How far the player asks to go round the measures. A click counts on the plot and its title.
fn steps_asked(input: &Input) -> Option<isize> {
    let clickable =
        Rect { y: PLOT_TITLE_PLACE.y, height: PLOT.bottom() - PLOT_TITLE_PLACE.y, ..PLOT };
    if input.clicked()
        && let Some(pointer) = input.pointer
        && clickable.contains(pointer)
    {
        return Some(if pointer.x < clickable.centre().x { -1 } else { 1 });
    }
    match input.nav()? {
        Nav::Go(Direction::Left) => Some(-1),
        Nav::Go(Direction::Right) | Nav::Pick => Some(1),
        _ => None,
    }
}

impl<B: Board> Screen for Figures<B> {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        let input = &context.input;
        if let Some(steps) = steps_asked(input) {
            self.measure = self.measure.step(steps);
            context.blip(Blip::Change);
        } else if input.clicked() || matches!(input.nav(), Some(Nav::Execute | Nav::Back)) {
            return Next::Pop;
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        panel::titled(canvas, AREA, "Your figures");
        self.draw_totals(canvas);
        self.draw_plot(canvas);
        panel::key_bar_for(canvas, &context.input, KEYS, PAD_KEYS);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        B::THEME
    }

    fn report(&self) -> Report {
        Report::new(B::PROGRAM, "figures")
            .with("played", self.history.games)
            .with("lines", self.history.total.lines)
            .with("plot", self.measure.label())
    }
}
