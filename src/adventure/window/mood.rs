//! The light in the room, as the colours of ink and paper.

use retrace_hal::vga::{Palette, Rgb};

use crate::adventure::engine::Light;
use crate::settings::ramps::{BACKDROP, TEXT};

const DAYLIGHT: [Rgb; 2] = [Rgb::new(60, 62, 63), Rgb::new(5, 11, 19)];
const LAMPLIGHT: [Rgb; 2] = [Rgb::new(63, 59, 48), Rgb::new(12, 8, 4)];
const FAILING_LAMP: [Rgb; 2] = [Rgb::new(54, 40, 10), Rgb::new(6, 3, 0)];
const DARKNESS: [Rgb; 2] = [Rgb::new(29, 30, 36), Rgb::BLACK];
/// The lamp starts to yellow with this many turns left.
const YELLOWING_TURNS: i32 = 150;
const GLIDE_FRAMES: u16 = 45;

pub struct Mood {
    from: [Rgb; 2],
    to: [Rgb; 2],
    frame: u16,
}

fn blend(from: [Rgb; 2], to: [Rgb; 2], step: u16, steps: u16) -> [Rgb; 2] {
    [0, 1].map(|part| from[part].towards(to[part], step, steps))
}

impl Mood {
    pub fn new() -> Self {
        Self { from: DAYLIGHT, to: DAYLIGHT, frame: GLIDE_FRAMES }
    }

    fn now(&self) -> [Rgb; 2] {
        blend(self.from, self.to, self.frame, GLIDE_FRAMES)
    }

    /// `region` is the ink and paper that the game has declared for the room.
    pub fn aim(&mut self, light: Light, region: Option<[Rgb; 2]>) {
        let to = match (light, region) {
            (Light::Dark, _) => DARKNESS,
            (_, Some(colours)) => colours,
            (Light::Day, None) => DAYLIGHT,
            (Light::Lamp(left), None) => blend(
                FAILING_LAMP,
                LAMPLIGHT,
                left.unwrap_or(i32::MAX).clamp(0, YELLOWING_TURNS) as u16,
                YELLOWING_TURNS as u16,
            ),
        };
        *self = Self { from: self.now(), to, frame: 0 };
    }

    pub fn glide(&mut self, fades: bool) {
        self.frame = if fades { (self.frame + 1).min(GLIDE_FRAMES) } else { GLIDE_FRAMES };
    }

    /// Where the player has chosen a palette its hues stay, and only the brightness follows.
    pub fn tint(&self, palette: &mut Palette, own_hues: bool) {
        let [ink, paper] = self.now();
        let brightness = ink.levels().into_iter().max().unwrap_or(0);
        let chosen = palette.clone();
        for shade in 0..16 {
            if own_hues {
                palette[TEXT.shade(shade)] = paper.towards(ink, shade as u16, 14);
                palette[BACKDROP.shade(shade)] = if shade < 8 {
                    Rgb::BLACK.towards(paper, shade as u16, 8)
                } else {
                    paper.towards(ink, shade as u16 - 8, 24)
                };
            } else {
                palette[TEXT.shade(shade)] =
                    chosen[TEXT.shade(shade * (i32::from(brightness) + 30) / 93)];
                palette[BACKDROP.shade(shade)] = chosen[BACKDROP.shade(shade / 4)];
            }
        }
    }
}
