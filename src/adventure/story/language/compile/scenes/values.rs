//! The numbers and names in a drawing's lines.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use tiny_skia::{Point, Rect};

use crate::adventure::story::language::compile::cursor::{Cursor, Parsed};
use crate::adventure::story::language::compile::settings::require_new;
use crate::adventure::story::language::named::Named;
use crate::files::excerpt;

/// In pixels. A shape may reach well off the scene, and the limits are arbitrary.
const COORDINATES: RangeInclusive<f32> = -2000.0..=2000.0;
const LENGTHS: RangeInclusive<f32> = 0.1..=2000.0;
const COUNTS: RangeInclusive<u16> = 1..=2000;
const PERCENT_IN_WHOLE: f32 = 100.0;

pub fn is_number_next(cursor: &Cursor<'_>) -> bool {
    cursor.next_word().is_some_and(|word| word.parse::<i32>().is_ok())
}

/// A number such as `12` or `-0.5`.
pub fn decimal(cursor: &mut Cursor<'_>, range: RangeInclusive<f32>) -> Parsed<f32> {
    let what = format_args!("a number from {} to {}", range.start(), range.end());
    if !is_number_next(cursor) {
        return Err(cursor.expected(what));
    }
    let mut written = Cow::from(cursor.word("a number")?);
    // The full stop is a token by itself.
    if cursor.accept(".") {
        written += ".";
        written += cursor.word("digits after the point")?;
    }
    match written.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(format!("expected {what}, but found {}", excerpt(&written))),
    }
}

/// Reads a percentage within `range`, and returns it as a share of 1: 70 gives 0.7.
pub fn percentage(cursor: &mut Cursor<'_>, range: RangeInclusive<f32>) -> Parsed<f32> {
    let percent = decimal(cursor, range)?;
    cursor.accept("%");
    Ok(percent / PERCENT_IN_WHOLE)
}

pub fn length(cursor: &mut Cursor<'_>) -> Parsed<f32> {
    decimal(cursor, LENGTHS)
}

pub fn count(cursor: &mut Cursor<'_>) -> Parsed<u16> {
    cursor.number(COUNTS)
}

/// X and Y, which a comma may follow.
pub fn point(cursor: &mut Cursor<'_>) -> Parsed<Point> {
    let x = decimal(cursor, COORDINATES)?;
    let y = decimal(cursor, COORDINATES)?;
    cursor.accept(",");
    Ok(Point::from_xy(x, y))
}

/// X, Y, WIDTH and HEIGHT.
pub fn rectangle(cursor: &mut Cursor<'_>) -> Parsed<Rect> {
    let corner = point(cursor)?;
    let width = length(cursor)?;
    let height = length(cursor)?;
    with_area(Rect::from_xywh(corner.x, corner.y, width, height))
}

/// tiny-skia gives `None` for a shape that has nothing to paint.
pub fn with_area<T>(shape: Option<T>) -> Parsed<T> {
    shape.ok_or_else(|| "this shape has no size".to_owned())
}

pub fn new_name<T>(declared: &Named<T>, cursor: &mut Cursor<'_>) -> Parsed<String> {
    let name = cursor.name()?;
    require_new(declared, name)?;
    Ok(name.to_owned())
}
