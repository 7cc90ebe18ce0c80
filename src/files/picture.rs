//! Reads a PNG file of any colour type, within a limit of size.

use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use png::{Decoder, Transformations};

const LARGEST_MEGAPIXELS: u64 = 16;
const DAMAGED: &str = "this PNG file is damaged or cut short";

pub struct Png {
    pub width: usize,
    pub height: usize,
    /// Each pixel is grey or RGB, and then any opacity.
    samples: Vec<u8>,
    samples_per_pixel: usize,
}

impl Png {
    pub fn decode(bytes: &[u8]) -> Result<Self> {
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
        Ok(Self {
            width: frame.width as usize,
            height: frame.height as usize,
            samples,
            samples_per_pixel: frame.color_type.samples(),
        })
    }

    /// The colour and the opacity of a pixel, counted in reading order.
    pub fn pixel(&self, position: usize) -> ([u8; 3], u8) {
        let start = position * self.samples_per_pixel;
        match self.samples[start..start + self.samples_per_pixel] {
            [grey] => ([grey; 3], u8::MAX),
            [grey, opacity] => ([grey; 3], opacity),
            [red, green, blue] => ([red, green, blue], u8::MAX),
            [red, green, blue, opacity] => ([red, green, blue], opacity),
            _ => unreachable!("a PNG's pixel has from one to four samples"),
        }
    }
}
