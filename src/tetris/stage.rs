//! The playing screen for one player.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::art;
use super::rules::{COLUMNS, ROWS};
use crate::blocks::draw::{Painter, Stage, View, well_area};
use crate::blocks::{Mode, Setup};
use crate::settings::{Choice, Settings};
use crate::ui::panel;
use crate::ui::scores::Clock;
use crate::ui::text::{BOLD, SMALL};

const WELL: Rect = well_area(105, 5, COLUMNS, ROWS);
const FIGURES: Rect = Rect::new(8, 6, 85, 111);
const NEXT: Rect = Rect::new(227, 6, 85, 53);
const NEXT_HOLLOW: Rect = Rect::new(NEXT.x + 7, NEXT.y + 20, NEXT.width - 14, 27);
/// Beneath the next box, for whoever owns the stage to fill.
pub const SIDE: Rect = Rect::new(227, 64, 85, 80);

pub struct SoloStage {
    backdrop: Canvas,
    painter: Painter,
}

/// The hollow that shows the figure in this row of the panel.
fn hollow(row: i32) -> Rect {
    Rect::new(FIGURES.x + 7, FIGURES.y + 28 + 22 * row, FIGURES.width - 14, 11)
}

impl SoloStage {
    pub fn new(setup: Setup, settings: &Settings) -> Self {
        let mut backdrop = Canvas::default();
        art::backdrop(&mut backdrop, 70);
        Painter::empty_well(&mut backdrop, WELL);
        panel::titled(&mut backdrop, FIGURES, setup.mode.label());
        let lines = if setup.mode == Mode::A { "Lines" } else { "Lines of 25" };
        for (row, label) in (0..).zip(["Score", lines, "Level", "Time"]) {
            SMALL.left(&mut backdrop, hollow(row).origin().offset(0, -9), label);
            panel::sunken(&mut backdrop, hollow(row));
        }
        Self { backdrop, painter: Painter::new(setup.look, settings) }
    }
}

impl Stage for SoloStage {
    fn backdrop_mut(&mut self) -> &mut Canvas {
        &mut self.backdrop
    }

    fn spare(&self) -> Point {
        Point::new(SIDE.centre().x, SIDE.y + 14)
    }

    fn draw(&self, canvas: &mut Canvas, view: View<'_>) {
        let game = &view.contest.games()[0];
        canvas.copy_from(&self.backdrop);
        let figures: [&dyn std::fmt::Display; 4] =
            [&game.score, &game.lines, &game.level(), &Clock(game.clock)];
        for (row, figure) in (0..).zip(figures) {
            BOLD.accent().right(
                canvas,
                Point::new(hollow(row).right() - 2, hollow(row).y + 2),
                figure,
            );
        }
        if view.show_next {
            panel::titled(canvas, NEXT, "Next");
            panel::sunken(canvas, NEXT_HOLLOW);
        }
        if !view.hidden {
            if view.show_next {
                self.painter.shape(canvas, NEXT_HOLLOW.centre(), game.next);
            }
            self.painter.well(canvas, WELL.origin(), game);
        }
    }
}
