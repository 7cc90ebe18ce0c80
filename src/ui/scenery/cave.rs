//! A cave's mouth, and a lantern that lights the rock.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::share::Share;
use crate::settings::ramps::{ACCENT, BLACK, SCENERY};
use crate::ui::noise;

/// Lengths here are in units, which are as many whole pixels as make the picture about this high.
const HEIGHT_IN_UNITS: i32 = 44;
const FLAME_TENTHS_ACROSS: i32 = 3;
const FLAME_ABOVE_FOOT: i32 = 13;

// The lantern's parts, in units from the flame.
const HANDLE: Rect = Rect::new(-3, -12, 7, 6);
const FRAME: Rect = Rect::new(-5, -6, 11, 14);
const GLASS: Rect = Rect::new(-4, -5, 9, 11);
const CAP: Rect = Rect::new(-3, -8, 7, 2);
const BRIM: Rect = Rect::new(-6, -6, 13, 1);
const BASE: Rect = Rect::new(-6, 6, 13, 2);

struct Scene {
    area: Rect,
    unit: i32,
    flame: Point,
}

pub fn cave(canvas: &mut Canvas, area: Rect) {
    let unit = (area.height / HEIGHT_IN_UNITS).max(1);
    let flame = Point::new(
        area.x + area.width * FLAME_TENTHS_ACROSS / 10,
        area.bottom() - FLAME_ABOVE_FOOT * unit,
    );
    let scene = Scene { area, unit, flame };
    canvas.paint(area, |at, _| SCENERY.dithered(scene.paleness(at) * scene.light(at), at));
    scene.draw_lantern(canvas);
}

impl Scene {
    /// How much light the rock throws back: most from the floor, and none from the cave's mouth.
    fn paleness(&self, at: Point) -> f32 {
        const FLOOR_TOP: f32 = 0.88;
        const FLOOR_PALENESS: f32 = 0.9;
        const MOUTH_CENTRE: Share = Share { across: 0.62, down: 0.9 };
        const MOUTH_RADII: Share = Share { across: 0.24, down: 0.68 };
        // The rock starts to show at this share of the radii, and soon shows fully.
        const MOUTH_EDGE: f32 = 0.85;
        const EDGE_SHARPNESS: f32 = 3.0;
        const DARKEST_BOULDER: f32 = 0.55;
        const NOISE_PER_PALENESS: f32 = 500.0;
        const NOISE_PER_RADIUS: f32 = 1400.0;

        let Share { across, down } = Share::of(self.area, at);
        if down > FLOOR_TOP {
            return FLOOR_PALENESS;
        }
        let boulder = self.boulder_noise(at) as f32;
        let from_mouth = libm::hypotf(
            (across - MOUTH_CENTRE.across) / MOUTH_RADII.across,
            (down - MOUTH_CENTRE.down) / MOUTH_RADII.down,
        );
        let ragged = from_mouth + boulder / NOISE_PER_RADIUS;
        let showing = ((ragged - MOUTH_EDGE) * EDGE_SHARPNESS).clamp(0.0, 1.0);
        (DARKEST_BOULDER + boulder / NOISE_PER_PALENESS) * showing
    }

    /// The same noise all over one boulder. Boulders are cells of a grid that has been jostled.
    fn boulder_noise(&self, at: Point) -> i32 {
        const WIDTH: i32 = 9;
        const HEIGHT: i32 = 5;
        const STEP_WIDTH: i32 = 7;
        const NOISE_PER_PIXEL_ACROSS: i32 = 16;
        const NOISE_PER_PIXEL_DOWN: i32 = 90;
        let shift_across = noise(0, at.y / (HEIGHT * self.unit)) / NOISE_PER_PIXEL_ACROSS;
        let shift_down = noise(at.x / (STEP_WIDTH * self.unit), 0) / NOISE_PER_PIXEL_DOWN;
        let column = (at.x + shift_across) / (WIDTH * self.unit);
        let row = (at.y + shift_down) / (HEIGHT * self.unit);
        noise(column, row)
    }

    fn light(&self, at: Point) -> f32 {
        const AMBIENT: f32 = 0.22;
        const LAMP: f32 = 0.8;
        // The square of the distance at which the lamp's light has halved.
        const HALVING_SQUARED: i32 = 520;
        let distance_squared = (at.x - self.flame.x).pow(2) + (at.y - self.flame.y).pow(2);
        let halving_squared = HALVING_SQUARED * self.unit * self.unit;
        let reach = 1.0 / (1.0 + distance_squared as f32 / halving_squared as f32);
        AMBIENT + LAMP * reach
    }

    fn draw_lantern(&self, canvas: &mut Canvas) {
        const FLAME_BRIGHTNESS: f32 = 1.1;
        const GLOW_REACH: i32 = 22;
        const BRASS_SHADE: i32 = 4;
        canvas.outline(self.in_pixels(HANDLE), BLACK);
        canvas.fill(self.in_pixels(FRAME), BLACK);
        canvas.paint(self.in_pixels(GLASS), |at, _| {
            // Distance across counts twice, which makes the glow a tall diamond.
            let distance = (at.x - self.flame.x).abs() * 2 + (at.y - self.flame.y).abs();
            let dimming = distance as f32 / (GLOW_REACH * self.unit) as f32;
            ACCENT.dithered(FLAME_BRIGHTNESS - dimming, at)
        });
        for brass in [CAP, BRIM, BASE] {
            canvas.fill(self.in_pixels(brass), ACCENT.shade(BRASS_SHADE));
        }
    }

    fn in_pixels(&self, part: Rect) -> Rect {
        let corner = self.flame.offset(part.x * self.unit, part.y * self.unit);
        Rect::new(corner.x, corner.y, part.width * self.unit, part.height * self.unit)
    }
}
