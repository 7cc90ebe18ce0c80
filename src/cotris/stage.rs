//! CoTris's playing screen: the well in the middle, the level above it, the next piece at the top
//! left, and score and lines at the top right.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::rules::{RULES, SETUP};
use crate::blocks::draw::{Painter, Stage, View, well_area};
use crate::settings::Settings;
use crate::settings::ramps::BACKDROP;
use crate::ui::text::{BOLD, HEADING, SMALL};
use crate::ui::{panel, scenery};

pub const WELL: Rect = well_area(Point::new(61, 37), RULES.columns, RULES.rows);
const LEVEL: Rect = Rect::new(112, 11, 96, 20);
const LEVEL_TEXT: Point = LEVEL.centre().offset(0, -3);
const NEXT: Rect = Rect::new(1, 3, 55, 57);
const SCORE: Rect = Rect::new(264, 3, 55, 33);
const LINES: Rect = Rect { y: 39, ..SCORE };
const SPARE: Point = Point::new(NEXT.centre().x, WELL.bottom() - 10);

/// A panel's hollow lies beneath its heading, with a margin on the other three sides.
const HEADING_HEIGHT: i32 = 17;
const HOLLOW_MARGIN: i32 = 4;
/// Where a figure ends, from the top right corner of its hollow.
const FIGURE_END: Point = Point::new(-1, 3);

pub struct CoTrisStage {
    backdrop: Canvas,
    painter: Painter,
}

impl CoTrisStage {
    pub fn new(settings: &Settings) -> Self {
        let mut backdrop = Canvas::default();
        scenery::plates(&mut backdrop, Rect::SCREEN, BACKDROP);
        panel::raised(&mut backdrop, LEVEL);
        for (title, area) in [("SCORE", SCORE), ("LINES", LINES), ("NEXT", NEXT)] {
            panel::titled(&mut backdrop, area, title);
            panel::sunken(&mut backdrop, hollow_of(area));
        }
        Painter::empty_well(&mut backdrop, WELL);
        Self { backdrop, painter: Painter::new(SETUP.look, settings) }
    }
}

fn hollow_of(panel: Rect) -> Rect {
    Rect {
        x: panel.x + HOLLOW_MARGIN,
        y: panel.y + HEADING_HEIGHT,
        width: panel.width - 2 * HOLLOW_MARGIN,
        height: panel.height - HEADING_HEIGHT - HOLLOW_MARGIN,
    }
}

/// A figure that has outgrown the bold face is set in the small one.
fn draw_figure(canvas: &mut Canvas, panel: Rect, figure: u64) {
    let hollow = hollow_of(panel);
    let pen = if BOLD.measure(figure) < hollow.width { BOLD } else { SMALL };
    let end = FIGURE_END.offset(hollow.right(), hollow.y);
    pen.accent().right(canvas, end, figure);
}

impl Stage for CoTrisStage {
    fn draw(&self, canvas: &mut Canvas, view: View<'_>) {
        let game = view.contest.first_game();
        canvas.copy_from(&self.backdrop);
        HEADING.centred(canvas, LEVEL_TEXT, format_args!("LEVEL {}", game.level()));
        draw_figure(canvas, SCORE, game.score);
        draw_figure(canvas, LINES, game.lines.into());
        if !view.hidden {
            self.painter.shape(canvas, hollow_of(NEXT).centre(), game.next());
            self.painter.well(canvas, WELL.origin(), game);
        }
    }

    fn backdrop_mut(&mut self) -> &mut Canvas {
        &mut self.backdrop
    }

    fn spare(&self) -> Point {
        SPARE
    }
}
