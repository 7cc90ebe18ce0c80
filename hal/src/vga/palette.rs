//! Colours, and tables of 256 of them.
//!
//! The DAC is the VGA's table of 256 colours. The CGA was the PC's first colour card, and its 16
//! colours come first in the default palette, whose values are those of SeaBIOS.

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
    /// Full light in every channel.
    pub const WHITE: Self = Self([Self::MAX; 3]);

    /// The colour with these levels. As in the DAC, the top two bits are ignored.
    pub const fn new(red: u8, green: u8, blue: u8) -> Self {
        Self([red & Self::MAX, green & Self::MAX, blue & Self::MAX])
    }

    /// Imports a 24-bit colour. Dropping two bits gives back the exact six-bit levels, whichever
    /// common method widened them.
    pub const fn from_8_bit([red, green, blue]: [u8; 3]) -> Self {
        Self([red >> 2, green >> 2, blue >> 2])
    }

    /// The six-bit levels.
    pub const fn levels(self) -> [u8; 3] {
        self.0
    }

    /// The nearest 24-bit colour.
    pub fn to_8_bit(self) -> [u8; 3] {
        let from_top = u16::from(Self::MAX);
        let to_top = u16::from(u8::MAX);
        // Adding half the divisor rounds to the nearest.
        self.0.map(|level| ((u16::from(level) * to_top + from_top / 2) / from_top) as u8)
    }

    /// The colour `step` of `steps` along the way to `target`, rounded towards this one.
    pub fn towards(self, target: Self, step: u16, steps: u16) -> Self {
        if step >= steps {
            return target;
        }
        Self(std::array::from_fn(|channel| {
            let from = i32::from(self.0[channel]);
            let to = i32::from(target.0[channel]);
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
const HUES: usize = 24;
/// Which of a ring's five levels red has at each hue.
const RED_ROUND_RING: [usize; HUES] =
    [0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0];
const CGA_COLOURS: u8 = 16;
/// The CGA's monitor shows dark yellow as brown.
const CGA_DARK_YELLOW: u8 = 6;
const CGA_BROWN: Rgb = Rgb([42, 21, 0]);
/// The bits of a CGA colour's number that turn red, green and blue on.
const CGA_CHANNEL_BITS: [u8; 3] = [0b100, 0b010, 0b001];
const CGA_INTENSITY_BIT: u8 = 0b1000;
const CGA_CHANNEL_LEVEL: u8 = 42;
const CGA_INTENSITY_LEVEL: u8 = 21;

impl Palette {
    /// Every entry black.
    pub const BLACK: Self = Self([Rgb::BLACK; 256]);

    /// What the BIOS loads for mode 13h: the CGA colours, 16 greys and nine rings of 24 hues.
    pub fn bios() -> Self {
        let cga = (0..CGA_COLOURS).map(cga_colour);
        let greys = GREYS.map(|level| Rgb([level; 3]));
        let rings = RING_LEVELS.into_iter().flat_map(ring_colours);
        let mut colours = cga.chain(greys).chain(rings);
        // The eight entries that are left over are black.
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
    if number == CGA_DARK_YELLOW {
        return CGA_BROWN;
    }
    let is_set = |bit: u8| number & bit != 0;
    let base = if is_set(CGA_INTENSITY_BIT) { CGA_INTENSITY_LEVEL } else { 0 };
    Rgb(CGA_CHANNEL_BITS.map(|bit| if is_set(bit) { base + CGA_CHANNEL_LEVEL } else { base }))
}

/// Green follows red round the ring a third of a turn later, and blue two thirds later.
fn ring_colours(levels: [u8; 5]) -> [Rgb; HUES] {
    const THIRD: usize = HUES / 3;
    std::array::from_fn(|hue| {
        let level_after = |delay: usize| levels[RED_ROUND_RING[(hue + HUES - delay) % HUES]];
        Rgb([level_after(0), level_after(THIRD), level_after(2 * THIRD)])
    })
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
