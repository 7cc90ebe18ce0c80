//! Reads colours as they are written. `8a5a30` is red, green and blue in hexadecimal. `oak*70/50`
//! is the declared colour oak at 70% of its brightness and 50% opacity. `sky:cream` is a gradient.
//!
//! One such colour is an ink, and a paint is one ink or a gradient of several.

use std::ops::RangeInclusive;

use super::values::{new_name, percentage};
use crate::adventure::story::language::compile::cursor::{Cursor, Parsed, hexadecimal_colour};
use crate::adventure::story::language::compile::settings::add_even_if_refused;
use crate::adventure::story::language::named::Named;
use crate::adventure::story::language::scene::colour::{Direction, Ink, Paint, Pigment, Rgba};

const BRIGHTNESS_PERCENTAGES: RangeInclusive<f32> = 0.0..=400.0;
const OPACITY_PERCENTAGES: RangeInclusive<f32> = 0.0..=100.0;
/// In one gradient. The limit is arbitrary, and only keeps a runaway line from being accepted.
const MOST_INKS: usize = 16;
/// The signs that join a gradient's colours.
const JOINS: [(&str, Direction); 3] =
    [(":", Direction::Down), (">", Direction::Across), ("@", Direction::Outwards)];

/// The rest of `colour oak 8a5a30, sky 6090c0`. The closure reads each colour in turn.
pub fn declare(colours: &mut Named<Rgba>, cursor: &mut Cursor<'_>) -> Parsed<()> {
    cursor.rest_of_line(|cursor| {
        let name = new_name(colours, cursor)?;
        let colour = cursor.take("a colour such as ffc040", hexadecimal);
        add_even_if_refused(colours, &name, colour, || Rgba::CLEAR)
    })?;
    Ok(())
}

fn hexadecimal(word: &str) -> Option<Rgba> {
    hexadecimal_colour(word).map(Rgba::from_8_bit)
}

pub fn ink(colours: &Named<Rgba>, cursor: &mut Cursor<'_>) -> Parsed<Ink> {
    let what = "a colour such as ffc040, or the name of one that is declared above";
    let pigment = cursor.take(what, |word| match colours.find(word) {
        Some(name) => Some(Pigment::Named(name)),
        None if word == "clear" => Some(Pigment::Fixed(Rgba::CLEAR)),
        None => hexadecimal(word).map(Pigment::Fixed),
    })?;
    // An ink holds factors: `percentage` reads 70 as 0.7, and 1 changes nothing.
    let brightness =
        if cursor.accept("*") { percentage(cursor, BRIGHTNESS_PERCENTAGES)? } else { 1.0 };
    let opacity = if cursor.accept("/") { percentage(cursor, OPACITY_PERCENTAGES)? } else { 1.0 };
    Ok(Ink { pigment, brightness, opacity })
}

pub fn paint(colours: &Named<Rgba>, cursor: &mut Cursor<'_>) -> Parsed<Paint> {
    let first = ink(colours, cursor)?;
    for (join, direction) in JOINS {
        if cursor.accept(join) {
            let mut inks = cursor.separated(join, |cursor| ink(colours, cursor))?;
            inks.insert(0, first);
            if inks.len() > MOST_INKS {
                return Err(format!("a gradient may have {MOST_INKS} colours at most"));
            }
            return Ok(Paint { inks, direction });
        }
    }
    Ok(Paint::plain(first))
}
