//! VGA mode 13h: 320x200 pixels in 256 colours.
//!
//! Video memory is 64,000 bytes, one for each pixel, at offset `320y + x`. A byte is an index into
//! the [`Dac`] (digital-to-analogue converter), a table that gives its colour on the way to the
//! screen. Fades and colour cycling therefore rewrite the DAC and never touch a pixel.

mod canvas;
mod dac;
mod fade;
mod font;
mod geometry;
mod palette;
mod sprite;

pub use canvas::Canvas;
pub use dac::Dac;
pub use fade::Fade;
pub use font::{Font, Glyph};
pub use geometry::{Point, Rect};
pub use palette::{Colour, Palette, Rgb};
pub use sprite::Sprite;

/// Pixels in a row.
pub const WIDTH: i32 = 320;
/// Rows on the screen.
pub const HEIGHT: i32 = 200;
/// Bytes of video memory.
pub const MEMORY_BYTES: usize = (WIDTH * HEIGHT) as usize;

/// The video card, as the BIOS leaves it: black, with the default palette.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Vga {
    /// The pixels.
    pub memory: Canvas,
    /// The colours.
    pub dac: Dac,
}
