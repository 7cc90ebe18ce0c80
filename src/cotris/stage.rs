//! CoTris's playing screen: the well in the middle, the level above it, the next piece at the top
//! left, and score and lines at the top right.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::board::CoTris;
use super::rules::{RULES, SETUP, contest};
use crate::audio::SoundSet;
use crate::blocks::draw::{Painter, Places, Stage, View, summary, well_area};
use crate::blocks::rules::Contest;
use crate::blocks::{GameParts, Setup};
use crate::settings::ramps::BACKDROP;
use crate::settings::{Seed, Settings};
use crate::ui::scores::Board;
use crate::ui::text::{BOLD, HEADING};
use crate::ui::{panel, scenery};

pub const WELL: Rect = well_area(Point::new(61, 37), RULES.columns, RULES.rows);
const LEVEL: Rect = Rect::new(112, 8, 96, 20);
const LEVEL_TEXT: Point = LEVEL.centre().offset(0, -3);
const NEXT: Rect = Rect::new(1, 1, 55, 57);
/// Wide enough for any score, in the bold face.
const SCORE: Rect = Rect::new(224, 1, 95, 31);
const LINES: Rect = Rect::new(264, 35, 55, 31);
const RESULTS: Rect = Rect::new(72, 52, 176, 108);
const CHART_COLUMNS: usize = 3;
const PLACES: Places = Places {
    wells: &[WELL],
    billboard: Rect::new(0, 70, 57, 50),
    skies: [Rect::new(285, 85, 14, 25), Rect::new(22, 80, 14, 30)],
};
const SPARE: Point = Point::new(NEXT.centre().x, WELL.bottom() - 10);

/// A panel's hollow lies beneath its heading, with a margin on the other three sides.
const HEADING_HEIGHT: i32 = 17;
const HOLLOW_MARGIN: i32 = 4;
/// Where a figure ends, from the top right corner of its hollow.
const FIGURE_END: Point = Point::new(-1, 2);

/// What play, a demonstration or a replay needs to show the game with this setup and seed.
pub fn parts(setup: Setup, seed: Seed, settings: &Settings) -> GameParts {
    GameParts {
        program: CoTris::PROGRAM,
        theme: CoTris::THEME,
        contest: contest(setup, seed),
        stage: Box::new(CoTrisStage::new(settings)),
        sounds: SoundSet::CoTris,
    }
}

struct CoTrisStage {
    backdrop: Canvas,
    painter: Painter,
}

impl CoTrisStage {
    fn new(settings: &Settings) -> Self {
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

fn draw_figure(canvas: &mut Canvas, panel: Rect, figure: u64) {
    let hollow = hollow_of(panel);
    let end = FIGURE_END.offset(hollow.right(), hollow.y);
    BOLD.accent().right(canvas, end, figure);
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

    /// The manual puts GAME OVER in the middle of the screen.
    fn draw_results(&self, canvas: &mut Canvas, contest: &Contest) {
        self.draw(canvas, View { contest, hidden: false, show_next: true });
        let inside = panel::titled(canvas, RESULTS, "GAME OVER");
        summary(canvas, inside, CHART_COLUMNS, contest);
    }

    fn places(&self) -> Places {
        PLACES
    }

    fn backdrop_mut(&mut self) -> &mut Canvas {
        &mut self.backdrop
    }

    fn spare(&self) -> Point {
        SPARE
    }
}
