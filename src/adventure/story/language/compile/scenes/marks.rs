//! The lines that paint one shape, such as `box oak:oak*60 10 20 40 8 planks 40 4 30 round 2`.
//!
//! That is a box in a gradient from oak to oak at 60% brightness, at (10, 20) and 40 by 8 pixels.
//! It has planks of 40 by 4 at 30% strength, and is rounded for 2 pixels from its edge. A painted
//! shape is called a mark, and the words after its numbers are its finish.

use std::ops::RangeInclusive;

use tiny_skia::{Path, Point, Transform};

use super::values::{count, decimal, length, percentage, point, with_area};
use super::{outlines, paints};
use crate::adventure::story::language::compile::cursor::{Cursor, Parsed};
use crate::adventure::story::language::named::Named;
use crate::adventure::story::language::scene::colour::{Direction, Ink, Paint, Pigment, Rgba};
use crate::adventure::story::language::scene::drawing::{Blend, Copies, Finish, Mark};
use crate::adventure::story::language::scene::motion::Motion;
use crate::adventure::story::language::scene::texture::{Pattern, Plane, Texture};
use crate::files::excerpt;

/// In pixels, for `soft`, `ragged` and `round`.
const REACHES: RangeInclusive<f32> = 0.0..=24.0;
const STRENGTH_PERCENTAGES: RangeInclusive<f32> = 0.0..=100.0;
const MOST_TEXTURES: usize = 4;
/// The line that `edge` draws, in pixels. Half of it is hidden under the shape.
const EDGE_WIDTH: f32 = 1.5;
/// The shadow that `drop` casts is a cool grey.
const DROPPED_SHADE: [u8; 3] = [0x80, 0x74, 0x98];
const DROPPED_SOFTNESS: f32 = 1.0;
/// Opacities from the middle outwards, chosen for their look.
const GLOW: [f32; 6] = [1.0, 0.62, 0.34, 0.15, 0.04, 0.0];
const SHADOW: [f32; 5] = [1.0, 0.9, 0.6, 0.22, 0.0];

/// The line's mark, after its dropped shadow if it has one.
pub fn marks(keyword: &str, colours: &Named<Rgba>, cursor: &mut Cursor<'_>) -> Parsed<Vec<Mark>> {
    let mut mark = match keyword {
        "glow" => pool(&GLOW, Blend::Lighten, colours, cursor)?,
        "shadow" => pool(&SHADOW, Blend::Darken, colours, cursor)?,
        _ => {
            let Some(read_outline) = outlines::reader(keyword) else {
                return Err(format!("{} is not a drawing command", excerpt(keyword)));
            };
            let paint = paints::paint(colours, cursor)?;
            Mark { outline: read_outline(cursor)?, paint, finish: Finish::default() }
        }
    };
    let mut drop = None;
    while !cursor.is_done() {
        if cursor.accept("drop") {
            drop = Some(point(cursor)?);
        } else {
            add_finish(&mut mark.finish, &mark.outline, colours, cursor)?;
        }
    }
    match drop {
        Some(offset) => Ok(vec![dropped_shadow(&mark, offset)?, mark]),
        None => Ok(vec![mark]),
    }
}

fn dropped_shadow(mark: &Mark, offset: Point) -> Parsed<Mark> {
    let outline = mark.outline.clone().transform(Transform::from_translate(offset.x, offset.y));
    let pigment = Pigment::Fixed(Rgba::from_8_bit(DROPPED_SHADE));
    Ok(Mark {
        outline: with_area(outline)?,
        paint: Paint::plain(Ink { pigment, brightness: 1.0, opacity: 1.0 }),
        finish: Finish {
            blend: Blend::Darken,
            softness: DROPPED_SOFTNESS,
            copies: mark.finish.copies,
            ..Finish::default()
        },
    })
}

/// An oval of light or shade that fades towards its edge.
fn pool(
    opacities: &[f32],
    blend: Blend,
    colours: &Named<Rgba>,
    cursor: &mut Cursor<'_>,
) -> Parsed<Mark> {
    let ink = paints::ink(colours, cursor)?;
    let inks = opacities.iter().map(|share| Ink { opacity: ink.opacity * share, ..ink }).collect();
    Ok(Mark {
        outline: outlines::oval(cursor)?,
        paint: Paint { inks, direction: Direction::Outwards },
        finish: Finish { blend, ..Finish::default() },
    })
}

fn add_finish(
    finish: &mut Finish,
    outline: &Path,
    colours: &Named<Rgba>,
    cursor: &mut Cursor<'_>,
) -> Parsed<()> {
    let word = cursor.word("a finish such as round or bricks")?;
    match word {
        "lighten" => finish.blend = Blend::Lighten,
        "darken" => finish.blend = Blend::Darken,
        "floor" => finish.plane = Plane::Floor,
        "wall" => finish.plane = Plane::Wall,
        "shimmer" => finish.motion = Some(Motion::Shimmer),
        "flicker" => finish.motion = Some(Motion::Flicker),
        "twinkle" => finish.motion = Some(Motion::Twinkle),
        "soft" => finish.softness = decimal(cursor, REACHES)?,
        "ragged" => finish.raggedness = decimal(cursor, REACHES)?,
        "round" => finish.roundness = decimal(cursor, REACHES)?,
        "times" => finish.copies = Copies { count: count(cursor)?, step: point(cursor)? },
        "edge" => {
            let paint = paints::paint(colours, cursor)?;
            finish.edge = Some((outlines::stroked(outline, EDGE_WIDTH)?, paint));
        }
        _ => {
            let Some(pattern) = pattern_named(word) else {
                return Err(format!("{} is not a finish, such as round or bricks", excerpt(word)));
            };
            if finish.textures.len() == MOST_TEXTURES {
                return Err(format!("a shape may have {MOST_TEXTURES} textures at most"));
            }
            finish.textures.push(texture(pattern, cursor)?);
        }
    }
    Ok(())
}

fn pattern_named(word: &str) -> Option<Pattern> {
    Some(match word {
        "grain" => Pattern::Grain,
        "mottle" => Pattern::Mottle,
        "wisps" => Pattern::Wisps,
        "bricks" => Pattern::Bricks,
        "planks" => Pattern::Planks,
        "tiles" => Pattern::Tiles,
        "cobbles" => Pattern::Cobbles,
        "ripples" => Pattern::Ripples,
        _ => return None,
    })
}

fn texture(pattern: Pattern, cursor: &mut Cursor<'_>) -> Parsed<Texture> {
    let mut texture = Texture { pattern, width: 1.0, height: 1.0, strength: 0.0 };
    // Grain is a speck to each pixel, so no size is written for it.
    if pattern != Pattern::Grain {
        texture.width = length(cursor)?;
        texture.height = length(cursor)?;
    }
    texture.strength = percentage(cursor, STRENGTH_PERCENTAGES)?;
    Ok(texture)
}
