//! CoTris's steel plates and logo.

use retrace_hal::vga::{Canvas, Point, Rect, WIDTH};

use super::rules::SETUP;
use crate::blocks::draw::Painter;
use crate::blocks::rules::Shape;
use crate::settings::Settings;
use crate::settings::ramps::{BACKDROP, CYAN};
use crate::ui::logo::Lettering;
use crate::ui::{panel, scenery};

pub const LOGO: Lettering =
    Lettering { height: 56.0, width: 0.95, weight: 0.22, slant: 0.12, round: true };

/// The plates, and the logo at this size with its top in this row.
pub fn backdrop(canvas: &mut Canvas, logo_height: f32, top: i32) {
    scenery::plates(canvas, Rect::SCREEN, BACKDROP);
    LOGO.sized(logo_height).draw(canvas, Point::new(WIDTH / 2, top), "CoTris");
}

/// The game's picture on the launcher.
pub fn picture(canvas: &mut Canvas, area: Rect, settings: &Settings) {
    scenery::plates(canvas, area, CYAN);
    panel::shade(canvas, area, 5);
    let painter = Painter::new(SETUP.look, settings);
    let foot = Point::new(area.centre().x, area.bottom());
    for (shape, x, y) in [
        (Shape::U, -22, -9),
        (Shape::Plus, -22, -23),
        (Shape::V, 11, -14),
        (Shape::O, 17, -18),
        (Shape::BigT, 22, -48),
    ] {
        painter.shape(canvas, foot.offset(x, y), shape);
    }
}
