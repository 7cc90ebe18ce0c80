//! Draws the headings and the rows of a top-ten table.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::table::{Clock, Entry, Outcome, Ranking};
use crate::settings::ramps::{ACCENT, PANEL, PULSING};
use crate::ui::text::{self, BOLD, SMALL};

const FIRST_ROW: Rect = Rect::new(13, 60, 294, 11);
const ROW_PITCH: i32 = 12;
/// From the top of a row to the top of its text.
const TEXT_INSET: i32 = 2;
const RANK_RIGHT: i32 = 32;
const NAME_LEFT: i32 = 38;
const NAME_WIDTH: i32 = 160;
const LEVEL_RIGHT: i32 = 218;
/// The major figure is the one that the table is ranked by.
const MINOR_RIGHT: i32 = 256;
const MAJOR_RIGHT: i32 = 302;
const MAJOR_WIDTH: i32 = 44;
/// The cursor, measured from the end of the name's text.
const CURSOR: Rect = Rect::new(0, 6, 6, 2);
const SELECTED_SHADE: i32 = 7;
const STRIPE_SHADE: i32 = 1;
/// The ranks grow darker from this, by a shade for every two rows.
const FIRST_RANK_SHADE: i32 = 13;

pub fn draw_headings(canvas: &mut Canvas, y: i32, ranking: Ranking) {
    let [minor, major] = match ranking {
        Ranking::LinesThenScore => ["Score", "Lines"],
        Ranking::Time => ["Score", "Time"],
        Ranking::Score => ["Lines", "Score"],
    };
    let pen = SMALL.dim();
    pen.left(canvas, Point::new(NAME_LEFT, y), "Name");
    pen.right(canvas, Point::new(LEVEL_RIGHT, y), "Level");
    pen.right(canvas, Point::new(MINOR_RIGHT, y), minor);
    pen.right(canvas, Point::new(MAJOR_RIGHT, y), major);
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
        let area = Rect { y: FIRST_ROW.y + self.place as i32 * ROW_PITCH, ..FIRST_ROW };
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
            draw_figures(canvas, y, entry.outcome, ranking);
        }
    }

    fn draw_name(&self, canvas: &mut Canvas, room: Rect, entry: &Entry) {
        let name = text::drawable(self.typed.unwrap_or(&entry.name));
        let mut pen = if BOLD.measure(&name) < room.width - CURSOR.width { BOLD } else { SMALL };
        if self.is_selected {
            pen = pen.bright();
        }
        let y = room.y + TEXT_INSET;
        canvas.clipped(room, |canvas| {
            let end = pen.left(canvas, Point::new(room.x, y), &name);
            if self.typed.is_some() {
                canvas.fill(Rect { x: end.x, y: y + CURSOR.y, ..CURSOR }, PULSING);
            }
        });
    }
}

fn draw_figures(canvas: &mut Canvas, y: i32, outcome: Outcome, ranking: Ranking) {
    let score = outcome.score.to_string();
    let lines = outcome.lines.to_string();
    let [minor, major] = match ranking {
        Ranking::LinesThenScore => [score, lines],
        Ranking::Time => [score, Clock(outcome.time).to_string()],
        Ranking::Score => [lines, score],
    };
    SMALL.right(canvas, Point::new(LEVEL_RIGHT, y), outcome.level);
    SMALL.right(canvas, Point::new(MINOR_RIGHT, y), minor);
    let pen = if BOLD.measure(&major) <= MAJOR_WIDTH { BOLD } else { SMALL };
    pen.accent().right(canvas, Point::new(MAJOR_RIGHT, y), major);
}
