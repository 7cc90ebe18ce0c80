//! CoTris's backdrop of steel plates, its logo, and its picture on the launcher.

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

/// The shapes in the launcher's picture, each with its centre from the middle of the bottom edge.
const HEAP: [(Shape, Point); 5] = [
    (Shape::U, Point::new(-22, -9)),
    (Shape::Plus, Point::new(-22, -23)),
    (Shape::V, Point::new(11, -14)),
    (Shape::O, Point::new(17, -18)),
    (Shape::BigT, Point::new(22, -48)),
];
/// The plates behind them keep this many eighths of their brightness.
const PLATE_EIGHTHS: i32 = 5;

/// Where a screen has the logo, in pixels. It is always centred.
#[derive(Clone, Copy)]
pub struct LogoPlace {
    pub top: i32,
    pub height: f32,
}

/// Fills the screen with plates, and draws the logo on them.
pub fn backdrop(canvas: &mut Canvas, logo: LogoPlace) {
    scenery::plates(canvas, Rect::SCREEN, BACKDROP);
    LOGO.sized(logo.height).draw(canvas, Point::new(WIDTH / 2, logo.top), "CoTris");
}

/// The game's picture on the launcher.
pub fn picture(canvas: &mut Canvas, area: Rect, settings: &Settings) {
    scenery::plates(canvas, area, CYAN);
    panel::shade(canvas, area, PLATE_EIGHTHS);
    let painter = Painter::new(SETUP.look, settings);
    let foot = Point::new(area.centre().x, area.bottom());
    for (shape, centre) in HEAP {
        painter.shape(canvas, foot.offset(centre.x, centre.y), shape);
    }
}
