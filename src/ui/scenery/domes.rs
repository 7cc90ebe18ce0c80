//! Towers with onion domes, behind a brick wall.
//!
//! A ramp is one colour's run of shades, and a brightness runs from 0 to 1 along it. `noise` gives
//! 0 to 255. All the figures are chosen for their look.

use std::f32::consts::PI;
use std::ops::Range;

use retrace_hal::vga::{Canvas, Colour, Point, Rect};

use crate::settings::ramps::{ACCENT, CYAN, GREEN, ORANGE, PURPLE, RED, Ramp, SCENERY, YELLOW};
use crate::ui::noise;

/// A tower in any picture. `across` is a share of its width, and the lengths are shares of its height.
struct Plan {
    across: f32,
    height: f32,
    radius: f32,
    stripes: [Ramp; 2],
}

/// From the back to the front.
const TOWERS: [Plan; 9] = [
    Plan { across: 0.27, height: 0.50, radius: 0.085, stripes: [PURPLE, YELLOW] },
    Plan { across: 0.73, height: 0.54, radius: 0.085, stripes: [ORANGE, GREEN] },
    Plan { across: 0.04, height: 0.62, radius: 0.10, stripes: [GREEN, YELLOW] },
    Plan { across: 0.96, height: 0.66, radius: 0.10, stripes: [CYAN, PURPLE] },
    Plan { across: 0.39, height: 0.70, radius: 0.11, stripes: [RED, GREEN] },
    Plan { across: 0.61, height: 0.66, radius: 0.11, stripes: [CYAN, YELLOW] },
    Plan { across: 0.155, height: 0.92, radius: 0.14, stripes: [RED, YELLOW] },
    Plan { across: 0.845, height: 0.96, radius: 0.14, stripes: [GREEN, RED] },
    Plan { across: 0.50, height: 0.88, radius: 0.125, stripes: [YELLOW, ORANGE] },
];

/// A pixel is this much taller than it is wide.
const PIXEL_ASPECT: f32 = 1.2;
const DOME_HEIGHT_IN_RADII: f32 = 2.1;
const PICTURE_HEIGHT_IN_WALLS: i32 = 7;

/// The towers stand along the bottom of `area`.
pub fn domes(canvas: &mut Canvas, area: Rect) {
    for plan in TOWERS {
        let tip = Point::new(
            area.x + (plan.across * area.width as f32) as i32,
            area.bottom() - (plan.height * area.height as f32) as i32,
        );
        let radius = plan.radius * area.height as f32 * PIXEL_ASPECT;
        Tower { tip, radius, stripes: plan.stripes }.draw(canvas, area.bottom());
    }
    let height = area.height / PICTURE_HEIGHT_IN_WALLS;
    draw_wall(canvas, Rect { y: area.bottom() - height, height, ..area });
}

/// A tower in one picture, in pixels.
struct Tower {
    tip: Point,
    radius: f32,
    stripes: [Ramp; 2],
}

impl Tower {
    fn draw(&self, canvas: &mut Canvas, ground: i32) {
        let reach = self.radius as i32 + 1;
        let bounds = Rect::new(self.tip.x - reach, self.tip.y, 2 * reach + 1, ground - self.tip.y);
        let dome_height = DOME_HEIGHT_IN_RADII * self.radius;
        canvas.paint(bounds, |at, behind| {
            let below_tip = (at.y - self.tip.y) as f32;
            let colour = if below_tip < dome_height {
                self.dome_colour(at, below_tip / dome_height)
            } else {
                self.shaft_colour(at, (below_tip - dome_height) as i32)
            };
            colour.unwrap_or(behind)
        });
    }

    /// From -1 at the left edge to 1 at the right, or `None` beside the tower.
    fn across(&self, at: Point, half_width: f32) -> Option<f32> {
        let across = (at.x - self.tip.x) as f32 / half_width;
        if across.abs() > 1.0 { None } else { Some(across) }
    }

    /// `down` runs from 0 at the tip to 1 at the dome's foot.
    fn dome_colour(&self, at: Point, down: f32) -> Option<Colour> {
        // The outline is most of a sine's arch, drawn out into a point at the top.
        const POINTEDNESS: f32 = 1.9;
        const SHARE_OF_ARCH: f32 = 0.78;
        const SPIRE_HALF_WIDTH: f32 = 0.5;
        const SPIRE_END: f32 = 0.24;
        const SPIRE_SHADE: i32 = 12;
        const STRIPES_PER_RADIAN: f32 = 2.2;
        const TWIST: f32 = 5.0;
        // An even number that keeps the count of stripes above zero.
        const FIRST_STRIPE: f32 = 8.0;
        const HIGHLIGHT_DOWN: f32 = 0.62;
        const DIMMING: f32 = 0.35;

        let bulge = libm::sinf(libm::powf(down, POINTEDNESS) * PI * SHARE_OF_ARCH);
        let across = self.across(at, SPIRE_HALF_WIDTH + self.radius * bulge)?;
        if down < SPIRE_END {
            return Some(ACCENT.shade(SPIRE_SHADE));
        }
        // The stripes are evenly spaced round the dome, so they crowd at its edges, and twist
        // downwards.
        let angle = libm::asinf(across);
        let stripe = (angle * STRIPES_PER_RADIAN + down * TWIST + FIRST_STRIPE) as usize;
        let brightness = light_on_cylinder(across) - DIMMING * (down - HIGHLIGHT_DOWN).abs();
        Some(self.stripes[stripe % 2].dithered(brightness, at))
    }

    /// The shaft has storeys, each with a cornice and then a row of three lit windows.
    fn shaft_colour(&self, at: Point, below_dome: i32) -> Option<Colour> {
        const WIDTH_IN_DOMES: f32 = 0.66;
        const CORNICE_ROWS: i32 = 2;
        const CORNICE_BRIGHTNESS: f32 = 0.25;
        const WINDOW_TOP: i32 = 4;

        let storey_height = self.radius as i32 * 2;
        let row = below_dome % storey_height.max(1);
        let half_width = self.radius * WIDTH_IN_DOMES;
        if row < CORNICE_ROWS {
            let across = self.across(at, half_width + 1.0)?;
            return Some(SCENERY.dithered(light_on_cylinder(across) + CORNICE_BRIGHTNESS, at));
        }
        let across = self.across(at, half_width)?;
        let window_rows = WINDOW_TOP..WINDOW_TOP + storey_height / 3;
        if window_rows.contains(&row) && is_window_column(across) {
            return Some(window_colour(at.x, below_dome));
        }
        Some(SCENERY.dithered(light_on_cylinder(across), at))
    }
}

/// The brightness at `across`, from -1 to 1. The light comes from the left, and both edges curve
/// away from it.
fn light_on_cylinder(across: f32) -> f32 {
    const IN_THE_MIDDLE: f32 = 0.62;
    const DIMMING: f32 = 0.3;
    IN_THE_MIDDLE - DIMMING * across - DIMMING * across * across
}

fn is_window_column(across: f32) -> bool {
    const MIDDLE_WINDOW: Range<f32> = 0.0..0.16;
    const SIDE_WINDOWS: Range<f32> = 0.55..0.72;
    MIDDLE_WINDOW.contains(&across.abs()) || SIDE_WINDOWS.contains(&across.abs())
}

/// The lamplight differs from pane to pane.
fn window_colour(x: i32, below_dome: i32) -> Colour {
    const PANE_WIDTH: i32 = 3;
    const PANE_HEIGHT: i32 = 9;
    const DIMMEST_SHADE: i32 = 9;
    const NOISE_PER_SHADE: i32 = 64;
    ACCENT.shade(DIMMEST_SHADE + noise(x / PANE_WIDTH, below_dome / PANE_HEIGHT) / NOISE_PER_SHADE)
}

/// Bricks that darken downwards, with battlements in the top course.
fn draw_wall(canvas: &mut Canvas, wall: Rect) {
    const BRICK_WIDTH: i32 = 8;
    const BRICK_HEIGHT: i32 = 3;
    const GAP_WIDTH: i32 = 3;
    const MORTAR_SHADE: i32 = 2;
    const TOP_SHADE: i32 = 5;
    const COURSES_PER_SHADE: i32 = 2;
    const NOISE_PER_SHADE: i32 = 128;
    canvas.paint(wall, |at, behind| {
        let row = at.y - wall.y;
        let course = row / BRICK_HEIGHT;
        let along_course = at.x + course * BRICK_WIDTH / 2;
        if course == 0 && at.x % BRICK_WIDTH < GAP_WIDTH {
            behind
        } else if row % BRICK_HEIGHT == BRICK_HEIGHT - 1 || along_course % BRICK_WIDTH == 0 {
            SCENERY.shade(MORTAR_SHADE)
        } else {
            let tone = noise(along_course / BRICK_WIDTH, course) / NOISE_PER_SHADE;
            SCENERY.shade(TOP_SHADE - course / COURSES_PER_SHADE + tone)
        }
    });
}
