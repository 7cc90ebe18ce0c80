//! A palette that is a PNG picture of its colours, at any scale.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use retrace_hal::vga::Rgb;

use crate::files::Png;

pub const PNG_SIGNATURE: &[u8] = b"\x89PNG";

/// The different colours of the picture, in reading order. What is wholly transparent is no colour.
pub fn colours(bytes: &[u8], most_colours: usize) -> Result<Vec<Rgb>> {
    let png = Png::decode(bytes)?;
    let mut colours = Vec::new();
    let mut seen = HashSet::new();
    let mut previous = None;
    for position in 0..png.width * png.height {
        let (levels, opacity) = png.pixel(position);
        // In a scaled picture nearly every pixel repeats the one before it.
        if opacity == 0 || previous == Some(levels) {
            continue;
        }
        previous = Some(levels);
        let is_new = seen.insert(levels);
        if is_new {
            colours.push(Rgb::from_8_bit(levels));
            ensure!(colours.len() <= most_colours, "it has more than {most_colours} colours");
        }
    }
    Ok(colours)
}
