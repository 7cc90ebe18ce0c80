//! Paints a title picture from its author's shapes.
//!
//! A picture may have thousands of shapes that each fill the screen. So they are taken from the
//! front to the back, a row at a time, and a pixel is coloured only by the first shape that covers
//! it.

mod columns;
#[cfg(test)]
mod tests;

use retrace_hal::vga::{Canvas, HEIGHT, Point, Rect, WIDTH};

use crate::adventure::story::language::{Outline, Shape};
use crate::ui::noise;
use columns::Columns;

/// A pixel belongs to a shape if its middle does.
const HALF_PIXEL: f32 = 0.5;

/// Later shapes hide earlier ones.
pub fn paint(canvas: &mut Canvas, shapes: &[Shape]) {
    let areas: Vec<Rect> = shapes.iter().map(|shape| bounds(&shape.outline)).collect();
    for y in 0..HEIGHT {
        let stars = stars_in_row(y);
        let mut unpainted = Columns::ALL;
        for (shape, &area) in shapes.iter().zip(&areas).rev() {
            let open = unpainted.intersection(Columns::within(area.x..area.right()));
            if y < area.y || y >= area.bottom() || open == Columns::NONE {
                continue;
            }
            let covered = match &shape.outline {
                Outline::Box(_) => Columns::ALL,
                Outline::Stars(_) => stars,
                Outline::Oval(_) => oval_in_row(area, y),
                Outline::Polygon(corners) => polygon_in_row(corners, y),
            };
            let mut showing = open.intersection(covered);
            unpainted = unpainted.without(showing);
            let brightness = brightness_in_row(shape, area, y);
            while let Some(x) = showing.pop() {
                let at = Point::new(x, y);
                canvas.plot(at, shape.ramp.dithered(brightness, at));
            }
        }
    }
}

fn bounds(outline: &Outline) -> Rect {
    match outline {
        Outline::Box(area) | Outline::Oval(area) | Outline::Stars(area) => *area,
        Outline::Polygon(corners) => {
            let left = corners.iter().map(|corner| corner.x).min().unwrap_or(0);
            let right = corners.iter().map(|corner| corner.x).max().unwrap_or(0);
            let top = corners.iter().map(|corner| corner.y).min().unwrap_or(0);
            let bottom = corners.iter().map(|corner| corner.y).max().unwrap_or(0);
            Rect::new(left, top, right - left, bottom - top)
        }
    }
}

/// How far along `length` pixels the middle of the one at `offset` lies, from 0 to 1.
fn share(offset: i32, length: i32) -> f32 {
    (offset as f32 + HALF_PIXEL) / length as f32
}

fn brightness_in_row(shape: &Shape, area: Rect, y: i32) -> f32 {
    let [top, bottom] = shape.brightness.map(|percent| percent as f32 / 100.0);
    top + (bottom - top) * share(y - area.y, area.height)
}

/// One pixel in 256 is a star, and the same ones in every shape.
fn stars_in_row(y: i32) -> Columns {
    let mut stars = Columns::NONE;
    for x in 0..WIDTH {
        if noise(x, y) == 0 {
            stars.insert(x as usize);
        }
    }
    stars
}

/// Whether a pixel is in the oval that fills `area`. In shares of the area, that is a circle.
fn is_in_oval(area: Rect, at: Point) -> bool {
    const RADIUS: f32 = 0.5;
    let across = share(at.x - area.x, area.width);
    let down = share(at.y - area.y, area.height);
    libm::hypotf(across - RADIUS, down - RADIUS) <= RADIUS
}

/// Each half of the row crosses the oval's edge once at most, so a binary search finds where.
fn oval_in_row(area: Rect, y: i32) -> Columns {
    let middle = area.centre().x;
    let is_inside = |x: i32| is_in_oval(area, Point::new(x, y));
    let start = first_where(area.x, middle, is_inside);
    let end = first_where(middle, area.right(), |x| !is_inside(x));
    Columns::within(start..end)
}

/// The first number from `low` that passes a test which all later ones pass too, or else `high`.
fn first_where(mut low: i32, mut high: i32, passes: impl Fn(i32) -> bool) -> i32 {
    while low < high {
        let middle = low + (high - low) / 2;
        if passes(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

/// A pixel is inside if an odd number of edges cross the row to its left.
fn polygon_in_row(corners: &[Point], y: i32) -> Columns {
    let mut inside = Columns::NONE;
    let Some(mut from) = corners.last().copied() else { return inside };
    for &to in corners {
        if let Some(x) = crossing(from, to, y) {
            inside.invert_from((x - HALF_PIXEL).ceil() as i32);
        }
        from = to;
    }
    inside
}

/// Where an edge crosses the middle of row `y`, if it does.
fn crossing(from: Point, to: Point, y: i32) -> Option<f32> {
    if (from.y <= y) == (to.y <= y) {
        return None;
    }
    let rows_along = (y - from.y) as f32 + HALF_PIXEL;
    Some(from.x as f32 + (to.x - from.x) as f32 * rows_along / (to.y - from.y) as f32)
}
