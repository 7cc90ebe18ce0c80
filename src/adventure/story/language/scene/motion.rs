//! Movement by colour cycling.
//!
//! Each colour of a moving region gets a ring of DAC entries: that colour, brighter and darker by
//! turns. A pixel's phase picks its entry in the ring, so that turning the ring sends the
//! brightness travelling through the region.
//!
//! The DAC is the VGA's colour table. The figures of each manner are chosen for their look.

use super::noise::{smooth, split};

pub const RING_LENGTH: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    /// Water.
    Shimmer,
    /// Fire.
    Flicker,
    /// Lamps, stars and jewels.
    Twinkle,
}

/// How one kind of motion looks.
pub struct Manner {
    /// How many colours a scene's region of this motion is reduced to.
    pub most_rings: usize,
    /// The factor for each entry of a ring. 1 is the colour as it was painted.
    pub brightness: [f32; RING_LENGTH],
    pub frames_per_step: u32,
    /// The size in pixels of the eddies that bend the waves, and by how many waves they do.
    eddy_width: f32,
    eddy_height: f32,
    eddy_strength: f32,
    /// Negative if the waves rise.
    waves_per_row: f32,
}

const SHIMMER: Manner = Manner {
    most_rings: 9,
    brightness: [0.94, 0.96, 1.0, 1.12, 1.02, 0.96],
    frames_per_step: 12,
    eddy_width: 13.0,
    eddy_height: 3.5,
    eddy_strength: 1.3,
    waves_per_row: 0.14,
};

const FLICKER: Manner = Manner {
    most_rings: 4,
    brightness: [0.78, 0.88, 1.05, 1.25, 1.05, 0.88],
    frames_per_step: 6,
    eddy_width: 2.5,
    eddy_height: 7.0,
    eddy_strength: 1.2,
    waves_per_row: -0.12,
};

const TWINKLE: Manner = Manner {
    most_rings: 2,
    brightness: [0.8, 0.86, 1.0, 1.15, 1.0, 0.86],
    frames_per_step: 10,
    eddy_width: 9.0,
    eddy_height: 9.0,
    eddy_strength: 2.0,
    waves_per_row: 0.0,
};

impl Motion {
    pub const ALL: [Self; 3] = [Self::Shimmer, Self::Flicker, Self::Twinkle];

    pub fn manner(self) -> &'static Manner {
        match self {
            Self::Shimmer => &SHIMMER,
            Self::Flicker => &FLICKER,
            Self::Twinkle => &TWINKLE,
        }
    }
}

impl Manner {
    /// A pixel's place in its ring.
    pub fn phase(&self, column: usize, row: usize) -> usize {
        // Waves follow each other down the rows, and smooth noise bends them. How far the pixel is
        // through its wave, from 0 to 1, picks the entry.
        let eddy = smooth(column as f32 / self.eddy_width, row as f32 / self.eddy_height);
        let (_, through_wave) = split(row as f32 * self.waves_per_row + eddy * self.eddy_strength);
        (through_wave * RING_LENGTH as f32) as usize % RING_LENGTH
    }
}
