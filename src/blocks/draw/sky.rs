//! The backdrop's colours at each level. Only the palette changes, so a new sky costs no drawing.
//!
//! The backdrop is drawn in a ramp of 16 shades. Each channel of a colour runs from 0 to 63, as on
//! the VGA.

use retrace_hal::vga::{Palette, Rgb};

use crate::settings::ramps::BACKDROP;

/// Three colours of the backdrop's ramp: its darkest, its middle and its lightest.
type Sky = [Rgb; 3];

/// The slowest level keeps the palette's own night. These follow it, and then all ten come again.
const SKIES: [Sky; 9] = [
    // Midnight, aurora and the hour before dawn.
    [Rgb::new(0, 0, 5), Rgb::new(4, 13, 36), Rgb::new(26, 44, 60)],
    [Rgb::new(0, 2, 5), Rgb::new(2, 23, 24), Rgb::new(32, 58, 36)],
    [Rgb::new(2, 2, 10), Rgb::new(22, 18, 40), Rgb::new(62, 42, 38)],
    // Sunrise, morning and a storm.
    [Rgb::new(4, 5, 17), Rgb::new(44, 22, 30), Rgb::new(63, 55, 24)],
    [Rgb::new(3, 12, 32), Rgb::new(18, 36, 56), Rgb::new(52, 60, 63)],
    [Rgb::new(2, 3, 5), Rgb::new(16, 20, 25), Rgb::new(42, 46, 42)],
    // A golden evening, sunset and fire.
    [Rgb::new(6, 4, 6), Rgb::new(38, 23, 9), Rgb::new(63, 56, 28)],
    [Rgb::new(6, 0, 11), Rgb::new(40, 7, 29), Rgb::new(63, 40, 15)],
    [Rgb::new(4, 0, 0), Rgb::new(34, 3, 3), Rgb::new(63, 34, 4)],
];
const SHADES: u16 = 16;
const MIDDLE_SHADE: u16 = 8;
/// One sky takes two seconds to become the next.
const CHANGE_FRAMES: u16 = 140;

/// Gives the backdrop the colours for `speed`, which is the level counted from 0. `frames_at_speed`
/// says how far they have come from those of the level before.
pub fn tint_sky(palette: &mut Palette, speed: u32, frames_at_speed: u16) {
    let step = frames_at_speed.min(CHANGE_FRAMES);
    for shade in 0..SHADES {
        let entry = BACKDROP.shade(shade.into());
        let own = palette[entry];
        let before = colour(speed.saturating_sub(1), shade).unwrap_or(own);
        let after = colour(speed, shade).unwrap_or(own);
        palette[entry] = before.towards(after, step, CHANGE_FRAMES);
    }
}

/// `None` where the palette's own colour stays.
fn colour(speed: u32, shade: u16) -> Option<Rgb> {
    // Turn 0 is the palette's own night, and the others are `SKIES`.
    let turn = speed as usize % (SKIES.len() + 1);
    let [darkest, middle, lightest] = SKIES[turn.checked_sub(1)?];
    if shade <= MIDDLE_SHADE {
        Some(darkest.towards(middle, shade, MIDDLE_SHADE))
    } else {
        Some(middle.towards(lightest, shade - MIDDLE_SHADE, SHADES - 1 - MIDDLE_SHADE))
    }
}
