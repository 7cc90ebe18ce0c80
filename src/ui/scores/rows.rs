//! Draws the headings and the rows of a top-ten table.
//!
//! Places are in pixels. A row ends with two figures: the major one, which the table is ranked by,
//! and before it a minor one. "Ht" is the height of the obstacles that the game began with.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::table::{Clock, Entry, Outcome, Ranking};
use crate::settings::ramps::{ACCENT, PANEL, PULSING};
use crate::ui::text::{self, BOLD, SMALL};

const FIRST_ROW: Rect = Rect::new(13, 60, 294, 11);
const ROW_PITCH: i32 = 12;
/// From the top of a row to the top of its text.
const TEXT_INSET: i32 = 2;
const RANK_RIGHT: i32 = 29;
const NAME_LEFT: i32 = 33;
const NAME_WIDTH: i32 = 100;
/// A name that is being typed also has the room of the date and the levels.
const TYPING_WIDTH: i32 = 176;
const DATE_RIGHT: i32 = 174;
/// The level at which the game began, and that at which it ended.
const LEVELS_RIGHT: i32 = 206;
const HEIGHT_RIGHT: i32 = 221;
/// Where the major figure ends.
const MAJOR_RIGHT: i32 = 305;
/// The cursor, measured from the end of the name's text.
const CURSOR: Rect = Rect::new(0, 6, 6, 2);
const SELECTED_SHADE: i32 = 7;
const STRIPE_SHADE: i32 = 1;
/// The ranks grow darker from this, by a shade for every two rows.
const FIRST_RANK_SHADE: i32 = 13;

/// A count of lines is narrow, and leaves the minor figure more room.
fn minor_right(ranking: Ranking) -> i32 {
    const BESIDE_LINES: i32 = 266;
    const BESIDE_OTHERS: i32 = 254;
    if ranking == Ranking::LinesThenScore { BESIDE_LINES } else { BESIDE_OTHERS }
}

pub fn draw_headings(canvas: &mut Canvas, y: i32, ranking: Ranking) {
    let [minor, major] = match ranking {
        Ranking::LinesThenScore => ["Score", "Lines"],
        Ranking::Time => ["Score", "Time"],
        Ranking::Score => ["Lines", "Score"],
    };
    let pen = SMALL.dim();
    pen.left(canvas, Point::new(NAME_LEFT, y), "Name");
    pen.right(canvas, Point::new(DATE_RIGHT, y), "Date");
    pen.right(canvas, Point::new(LEVELS_RIGHT, y), "Level");
    pen.right(canvas, Point::new(HEIGHT_RIGHT, y), "Ht");
    pen.right(canvas, Point::new(minor_right(ranking), y), minor);
    pen.right(canvas, Point::new(MAJOR_RIGHT, y), major);
}

pub fn row_area(place: usize) -> Rect {
    Rect { y: FIRST_ROW.y + place as i32 * ROW_PITCH, ..FIRST_ROW }
}

/// One place of a table, which may be empty.
pub struct Row<'a> {
    /// Counted from 0.
    pub place: usize,
    pub entry: Option<&'a Entry>,
    pub is_selected: bool,
    /// The name so far, while it is being typed here.
    pub typed: Option<&'a str>,
}

impl Row<'_> {
    pub fn draw(&self, canvas: &mut Canvas, ranking: Ranking) {
        let area = row_area(self.place);
        if self.is_selected {
            canvas.fill(area, PANEL.shade(SELECTED_SHADE));
        } else if self.place.is_multiple_of(2) {
            canvas.fill(area, PANEL.shade(STRIPE_SHADE));
        }
        let y = area.y + TEXT_INSET;
        let rank_ink = ACCENT.shade(FIRST_RANK_SHADE - self.place as i32 / 2);
        BOLD.ink(rank_ink).right(canvas, Point::new(RANK_RIGHT, y), self.place + 1);
        if let Some(entry) = self.entry {
            self.draw_name(canvas, Rect { x: NAME_LEFT, width: NAME_WIDTH, ..area }, entry);
            if self.typed.is_none() {
                draw_occasion(canvas, y, entry.outcome);
            }
            draw_figures(canvas, y, entry.outcome, ranking);
        }
    }

    fn draw_name(&self, canvas: &mut Canvas, room: Rect, entry: &Entry) {
        let name = text::drawable(self.typed.unwrap_or(&entry.name));
        let pen = if self.is_selected { SMALL.bright() } else { SMALL };
        let start = Point::new(room.x, room.y + TEXT_INSET);
        if self.typed.is_some() {
            let end = pen.left(canvas, start, pen.fitted(&name, TYPING_WIDTH));
            canvas.fill(Rect { x: end.x, y: start.y + CURSOR.y, ..CURSOR }, PULSING);
        } else {
            pen.left(canvas, start, pen.fitted(&name, room.width));
        }
    }
}

/// An entry from the first release has only the level at which it ended.
fn draw_occasion(canvas: &mut Canvas, y: i32, outcome: Outcome) {
    let levels_end = Point::new(LEVELS_RIGHT, y);
    let Some(occasion) = outcome.occasion else {
        return SMALL.right(canvas, levels_end, outcome.level);
    };
    SMALL.dim().right(canvas, Point::new(DATE_RIGHT, y), occasion.day.short());
    SMALL.right(canvas, levels_end, format_args!("{}-{}", occasion.level, outcome.level));
    SMALL.right(canvas, Point::new(HEIGHT_RIGHT, y), occasion.height);
}

fn draw_figures(canvas: &mut Canvas, y: i32, outcome: Outcome, ranking: Ranking) {
    let score = outcome.score.to_string();
    let lines = outcome.lines.to_string();
    let [minor, major] = match ranking {
        Ranking::LinesThenScore => [score, lines],
        Ranking::Time => [score, Clock(outcome.time).to_string()],
        Ranking::Score => [lines, score],
    };
    SMALL.right(canvas, Point::new(minor_right(ranking), y), minor);
    BOLD.accent().right(canvas, Point::new(MAJOR_RIGHT, y), major);
}
