//! A night sky, and a grid of lines that runs away beneath it.
//!
//! A brightness runs from 0 to 1 along a ramp, which is one colour's run of shades. `noise` gives 0
//! to 255. All the figures are chosen for their look.

use retrace_hal::vga::{Canvas, Colour, Point, Rect};

use super::share::Share;
use crate::settings::ramps::{GREY, Ramp};
use crate::ui::noise;

/// A sky that brightens by `glow` towards the horizon, with stars where it is dark.
pub fn night_sky(canvas: &mut Canvas, area: Rect, ramp: Ramp, glow: f32) {
    const ZENITH_BRIGHTNESS: f32 = 0.06;
    // Some of the glow grows evenly, and the rest gathers near the horizon.
    const EVEN_SHARE: f32 = 0.35;
    const GATHERED_SHARE: f32 = 0.65;
    canvas.paint(area, |at, _| {
        let down = Share::of(area, at).down;
        if has_star(at, down) {
            return star_colour(at);
        }
        let lit = glow * down * (EVEN_SHARE + GATHERED_SHARE * down);
        ramp.dithered(ZENITH_BRIGHTNESS + lit, at)
    });
}

/// One pixel in 256 has a star, which shows if it outshines the haze.
fn has_star(at: Point, down: f32) -> bool {
    const HAZE_AT_ZENITH: f32 = 60.0;
    const HAZE_GROWTH: f32 = 260.0;
    // Swapping the arguments gives a second number, unrelated to the first.
    let strength = noise(at.y, at.x) as f32;
    noise(at.x, at.y) == 0 && strength > HAZE_AT_ZENITH + HAZE_GROWTH * down
}

fn star_colour(at: Point) -> Colour {
    const DIMMEST_SHADE: i32 = 7;
    const NOISE_PER_SHADE: i32 = 28;
    GREY.shade(DIMMEST_SHADE + noise(at.x + 1, at.y) / NOISE_PER_SHADE)
}

/// A grid that runs to a glowing horizon.
pub fn horizon(canvas: &mut Canvas, area: Rect, ramp: Ramp) {
    const SKY_TENTHS: i32 = 7;
    const SKY_GLOW: f32 = 0.9;
    let sky = Rect { height: area.height * SKY_TENTHS / 10, ..area };
    let ground = Rect { y: sky.bottom(), height: area.height - sky.height, ..area };
    night_sky(canvas, sky, ramp, SKY_GLOW);
    canvas.paint(ground, |at, _| ramp.dithered(ground_brightness(ground, at), at));
}

fn ground_brightness(ground: Rect, at: Point) -> f32 {
    // The lines would meet this many pixels above the horizon.
    const VANISHING_HEIGHT: f32 = 8.0;
    const LANE_DENSITY: f32 = 1.1;
    const RUNG_DENSITY: f32 = 3.0;
    const VIEW_DISTANCE: f32 = 260.0;
    const LINE_BRIGHTNESS: f32 = 0.62;
    const GROUND_BRIGHTNESS: f32 = 0.12;
    const HORIZON_GLOW: f32 = 2.6;

    // Things look larger in proportion to how far they are below the vanishing point.
    let scale = |y: i32| (y - ground.y) as f32 + VANISHING_HEIGHT;
    // Lanes run to the horizon, and rungs across. A line is drawn wherever a pixel is in another
    // lane or rung than its neighbour.
    let lane = |x: i32| ((x - ground.centre().x) as f32 / scale(at.y) * LANE_DENSITY).floor();
    let rung = |y: i32| (RUNG_DENSITY * (VIEW_DISTANCE / scale(y)).sqrt()).floor();
    let is_line = lane(at.x) != lane(at.x - 1) || rung(at.y) != rung(at.y - 1);
    if is_line { LINE_BRIGHTNESS } else { GROUND_BRIGHTNESS + HORIZON_GLOW / scale(at.y) }
}
