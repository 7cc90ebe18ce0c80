//! The parts of a bar chart.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::panel;
use crate::settings::ramps::Ramp;

/// From 0 to 1 along the bar's ramp, which is one colour's run of shades.
const FACE_BRIGHTNESS: f32 = 0.6;
const LIT_BRIGHTNESS: f32 = 0.9;
const DARK_BRIGHTNESS: f32 = 0.25;
/// The top of a scale is one of these, times a power of ten. Half of each is a whole number too.
const ROUND_TOPS: [u64; 9] = [10, 12, 16, 20, 30, 40, 50, 60, 80];

/// A bevelled bar.
pub fn bar(canvas: &mut Canvas, area: Rect, ramp: Ramp) {
    // The dither is always read at one point, which gives a flat shade. A real one would speckle
    // the bar's thin edges.
    let shade = |brightness| ramp.dithered(brightness, Point::new(0, 0));
    canvas.fill(area, shade(FACE_BRIGHTNESS));
    panel::bevel(canvas, area, shade(LIT_BRIGHTNESS), shade(DARK_BRIGHTNESS));
}

/// A round number for the top of a scale that must reach `highest`.
pub fn scale_top(highest: u64) -> u64 {
    let powers_of_ten = std::iter::successors(Some(1_u64), |power| power.checked_mul(10));
    let mut tops = powers_of_ten.flat_map(|power| ROUND_TOPS.map(|top| top.saturating_mul(power)));
    tops.find(|&top| top >= highest).unwrap_or(u64::MAX)
}
