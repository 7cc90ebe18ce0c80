//! CoTris's steel plates, logo and sounds.

use retrace_hal::vga::{Canvas, Point, Rect, WIDTH};

use super::rules::SETUP;
use crate::blocks::Jingles;
use crate::blocks::draw::Painter;
use crate::blocks::rules::Shape;
use crate::settings::Settings;
use crate::settings::ramps::{BACKDROP, CYAN};
use crate::ui::logo::Lettering;
use crate::ui::{panel, scenery};

pub const LOGO: Lettering =
    Lettering { height: 56.0, width: 0.95, weight: 0.22, slant: 0.12, round: true };

pub const JINGLES: Jingles<&str> = Jingles {
    shift: "T255 O2 L64 D",
    turn: "T255 O2 ML L64 B >F#",
    land: "T255 O0 ML L64 B G D",
    raise: "",
    clear: "T255 O2 L32 D G F# B A >D C# F# E A >D16",
    four_lines: "T220 O2 L32 G B >D G16 P32 <G B >D G16 P32 <A >C# E A >D8 <A16 >D8",
    level: "T200 O2 L16 G8 G32 G32 >D <B >G8",
    win: "",
    lose: "T140 O1 L8 B A# A G#16 G#16 G4 <G4",
};

pub const FANFARE: &str = "T160 O1 L16 G8 >G <G >F8 D8 <G8 >G <G A#8 B8 >C8 >C <C A#8 G8 F F# G4";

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
