//! The lines of a title picture, such as `box blue 20 80 0 0 320 100`.
//!
//! That is a box in shades of blue, from 20% brightness at its top to 80% at its bottom, at (0, 0)
//! and 320 by 100 pixels. A ramp is one colour's run of shades in the palette.

use std::ops::RangeInclusive;

use retrace_hal::vga::{Point, Rect};

use super::cursor::{Cursor, Parsed};
use crate::adventure::story::language::picture::{Outline, Shape};
use crate::settings::ramps::{self, Ramp};

const MOST_SHAPES: usize = 2000;
const CORNERS: RangeInclusive<usize> = 3..=100;
const BRIGHTNESS_PERCENTAGES: RangeInclusive<i32> = 0..=100;
/// A shape may reach well off the screen.
const COORDINATES: RangeInclusive<i32> = -1000..=1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Box,
    Oval,
    Stars,
    Polygon,
}

impl Form {
    pub fn of(keyword: &str) -> Option<Self> {
        match keyword {
            "box" => Some(Self::Box),
            "oval" => Some(Self::Oval),
            "stars" => Some(Self::Stars),
            "shape" => Some(Self::Polygon),
            _ => None,
        }
    }
}

/// Reads the rest of a shape's line, and adds the shape to `picture`.
pub fn add(picture: &mut Vec<Shape>, form: Form, cursor: &mut Cursor<'_>) -> Parsed<()> {
    if picture.len() >= MOST_SHAPES {
        return Err(format!("a picture may have {MOST_SHAPES} shapes at most"));
    }
    let ramp = cursor.take("a ramp such as grey or blue", ramp_named)?;
    let top = cursor.number(BRIGHTNESS_PERCENTAGES)?;
    let bottom = cursor.number(BRIGHTNESS_PERCENTAGES)?;
    let points = cursor.rest_of_line(point)?;
    let outline = match form {
        Form::Box => Outline::Box(rectangle(&points)?),
        Form::Oval => Outline::Oval(rectangle(&points)?),
        Form::Stars => Outline::Stars(rectangle(&points)?),
        Form::Polygon => polygon(points)?,
    };
    picture.push(Shape { outline, ramp, brightness: [top, bottom] });
    Ok(())
}

fn ramp_named(name: &str) -> Option<Ramp> {
    Some(match name {
        "grey" => ramps::GREY,
        "backdrop" => ramps::BACKDROP,
        "panel" => ramps::PANEL,
        "accent" => ramps::ACCENT,
        "scenery" => ramps::SCENERY,
        "cyan" => ramps::CYAN,
        "blue" => ramps::BLUE,
        "orange" => ramps::ORANGE,
        "yellow" => ramps::YELLOW,
        "green" => ramps::GREEN,
        "purple" => ramps::PURPLE,
        "red" => ramps::RED,
        _ => return None,
    })
}

fn point(cursor: &mut Cursor<'_>) -> Parsed<Point> {
    let x = cursor.number(COORDINATES)?;
    let y = cursor.number(COORDINATES)?;
    Ok(Point::new(x, y))
}

fn rectangle(points: &[Point]) -> Parsed<Rect> {
    match points {
        [corner, size] => Ok(Rect::new(corner.x, corner.y, size.x, size.y)),
        _ => Err("this shape takes X, Y, WIDTH and HEIGHT".into()),
    }
}

fn polygon(corners: Vec<Point>) -> Parsed<Outline> {
    if CORNERS.contains(&corners.len()) {
        Ok(Outline::Polygon(corners))
    } else {
        Err(format!("a polygon has from {} to {} corners", CORNERS.start(), CORNERS.end()))
    }
}
