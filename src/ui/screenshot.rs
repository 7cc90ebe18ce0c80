//! The picture as an indexed PNG.

use std::path::Path;

use anyhow::Result;
use retrace_hal::vga::{Colour, HEIGHT, Vga, WIDTH};

use crate::files;
use crate::settings::{DataStore, Notices};

/// The DAC as 768 bytes of 24-bit colour.
pub fn colour_table(vga: &Vga) -> Vec<u8> {
    (0..=u8::MAX).flat_map(|entry| vga.dac.shown(Colour(entry)).to_8_bit()).collect()
}

/// Writes video memory as the pixels and the DAC as the palette.
pub fn write(vga: &Vga, path: &Path) -> Result<()> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(colour_table(vga));
    // Pixels are 5:6, so six fit across where five fit down.
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: 6,
        yppu: 5,
        unit: png::Unit::Unspecified,
    }));
    encoder.write_header()?.write_image_data(vga.memory.bytes())?;
    files::write(path, &bytes)
}

/// F12: saves the picture in the data folder under the next free number.
pub(super) fn take(vga: &Vga, store: &DataStore, notices: &Notices) {
    match store.unused_path("SHOT", "PNG").map(|path| write(vga, &path).map(|()| path)) {
        Some(Ok(path)) => notices.show(format!("Saved {}", path.display())),
        Some(Err(error)) => notices.warn(&format!("{error:#}")),
        None => notices.show("There is no data folder to save a screenshot in."),
    }
}
