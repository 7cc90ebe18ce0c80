//! Tetris's skyline and logo.

use retrace_hal::vga::{Canvas, Point, Rect, WIDTH};

use crate::settings::ramps::{BACKDROP, BLUE};
use crate::ui::logo::Lettering;
use crate::ui::{panel, scenery};

pub const LOGO: Lettering =
    Lettering { height: 50.0, width: 0.9, weight: 0.25, slant: 0.0, round: false };

/// The night sky, over a skyline of this height.
pub fn backdrop(canvas: &mut Canvas, skyline: i32) {
    scenery::night_sky(canvas, Rect::SCREEN, BACKDROP, 0.85);
    scenery::domes(canvas, Rect::new(0, panel::KEY_BAR.y - skyline, WIDTH, skyline));
}

/// For screens that are mostly panels.
pub fn backdrop_with_logo(canvas: &mut Canvas) {
    backdrop(canvas, 110);
    LOGO.sized(20.0).draw(canvas, Point::new(WIDTH / 2, 4), "TETRIS");
}

/// The game's picture on the launcher.
pub fn picture(canvas: &mut Canvas, area: Rect) {
    scenery::night_sky(canvas, area, BLUE, 0.5);
    scenery::domes(canvas, Rect::new(area.x - 34, area.y + 8, area.width + 68, area.height - 8));
}
