//! Fits a true-colour scene to its entries of the DAC, the VGA's table of 256 colours. A colour
//! that gets no entry is dithered: two that have one share its pixels in a fixed pattern.

use std::ops::RangeInclusive;

use retrace_hal::vga::{Colour, Rgb};

use super::WIDTH;
use super::canvas::Pixel;
use super::colour::Rgba;
use super::motion::{Manner, Motion, RING_LENGTH};
use super::palette::{self, Census, Mixture};
use crate::settings::ramps::BAYER;

/// Scenes have DAC entries 64 to 199. The rest are left to whatever else is on the screen.
pub const FIRST_ENTRY: u8 = 64;
pub const ENTRIES: usize = 136;

/// A scene as the VGA shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Painting {
    /// Row by row.
    pub pixels: Vec<Colour>,
    /// [`ENTRIES`] of them, from [`FIRST_ENTRY`] on.
    pub colours: Vec<Rgb>,
    pub cycles: Vec<Cycle>,
}

/// A range for `Palette::cycle` to turn by one place at each step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub entries: RangeInclusive<u8>,
    pub frames_per_step: u32,
}

/// What moves takes its entries first, and what is still gets all that are left.
pub fn fit(pixels: &[Pixel]) -> Painting {
    let mut painting = Painting {
        pixels: vec![Colour(FIRST_ENTRY); pixels.len()],
        colours: Vec::new(),
        cycles: Vec::new(),
    };
    for motion in Motion::ALL {
        let manner = motion.manner();
        painting.add_moving(&Region::of(pixels, Some(motion), manner.most_rings), manner);
    }
    let entries_left = ENTRIES - painting.colours.len();
    let no_motion = None;
    painting.add_still(&Region::of(pixels, no_motion, entries_left));
    painting.colours.resize(ENTRIES, Rgb::BLACK);
    painting
}

impl Painting {
    fn next_entry(&self) -> u8 {
        FIRST_ENTRY + self.colours.len() as u8
    }

    fn add_still(&mut self, region: &Region) {
        let first = self.next_entry();
        self.colours.extend(&region.colours);
        for (position, colour) in region.pixels() {
            self.pixels[position] = Colour(first + colour as u8);
        }
    }

    /// Gives each colour a ring of entries, brighter and darker by turns. Turning the rings makes
    /// the region move.
    fn add_moving(&mut self, region: &Region, manner: &Manner) {
        let first = self.next_entry();
        for colour in &region.colours {
            let start = self.next_entry();
            let colour = Rgba::from_8_bit(colour.to_8_bit());
            let ring = manner.brightness.map(|brightness| colour.shaded(brightness).to_dac());
            self.colours.extend(ring);
            let entries = start..=self.next_entry() - 1;
            self.cycles.push(Cycle { entries, frames_per_step: manner.frames_per_step });
        }
        for (position, ring) in region.pixels() {
            let phase = manner.phase(position % WIDTH, position / WIDTH);
            self.pixels[position] = Colour(first + (ring * RING_LENGTH + phase) as u8);
        }
    }
}

/// The pixels that move in one way, or not at all, reduced to colours of their own.
struct Region {
    colours: Vec<Rgb>,
    /// How each of the region's true colours is made of `colours`.
    mixtures: Vec<Mixture>,
    /// For each pixel of the scene that is in the region, its position among `mixtures`.
    wanted: Vec<Option<u16>>,
}

impl Region {
    fn of(scene: &[Pixel], motion: Option<Motion>, most_colours: usize) -> Self {
        let mut census = Census::new();
        let mut wanted = vec![None; scene.len()];
        for (position, pixel) in scene.iter().enumerate() {
            if pixel.motion == motion {
                wanted[position] = Some(census.count(pixel.colour.to_dac().levels()));
            }
        }
        let chosen = palette::choose(&census.counts, most_colours);
        let mixtures: Vec<Mixture> =
            census.counts.iter().map(|&(levels, _)| palette::mixture(&chosen, levels)).collect();
        Self {
            colours: chosen.iter().map(|&[red, green, blue]| Rgb::new(red, green, blue)).collect(),
            mixtures,
            wanted,
        }
    }

    /// Each pixel's position in the scene, and its colour's among `colours`.
    fn pixels(&self) -> impl Iterator<Item = (usize, usize)> {
        self.wanted.iter().enumerate().filter_map(|(position, &wanted)| {
            let mixture = self.mixtures[usize::from(wanted?)];
            Some((position, dithered(mixture, position)))
        })
    }
}

/// Which of the mixture's two colours the pixel at `position` shows.
fn dithered(mixture: Mixture, position: usize) -> usize {
    let row = position / WIDTH % BAYER.len();
    let column = position % WIDTH % BAYER.len();
    if i32::from(BAYER[row][column]) < mixture.share { mixture.other } else { mixture.main }
}
