//! Tetris's playing screen for one: figures on the left, the well, and the pieces to come on the
//! right. Under the modern rules the held piece is above the figures.

use std::fmt::Display;

use retrace_hal::vga::{Canvas, Point, Rect};

use super::art;
use super::rules::{COLUMNS, ROWS};
use crate::blocks::draw::{BigText, Painter, Places, Stage, View, summary, well_area};
use crate::blocks::rules::{Contest, Game, Goal, QUEUE_LENGTH, RuleSet};
use crate::blocks::session::CARD_HEIGHT;
use crate::blocks::{Mode, Setup};
use crate::settings::ramps::RED;
use crate::settings::{Choice, Settings};
use crate::ui::panel;
use crate::ui::scores::Clock;
use crate::ui::text::{BOLD, SMALL};

const WELL: Rect = well_area(Point::new(105, 5), COLUMNS, ROWS);
/// The panels stand in two columns, each of which starts like this.
const LEFT: Rect = Rect::new(4, 1, 92, 0);
const RIGHT: Rect = Rect { x: 224, ..LEFT };
const PANEL_GAP: i32 = 3;
/// Round a panel's hollows.
const HEADING_HEIGHT: i32 = 18;
const HOLLOW_MARGIN: i32 = 6;

/// Each figure has a hollow, with a label above it.
const FIGURES_HEIGHT: i32 = 90;
const FIGURE_PITCH: i32 = 22;
const FIGURE_HEIGHT: i32 = 11;
const LABEL_HEIGHT: i32 = 9;
/// The lines and the level share a row.
const LEVEL_WIDTH: i32 = 29;
/// Between a figure and the top and right of its hollow.
const FIGURE_MARGIN: i32 = 2;

/// The room for one piece of a queue, or for the held one.
const PIECE_PITCH: i32 = 21;
const MODERN_QUEUE_HEIGHT: i32 = QUEUE_LENGTH as i32 * PIECE_PITCH;
const HOLD: Rect = Rect { height: HEADING_HEIGHT + PIECE_PITCH + 1 + HOLLOW_MARGIN, ..LEFT };
const RESULTS: Rect = Rect { height: 132, ..RIGHT };
const WORDS_OF_A_LOSS: BigText = BigText { dot: Point::new(3, 3), ramp: RED };
const WORDS_OF_A_WIN: BigText = BigText { dot: Point::new(2, 3), ..BigText::GOLD };
const LAST_WORDS_TOPS: [i32; 2] = [WELL.y + 52, WELL.y + 80];
/// The well is darker behind them.
const LAST_WORDS_BAND: Rect = Rect { y: WELL.y + 45, height: 63, ..WELL };
const BAND_EIGHTHS: i32 = 3;

/// What differs between the two sets of rules.
#[derive(Clone, Copy)]
struct Layout {
    figures: Rect,
    next: Rect,
    /// The towers stay beneath the panels.
    skyline_height: i32,
    billboard: Rect,
    skies: [Rect; 2],
}

const CLASSIC: Layout = Layout {
    figures: Rect { height: FIGURES_HEIGHT, ..LEFT },
    next: Rect { height: 53, ..RIGHT },
    skyline_height: 58,
    billboard: Rect::new(0, 94, 100, 40),
    skies: [Rect::new(245, 132, 50, 20), Rect::new(25, 120, 50, 30)],
};
const MODERN: Layout = Layout {
    figures: Rect { y: HOLD.bottom() + PANEL_GAP, height: FIGURES_HEIGHT, ..LEFT },
    next: Rect { height: HEADING_HEIGHT + MODERN_QUEUE_HEIGHT + 1 + HOLLOW_MARGIN, ..RIGHT },
    skyline_height: 40,
    billboard: Rect::new(0, 146, 100, 40),
    skies: [Rect::new(245, 160, 50, 10), Rect::new(25, 155, 50, 15)],
};

impl Layout {
    fn of(rule_set: RuleSet) -> Self {
        match rule_set {
            RuleSet::Classic => CLASSIC,
            RuleSet::Modern => MODERN,
        }
    }

    fn card(self) -> Rect {
        Rect { y: self.next.bottom() + PANEL_GAP, height: CARD_HEIGHT, ..RIGHT }
    }

    /// For the score, the lines, the level and the time.
    fn figure_hollows(self) -> [Rect; 4] {
        let inside = hollow_of(self.figures);
        let score = Rect { y: inside.y + LABEL_HEIGHT + 1, height: FIGURE_HEIGHT, ..inside };
        let shared = Rect { y: score.y + FIGURE_PITCH, ..score };
        let level = Rect { x: shared.right() - LEVEL_WIDTH, width: LEVEL_WIDTH, ..shared };
        let lines = Rect { width: level.x - shared.x - HOLLOW_MARGIN, ..shared };
        [score, lines, level, Rect { y: shared.y + FIGURE_PITCH, ..score }]
    }
}

/// Beneath the next box, for whoever owns the stage to fill.
pub fn card_area(rule_set: RuleSet) -> Rect {
    Layout::of(rule_set).card()
}

fn hollow_of(panel: Rect) -> Rect {
    let height = panel.height - HEADING_HEIGHT - HOLLOW_MARGIN;
    Rect { y: panel.y + HEADING_HEIGHT, height, ..panel.inset(HOLLOW_MARGIN) }
}

pub struct SoloStage {
    backdrop: Canvas,
    /// The backdrop before anything was put in its right column.
    bare: Canvas,
    layout: Layout,
    painter: Painter,
}

impl SoloStage {
    pub fn new(setup: Setup, settings: &Settings) -> Self {
        let layout = Layout::of(setup.rule_set);
        let mut bare = Canvas::default();
        art::backdrop(&mut bare, layout.skyline_height);
        Painter::empty_well(&mut bare, WELL);
        if setup.rule_set == RuleSet::Modern {
            draw_box(&mut bare, HOLD, "Hold");
        }
        panel::titled(&mut bare, layout.figures, setup.mode.label());
        let lines = match setup.mode {
            Mode::A => "Lines",
            Mode::Dig => "Rows left",
            _ => "Lines left",
        };
        let labels = ["Score", lines, "Level", "Time"];
        for (hollow, label) in layout.figure_hollows().into_iter().zip(labels) {
            SMALL.left(&mut bare, hollow.origin().offset(0, -LABEL_HEIGHT), label);
            panel::sunken(&mut bare, hollow);
        }
        let mut backdrop = bare.clone();
        draw_box(&mut backdrop, layout.next, "Next");
        Self { backdrop, bare, layout, painter: Painter::new(setup.look, settings) }
    }

    fn draw_figures(&self, canvas: &mut Canvas, game: &Game) {
        let [score, lines, level, time] = self.layout.figure_hollows();
        draw_figure(canvas, score, game.score);
        match game.rules.goal {
            Some(Goal::Dig) => draw_figure(canvas, lines, game.well.obstacle_rows()),
            Some(Goal::Lines(goal)) => draw_figure(canvas, lines, goal.saturating_sub(game.lines)),
            None => draw_figure(canvas, lines, game.lines),
        }
        draw_figure(canvas, level, game.level());
        draw_figure(canvas, time, Clock(game.time()));
    }

    /// Puts the sky back where the next box and its shadow are.
    fn remove_next_box(&self, canvas: &mut Canvas) {
        let area = self.layout.next.inset(-PANEL_GAP);
        canvas.paint(area, |at, colour| self.bare.get(at).unwrap_or(colour));
    }

    fn draw_queue(&self, canvas: &mut Canvas, game: &Game) {
        let queue = game.queue();
        let rise = PIECE_PITCH * (queue.len() as i32 - 1) / 2;
        let mut centre = hollow_of(self.layout.next).centre().offset(0, -rise);
        for &shape in queue {
            self.painter.piece(canvas, centre, game.rules.entering(shape));
            centre.y += PIECE_PITCH;
        }
    }

    fn draw_well_and_hold(&self, canvas: &mut Canvas, game: &Game) {
        self.painter.held(canvas, hollow_of(HOLD).centre(), game);
        self.painter.well(canvas, WELL.origin(), game);
    }
}

fn draw_box(canvas: &mut Canvas, area: Rect, title: &str) {
    panel::titled(canvas, area, title);
    panel::sunken(canvas, hollow_of(area));
}

fn draw_figure(canvas: &mut Canvas, hollow: Rect, figure: impl Display) {
    let end = Point::new(hollow.right() - FIGURE_MARGIN, hollow.y + FIGURE_MARGIN);
    BOLD.accent().right(canvas, end, figure);
}

impl Stage for SoloStage {
    fn draw(&self, canvas: &mut Canvas, view: View<'_>) {
        let game = view.contest.first_game();
        canvas.copy_from(&self.backdrop);
        self.draw_figures(canvas, game);
        if !view.show_next {
            self.remove_next_box(canvas);
        }
        if view.hidden {
            return;
        }
        if view.show_next {
            self.draw_queue(canvas, game);
        }
        self.draw_well_and_hold(canvas, game);
    }

    fn draw_results(&self, canvas: &mut Canvas, contest: &Contest) {
        let game = contest.first_game();
        canvas.copy_from(&self.bare);
        self.draw_figures(canvas, game);
        self.draw_well_and_hold(canvas, game);
        let inside = panel::titled(canvas, RESULTS, "Results");
        summary(canvas, inside, 1, contest);
        let letters = if game.is_won() { WORDS_OF_A_WIN } else { WORDS_OF_A_LOSS };
        let words = match game.rules.goal {
            _ if !game.is_won() => ["GAME", "OVER"],
            Some(Goal::Dig) => ["DUG", "OUT!"],
            _ => ["ALL 25", "MADE!"],
        };
        panel::shade(canvas, LAST_WORDS_BAND, BAND_EIGHTHS);
        for (top, line) in LAST_WORDS_TOPS.into_iter().zip(words) {
            letters.centred(canvas, Point::new(WELL.centre().x, top), line);
        }
    }

    fn backdrop_mut(&mut self) -> &mut Canvas {
        &mut self.backdrop
    }

    fn spare(&self) -> Point {
        self.layout.card().centre()
    }

    fn places(&self) -> Places {
        Places { wells: &[WELL], billboard: self.layout.billboard, skies: self.layout.skies }
    }
}
