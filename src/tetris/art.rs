//! Tetris's backdrop of domes under a night sky, its logo, and its picture on the launcher.

use retrace_hal::vga::{Canvas, Point, Rect, WIDTH};

use crate::settings::ramps::{BACKDROP, BLUE};
use crate::ui::logo::Lettering;
use crate::ui::{panel, scenery};

pub const LOGO: Lettering =
    Lettering { height: 50.0, width: 0.9, weight: 0.25, slant: 0.0, round: false };

/// The skyline's height on screens that are mostly panels.
pub const TALL_SKYLINE: i32 = 110;
const SMALL_LOGO_HEIGHT: f32 = 20.0;
const SMALL_LOGO_TOP: i32 = 4;
/// How light the sky is at the horizon, from 0 to 1.
const SKY_GLOW: f32 = 0.85;
const PICTURE_SKY_GLOW: f32 = 0.5;
/// The launcher's picture shows the middle of a wider skyline, under a strip of sky.
const PICTURE_OVERHANG: i32 = 34;
const PICTURE_CLEAR_SKY: i32 = 8;

/// The night sky, over a skyline of this height that stands on the key bar.
pub fn backdrop(canvas: &mut Canvas, skyline_height: i32) {
    let skyline = Rect::new(0, panel::KEY_BAR.y - skyline_height, WIDTH, skyline_height);
    sky(canvas);
    scenery::domes(canvas, skyline);
}

/// The sky alone, for screens whose panels would leave only slivers of the towers.
pub fn sky(canvas: &mut Canvas) {
    scenery::night_sky(canvas, Rect::SCREEN, BACKDROP, SKY_GLOW);
}

/// Draws the logo, centred across the screen.
pub fn logo(canvas: &mut Canvas, top: i32, height: f32) {
    LOGO.sized(height).draw(canvas, Point::new(WIDTH / 2, top), "TETRIS");
}

pub fn small_logo(canvas: &mut Canvas) {
    logo(canvas, SMALL_LOGO_TOP, SMALL_LOGO_HEIGHT);
}

/// For screens that are mostly panels.
pub fn backdrop_with_logo(canvas: &mut Canvas) {
    backdrop(canvas, TALL_SKYLINE);
    small_logo(canvas);
}

/// For screens that one panel fills.
pub fn sky_with_logo(canvas: &mut Canvas) {
    sky(canvas);
    small_logo(canvas);
}

/// The game's picture on the launcher.
pub fn picture(canvas: &mut Canvas, area: Rect) {
    let skyline = Rect {
        x: area.x - PICTURE_OVERHANG,
        y: area.y + PICTURE_CLEAR_SKY,
        width: area.width + 2 * PICTURE_OVERHANG,
        height: area.height - PICTURE_CLEAR_SKY,
    };
    scenery::night_sky(canvas, area, BLUE, PICTURE_SKY_GLOW);
    scenery::domes(canvas, skyline);
}
