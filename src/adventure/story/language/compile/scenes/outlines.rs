//! The numbers of each kind of shape, read into an outline that can be filled.

use std::ops::RangeInclusive;

use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Point, Rect, Stroke};

use super::letters;
use super::values::{is_number_next, length, point, rectangle, with_area};
use crate::adventure::story::language::compile::cursor::{Cursor, Parsed};
use crate::adventure::story::language::scene::{HEIGHT, PIXEL_SHAPE, WIDTH};

const MOST_POINTS: usize = 200;
const SHAPE_POINTS: RangeInclusive<usize> = 3..=MOST_POINTS;
const LINE_POINTS: RangeInclusive<usize> = 2..=MOST_POINTS;

/// Reads the numbers of one kind of shape.
pub type Reader = fn(&mut Cursor<'_>) -> Parsed<Path>;

pub fn reader(keyword: &str) -> Option<Reader> {
    Some(match keyword {
        "fill" => whole_scene,
        "box" => |cursor| Ok(PathBuilder::from_rect(rectangle(cursor)?)),
        "oval" => oval,
        "shape" => shape,
        "blob" => blob,
        "line" => line,
        "text" => text,
        _ => return None,
    })
}

/// A kind of shape and its numbers, as after `clip`.
pub fn named(cursor: &mut Cursor<'_>) -> Parsed<Path> {
    let read = cursor.take("a shape such as box or oval", reader)?;
    read(cursor)
}

fn whole_scene(_: &mut Cursor<'_>) -> Parsed<Path> {
    let scene = Rect::from_xywh(0.0, 0.0, WIDTH as f32, HEIGHT as f32);
    with_area(scene.map(PathBuilder::from_rect))
}

/// With one radius, it is a circle on the screen.
pub fn oval(cursor: &mut Cursor<'_>) -> Parsed<Path> {
    let centre = point(cursor)?;
    let across = length(cursor)?;
    let down = if is_number_next(cursor) { length(cursor)? } else { across * PIXEL_SHAPE };
    let bounds = Rect::from_xywh(centre.x - across, centre.y - down, across * 2.0, down * 2.0);
    with_area(bounds.and_then(PathBuilder::from_oval))
}

fn shape(cursor: &mut Cursor<'_>) -> Parsed<Path> {
    closed(&knots(cursor, SHAPE_POINTS)?)
}

/// A shape whose every point is a bend, so that it has no corners.
fn blob(cursor: &mut Cursor<'_>) -> Parsed<Path> {
    let mut knots = knots(cursor, SHAPE_POINTS)?;
    for knot in &mut knots {
        knot.is_bend = true;
    }
    closed(&knots)
}

fn line(cursor: &mut Cursor<'_>) -> Parsed<Path> {
    let width = length(cursor)?;
    cursor.accept(",");
    let knots = knots(cursor, LINE_POINTS)?;
    let last = knots.len() - 1;
    let spine = trace(knots[0].at, &knots[1..last], knots[last].at);
    stroked(&with_area(spine.finish())?, width)
}

fn text(cursor: &mut Cursor<'_>) -> Parsed<Path> {
    let top_centre = point(cursor)?;
    letters::outline(&cursor.text()?, top_centre)
}

/// The outline of a line that follows `spine`.
pub fn stroked(spine: &Path, width: f32) -> Parsed<Path> {
    let stroke =
        Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    // How finely tiny-skia follows curves. 1 is for a path that is drawn at its own size.
    let resolution_scale = 1.0;
    with_area(spine.stroke(&stroke, resolution_scale))
}

/// A corner that a path goes through, or a bend, marked `~`, that it only leans towards.
#[derive(Clone, Copy)]
struct Knot {
    at: Point,
    is_bend: bool,
}

fn knots(cursor: &mut Cursor<'_>, counts: RangeInclusive<usize>) -> Parsed<Vec<Knot>> {
    let mut knots = Vec::new();
    loop {
        let is_bend = cursor.accept("~");
        if !is_bend && !is_number_next(cursor) {
            break;
        }
        knots.push(Knot { at: point(cursor)?, is_bend });
    }
    if !counts.contains(&knots.len()) {
        return Err(format!("this takes from {} to {} points", counts.start(), counts.end()));
    }
    Ok(knots)
}

fn closed(knots: &[Knot]) -> Parsed<Path> {
    let start = handover(knots[knots.len() - 1], knots[0]);
    let mut path = trace(start, knots, start);
    path.close();
    with_area(path.finish())
}

/// A point that the path is sure to pass on its way from one knot to the next.
fn handover(from: Knot, to: Knot) -> Point {
    match (from.is_bend, to.is_bend) {
        (false, _) => from.at,
        (true, false) => to.at,
        (true, true) => Point::from_xy(from.at.x.midpoint(to.at.x), from.at.y.midpoint(to.at.y)),
    }
}

/// A path from `start` to `end`: straight to each corner, and in a curve past each bend.
fn trace(start: Point, knots: &[Knot], end: Point) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.move_to(start.x, start.y);
    for (position, &knot) in knots.iter().enumerate() {
        if knot.is_bend {
            let to = knots.get(position + 1).map_or(end, |&next| handover(knot, next));
            path.quad_to(knot.at.x, knot.at.y, to.x, to.y);
        } else {
            path.line_to(knot.at.x, knot.at.y);
        }
    }
    path.line_to(end.x, end.y);
    path
}
