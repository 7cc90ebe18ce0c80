//! How much of each pixel a shape covers, and the ways of blurring and roughening that.
//!
//! A finish is what an author asks of a shape's edge: that it be soft, ragged or rounded.

use tiny_skia::{FillRule, IntRect, Mask, Path, Point, Transform};

use super::drawing::Finish;
use super::{HEIGHT, WIDTH, noise};

/// The farthest in pixels that a finish reaches, however much its part is enlarged.
const LONGEST_REACH: f32 = 24.0;
/// The bumps of a ragged edge are this many times wider than they are high.
const BUMP_WIDTH: f32 = 1.6;

/// A finish's distances, in pixels of the screen.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub softness: f32,
    pub raggedness: f32,
    pub roundness: f32,
}

impl Reach {
    pub fn of(finish: &Finish, transform: Transform) -> Self {
        let scale = scale_of(transform);
        let on_screen = |distance: f32| (distance * scale).min(LONGEST_REACH);
        Self {
            softness: on_screen(finish.softness),
            raggedness: on_screen(finish.raggedness),
            roundness: on_screen(finish.roundness),
        }
    }
}

/// How many times a transform enlarges lengths, on average. The determinant says how it enlarges
/// areas, and this is its root.
pub fn scale_of(transform: Transform) -> f32 {
    (transform.sx * transform.sy - transform.kx * transform.ky).abs().sqrt()
}

/// The pixels that must be worked out to paint an outline, or `None` if it is out of sight.
pub fn area_of(outline: &Path, transform: Transform, reach: Reach) -> Option<IntRect> {
    let spread = (reach.softness + reach.raggedness).ceil();
    let bounds = outline.bounds().transform(transform)?.outset(spread, spread)?;
    // The screen's edge is not the shape's, and must not be blurred or rounded.
    let margin = spread + reach.roundness.ceil() * 2.0;
    let screen = tiny_skia::Rect::from_xywh(0.0, 0.0, WIDTH as f32, HEIGHT as f32)?;
    bounds.intersect(&screen.outset(margin, margin)?)?.round_out()
}

#[derive(Clone)]
pub struct Stencil {
    pub area: IntRect,
    /// From 0 to 1, row by row.
    coverage: Vec<f32>,
}

impl Stencil {
    /// `None` if the outline is out of sight.
    pub fn cut(outline: &Path, transform: Transform, reach: Reach) -> Option<Self> {
        let area = area_of(outline, transform, reach)?;
        let mut mask = Mask::new(area.width(), area.height())?;
        let into_area = transform.post_translate(-area.left() as f32, -area.top() as f32);
        mask.fill_path(outline, FillRule::Winding, true, into_area);
        let coverage = mask.data().iter().map(|&level| f32::from(level) / f32::from(u8::MAX));
        let mut stencil = Self { area, coverage: coverage.collect() };
        if reach.raggedness > 0.0 {
            stencil = stencil.roughened(reach.raggedness);
        }
        if reach.softness > 0.0 {
            stencil.blur(reach.softness);
        }
        Some(stencil)
    }

    pub fn at(&self, x: i32, y: i32) -> f32 {
        let column = x - self.area.left();
        let row = y - self.area.top();
        let width = self.area.width() as i32;
        if column < 0 || column >= width || row < 0 {
            return 0.0;
        }
        self.coverage.get((row * width + column) as usize).copied().unwrap_or(0.0)
    }

    pub fn centre(&self) -> Point {
        let area = self.area.to_rect();
        Point::from_xy(area.left() + area.width() / 2.0, area.top() + area.height() / 2.0)
    }

    /// Each pixel takes the coverage of one that is up to `distance` away.
    fn roughened(&self, distance: f32) -> Self {
        let bump = (distance * BUMP_WIDTH).max(2.0);
        // Noise from 0 to 1 becomes a shift from `-distance` to `distance`.
        let shift = |x: f32, y: f32| ((noise::cloudy(x, y) * 2.0 - 1.0) * distance).round() as i32;
        let mut coverage = Vec::with_capacity(self.coverage.len());
        for y in self.area.top()..self.area.bottom() {
            for x in self.area.left()..self.area.right() {
                let across = x as f32 / bump;
                let down = y as f32 / bump;
                // The second shift reads the noise turned by a quarter, so that the two are
                // unrelated.
                coverage.push(self.at(x + shift(across, down), y + shift(-down, across)));
            }
        }
        Self { area: self.area, coverage }
    }

    /// Two running averages each way come near enough to a bell curve.
    pub fn blur(&mut self, distance: f32) {
        let width = self.area.width() as usize;
        let height = self.area.height() as usize;
        let whole_distance = distance.ceil() as usize;
        for radius in [whole_distance.div_ceil(2), whole_distance / 2] {
            let turned = averaged_and_turned(&self.coverage, width, radius);
            self.coverage = averaged_and_turned(&turned, height, radius);
        }
    }
}

/// Averages along each row, and makes the rows into columns, so that a second call does the rest.
fn averaged_and_turned(values: &[f32], row_length: usize, radius: usize) -> Vec<f32> {
    let rows = values.len() / row_length;
    let window = (radius * 2 + 1) as f32;
    let mut turned = vec![0.0; values.len()];
    for (row_number, row) in values.chunks_exact(row_length).enumerate() {
        // A sliding window: each step adds the value that enters it, and drops the one that leaves.
        let mut sum: f32 = row.iter().take(radius).sum();
        for column in 0..row_length {
            if let Some(entering) = row.get(column + radius) {
                sum += entering;
            }
            turned[column * rows + row_number] = sum / window;
            if column >= radius {
                sum -= row[column - radius];
            }
        }
    }
    turned
}
