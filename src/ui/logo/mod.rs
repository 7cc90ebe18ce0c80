//! Large embossed lettering.
//!
//! A word is laid out as thin strokes. Each pixel's distance from the nearest stroke then says
//! whether it is part of a letter's face, its lit rim, its side or its black outline.
//!
//! The proportions and the shades are chosen for their look.

mod alphabet;

use retrace_hal::vga::{Canvas, Colour, Point, Sprite};

use crate::settings::ramps::{BLACK, CYCLE, LOGO};
use alphabet::{GRID_HEIGHT, GRID_WIDTH, GridPoint, Side, Strokes};

/// The size of a lower-case letter, which is a small capital.
const SMALL_CAPITAL_SCALE: f32 = 0.72;
/// The gap between letters is this share of the height, and a pixel.
const GAP_SHARE: f32 = 0.08;
/// The letters stand out from the backdrop by a pixel for so many pixels of height.
const HEIGHT_PER_RELIEF: f32 = 10.0;
/// Their rim is a pixel wide for so many pixels of height.
const HEIGHT_PER_RIM: f32 = 20.0;
/// Room in the sprite for the outline on both sides, and for rounding.
const SPRITE_MARGIN: u16 = 3;
/// How much is cut off a square pen's corners: 0.5 would be nothing, and 1 would leave a diamond.
const CORNER_CUT: f32 = 0.62;

/// An accent's strokes are this much thinner than a letter's.
const ACCENT_WEIGHT: f32 = 0.55;
// As shares of the height: from a letter's edge to its accent's nearer row, and on to the other.
const ACCENT_GAP: f32 = 0.09;
const ACCENT_RISE: f32 = 0.08;

/// A style of lettering.
#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    /// In pixels.
    pub height: f32,
    /// A letter's width as a share of its height.
    pub width: f32,
    /// A stroke's thickness as a share of the height.
    pub weight: f32,
    /// How far the top leans right, as a share of the height.
    pub slant: f32,
    /// Whether the pen is round. If not, it is a square with its corners cut off.
    pub round: bool,
}

/// A position or a step, in fractions of a pixel.
#[derive(Clone, Copy)]
struct Vector {
    x: f32,
    y: f32,
}

impl Vector {
    fn minus(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }

    fn times(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }

    fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }
}

/// A straight part of a stroke.
#[derive(Clone, Copy)]
struct Segment {
    from: Vector,
    to: Vector,
    /// Half of its thickness.
    radius: f32,
}

impl Segment {
    /// The step to `point` from the nearest place on the segment.
    fn step_to(self, point: Vector) -> Vector {
        let run = self.to.minus(self.from);
        let offset = point.minus(self.from);
        // Projects the point onto the segment: 0 is at `from`, and 1 at `to`.
        let share_along = (offset.dot(run) / run.dot(run)).clamp(0.0, 1.0);
        offset.minus(run.times(share_along))
    }
}

fn segments_of(
    strokes: &Strokes,
    radius: f32,
    place: impl Fn(GridPoint) -> Vector,
) -> Vec<Segment> {
    let pairs = strokes.iter().flat_map(|stroke| stroke.windows(2));
    pairs.map(|pair| Segment { from: place(pair[0]), to: place(pair[1]), radius }).collect()
}

/// A word as upright strokes.
struct Layout {
    segments: Vec<Segment>,
    width: f32,
    /// The rows that accents may take, both above and beneath the letters.
    accent_rows: u16,
}

/// How many pixels within the letters each pixel lies. Outside them the number is negative.
struct DepthMap {
    columns: i32,
    depths: Vec<f32>,
}

impl DepthMap {
    /// The depth beyond the map's edges. Any that is well below -1, where the outline ends, would
    /// do.
    const FAR_OUTSIDE: f32 = -9.0;

    fn at(&self, at: Point) -> f32 {
        if at.x < 0 || at.x >= self.columns || at.y < 0 {
            return Self::FAR_OUTSIDE;
        }
        let index = (at.y * self.columns + at.x) as usize;
        self.depths.get(index).copied().unwrap_or(Self::FAR_OUTSIDE)
    }
}

impl Lettering {
    pub const fn sized(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Draws `word` centred on `top`. Its face uses palette entries that are kept cycling.
    pub fn draw(self, canvas: &mut Canvas, top: Point, word: &str) {
        let layout = self.lay_out(word);
        let sprite = self.render(&layout);
        canvas.sprite(top.offset(-sprite.width() / 2, -i32::from(layout.accent_rows)), &sprite);
    }

    /// The width of `word` in pixels, without its slant.
    pub fn measure(self, word: &str) -> i32 {
        self.lay_out(word).width as i32
    }

    fn pen_radius(self) -> f32 {
        self.weight * self.height / 2.0
    }

    /// How far the letters' sides reach down and to the right, in pixels.
    fn relief(self) -> i32 {
        (self.height / HEIGHT_PER_RELIEF).round() as i32
    }

    fn lay_out(self, word: &str) -> Layout {
        let radius = self.pen_radius();
        let gap = self.height * GAP_SHARE;
        let baseline = self.height - radius;
        let mut segments = Vec::new();
        let mut left = 0.0;
        let mut accent_rows = 0;
        for letter in alphabet::spell(word) {
            let scale = if letter.is_lower_case { SMALL_CAPITAL_SCALE } else { 1.0 };
            let column_width = (self.width * self.height - 2.0 * radius) / GRID_WIDTH * scale;
            let row_height = (self.height - 2.0 * radius) / GRID_HEIGHT * scale;
            let place = |point: GridPoint| Vector {
                x: left + radius + point.column * column_width,
                y: baseline - (GRID_HEIGHT - point.row) * row_height,
            };
            // A character with no strokes is a space, one column wide.
            let mut right = left + column_width - radius;
            for segment in segments_of(&letter.strokes, radius, place) {
                right = right.max(segment.from.x).max(segment.to.x);
                segments.push(segment);
            }
            if let Some((side, strokes)) = &letter.accent {
                let top = baseline - GRID_HEIGHT * row_height - radius;
                let middle = Vector { x: (left + radius + right) / 2.0, y: top };
                segments.extend(self.lay_out_accent(strokes, *side, middle, column_width));
                accent_rows = (self.height * (ACCENT_GAP + ACCENT_RISE) + radius) as u16;
            }
            left = right + radius + gap + 1.0;
        }
        Layout { segments, width: left - gap, accent_rows }
    }

    /// `top` is the middle of the letter's top edge.
    fn lay_out_accent(
        self,
        strokes: &Strokes,
        side: Side,
        top: Vector,
        column_width: f32,
    ) -> Vec<Segment> {
        let first_row = match side {
            Side::Above => top.y - self.height * (ACCENT_GAP + ACCENT_RISE),
            Side::Below => self.height * (1.0 + ACCENT_GAP / 2.0),
        };
        segments_of(strokes, self.pen_radius() * ACCENT_WEIGHT, |point| Vector {
            x: top.x + (point.column - GRID_WIDTH / 2.0) * column_width,
            y: first_row + point.row * self.height * ACCENT_RISE,
        })
    }

    fn render(self, layout: &Layout) -> Sprite {
        let margin = self.relief() as u16 + SPRITE_MARGIN;
        let columns = (layout.width + self.slant * self.height) as u16 + margin;
        let rows = self.height as u16 + margin + 2 * layout.accent_rows;
        let mut depths = Vec::new();
        for y in 0..rows {
            for x in 0..columns {
                let down = f32::from(y) - f32::from(layout.accent_rows);
                depths.push(self.depth_at(layout, f32::from(x), down));
            }
        }
        let map = DepthMap { columns: columns.into(), depths };
        Sprite::from_fn(columns, rows, |at| self.colour_at(&map, at))
    }

    /// How many pixels within the nearest stroke a pixel lies. Outside all of them it is negative.
    fn depth_at(self, layout: &Layout, x: f32, y: f32) -> f32 {
        // The strokes are upright, so the pixel is moved back by the slant at its height.
        let lean = self.slant * (self.height - y);
        let point = Vector { x: x - 0.5 - lean, y: y - 0.5 };
        let depth = |segment: &Segment| segment.radius - self.length(segment.step_to(point));
        layout.segments.iter().map(depth).fold(f32::MIN, f32::max)
    }

    /// The length of `step`, measured so that all points of the pen's edge are equally far.
    fn length(self, step: Vector) -> f32 {
        if self.round {
            return step.dot(step).sqrt();
        }
        // The pen is an octagon: where a square and a diamond overlap.
        let square = step.x.abs().max(step.y.abs());
        let diamond = step.x.abs() + step.y.abs();
        square.max(diamond * CORNER_CUT)
    }

    /// `None` is transparent.
    fn colour_at(self, map: &DepthMap, at: Point) -> Option<Colour> {
        const NEAREST_SIDE_SHADE: i32 = 3;
        const SIDE_DARKENING: i32 = 2;
        let rim_width = (self.height / HEIGHT_PER_RIM).max(1.0);
        if map.at(at) > rim_width {
            return Some(self.face_colour(at));
        }
        if map.at(at) > 0.0 {
            return Some(rim_colour(map, at));
        }
        // A side is where the letter would be, if it were slid some steps down and to the right.
        let relief = self.relief();
        let depth_behind = |steps: i32| map.at(at.offset(-steps, -steps));
        if let Some(steps) = (0..=relief).find(|&steps| depth_behind(steps) > 0.0) {
            return Some(LOGO.shade(NEAREST_SIDE_SHADE - SIDE_DARKENING * steps / relief.max(1)));
        }
        let is_outline = (0..=relief).any(|steps| depth_behind(steps) > -1.0);
        if is_outline { Some(BLACK) } else { None }
    }

    /// Tilted bands, which seem to roll as the palette cycles their shades.
    fn face_colour(self, at: Point) -> Colour {
        const BANDS_PER_LETTER: f32 = 12.0;
        const COLUMNS_PER_RISE: f32 = 5.0;
        const CYCLED_SHADES: i32 = 16;
        let down = at.y as f32 + at.x as f32 / COLUMNS_PER_RISE;
        let band = (down * BANDS_PER_LETTER / self.height) as i32;
        CYCLE.shade(band % CYCLED_SHADES)
    }
}

/// The light comes from the top left, so the rim is bright where the letter deepens away from there.
fn rim_colour(map: &DepthMap, at: Point) -> Colour {
    const LEVEL_SHADE: f32 = 9.5;
    const CONTRAST: f32 = 2.6;
    let slope = map.at(at.offset(1, 1)) - map.at(at.offset(-1, -1));
    LOGO.shade((LEVEL_SHADE + CONTRAST * slope) as i32)
}
