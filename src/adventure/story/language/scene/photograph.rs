//! Fits a picture of any size to a scene: it is scaled to cover it, and cropped about its middle.

use std::ops::Range;

use super::colour::Rgba;
use super::{HEIGHT, PIXEL_SHAPE, PIXELS, WIDTH};
use crate::files::Png;

/// The scene's pixels, row by row. What is transparent becomes black.
pub fn fitted(png: &Png) -> Vec<Rgba> {
    // A picture of just the scene's size was drawn for the VGA's pixels. Others have square ones.
    let is_exact = png.width == WIDTH && png.height == HEIGHT;
    let pixel_shape = if is_exact { 1.0 } else { f64::from(PIXEL_SHAPE) };
    // How many of the picture's rows make one of the scene's: the most at which the picture is
    // still both high and wide enough.
    let row_height =
        (png.height as f64 / HEIGHT as f64).min(png.width as f64 / (WIDTH as f64 * pixel_shape));
    let columns = spans(png.width, WIDTH, row_height * pixel_shape);

    let mut pixels = Vec::with_capacity(PIXELS);
    for rows in spans(png.height, HEIGHT, row_height) {
        for columns in &columns {
            pixels.push(average(png, columns, &rows).over(Rgba::BLACK));
        }
    }
    pixels
}

/// Cuts the middle of `length` pixels into `count` runs. Each has about `step` pixels, and never
/// none.
fn spans(length: usize, count: usize, step: f64) -> Vec<Range<usize>> {
    let margin = (length as f64 - step * count as f64) / 2.0;
    let border = |number: usize| (margin + step * number as f64) as usize;
    let span = |number: usize| {
        let start = border(number).min(length - 1);
        start..border(number + 1).clamp(start + 1, length)
    };
    (0..count).map(span).collect()
}

fn average(png: &Png, columns: &Range<usize>, rows: &Range<usize>) -> Rgba {
    let mut sum = Rgba::CLEAR;
    for row in rows.clone() {
        for column in columns.clone() {
            let (colour, opacity) = png.pixel(row * png.width + column);
            sum = sum + Rgba::from_8_bit(colour) * (f32::from(opacity) / f32::from(u8::MAX));
        }
    }
    sum * (1.0 / (rows.len() * columns.len()) as f32)
}
