//! The figures that end a game, and a bar chart of the shapes that were dealt.

use std::fmt::{self, Display};

use retrace_hal::clock::FRAME_RATE_HZ;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::geometry::CellGrid;
use super::tiles::ramp_of;
use crate::blocks::rules::{Contest, Piece, Shape, Stats, Tally};
use crate::ui::text::SMALL;

const FIGURE_PITCH: i32 = 10;
/// Between the figures and the chart.
const CHART_GAP: i32 = 3;
/// A row of the chart has a tiny picture of its shape, a bar and a count.
const ROW_PITCH: i32 = 9;
const ICON_WIDTH: i32 = 14;
const ICON_CELL: Point = Point::new(3, 2);
const ICON_SHADE: i32 = 5;
const COLUMN_GAP: i32 = 6;
/// A bar's rows of pixels, from the top.
const BAR_SHADES: [i32; 5] = [6, 5, 4, 3, 2];
const BAR_GAP: i32 = 2;

/// One of the figures by which a player's game is summed up.
#[derive(Clone, Copy)]
pub enum Figure {
    Pieces,
    Rate,
    /// The share of the lines that were made four at a time.
    Fours,
    /// The most pieces in a row with no I among them.
    Drought,
}

impl Figure {
    pub const ALL: [Self; 4] = [Self::Pieces, Self::Rate, Self::Fours, Self::Drought];

    pub fn label(self) -> &'static str {
        match self {
            Self::Pieces => "Pieces",
            Self::Rate => "Per second",
            Self::Fours => "In fours",
            Self::Drought => "Wait for I",
        }
    }

    pub fn of(self, tally: Tally) -> impl Display {
        // A game may end with no time gone and no line made, so no divisor may be 0.
        fmt::from_fn(move |f| match self {
            Self::Pieces => write!(f, "{}", tally.pieces),
            Self::Rate => {
                let seconds = tally.stats.frames.0.max(1) as f64 / FRAME_RATE_HZ;
                write!(f, "{:.2}", f64::from(tally.pieces) / seconds)
            }
            Self::Fours => write!(f, "{}%", tally.stats.lines_in_fours * 100 / tally.lines.max(1)),
            Self::Drought => write!(f, "{}", tally.stats.longest_drought),
        })
    }
}

/// Fills `area` with the figures of a game for one, over its chart in so many `columns`.
pub fn summary(canvas: &mut Canvas, area: Rect, columns: usize, contest: &Contest) {
    let tally = contest.tally(0);
    let mut y = area.y;
    for figure in Figure::ALL {
        SMALL.left(canvas, Point::new(area.x, y), figure.label());
        SMALL.accent().right(canvas, Point::new(area.right(), y), figure.of(tally));
        y += FIGURE_PITCH;
    }
    let has_pentominoes = contest.first_game().rules.has_pentominoes;
    let shapes: &[Shape] = if has_pentominoes { &Shape::ALL } else { &Shape::TETROMINOES };
    let column_pitch = (area.width + COLUMN_GAP) / columns as i32;
    let mut column = Rect::new(area.x, y + CHART_GAP, column_pitch - COLUMN_GAP, ROW_PITCH);
    for columns_shapes in shapes.chunks(shapes.len().div_ceil(columns)) {
        let mut row = column;
        for &shape in columns_shapes {
            draw_row(canvas, row, shape, &tally.stats);
            row.y += ROW_PITCH;
        }
        column.x += column_pitch;
    }
}

/// The bars have whatever room the longest count leaves them.
fn draw_row(canvas: &mut Canvas, row: Rect, shape: Shape, stats: &Stats) {
    let ramp = ramp_of(shape);
    let icon = Piece::outside_well(shape);
    let icon_centre = row.origin().offset(ICON_WIDTH / 2 - 1, row.height / 2);
    let grid = CellGrid::centring(icon, icon_centre, ICON_CELL);
    for at in icon.cells() {
        canvas.fill(grid.area(at), ramp.shade(ICON_SHADE));
    }

    let count = stats.dealt[shape as usize];
    let greatest_count = stats.dealt.into_iter().max().unwrap_or(0).max(1);
    let room = row.width - ICON_WIDTH - BAR_GAP - SMALL.measure(greatest_count);
    let length = i64::from(room) * i64::from(count) / i64::from(greatest_count);
    // A shape that was never dealt still has the stump of a bar.
    let mut stripe = Rect::new(row.x + ICON_WIDTH, row.y + 1, length.max(1) as i32, 1);
    for shade in BAR_SHADES {
        canvas.fill(stripe, ramp.shade(shade));
        stripe.y += 1;
    }
    SMALL.dim().right(canvas, Point::new(row.right(), row.y), count);
}
