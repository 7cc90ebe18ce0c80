//! The layout that every palette shares. Its 256 entries are divided into *ramps*: runs of 8 or 16
//! shades, each from dark to light. Screens draw by ramp and shade, and so work in any palette.

use std::ops::RangeInclusive;

use retrace_hal::vga::{Colour, Point};

/// How many shades a ramp has.
const LONG: u8 = 16;
const SHORT: u8 = 8;
const FIRST_PIECE_ENTRY: u8 = 96;
/// The twelve shapes, and obstacles.
pub const PIECES: u8 = 13;

pub const GREY: Ramp = Ramp::new(0, LONG);
pub const BACKDROP: Ramp = Ramp::new(16, LONG);
pub const PANEL: Ramp = Ramp::new(32, LONG);
pub const ACCENT: Ramp = Ramp::new(48, LONG);
pub const LOGO: Ramp = Ramp::new(64, LONG);
/// These shades are rotated through their entries as time passes, which makes logos shimmer.
pub const CYCLE: Ramp = Ramp::new(80, LONG);
pub const CYAN: Ramp = piece(0);
pub const BLUE: Ramp = piece(1);
pub const ORANGE: Ramp = piece(2);
pub const YELLOW: Ramp = piece(3);
pub const GREEN: Ramp = piece(4);
pub const PURPLE: Ramp = piece(5);
pub const RED: Ramp = piece(6);
pub const ALERT: Ramp = Ramp::new(200, SHORT);
pub const GOOD: Ramp = Ramp::new(208, SHORT);
/// The entry [`PULSING`] takes each of these shades in turn as time passes.
pub const PULSE: Ramp = Ramp::new(216, SHORT);
pub const SCENERY: Ramp = Ramp::new(224, LONG);
pub const TEXT: Ramp = Ramp::new(240, LONG);

pub const BLACK: Colour = GREY.shade(0);
pub const WHITE: Colour = GREY.shade(15);
pub const PULSING: Colour = PULSE.shade(0);

/// The ramp of one of the twelve shapes, or the thirteenth, of obstacles.
pub const fn piece(number: u8) -> Ramp {
    Ramp::new(FIRST_PIECE_ENTRY + SHORT * number, SHORT)
}

/// Bayer's ordered dither: each pixel's threshold in sixteenths, in a tile that covers the screen.
pub const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp {
    first: u8,
    shades: u8,
}

impl Ramp {
    const fn new(first: u8, shades: u8) -> Self {
        Self { first, shades }
    }

    /// The ramp that a colour is a shade of.
    pub fn of(Colour(entry): Colour) -> Self {
        let is_short = (FIRST_PIECE_ENTRY..SCENERY.first).contains(&entry);
        let shades = if is_short { SHORT } else { LONG };
        // Every ramp starts at a multiple of its length.
        Self::new(entry - entry % shades, shades)
    }

    /// A shade from 0, the darkest. Beyond the ends it is the nearest end.
    pub const fn shade(self, shade: i32) -> Colour {
        let lightest = self.shades - 1;
        // `clamp` cannot be called in a constant.
        if shade < 0 {
            Colour(self.first)
        } else if shade > lightest as i32 {
            Colour(self.first + lightest)
        } else {
            Colour(self.first + shade as u8)
        }
    }

    pub fn shades(self, shades: RangeInclusive<i32>) -> Vec<Colour> {
        shades.map(|shade| self.shade(shade)).collect()
    }

    /// A brightness from 0 to 1, dithered between the two nearest shades.
    pub fn dithered(self, brightness: f32, at: Point) -> Colour {
        let in_tile = |coordinate: i32| coordinate.rem_euclid(BAYER.len() as i32) as usize;
        let threshold = f32::from(BAYER[in_tile(at.y)][in_tile(at.x)]) / 16.0;
        let exact_shade = brightness * f32::from(self.shades - 1);
        // The cast rounds down, so the fraction sets the share of pixels that get the lighter
        // shade.
        self.shade((exact_shade + threshold) as i32)
    }

    pub fn entries(self) -> RangeInclusive<u8> {
        self.first..=self.first + (self.shades - 1)
    }
}

/// The shade of the same ramp that is `eighths` / 8 as far from its dark end.
pub fn dimmed(colour: Colour, eighths: i32) -> Colour {
    let ramp = Ramp::of(colour);
    ramp.shade(i32::from(colour.0 - ramp.first) * eighths / 8)
}
