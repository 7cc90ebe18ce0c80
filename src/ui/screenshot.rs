//! The picture as an indexed PNG.

use std::path::Path;

use anyhow::Result;
use png::{PixelDimensions, Unit};
use retrace_hal::vga::{Colour, HEIGHT, Vga, WIDTH};

use crate::files::{self, FileKind};
use crate::settings::{DataStore, Notices};

/// Pixels are 5:6, so six fit across where five fit down.
const PIXEL_SHAPE: PixelDimensions = PixelDimensions { xppu: 6, yppu: 5, unit: Unit::Unspecified };

/// The DAC, the VGA's table of 256 colours, as a byte each of red, green and blue.
pub fn colour_table(vga: &Vga) -> Vec<u8> {
    (0..=u8::MAX).flat_map(|entry| vga.dac.shown(Colour(entry)).to_8_bit()).collect()
}

/// Writes the picture to a file that the user has named.
pub fn write(vga: &Vga, path: &Path) -> Result<()> {
    files::write(path, FileKind::PNG, &to_png(vga)?)
}

/// F12: keeps the picture in the store under the next free number.
pub(super) fn take(vga: &Vga, store: &DataStore, notices: &Notices) {
    if !store.is_lasting() {
        return notices.show("There is no data folder to save a screenshot in.");
    }
    match keep(vga, store) {
        Ok(name) => notices.show(format!("Saved {}", store.path_of(&name).display())),
        Err(error) => notices.warn(&format!("The screenshot cannot be written: {error}.")),
    }
}

/// Returns the file's name.
fn keep(vga: &Vga, store: &DataStore) -> Result<String> {
    Ok(store.create_numbered("SHOT", "PNG", &to_png(vga)?)?)
}

/// Video memory is the pixels, and the DAC is the palette.
fn to_png(vga: &Vga) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(colour_table(vga));
    encoder.set_pixel_dims(Some(PIXEL_SHAPE));
    encoder.write_header()?.write_image_data(vga.memory.bytes())?;
    Ok(bytes)
}
