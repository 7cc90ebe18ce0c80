//! What lies behind all of the launcher's screens.

use retrace_hal::vga::{Canvas, Point, Rect, WIDTH};

use crate::settings::ramps::BACKDROP;
use crate::ui::logo::Lettering;
use crate::ui::scenery;

/// The height is in pixels, and the other measures are shares of it.
const LARGE_LOGO: Lettering =
    Lettering { height: 30.0, width: 1.1, weight: 0.24, slant: 0.25, round: false };
const SMALL_LOGO: Lettering = LARGE_LOGO.sized(18.0);
const LOGO_TOP: Point = Point::new(WIDTH / 2, 5);

pub fn with_large_logo() -> Canvas {
    with_logo(LARGE_LOGO)
}

/// Leaves room for a tall panel.
pub fn with_small_logo() -> Canvas {
    with_logo(SMALL_LOGO)
}

fn with_logo(lettering: Lettering) -> Canvas {
    let mut canvas = Canvas::default();
    scenery::horizon(&mut canvas, Rect::SCREEN, BACKDROP);
    lettering.draw(&mut canvas, LOGO_TOP, "RETRACE");
    canvas
}
