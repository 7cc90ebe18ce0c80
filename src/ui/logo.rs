//! Large embossed lettering, from an alphabet of strokes.

use retrace_hal::vga::{Canvas, Colour, Point, Sprite};

use crate::settings::ramps::{BLACK, CYCLE, LOGO};

/// The strokes of A to Z and 0 to 9. Each pair of digits is a point on a grid 4 wide and 6 high.
const STROKES: [&str; 36] = [
    "060110304146 0444",
    "06003041423303 3344453606",
    "4130100105163645",
    "00304145360600",
    "40000646 0333",
    "400006 0333",
    "41301001051636454323",
    "0006 4046 0343",
    "0020 1016 0626",
    "4045361605",
    "0006 40130313 1346",
    "000646",
    "0600234046",
    "06004640",
    "100105163645413010",
    "06003041423303",
    "100105163645413010 2446",
    "06003041423303 2346",
    "40100102133344453606",
    "0040 2026",
    "000516364540",
    "0003264340",
    "0006234640",
    "0046 4006",
    "0001234140 2326",
    "00400646",
    "100105163645413010",
    "011016 0626",
    "0110304142050646",
    "003041423313 3344453606",
    "000343 4046",
    "4000033344453606",
    "30100105163645443303",
    "004026",
    "13020110304142331304051636454433",
    "16364541301001021343",
];
const GRID_HEIGHT: f32 = 6.0;
/// How far the letters stand out from the backdrop, in pixels for every ten of height.
const DEPTH: f32 = 1.0;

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
    pub round: bool,
}

type Segment = [[f32; 2]; 2];

impl Lettering {
    pub const fn sized(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Draws `word` centred on `top`. Its face uses the shades that the shell cycles.
    pub fn draw(self, canvas: &mut Canvas, top: Point, word: &str) {
        let sprite = self.render(word);
        canvas.sprite(top.offset(-sprite.width() / 2, 0), &sprite);
    }

    pub fn measure(self, word: &str) -> i32 {
        self.lay_out(word).1 as i32
    }

    fn radius(self) -> f32 {
        self.weight * self.height / 2.0
    }

    fn render(self, word: &str) -> Sprite {
        let (segments, width) = self.lay_out(word);
        let depth = (self.height * DEPTH / 10.0).round() as i32;
        let size = [width + self.slant * self.height, self.height]
            .map(|length| length as u16 + depth as u16 + 3);
        let inside = |x: i32, y: i32| {
            let (y, lean) = (y as f32 - 0.5, self.slant * (self.height - y as f32));
            let nearest = segments
                .iter()
                .map(|&segment| self.distance(segment, [x as f32 - 0.5 - lean, y]))
                .fold(f32::MAX, f32::min);
            self.radius() - nearest
        };
        let columns = i32::from(size[0]);
        let field: Vec<f32> = (0..columns * i32::from(size[1]))
            .map(|at| inside(at % columns, at / columns))
            .collect();
        let sample = |at: Point| {
            if (0..columns).contains(&at.x) && at.y >= 0 {
                field.get((at.y * columns + at.x) as usize).copied()
            } else {
                None
            }
        };
        Sprite::from_fn(size[0], size[1], |at| {
            self.shade(at, depth, |at| sample(at).unwrap_or(-9.0))
        })
    }

    /// `inside` gives how many pixels within the letters' outline a position is.
    fn shade(self, at: Point, depth: i32, inside: impl Fn(Point) -> f32) -> Option<Colour> {
        let rim = (self.height / 20.0).max(1.0);
        let behind =
            |margin: f32| (0..=depth).find(|&step| inside(at.offset(-step, -step)) > margin);
        if inside(at) > rim {
            Some(CYCLE.shade(((at.y as f32 + at.x as f32 / 5.0) * 12.0 / self.height) as i32 % 16))
        } else if inside(at) > 0.0 {
            let facing_the_light = inside(at.offset(1, 1)) - inside(at.offset(-1, -1));
            Some(LOGO.shade((9.5 + 2.6 * facing_the_light) as i32))
        } else if let Some(step) = behind(0.0) {
            Some(LOGO.shade(3 - 2 * step / depth.max(1)))
        } else {
            behind(-1.0).map(|_| BLACK)
        }
    }

    /// The word's strokes in pixels, and its width. Lower-case letters are small capitals.
    fn lay_out(self, word: &str) -> (Vec<Segment>, f32) {
        let (mut segments, mut left, radius) = (Vec::new(), 0.0, self.radius());
        for letter in word.chars() {
            let scale = if letter.is_ascii_lowercase() { 0.72 } else { 1.0 };
            let unit = [
                (self.width * self.height - 2.0 * radius) / 4.0,
                (self.height - 2.0 * radius) / GRID_HEIGHT,
            ]
            .map(|unit| unit * scale);
            let strokes =
                letter.to_digit(36).map_or("", |digit| STROKES[(digit as usize + 26) % 36]);
            let mut right = left + unit[0] - radius;
            for stroke in strokes.split(' ') {
                let place = |&[x, y]: &[u8; 2]| {
                    [
                        left + radius + f32::from(x - b'0') * unit[0],
                        self.height - radius - (GRID_HEIGHT - f32::from(y - b'0')) * unit[1],
                    ]
                };
                let points: Vec<[f32; 2]> =
                    stroke.as_bytes().as_chunks().0.iter().map(place).collect();
                right = points.iter().fold(right, |right, point| right.max(point[0]));
                segments.extend(points.windows(2).map(|pair| [pair[0], pair[1]]));
            }
            left = right + radius + self.height * 0.08 + 1.0;
        }
        (segments, left - self.height * 0.08)
    }

    fn distance(self, [from, to]: Segment, point: [f32; 2]) -> f32 {
        let (run, offset) =
            ([to[0] - from[0], to[1] - from[1]], [point[0] - from[0], point[1] - from[1]]);
        let along = ((offset[0] * run[0] + offset[1] * run[1])
            / (run[0] * run[0] + run[1] * run[1]))
            .clamp(0.0, 1.0);
        let [x, y] = [0, 1].map(|axis| offset[axis] - along * run[axis]);
        if self.round {
            (x * x + y * y).sqrt()
        } else {
            x.abs().max(y.abs()).max((x.abs() + y.abs()) * 0.62)
        }
    }
}
