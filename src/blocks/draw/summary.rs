//! The panel that ends a game.

use retrace_hal::clock::FRAME_RATE_HZ;
use retrace_hal::vga::{Canvas, Point, Rect};

use crate::blocks::rules::{Contest, Piece, Shape, Tally};
use crate::settings::ramps;
use crate::ui::panel;
use crate::ui::text::SMALL;

const BAR_HEIGHT: i32 = 22;

pub fn solo_summary(canvas: &mut Canvas, contest: &Contest) {
    let title = if contest.games()[0].is_won() { "25 lines made!" } else { "GAME OVER" };
    summary(canvas, Rect::SCREEN.centre().x, title, contest, 0);
}

/// `middle` is the column that the panel is centred on.
pub fn summary(canvas: &mut Canvas, middle: i32, title: &str, contest: &Contest, player: usize) {
    let (game, Tally { stats, pieces, lines, clock }) =
        (&contest.games()[player], contest.tally(player));
    let width = if game.rules.has_pentominoes { 184 } else { 128 };
    let inside = panel::titled(canvas, Rect::new(middle - width / 2, 42, width, 106), title);
    let rate = f64::from(pieces) * FRAME_RATE_HZ / clock.0.max(1) as f64;
    let figures = [
        ("Pieces dealt", format_args!("{}", stats.dealt.iter().sum::<u32>())),
        ("Pieces a second", format_args!("{rate:.2}")),
        ("Lines made in fours", format_args!("{}%", stats.lines_in_fours * 100 / lines.max(1))),
        ("Longest wait for I", format_args!("{}", stats.longest_drought)),
    ];
    for (row, (label, figure)) in (0..).zip(figures) {
        SMALL.left(canvas, inside.origin().offset(0, 9 * row), label);
        SMALL.accent().right(canvas, Point::new(inside.right(), inside.y + 9 * row), figure);
    }
    let extras = if game.rules.has_pentominoes { &Shape::PENTOMINOES[..] } else { &[] };
    let pitch = inside.width / (Shape::TETROMINOES.len() + extras.len()) as i32;
    let most = stats.dealt.into_iter().fold(1, u32::max);
    for (place, &shape) in (0..).zip(Shape::TETROMINOES.iter().chain(extras)) {
        let (foot, ramp) = (
            Point::new(inside.x + place * pitch + pitch / 2, inside.bottom() - 10),
            ramps::piece(shape as u8),
        );
        let count = stats.dealt[shape as usize];
        let height = 1 + (count * BAR_HEIGHT as u32 / most) as i32;
        canvas.paint(Rect::new(foot.x - 4, foot.y - height, 8, height), |at, _| {
            ramp.shade(4 - (at.x - foot.x) / 2)
        });
        SMALL.dim().centred(canvas, foot.offset(0, -height - 8), count);
        for at in Piece::entering(shape, 0).cells() {
            canvas.fill(
                Rect::new(
                    foot.x - 1 + 3 * i32::from(at.column),
                    foot.y + 3 + 2 * i32::from(at.row),
                    3,
                    2,
                ),
                ramp.shade(5),
            );
        }
    }
}
