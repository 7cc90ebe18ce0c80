//! Tetris's playing screen for one: figures on the left, the well, and the next piece on the right.

use std::fmt::Display;

use retrace_hal::vga::{Canvas, Point, Rect};

use super::art;
use super::rules::{COLUMNS, ROWS};
use crate::blocks::draw::{Painter, Stage, View, well_area};
use crate::blocks::{Mode, Setup};
use crate::settings::{Choice, Settings};
use crate::ui::panel;
use crate::ui::scores::Clock;
use crate::ui::text::{BOLD, SMALL};

const SKYLINE_HEIGHT: i32 = 70;
const WELL: Rect = well_area(Point::new(105, 5), COLUMNS, ROWS);

/// This panel has a hollow for each figure, with a label above it.
const FIGURES: Rect = Rect::new(8, 6, 85, 111);
const HOLLOW_PITCH: i32 = 22;
const SCORE: Rect = Rect::new(FIGURES.x + 7, FIGURES.y + 28, FIGURES.width - 14, 11);
const LINES: Rect = Rect { y: SCORE.y + HOLLOW_PITCH, ..SCORE };
const LEVEL: Rect = Rect { y: LINES.y + HOLLOW_PITCH, ..SCORE };
const TIME: Rect = Rect { y: LEVEL.y + HOLLOW_PITCH, ..SCORE };
const LABEL_HEIGHT: i32 = 9;
/// Between a figure and the top and right of its hollow.
const FIGURE_MARGIN: i32 = 2;

const NEXT: Rect = Rect::new(227, 6, 85, 53);
const NEXT_HOLLOW: Rect = Rect::new(NEXT.x + 7, NEXT.y + 20, NEXT.width - 14, 27);
/// Beneath the next box, for whoever owns the stage to fill.
pub const SIDE: Rect = Rect::new(227, 64, 85, 80);
const SPARE: Point = Point::new(SIDE.centre().x, SIDE.y + 14);

pub struct SoloStage {
    backdrop: Canvas,
    painter: Painter,
}

impl SoloStage {
    pub fn new(setup: Setup, settings: &Settings) -> Self {
        let mut backdrop = Canvas::default();
        art::backdrop(&mut backdrop, SKYLINE_HEIGHT);
        Painter::empty_well(&mut backdrop, WELL);
        panel::titled(&mut backdrop, FIGURES, setup.mode.label());
        let lines = if setup.mode == Mode::A { "Lines" } else { "Lines of 25" };
        for (hollow, label) in [(SCORE, "Score"), (LINES, lines), (LEVEL, "Level"), (TIME, "Time")]
        {
            SMALL.left(&mut backdrop, hollow.origin().offset(0, -LABEL_HEIGHT), label);
            panel::sunken(&mut backdrop, hollow);
        }
        Self { backdrop, painter: Painter::new(setup.look, settings) }
    }
}

fn draw_figure(canvas: &mut Canvas, hollow: Rect, figure: impl Display) {
    let end = Point::new(hollow.right() - FIGURE_MARGIN, hollow.y + FIGURE_MARGIN);
    BOLD.accent().right(canvas, end, figure);
}

impl Stage for SoloStage {
    fn draw(&self, canvas: &mut Canvas, view: View<'_>) {
        let game = view.contest.first_game();
        canvas.copy_from(&self.backdrop);
        draw_figure(canvas, SCORE, game.score);
        draw_figure(canvas, LINES, game.lines);
        draw_figure(canvas, LEVEL, game.level());
        draw_figure(canvas, TIME, Clock(game.clock));
        // The next box is no part of the backdrop, since the player can take it away.
        if view.show_next {
            panel::titled(canvas, NEXT, "Next");
            panel::sunken(canvas, NEXT_HOLLOW);
        }
        if view.hidden {
            return;
        }
        if view.show_next {
            self.painter.shape(canvas, NEXT_HOLLOW.centre(), game.next());
        }
        self.painter.well(canvas, WELL.origin(), game);
    }

    fn backdrop_mut(&mut self) -> &mut Canvas {
        &mut self.backdrop
    }

    fn spare(&self) -> Point {
        SPARE
    }
}
