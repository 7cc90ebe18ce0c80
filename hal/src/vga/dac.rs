//! The DAC (digital-to-analogue converter), which turns a pixel into a colour, and its ports.
//!
//! | Port | Write | Read |
//! |---|---|---|
//! | 3C6h | the mask, ANDed with every pixel | the mask |
//! | 3C7h | the entry to read | 3 when reading, 0 when writing |
//! | 3C8h | the entry to write | that entry |
//! | 3C9h | red, green, blue in turn | red, green, blue in turn |

use super::{Colour, Palette, Rgb};

/// Red, green and blue.
const CHANNELS: usize = 3;
const STATE_READING: u8 = 3;
const STATE_WRITING: u8 = 0;

/// The 256-entry colour table between video memory and the screen.
#[derive(Clone, Debug)]
pub struct Dac {
    /// The entries, for loading many at once.
    pub palette: Palette,
    /// Port 3C6h. It affects the picture, never the entries.
    pub mask: u8,
    read_index: u8,
    write_index: u8,
    reading: bool,
    /// Which of red, green and blue the data port takes or gives next.
    channel: usize,
    /// Red and green wait here, so that the picture changes only when blue arrives.
    pending: [u8; CHANNELS],
}

impl Default for Dac {
    fn default() -> Self {
        Self {
            palette: Palette::bios(),
            mask: 0xFF,
            read_index: 0,
            write_index: 0,
            reading: false,
            channel: 0,
            pending: [0; CHANNELS],
        }
    }
}

impl Dac {
    /// Writes port 3C7h.
    pub fn set_read_index(&mut self, index: Colour) {
        self.read_index = index.0;
        self.reading = true;
        self.channel = 0;
    }

    /// Reads port 3C7h.
    pub fn state(&self) -> u8 {
        if self.reading { STATE_READING } else { STATE_WRITING }
    }

    /// Writes port 3C8h.
    pub fn set_write_index(&mut self, index: Colour) {
        self.write_index = index.0;
        self.reading = false;
        self.channel = 0;
    }

    /// Reads port 3C8h.
    pub fn write_index(&self) -> Colour {
        Colour(self.write_index)
    }

    /// Writes port 3C9h. After blue the index advances, and wraps from 255 to 0.
    pub fn write_data(&mut self, level: u8) {
        self.pending[self.channel] = level;
        self.channel += 1;
        if self.channel == CHANNELS {
            self.channel = 0;
            let [red, green, blue] = self.pending;
            self.palette[Colour(self.write_index)] = Rgb::new(red, green, blue);
            self.write_index = self.write_index.wrapping_add(1);
        }
    }

    /// Reads port 3C9h. After blue the index advances, and wraps from 255 to 0.
    pub fn read_data(&mut self) -> u8 {
        let level = self.palette[Colour(self.read_index)].levels()[self.channel];
        self.channel += 1;
        if self.channel == CHANNELS {
            self.channel = 0;
            self.read_index = self.read_index.wrapping_add(1);
        }
        level
    }

    /// What the screen shows for a pixel.
    pub fn shown(&self, pixel: Colour) -> Rgb {
        self.palette[Colour(pixel.0 & self.mask)]
    }
}
