//! A palette that is a PNG picture of its colours, at any scale.

use std::collections::HashSet;
use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use png::{Decoder, Transformations};
use retrace_hal::vga::Rgb;

pub const PNG_SIGNATURE: &[u8] = b"\x89PNG";
const LARGEST_MEGAPIXELS: u64 = 16;
const DAMAGED: &str = "this PNG file is damaged or cut short";

/// The different colours of the picture, in reading order. What is wholly transparent is no colour.
pub fn colours(bytes: &[u8], most_colours: usize) -> Result<Vec<Rgb>> {
    let (samples, samples_per_pixel) = decode(bytes)?;
    let mut colours = Vec::new();
    let mut seen = HashSet::new();
    let mut previous: &[u8] = &[];
    for pixel in samples.chunks_exact(samples_per_pixel) {
        // In a scaled picture nearly every pixel repeats the one before it.
        if pixel == previous {
            continue;
        }
        previous = pixel;
        let levels = match *pixel {
            [grey] | [grey, 1..=u8::MAX] => [grey; 3],
            [red, green, blue] | [red, green, blue, 1..=u8::MAX] => [red, green, blue],
            _ => continue,
        };
        let is_new = seen.insert(levels);
        if is_new {
            colours.push(Rgb::from_8_bit(levels));
            ensure!(colours.len() <= most_colours, "it has more than {most_colours} colours");
        }
    }
    Ok(colours)
}

/// The picture's 8-bit samples, and how many make a pixel: grey or RGB, and then any opacity.
fn decode(bytes: &[u8]) -> Result<(Vec<u8>, usize)> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let header = decoder.read_header_info().context(DAMAGED)?;
    let pixels = u64::from(header.width) * u64::from(header.height);
    ensure!(
        pixels <= LARGEST_MEGAPIXELS * 1_000_000,
        "the picture has more than {LARGEST_MEGAPIXELS} million pixels; scale it down"
    );
    let mut reader = decoder.read_info().context(DAMAGED)?;
    let mut samples = vec![0; reader.output_buffer_size().context(DAMAGED)?];
    let frame = reader.next_frame(&mut samples).context(DAMAGED)?;
    samples.truncate(frame.buffer_size());
    Ok((samples, frame.color_type.samples()))
}
