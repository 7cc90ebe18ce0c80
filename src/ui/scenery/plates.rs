//! A wall of riveted steel plates, laid like bricks.
//!
//! A brightness runs from 0 to 1 along a ramp, which is one colour's run of shades. `noise` gives 0
//! to 255. All the figures are chosen for their look.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::share::Share;
use crate::settings::ramps::Ramp;
use crate::ui::noise;

const PLATE_WIDTH: i32 = 40;
const PLATE_HEIGHT: i32 = 25;
const RIVET_COLUMNS: [i32; 2] = [3, PLATE_WIDTH - 5];
const RIVET_ROWS: [i32; 2] = [3, PLATE_HEIGHT - 5];

/// The wall is lit from the middle of its top.
pub fn plates(canvas: &mut Canvas, area: Rect, ramp: Ramp) {
    const BRIGHTEST: f32 = 0.5;
    const DIMMING_DOWNWARDS: f32 = 0.22;
    const DIMMING_SIDEWAYS: f32 = 0.7;
    canvas.paint(area, |at, _| {
        let Share { across, down } = Share::of(area, at);
        let aside = across - 0.5;
        let light = BRIGHTEST - DIMMING_DOWNWARDS * down - DIMMING_SIDEWAYS * (aside * aside);
        ramp.dithered(light + relief(area, at), at)
    });
}

/// What an edge, a rivet or the grain of the steel adds to the brightness.
fn relief(area: Rect, at: Point) -> f32 {
    const SHADOW: f32 = -0.22;
    const LIT_EDGE: f32 = 0.14;
    const RIVET: f32 = 0.4;
    const GRAIN_LENGTH: i32 = 9;
    const MEAN_OF_TWO_NOISES: i32 = 256;
    const NOISE_PER_BRIGHTNESS: f32 = 4500.0;

    let course = (at.y - area.y) / PLATE_HEIGHT;
    let stagger = if course % 2 == 0 { 0 } else { PLATE_WIDTH / 2 };
    let along_course = at.x - area.x + stagger;
    let on_plate = Point::new(along_course % PLATE_WIDTH, (at.y - area.y) % PLATE_HEIGHT);
    let is_far_edge = on_plate.x == PLATE_WIDTH - 1 || on_plate.y == PLATE_HEIGHT - 1;
    let is_rivets_shadow = is_rivet(on_plate.offset(-1, -1));
    if is_far_edge || is_rivets_shadow {
        SHADOW
    } else if on_plate.x == 0 || on_plate.y == 0 {
        LIT_EDGE
    } else if is_rivet(on_plate) {
        RIVET
    } else {
        let grain = noise(at.x / GRAIN_LENGTH, at.y);
        let plate_tone = noise(along_course / PLATE_WIDTH, course);
        // Centred on 0, so that the steel is as often darker as lighter.
        (grain + plate_tone - MEAN_OF_TWO_NOISES) as f32 / NOISE_PER_BRIGHTNESS
    }
}

fn is_rivet(on_plate: Point) -> bool {
    RIVET_COLUMNS.contains(&on_plate.x) && RIVET_ROWS.contains(&on_plate.y)
}
