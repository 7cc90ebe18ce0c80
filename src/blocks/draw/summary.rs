//! The panel that ends a game: four figures, over a bar chart of the shapes that were dealt.

use retrace_hal::clock::FRAME_RATE_HZ;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::geometry::CellGrid;
use super::tiles::ramp_of;
use crate::blocks::rules::{Contest, Piece, Shape, Stats, Tally};
use crate::ui::panel;
use crate::ui::text::SMALL;

const TOP: i32 = 42;
const HEIGHT: i32 = 106;
const WIDTH: i32 = 128;
const WIDTH_WITH_PENTOMINOES: i32 = 184;
const FIGURE_PITCH: i32 = 9;

const BAR_WIDTH: i32 = 8;
/// A shape that was never dealt still has a bar, of this height.
const BAR_BASE: i32 = 1;
/// What the commonest shape's bar adds to that.
const BAR_RANGE: u32 = 22;
/// The shade down the middle of a bar, which is lighter on the left and darker on the right.
const BAR_SHADE: i32 = 4;
const BAR_PIXELS_PER_SHADE: i32 = 2;
/// The room above a bar for its count, and beneath it for a tiny picture of its shape.
const COUNT_HEIGHT: i32 = 8;
const ICON_HEIGHT: i32 = 10;
/// From the middle of a bar's foot.
const ICON_OFFSET: Point = Point::new(-1, 3);
const ICON_CELL: Point = Point::new(3, 2);
const ICON_SHADE: i32 = 5;

/// The panel for a game for one, in the middle of the screen.
pub fn solo_summary(canvas: &mut Canvas, contest: &Contest) {
    let title = if contest.first_game().is_won() { "25 lines made!" } else { "GAME OVER" };
    summary(canvas, Rect::SCREEN.centre().x, title, contest, 0);
}

/// The panel for one `player`, centred on `middle_x`.
pub fn summary(canvas: &mut Canvas, middle_x: i32, title: &str, contest: &Contest, player: usize) {
    let has_pentominoes = contest.games()[player].rules.has_pentominoes;
    let width = if has_pentominoes { WIDTH_WITH_PENTOMINOES } else { WIDTH };
    let inside = panel::titled(canvas, Rect::new(middle_x - width / 2, TOP, width, HEIGHT), title);

    let tally = contest.tally(player);
    draw_figures(canvas, inside, &tally);
    let shapes: &[Shape] = if has_pentominoes { &Shape::ALL } else { &Shape::TETROMINOES };
    draw_chart(canvas, inside, shapes, &tally.stats);
}

fn draw_figures(canvas: &mut Canvas, inside: Rect, tally: &Tally) {
    let dealt: u32 = tally.stats.dealt.iter().sum();
    // A game may end with no time on its clock and no line made, so neither divisor may be 0.
    let rate = f64::from(tally.pieces) * FRAME_RATE_HZ / tally.clock.0.max(1) as f64;
    let percent_in_fours = tally.stats.lines_in_fours * 100 / tally.lines.max(1);
    let figures = [
        ("Pieces dealt", format_args!("{dealt}")),
        ("Pieces a second", format_args!("{rate:.2}")),
        ("Lines made in fours", format_args!("{percent_in_fours}%")),
        ("Longest wait for I", format_args!("{}", tally.stats.longest_drought)),
    ];
    let mut y = inside.y;
    for (label, figure) in figures {
        SMALL.left(canvas, Point::new(inside.x, y), label);
        SMALL.accent().right(canvas, Point::new(inside.right(), y), figure);
        y += FIGURE_PITCH;
    }
}

fn draw_chart(canvas: &mut Canvas, inside: Rect, shapes: &[Shape], stats: &Stats) {
    let pitch = inside.width / shapes.len() as i32;
    let greatest_count = stats.dealt.into_iter().max().unwrap_or(0).max(1);
    let mut foot = Point::new(inside.x + pitch / 2, inside.bottom() - ICON_HEIGHT);
    for &shape in shapes {
        let count = stats.dealt[shape as usize];
        let height = BAR_BASE + (count * BAR_RANGE / greatest_count) as i32;
        draw_bar(canvas, foot, height, shape);
        SMALL.dim().centred(canvas, foot.offset(0, -height - COUNT_HEIGHT), count);
        draw_icon(canvas, foot.offset(ICON_OFFSET.x, ICON_OFFSET.y), shape);
        foot.x += pitch;
    }
}

fn draw_bar(canvas: &mut Canvas, foot: Point, height: i32, shape: Shape) {
    let bar = Rect::new(foot.x - BAR_WIDTH / 2, foot.y - height, BAR_WIDTH, height);
    canvas.paint(bar, |at, _| {
        let darkening = (at.x - foot.x) / BAR_PIXELS_PER_SHADE;
        ramp_of(shape).shade(BAR_SHADE - darkening)
    });
}

fn draw_icon(canvas: &mut Canvas, origin: Point, shape: Shape) {
    let grid = CellGrid { origin, cell: ICON_CELL };
    for at in Piece::outside_well(shape).cells() {
        canvas.fill(grid.area(at), ramp_of(shape).shade(ICON_SHADE));
    }
}
