//! Backdrops, drawn to any size.

use std::f32::consts::PI;

use retrace_hal::vga::{Canvas, Point, Rect};

use super::noise;
use crate::settings::ramps::{
    ACCENT, BLACK, CYAN, GREEN, GREY, ORANGE, PURPLE, RED, Ramp, SCENERY, YELLOW,
};

/// A position as shares of an area's width and height.
fn share(area: Rect, at: Point) -> (f32, f32) {
    ((at.x - area.x) as f32 / area.width as f32, (at.y - area.y) as f32 / area.height as f32)
}

/// A sky that brightens to `glow` at the horizon, with stars where it is dark.
pub fn night_sky(canvas: &mut Canvas, area: Rect, ramp: Ramp, glow: f32) {
    canvas.paint(area, |at, _| {
        let (_, down) = share(area, at);
        let star = noise(at.x, at.y) == 0 && noise(at.y, at.x) as f32 > 60.0 + 260.0 * down;
        if star {
            GREY.shade(7 + noise(at.x + 1, at.y) / 28)
        } else {
            ramp.dithered(0.06 + glow * down * (0.35 + 0.65 * down), at)
        }
    });
}

/// Towers with onion domes, standing along the bottom of `area`.
pub fn domes(canvas: &mut Canvas, area: Rect) {
    // Position across, height and radius as shares of the area's height, and the dome's two colours.
    let towers = [
        (0.27, 0.50, 0.085, [PURPLE, YELLOW]),
        (0.73, 0.54, 0.085, [ORANGE, GREEN]),
        (0.04, 0.62, 0.10, [GREEN, YELLOW]),
        (0.96, 0.66, 0.10, [CYAN, PURPLE]),
        (0.39, 0.70, 0.11, [RED, GREEN]),
        (0.61, 0.66, 0.11, [CYAN, YELLOW]),
        (0.155, 0.92, 0.14, [RED, YELLOW]),
        (0.845, 0.96, 0.14, [GREEN, RED]),
        (0.50, 0.88, 0.125, [YELLOW, ORANGE]),
    ];
    for (across, height, radius, colours) in towers {
        let tip = Point::new(
            area.x + (across * area.width as f32) as i32,
            area.bottom() - (height * area.height as f32) as i32,
        );
        tower(canvas, tip, radius * area.height as f32 * 1.2, area.bottom(), colours);
    }
    let wall = Rect { y: area.bottom() - area.height / 7, height: area.height / 7, ..area };
    canvas.paint(wall, |at, behind| {
        let (row, course) = (at.y - wall.y, (at.y - wall.y) / 3);
        let mortar = row % 3 == 2 || (at.x + course * 4) % 8 == 0;
        if row < 3 && at.x % 8 < 3 {
            behind
        } else {
            SCENERY.shade(if mortar {
                2
            } else {
                5 - course / 2 + noise((at.x + course * 4) / 8, course) / 128
            })
        }
    });
}

fn tower(canvas: &mut Canvas, tip: Point, radius: f32, ground: i32, colours: [Ramp; 2]) {
    let dome_height = 2.1 * radius;
    canvas.paint(
        Rect::new(tip.x - radius as i32 - 1, tip.y, 2 * radius as i32 + 3, ground - tip.y),
        |at, behind| {
            let (x, y) = ((at.x - tip.x) as f32, (at.y - tip.y) as f32);
            let down = y / dome_height;
            let below = (y - dome_height) as i32;
            let is_cornice = below % (radius as i32 * 2).max(1) < 2;
            let half_width = if down < 1.0 {
                0.5 + radius * (down.powf(1.9) * PI * 0.78).sin()
            } else {
                radius * 0.66 + f32::from(is_cornice)
            };
            let across = x / half_width;
            let light = 0.62 - 0.3 * across - 0.3 * across * across;
            if across.abs() > 1.0 {
                behind
            } else if down < 0.24 {
                ACCENT.shade(12)
            } else if down < 1.0 {
                let stripe = (across.asin() * 2.2 + down * 5.0 + 8.0) as usize % 2;
                colours[stripe].dithered(light - 0.35 * (down - 0.62).abs(), at)
            } else if (4..4 + radius as i32 * 2 / 3).contains(&(below % (radius as i32 * 2).max(1)))
                && (across.abs() < 0.16 || (0.55..0.72).contains(&across.abs()))
            {
                ACCENT.shade(9 + noise(at.x / 3, below / 9) / 64)
            } else {
                SCENERY.dithered(light + if is_cornice { 0.25 } else { 0.0 }, at)
            }
        },
    );
}

/// Riveted steel plates, lit from the top.
pub fn plates(canvas: &mut Canvas, area: Rect, ramp: Ramp) {
    const PLATE: (i32, i32) = (40, 25);
    canvas.paint(area, |at, _| {
        let row = (at.y - area.y) / PLATE.1;
        let shifted = at.x - area.x + row % 2 * PLATE.0 / 2;
        let (x, y) = (shifted % PLATE.0, (at.y - area.y) % PLATE.1);
        let (across, down) = share(area, at);
        let rivet = |dx: i32, dy: i32| {
            [3, PLATE.0 - 5].contains(&(x - dx)) && [3, PLATE.1 - 5].contains(&(y - dy))
        };
        let relief = match () {
            () if x == PLATE.0 - 1 || y == PLATE.1 - 1 || rivet(1, 1) => -0.22,
            () if x == 0 || y == 0 => 0.14,
            () if rivet(0, 0) => 0.4,
            () => (noise(at.x / 9, at.y) + noise(shifted / PLATE.0, row) - 256) as f32 / 4500.0,
        };
        ramp.dithered(0.5 - 0.22 * down - 0.7 * (across - 0.5).powi(2) + relief, at)
    });
}

/// A grid that runs to a glowing horizon.
pub fn horizon(canvas: &mut Canvas, area: Rect, ramp: Ramp) {
    let sky = Rect { height: area.height * 7 / 10, ..area };
    night_sky(canvas, sky, ramp, 0.9);
    canvas.paint(Rect { y: sky.bottom(), height: area.height - sky.height, ..area }, |at, _| {
        let near = |y: i32| (y - sky.bottom()) as f32 + 8.0;
        let lane = |x: i32| ((x - area.centre().x) as f32 / near(at.y) * 1.1).floor();
        let rung = |y: i32| (3.0 * (260.0 / near(y)).sqrt()).floor();
        let is_line = lane(at.x) != lane(at.x - 1) || rung(at.y) != rung(at.y - 1);
        ramp.dithered(if is_line { 0.62 } else { 0.12 + 2.6 / near(at.y) }, at)
    });
}

/// A cave's mouth, and a lantern that lights the rock.
pub fn cave(canvas: &mut Canvas, area: Rect) {
    let unit = (area.height / 44).max(1);
    let flame = Point::new(area.x + area.width * 3 / 10, area.bottom() - 13 * unit);
    canvas.paint(area, |at, _| {
        let (across, down) = share(area, at);
        let block = noise(
            (at.x + noise(0, at.y / (5 * unit)) / 16) / (9 * unit),
            (at.y + noise(at.x / (7 * unit), 0) / 90) / (5 * unit),
        );
        let mouth = ((across - 0.62) / 0.24).hypot((down - 0.9) / 0.68) + block as f32 / 1400.0;
        let lamp = 1.0
            / (1.0
                + ((at.x - flame.x).pow(2) + (at.y - flame.y).pow(2)) as f32
                    / (520 * unit * unit) as f32);
        let rock = if down > 0.88 {
            0.9
        } else {
            (0.55 + block as f32 / 500.0) * ((mouth - 0.85) * 3.0).clamp(0.0, 1.0)
        };
        SCENERY.dithered(rock * (0.22 + 0.8 * lamp), at)
    });
    let part = |x: i32, y: i32, width: i32, height: i32| {
        Rect::new(flame.x + x * unit, flame.y + y * unit, width * unit, height * unit)
    };
    canvas.outline(part(-3, -12, 7, 6), BLACK);
    canvas.fill(part(-5, -6, 11, 14), BLACK);
    canvas.paint(part(-4, -5, 9, 11), |at, _| {
        ACCENT.dithered(
            1.1 - ((at.x - flame.x).abs() * 2 + (at.y - flame.y).abs()) as f32 / (22 * unit) as f32,
            at,
        )
    });
    for metal in [part(-3, -8, 7, 2), part(-6, -6, 13, 1), part(-6, 6, 13, 2)] {
        canvas.fill(metal, ACCENT.shade(4));
    }
}
