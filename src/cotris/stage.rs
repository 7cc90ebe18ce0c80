//! The playing screen: the well in the middle, the level above it, the next object at the top
//! left, and score and lines at the top right.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::rules::{RULES, SETUP};
use crate::blocks::draw::{Painter, Stage, View, well_area};
use crate::settings::Settings;
use crate::settings::ramps::BACKDROP;
use crate::ui::text::{BOLD, HEADING, SMALL};
use crate::ui::{panel, scenery};

pub const WELL: Rect = well_area(61, 37, RULES.columns, RULES.rows);
const LEVEL: Rect = Rect::new(112, 11, 96, 20);
const NEXT: Rect = Rect::new(1, 3, 55, 57);
const FIGURES: [(&str, Rect); 2] =
    [("SCORE", Rect::new(264, 3, 55, 33)), ("LINES", Rect::new(264, 39, 55, 33))];

pub struct CoTrisStage {
    backdrop: Canvas,
    painter: Painter,
}

fn hollow(panel: Rect) -> Rect {
    Rect::new(panel.x + 4, panel.y + 17, panel.width - 8, panel.height - 21)
}

impl CoTrisStage {
    pub fn new(settings: &Settings) -> Self {
        let mut backdrop = Canvas::default();
        scenery::plates(&mut backdrop, Rect::SCREEN, BACKDROP);
        panel::raised(&mut backdrop, LEVEL);
        for (title, area) in FIGURES.into_iter().chain([("NEXT", NEXT)]) {
            panel::titled(&mut backdrop, area, title);
            panel::sunken(&mut backdrop, hollow(area));
        }
        Painter::empty_well(&mut backdrop, WELL);
        Self { backdrop, painter: Painter::new(SETUP.look, settings) }
    }
}

impl Stage for CoTrisStage {
    fn backdrop_mut(&mut self) -> &mut Canvas {
        &mut self.backdrop
    }

    fn spare(&self) -> Point {
        Point::new(NEXT.centre().x, WELL.bottom() - 10)
    }

    fn draw(&self, canvas: &mut Canvas, view: View<'_>) {
        let game = &view.contest.games()[0];
        canvas.copy_from(&self.backdrop);
        HEADING.centred(
            canvas,
            LEVEL.centre().offset(0, -3),
            format_args!("LEVEL {}", game.level()),
        );
        for ((_, area), figure) in FIGURES.into_iter().zip([game.score, game.lines.into()]) {
            let pen = if BOLD.measure(figure) < hollow(area).width { BOLD } else { SMALL };
            pen.accent().right(
                canvas,
                Point::new(hollow(area).right() - 1, hollow(area).y + 3),
                figure,
            );
        }
        if !view.hidden {
            self.painter.shape(canvas, hollow(NEXT).centre(), game.next);
            self.painter.well(canvas, WELL.origin(), game);
        }
    }
}
