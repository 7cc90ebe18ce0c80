//! The options of a block game that change only its picture.

use retrace_hal::vga::Palette;

use crate::blocks::rules::Shape;
use crate::settings::{choices, ramps};

/// Each of the twelve shapes has a ramp, its run of shades in the palette. Each level passes them
/// round by so many. Five shares no factor with twelve, so twelve levels pass before a scheme comes
/// back.
const RAMPS_PER_LEVEL: usize = 5;

choices! {
    BlockSet {
        Squares = 0 "Squares",
        Circles = 1 "Circles",
    }
}

choices! {
    /// The animation with which full rows go.
    Clearing {
        Disintegrate = 0 "Disintegrate",
        Explode = 1 "Explode",
        Shrink1 = 2 "Shrink #1",
        Shrink2 = 3 "Shrink #2",
        Dominoes = 4 "Dominoes",
    }
}

impl Clearing {
    /// Its name on the command line.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Disintegrate => "disintegrate",
            Self::Explode => "explode",
            Self::Shrink1 => "shrink1",
            Self::Shrink2 => "shrink2",
            Self::Dominoes => "dominoes",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub blocks: BlockSet,
    pub clearing: Clearing,
    /// An outline shows where the piece would land.
    pub shadow: bool,
    /// The pieces change colour with each level.
    pub level_colours: bool,
}

impl Look {
    /// With level colours on, passes the pieces' ramps round so that each level has its own scheme.
    pub fn tint(self, palette: &mut Palette, level: u32) {
        if !self.level_colours {
            return;
        }
        let first_ramp = ramps::piece(0).entries();
        let last_ramp = ramps::piece(Shape::COUNT as u8 - 1).entries();
        let entries_per_level = first_ramp.len() * RAMPS_PER_LEVEL;
        palette.cycle(*first_ramp.start()..=*last_ramp.end(), entries_per_level * level as usize);
    }
}
