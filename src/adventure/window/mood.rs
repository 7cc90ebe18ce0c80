//! The light in the room, as the colours of ink and paper.

use retrace_hal::vga::{Palette, Rgb};

use crate::adventure::engine::Light;
use crate::settings::ramps::{BACKDROP, TEXT};

const DAYLIGHT: Colours = Colours { ink: Rgb::new(60, 62, 63), paper: Rgb::new(5, 11, 19) };
const LAMPLIGHT: Colours = Colours { ink: Rgb::new(63, 59, 48), paper: Rgb::new(12, 8, 4) };
const FAILING_LAMP: Colours = Colours { ink: Rgb::new(54, 40, 10), paper: Rgb::new(6, 3, 0) };
const DARKNESS: Colours = Colours { ink: Rgb::new(29, 30, 36), paper: Rgb::BLACK };
/// The lamp starts to yellow with this many turns left.
const YELLOWING_TURNS: u16 = 150;
const GLIDE_FRAMES: u16 = 45;

/// Of both the text's ramp and the backdrop's.
const SHADES: u16 = 16;
/// The shade of the text's ramp that is pure ink.
const INK_SHADE: u16 = 14;
/// The shade of the backdrop's ramp that is pure paper.
const PAPER_SHADE: u16 = 8;
/// Above that, it would take this many shades to reach the ink.
const PAPER_TO_INK_SHADES: u16 = 24;

#[derive(Clone, Copy)]
struct Colours {
    ink: Rgb,
    paper: Rgb,
}

impl Colours {
    fn towards(self, target: Self, step: u16, steps: u16) -> Self {
        Self {
            ink: self.ink.towards(target.ink, step, steps),
            paper: self.paper.towards(target.paper, step, steps),
        }
    }
}

/// The colours on their way from one light to the next.
pub struct Mood {
    from: Colours,
    to: Colours,
    frame: u16,
}

impl Mood {
    pub fn new() -> Self {
        Self { from: DAYLIGHT, to: DAYLIGHT, frame: GLIDE_FRAMES }
    }

    fn now(&self) -> Colours {
        self.from.towards(self.to, self.frame, GLIDE_FRAMES)
    }

    /// Starts a glide. `declared` is the ink and paper that the game gives the room, if any.
    pub fn aim(&mut self, light: Light, declared: Option<[Rgb; 2]>) {
        let to = match (light, declared) {
            (Light::Dark, _) => DARKNESS,
            (_, Some([ink, paper])) => Colours { ink, paper },
            (Light::Day, None) => DAYLIGHT,
            (Light::Lamp(None), None) => LAMPLIGHT,
            (Light::Lamp(Some(turns_left)), None) => {
                let strength = turns_left.clamp(0, YELLOWING_TURNS.into()) as u16;
                FAILING_LAMP.towards(LAMPLIGHT, strength, YELLOWING_TURNS)
            }
        };
        *self = Self { from: self.now(), to, frame: 0 };
    }

    /// Runs a frame. With fades off, the colours change at once.
    pub fn glide(&mut self, fades: bool) {
        self.frame = if fades { (self.frame + 1).min(GLIDE_FRAMES) } else { GLIDE_FRAMES };
    }

    /// Gives the text and the backdrop the mood's own hues.
    pub fn recolour(&self, palette: &mut Palette) {
        let Colours { ink, paper } = self.now();
        for shade in 0..SHADES {
            palette[TEXT.shade(shade.into())] = paper.towards(ink, shade, INK_SHADE);
            palette[BACKDROP.shade(shade.into())] = if shade < PAPER_SHADE {
                Rgb::BLACK.towards(paper, shade, PAPER_SHADE)
            } else {
                paper.towards(ink, shade - PAPER_SHADE, PAPER_TO_INK_SHADES)
            };
        }
    }

    /// For a palette that the player chose: its hues stay, and only the brightness follows the
    /// mood.
    pub fn dim(&self, palette: &mut Palette) {
        const FULL_LEVEL: i32 = 63;
        // Added to the ink's level, so that text can still be read in the dark.
        const LIFT: i32 = 30;
        const BACKDROP_DIVISOR: i32 = 4;
        let ink_level = i32::from(self.now().ink.levels().into_iter().max().unwrap_or(0));
        let chosen = palette.clone();
        for shade in 0..i32::from(SHADES) {
            let dimmed = shade * (ink_level + LIFT) / (FULL_LEVEL + LIFT);
            palette[TEXT.shade(shade)] = chosen[TEXT.shade(dimmed)];
            palette[BACKDROP.shade(shade)] = chosen[BACKDROP.shade(shade / BACKDROP_DIVISOR)];
        }
    }
}
