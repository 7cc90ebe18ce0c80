//! The lines that draw a part: `place`, `row` and `scatter`.
//!
//! A part is a drawing that was declared above. `place` draws it once, `row` along a line, and
//! `scatter` by chance over a rectangle.

use std::ops::RangeInclusive;

use super::paints;
use super::values::{count, decimal, is_number_next, percentage, point, rectangle};
use crate::adventure::story::language::compile::cursor::{Cursor, Parsed};
use crate::adventure::story::language::scene::Kit;
use crate::adventure::story::language::scene::drawing::{Arrangement, Placing, Station};

const SCALE_PERCENTAGES: RangeInclusive<f32> = 1.0..=1000.0;
const DEGREES: RangeInclusive<f32> = -360.0..=360.0;
/// How many `NAME=COLOUR` one line may have. The limit is arbitrary.
const MOST_RECOLOURINGS: usize = 8;

pub fn placing(keyword: &str, kit: &Kit, cursor: &mut Cursor<'_>) -> Parsed<Placing> {
    let part =
        cursor.take("the name of a part that is declared above", |word| kit.parts.find(word))?;
    let arrangement = match keyword {
        "row" => row(cursor)?,
        "scatter" => scatter(cursor)?,
        _ => one(cursor)?,
    };
    let mut placing = Placing {
        part,
        arrangement,
        is_flipped: false,
        degrees: 0.0,
        haze: None,
        recolourings: Vec::new(),
    };
    while !cursor.is_done() {
        add_option(&mut placing, kit, cursor)?;
    }
    Ok(placing)
}

/// The percentage that comes next as a factor, or the factor `usual` if none is written.
fn scale_or(usual: f32, cursor: &mut Cursor<'_>) -> Parsed<f32> {
    if is_number_next(cursor) { percentage(cursor, SCALE_PERCENTAGES) } else { Ok(usual) }
}

fn one(cursor: &mut Cursor<'_>) -> Parsed<Arrangement> {
    let at = point(cursor)?;
    let scale_across = scale_or(1.0, cursor)?;
    let scale_down = scale_or(scale_across, cursor)?;
    Ok(Arrangement::One { at, scale_across, scale_down })
}

fn row(cursor: &mut Cursor<'_>) -> Parsed<Arrangement> {
    let count = count(cursor)?;
    let start = point(cursor)?;
    let end = point(cursor)?;
    let first = Station { at: start, scale: scale_or(1.0, cursor)? };
    let last = Station { at: end, scale: scale_or(first.scale, cursor)? };
    Ok(Arrangement::Row { count, first, last })
}

fn scatter(cursor: &mut Cursor<'_>) -> Parsed<Arrangement> {
    let count = count(cursor)?;
    let area = rectangle(cursor)?;
    let top_scale = scale_or(1.0, cursor)?;
    let bottom_scale = scale_or(top_scale, cursor)?;
    Ok(Arrangement::Scatter { count, area, top_scale, bottom_scale })
}

fn add_option(placing: &mut Placing, kit: &Kit, cursor: &mut Cursor<'_>) -> Parsed<()> {
    if cursor.word_after_next() == Some("=") {
        if placing.recolourings.len() == MOST_RECOLOURINGS {
            return Err(format!("a line may change {MOST_RECOLOURINGS} colours at most"));
        }
        let name = cursor.declared("colour", &kit.colours)?;
        cursor.require("=")?;
        placing.recolourings.push((name, paints::ink(&kit.colours, cursor)?));
    } else if cursor.accept("flip") {
        placing.is_flipped = true;
    } else if cursor.accept("turn") {
        placing.degrees = decimal(cursor, DEGREES)?;
    } else if cursor.accept("haze") {
        placing.haze = Some(paints::ink(&kit.colours, cursor)?);
    } else {
        return Err(cursor.expected("flip, turn, haze or NAME=COLOUR"));
    }
    Ok(())
}
