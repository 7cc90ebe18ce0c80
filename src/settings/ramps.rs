//! The layout that every palette shares: runs of 8 or 16 shades, each from dark to light.

use std::ops::RangeInclusive;

use retrace_hal::vga::{Colour, Point};

pub const GREY: Ramp = Ramp::new(0, 16);
pub const BACKDROP: Ramp = Ramp::new(16, 16);
pub const PANEL: Ramp = Ramp::new(32, 16);
pub const ACCENT: Ramp = Ramp::new(48, 16);
pub const LOGO: Ramp = Ramp::new(64, 16);
/// The shell rolls these shades along, for the faces of logos.
pub const CYCLE: Ramp = Ramp::new(80, 16);
pub const CYAN: Ramp = piece(0);
pub const BLUE: Ramp = piece(1);
pub const ORANGE: Ramp = piece(2);
pub const YELLOW: Ramp = piece(3);
pub const GREEN: Ramp = piece(4);
pub const PURPLE: Ramp = piece(5);
pub const RED: Ramp = piece(6);
pub const ALERT: Ramp = Ramp::new(200, 8);
pub const GOOD: Ramp = Ramp::new(208, 8);
/// The shell swings [`PULSING`] through these shades.
pub const PULSE: Ramp = Ramp::new(216, 8);
pub const SCENERY: Ramp = Ramp::new(224, 16);
pub const TEXT: Ramp = Ramp::new(240, 16);

pub const BLACK: Colour = GREY.shade(0);
pub const WHITE: Colour = GREY.shade(15);
pub const PULSING: Colour = PULSE.shade(0);

/// The ramp of one of the twelve shapes, or the thirteenth, of obstacles.
pub const fn piece(number: u8) -> Ramp {
    Ramp::new(96 + 8 * number, 8)
}

const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp {
    first: u8,
    shades: u8,
}

impl Ramp {
    const fn new(first: u8, shades: u8) -> Self {
        Self { first, shades }
    }

    pub fn of(colour: Colour) -> Self {
        let shades = if (piece(0).first..SCENERY.first).contains(&colour.0) { 8 } else { 16 };
        Self::new(colour.0 - colour.0 % shades, shades)
    }

    /// A shade from 0, the darkest. Beyond the ends it is the nearest end.
    pub const fn shade(self, shade: i32) -> Colour {
        let last = self.shades as i32 - 1;
        Colour(
            self.first
                + if shade < 0 {
                    0
                } else if shade > last {
                    last
                } else {
                    shade
                } as u8,
        )
    }

    /// A brightness from 0 to 1, dithered between the two nearest shades.
    pub fn dithered(self, brightness: f32, at: Point) -> Colour {
        let threshold = f32::from(BAYER[(at.y & 3) as usize][(at.x & 3) as usize]) / 16.0;
        self.shade((brightness * f32::from(self.shades - 1) + threshold) as i32)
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
