//! Colours, and tables of 256 of them.

use std::ops::{Index, IndexMut, RangeInclusive};

/// What a pixel holds: the number of a DAC entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(pub u8);

/// A DAC entry: red, green and blue, each from 0 to 63.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb([u8; 3]);

impl Rgb {
    /// The highest level of a channel.
    pub const MAX: u8 = 63;
    /// No light at all.
    pub const BLACK: Self = Self([0; 3]);

    /// The colour with these levels. As in the DAC, the top two bits are ignored.
    pub const fn new(red: u8, green: u8, blue: u8) -> Self {
        Self([red & Self::MAX, green & Self::MAX, blue & Self::MAX])
    }

    /// Imports a 24-bit colour. A shift undoes every common way of widening six bits.
    pub const fn from_8_bit([red, green, blue]: [u8; 3]) -> Self {
        Self([red >> 2, green >> 2, blue >> 2])
    }

    /// The six-bit levels.
    pub const fn levels(self) -> [u8; 3] {
        self.0
    }

    /// The nearest 24-bit colour.
    pub fn to_8_bit(self) -> [u8; 3] {
        self.0.map(|level| ((255 * u16::from(level) + 31) / 63) as u8)
    }

    /// The colour `step` of `steps` along the way to `target`, rounded towards this one.
    pub fn towards(self, target: Self, step: u16, steps: u16) -> Self {
        if step >= steps {
            return target;
        }
        Self(std::array::from_fn(|channel| {
            let (from, to) = (i32::from(self.0[channel]), i32::from(target.0[channel]));
            (from + (to - from) * i32::from(step) / i32::from(steps)) as u8
        }))
    }
}

/// A colour for each of the 256 values of a pixel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette(pub [Rgb; 256]);

const GREYS: [u8; 16] = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];
/// The five levels of each hue ring: bright, dim and dark, each saturated, medium and pale.
const RING_LEVELS: [[u8; 5]; 9] = [
    [0, 16, 31, 47, 63],
    [31, 39, 47, 55, 63],
    [45, 49, 54, 58, 63],
    [0, 7, 14, 21, 28],
    [14, 17, 21, 24, 28],
    [20, 22, 24, 26, 28],
    [0, 4, 8, 12, 16],
    [8, 10, 12, 14, 16],
    [11, 12, 13, 15, 16],
];
/// Red's level round a ring. Green follows a third of a turn later, and blue two thirds.
const RING: [usize; 24] = [0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0];

impl Palette {
    /// Every entry black.
    pub const BLACK: Self = Self([Rgb::BLACK; 256]);

    /// What the BIOS loads for mode 13h: the CGA colours, 16 greys and nine rings of 24 hues.
    pub fn bios() -> Self {
        let cga = (0..16).map(cga_colour);
        let greys = GREYS.map(|level| Rgb([level; 3]));
        let rings = RING_LEVELS.iter().flat_map(|levels| {
            (0..RING.len()).map(|hue| Rgb([0, 16, 8].map(|lead| levels[RING[(hue + lead) % 24]])))
        });
        let mut colours = cga.chain(greys).chain(rings);
        Self(std::array::from_fn(|_| colours.next().unwrap_or(Rgb::BLACK)))
    }

    /// Colour cycling: moves each colour in `range` up by `places`, round the range.
    pub fn cycle(&mut self, range: RangeInclusive<u8>, places: usize) {
        if !range.is_empty() {
            let entries = &mut self.0[usize::from(*range.start())..=usize::from(*range.end())];
            entries.rotate_right(places % entries.len());
        }
    }
}

fn cga_colour(number: u8) -> Rgb {
    const BROWN: u8 = 6;
    if number == BROWN {
        return Rgb([42, 21, 0]);
    }
    Rgb([2, 1, 0].map(|bit| 42 * (number >> bit & 1) + 21 * (number >> 3)))
}

impl Index<Colour> for Palette {
    type Output = Rgb;

    fn index(&self, colour: Colour) -> &Rgb {
        &self.0[usize::from(colour.0)]
    }
}

impl IndexMut<Colour> for Palette {
    fn index_mut(&mut self, colour: Colour) -> &mut Rgb {
        &mut self.0[usize::from(colour.0)]
    }
}
