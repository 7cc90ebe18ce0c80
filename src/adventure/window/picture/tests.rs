//! Holds the painter to the plain way: every pixel of every shape, from the back to the front.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::settings::ramps::{self, RED};

fn is_covered(outline: &Outline, at: Point) -> bool {
    match outline {
        Outline::Box(_) => true,
        Outline::Oval(area) => is_in_oval(*area, at),
        Outline::Stars(_) => noise(at.x, at.y) == 0,
        Outline::Polygon(corners) => {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let crossings = edges.filter_map(|(&from, &to)| crossing(from, to, at.y));
            crossings.filter(|&x| x <= at.x as f32 + HALF_PIXEL).count() % 2 == 1
        }
    }
}

fn painted_plainly(shapes: &[Shape]) -> Canvas {
    let mut canvas = Canvas::default();
    for shape in shapes {
        let area = bounds(&shape.outline);
        canvas.paint(area, |at, behind| {
            if is_covered(&shape.outline, at) {
                shape.ramp.dithered(brightness_in_row(shape, area, at.y), at)
            } else {
                behind
            }
        });
    }
    canvas
}

fn first_wrong_pixel(shapes: &[Shape], expected: &Canvas) -> Option<usize> {
    let mut canvas = Canvas::default();
    paint(&mut canvas, shapes);
    canvas.bytes().iter().zip(expected.bytes()).position(|(found, wanted)| found != wanted)
}

/// An outline that may be empty, cross itself, or run off any side of the screen.
fn random_outline(dice: &mut Xoshiro256PlusPlus) -> Outline {
    let mut corners = Vec::new();
    for _ in 0..dice.random_range(3..9) {
        corners.push(Point::new(dice.random_range(-60..380), dice.random_range(-60..260)));
    }
    let Point { x, y } = corners[0];
    let area = Rect::new(x, y, dice.random_range(-2..300), dice.random_range(-2..200));
    match dice.random_range(0..4) {
        0 => Outline::Box(area),
        1 => Outline::Oval(area),
        2 => Outline::Stars(area),
        _ => Outline::Polygon(corners),
    }
}

#[test]
fn painting_from_the_front_gives_the_pixels_of_painting_from_the_back() {
    for seed in 0..30 {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut shapes = Vec::new();
        for number in 0..8 {
            let outline = random_outline(&mut dice);
            shapes.push(Shape { outline, ramp: ramps::piece(number), brightness: [10, 90] });
        }
        assert_eq!(first_wrong_pixel(&shapes, &painted_plainly(&shapes)), None, "seed {seed}");
    }
}

/// Painted the plain way, this would take minutes.
#[test]
fn a_picture_with_the_most_shapes_and_corners_is_painted() {
    let zigzag = || {
        let corners = (0..100).map(|corner| Point::new(319 * (corner % 2), corner * 67 % HEIGHT));
        Shape { outline: Outline::Polygon(corners.collect()), ramp: RED, brightness: [0, 100] }
    };
    let shapes: Vec<Shape> = (0..2000).map(|_| zigzag()).collect();
    assert_eq!(first_wrong_pixel(&shapes, &painted_plainly(&[zigzag()])), None);
}
