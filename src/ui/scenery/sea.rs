//! The sea by moonlight, with a lighthouse on a headland and a boat becalmed.
//!
//! Each colour is a ramp of shades: `shade(n)` is the nth from the darkest, and `dithered` takes a
//! brightness from 0 to 1. `noise` gives 0 to 255. All the figures are chosen for their look.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::sky::night_sky;
use crate::settings::ramps::{BLUE, GREY, RED, YELLOW};
use crate::ui::noise;

// Places are in pixels from the middle of the horizon.
const SEA_DEPTH: i32 = 27;
const MOON: Point = Point::new(19, -27);
const MOON_RADIUS: Point = Point::new(9, 8);
const HEADLAND_TIP: Point = Point::new(-6, 7);
const HEADLAND_TOP: i32 = -6;
const TOWER: Rect = Rect::new(-33, -26, 7, 22);
const GALLERY: Rect = Rect::new(-34, -27, 9, 1);
const LAMP: Rect = Rect::new(-32, -31, 5, 4);
const ROOF: Rect = Rect::new(-32, -33, 5, 2);
const MASTHEAD: Point = Point::new(6, 0);
const SAIL_HEIGHT: i32 = 15;
const HULL: Rect = Rect::new(-4, 16, 20, 4);

pub fn sea(canvas: &mut Canvas, area: Rect) {
    const SKY_GLOW: f32 = 0.6;
    let horizon = Point::new(area.centre().x, area.bottom() - SEA_DEPTH);
    night_sky(canvas, Rect { height: horizon.y - area.y, ..area }, BLUE, SKY_GLOW);
    draw_moon(canvas, horizon.offset(MOON.x, MOON.y));
    draw_water(canvas, Rect { y: horizon.y, height: SEA_DEPTH, ..area }, horizon.x + MOON.x);
    draw_lighthouse(canvas, horizon);
    draw_headland(canvas, area, horizon);
    draw_boat(canvas, horizon);
}

fn placed(part: Rect, horizon: Point) -> Rect {
    Rect { x: horizon.x + part.x, y: horizon.y + part.y, ..part }
}

fn draw_moon(canvas: &mut Canvas, centre: Point) {
    const EDGE_DIMMING: f32 = 0.2;
    let square = Rect::new(centre.x, centre.y, 1, 1).inset(-MOON_RADIUS.x);
    canvas.paint(square, |at, sky| {
        let across = (at.x - centre.x) as f32 / MOON_RADIUS.x as f32;
        let down = (at.y - centre.y) as f32 / MOON_RADIUS.y as f32;
        let distance_squared = across * across + down * down;
        if distance_squared < 1.0 {
            YELLOW.dithered(1.0 - EDGE_DIMMING * distance_squared, at)
        } else {
            sky
        }
    });
}

/// Ripples, which catch the moon along a path that widens as it comes nearer.
fn draw_water(canvas: &mut Canvas, water: Rect, moon_x: i32) {
    const FAR_BRIGHTNESS: f32 = 0.3;
    const DIMMING_PER_ROW: f32 = 0.009;
    const NOISE_PER_BRIGHTNESS: f32 = 1400.0;
    const RIPPLE_LENGTH: i32 = 4;
    const FAR_PATH_REACH: i32 = 5;
    const ROWS_PER_WIDENING: i32 = 3;
    const GLINTING_NOISE: i32 = 140;
    const NOISE_PER_GLINT_SHADE: i32 = 34;
    canvas.paint(water, |at, _| {
        let row = at.y - water.y;
        let ripple = noise((at.x + row) / RIPPLE_LENGTH, row);
        let is_on_path = (at.x - moon_x).abs() < FAR_PATH_REACH + row / ROWS_PER_WIDENING;
        if is_on_path && ripple > GLINTING_NOISE {
            return YELLOW.shade(ripple / NOISE_PER_GLINT_SHADE);
        }
        let level = FAR_BRIGHTNESS - DIMMING_PER_ROW * row as f32;
        BLUE.dithered(level + ripple as f32 / NOISE_PER_BRIGHTNESS, at)
    });
}

/// The moon lights the tower from the right.
fn draw_lighthouse(canvas: &mut Canvas, horizon: Point) {
    const BAND_ROWS: i32 = 5;
    const DARKEST_WHITE: i32 = 8;
    const DARKEST_RED: i32 = 2;
    const IRON_SHADE: i32 = 3;
    const LAMP_SHADE: i32 = 7;
    let tower = placed(TOWER, horizon);
    canvas.paint(tower, |at, _| {
        let light = at.x - tower.x;
        let is_white = (at.y - tower.y) / BAND_ROWS % 2 == 0;
        if is_white {
            GREY.shade(DARKEST_WHITE + light)
        } else {
            RED.shade(DARKEST_RED + light / 2)
        }
    });
    canvas.fill(placed(GALLERY, horizon), GREY.shade(IRON_SHADE));
    canvas.fill(placed(LAMP, horizon), YELLOW.shade(LAMP_SHADE));
    canvas.fill(placed(ROOF, horizon), RED.shade(DARKEST_RED));
}

/// It rises from its tip to the left, and then runs level.
fn draw_headland(canvas: &mut Canvas, area: Rect, horizon: Point) {
    const DARKEST_SHADE: i32 = 1;
    const MOONLIT_SHADE: i32 = 6;
    const NOISE_PER_SHADE: i32 = 90;
    let tip = horizon.offset(HEADLAND_TIP.x, HEADLAND_TIP.y);
    for x in area.x..tip.x {
        let slope = tip.y - (tip.x - x);
        // Noise roughens the skyline by a pixel.
        let top = slope.max(horizon.y + HEADLAND_TOP) + noise(x / 2, 0) % 2;
        canvas.paint(Rect::new(x, top, 1, tip.y - top), |at, _| {
            let rock = DARKEST_SHADE + noise(at.x / 2, at.y) / NOISE_PER_SHADE;
            GREY.shade(if at.y == top { MOONLIT_SHADE } else { rock })
        });
    }
}

fn draw_boat(canvas: &mut Canvas, horizon: Point) {
    const MAINSAIL_SHADE: i32 = 14;
    const JIB_SHADE: i32 = 10;
    const GUNWALE_SHADE: i32 = 4;
    const ROWS_PER_JIB_PIXEL: i32 = 3;
    let masthead = horizon.offset(MASTHEAD.x, MASTHEAD.y);
    for row in 0..SAIL_HEIGHT {
        let mast = masthead.offset(0, row);
        canvas.line(mast, mast.offset(-row / 2, 0), GREY.shade(MAINSAIL_SHADE));
        let jib = Rect::new(mast.x + 2, mast.y, row / ROWS_PER_JIB_PIXEL, 1);
        canvas.fill(jib, GREY.shade(JIB_SHADE));
    }
    let hull = placed(HULL, horizon);
    for row in 0..hull.height {
        let plank = Rect::new(hull.x + row, hull.y + row, hull.width - 2 * row, 1);
        canvas.fill(plank, RED.shade(GUNWALE_SHADE - row));
    }
}
