//! The five computer opponents' faces, each on the screen of a monitor.

use retrace_hal::vga::{Canvas, Point, Rect};

use crate::blocks::Strength;
use crate::settings::ramps::{BLACK, CYAN, GREEN, GREY, ORANGE, RED, Ramp, YELLOW};
use crate::ui::panel;

/// The monitor's width and height.
pub const SIZE: Point = Point::new(30, 24);
const CASE_WIDTH: i32 = 3;
const CASE_SHADE: i32 = 8;
const CASE_LIT_SHADE: i32 = 13;
const CASE_DARK_SHADE: i32 = 4;
/// Each dot of a face is a square of this side.
const DOT: i32 = 2;
/// The shades of a dot's upper row of pixels and its lower, which look like scan lines.
const DOT_SHADES: [i32; 2] = [7, 4];
/// From the corner of the screen to that of the face.
const FACE_OFFSET: Point = Point::new(2, 2);

type Face = [&'static str; 7];

#[rustfmt::skip]
const FACES: [Face; 5] = [
    [".###..###.",
     ".#.#..#.#.",
     ".###..###.",
     "..........",
     "....##....",
     "....##....",
     ".........."],
    ["..........",
     "..#....#..",
     "..#....#..",
     "..........",
     ".#......#.",
     "..#....#..",
     "...####..."],
    [".###..###.",
     "..........",
     "..##..##..",
     "..##..##..",
     "..........",
     "..######..",
     ".........."],
    ["##########",
     "####..####",
     ".##....##.",
     "..........",
     ".......#..",
     "...####...",
     ".........."],
    ["#........#",
     ".##....##.",
     ".###..###.",
     "..........",
     "#.#.##.#.#",
     ".########.",
     "..#.##.#.."],
];
const RAMPS: [Ramp; 5] = [CYAN, GREEN, YELLOW, ORANGE, RED];

pub fn draw(canvas: &mut Canvas, top_left: Point, strength: Strength) {
    let case = Rect::new(top_left.x, top_left.y, SIZE.x, SIZE.y);
    canvas.fill(case, GREY.shade(CASE_SHADE));
    panel::bevel(canvas, case, GREY.shade(CASE_LIT_SHADE), GREY.shade(CASE_DARK_SHADE));
    let screen = case.inset(CASE_WIDTH);
    panel::bevel(canvas, screen.inset(-1), GREY.shade(CASE_DARK_SHADE), GREY.shade(CASE_LIT_SHADE));
    canvas.fill(screen, BLACK);

    let corner = screen.origin().offset(FACE_OFFSET.x, FACE_OFFSET.y);
    let ramp = RAMPS[strength.rank()];
    for (row, dots) in (0..).zip(FACES[strength.rank()]) {
        for (column, dot) in (0..).zip(dots.chars()) {
            if dot == '#' {
                let area = Rect::new(corner.x + column * DOT, corner.y + row * DOT, DOT, DOT);
                canvas.paint(area, |at, _| ramp.shade(DOT_SHADES[(at.y - area.y) as usize]));
            }
        }
    }
}
