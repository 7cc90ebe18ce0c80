//! Scan-out: from video memory through the DAC to a window's worth of 0RGB pixels.
//!
//! The picture is centred and as large as fits. A pixel's inside is flat, and only the one output
//! pixel on each of its borders is blended, so pixels are both sharp and even at any size. Only
//! what changed since the last call is redrawn.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod axis;
mod changes;
mod rows;

use std::f64::consts::PI;
use std::ops::Range;

use crate::vga::{HEIGHT, Point, Vga, WIDTH};
use crate::{Monitor, PixelShape};
use axis::{Axis, WHOLE};
use changes::{Changes, Strips};
use rows::{LANES, Stretcher};

const COLUMNS: usize = WIDTH as usize;
const ROWS: usize = HEIGHT as usize;
/// How much darker the middle of the gap between two scan lines is.
const SCAN_LINE_DEPTH: f64 = 0.24;
/// Damage is reported for bands of this many rows, which bounds the number of regions.
const BAND_ROWS: usize = 20;
const MOST_REGIONS: usize = 128;

/// The size of a window, in its own pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
}

/// An area of a window, in its own pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region {
    /// The leftmost column.
    pub x: usize,
    /// The top row.
    pub y: usize,
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
}

/// Keeps a buffer of one size showing the VGA's picture.
#[derive(Clone)]
pub struct ScanOut {
    size: Size,
    picture: Region,
    stretcher: Stretcher,
    vertical: Axis,
    /// For each output row, the weights of its source row and of the next.
    row_weights: Vec<[u16; 2]>,
    /// The latest even and odd source rows, stretched, with their numbers and the strips done.
    stretched: [(Vec<[u32; LANES]>, usize, Strips); 2],
    changes: Changes,
    stale: bool,
    damage: Vec<Region>,
}

impl ScanOut {
    /// Prepares for a window of `size`.
    pub fn new(size: Size, monitor: Monitor) -> Self {
        let picture = fit(size, monitor.pixels);
        let vertical = Axis::new(ROWS, picture.height);
        let weights = |(y, tap): (usize, &axis::Tap)| {
            let light = if monitor.scan_lines { beam(y, picture.height) } else { WHOLE };
            let next = tap.next_weight * light / WHOLE;
            [light - next, next]
        };
        Self {
            size,
            picture,
            stretcher: Stretcher::new(picture.width),
            row_weights: vertical.taps.iter().enumerate().map(weights).collect(),
            vertical,
            stretched: std::array::from_fn(|_| {
                (vec![[0; LANES]; picture.width.div_ceil(LANES)], 0, Strips::default())
            }),
            changes: Changes::default(),
            stale: true,
            damage: Vec::with_capacity(MOST_REGIONS),
        }
    }

    /// Where the picture lies in the window.
    pub fn picture(&self) -> Region {
        self.picture
    }

    /// The VGA pixel at a position in the window. It is off the screen over the black bars.
    pub fn vga_pixel(&self, x: f32, y: f32) -> Point {
        let along = |at: f32, start: usize, length: usize, pixels: i32| {
            ((at - start as f32) * pixels as f32 / length.max(1) as f32).floor() as i32
        };
        let Region { x: left, y: top, width, height } = self.picture;
        Point::new(along(x, left, width, WIDTH), along(y, top, height, HEIGHT))
    }

    /// Makes the next [`update`](Self::update) redraw everything, the bars included.
    pub fn invalidate(&mut self) {
        self.stale = true;
    }

    /// Brings `buffer` up to date, and returns the regions that were redrawn. The buffer must
    /// still hold what the previous call left in it.
    ///
    /// # Panics
    ///
    /// If `buffer` is smaller than the window.
    pub fn update(&mut self, vga: &Vga, buffer: &mut [u32]) -> &[Region] {
        let everything = std::mem::take(&mut self.stale);
        self.damage.clear();
        if self.picture.width == 0 || self.picture.height == 0 {
            return &self.damage;
        }
        self.changes.find(vga, everything);
        self.stretched.iter_mut().for_each(|(_, _, done)| *done = Strips::default());
        for row in 0..ROWS {
            self.draw_row(vga, row, buffer);
        }
        if everything {
            self.clear_bars(buffer);
            self.damage.push(Region {
                x: 0,
                y: 0,
                width: self.size.width,
                height: self.size.height,
            });
        } else {
            self.list_damage();
        }
        &self.damage
    }

    /// The strips to redraw in the output rows of `row`, whose last one may show the next row too.
    fn strips_to_draw(&self, row: usize) -> Strips {
        let strips = self.changes.rows[row];
        if self.vertical.seams[row] == 0 {
            strips
        } else {
            strips.union(self.changes.rows[row + 1])
        }
    }

    fn draw_row(&mut self, vga: &Vga, row: usize, buffer: &mut [u32]) {
        let strips = self.strips_to_draw(row);
        if strips.is_empty() {
            return;
        }
        self.stretch(vga, row, strips);
        if self.vertical.seams[row] != 0 {
            self.stretch(vga, row + 1, strips.union(self.strips_to_draw(row + 1)));
        }
        let [upper, lower] = [row, row + 1].map(|row| self.stretched[row % 2].0.as_flattened());
        for columns in strips.columns() {
            let span = self.output_columns(columns);
            for y in self.vertical.starts[row]..self.vertical.starts[row + 1] {
                let line = &mut buffer[(self.picture.y + y) * self.size.width + self.picture.x..];
                let (upper, lower) = (&upper[span.clone()], &lower[span.clone()]);
                self.stretcher.mix(&mut line[span.clone()], upper, lower, self.row_weights[y]);
            }
        }
    }

    fn stretch(&mut self, vga: &Vga, row: usize, strips: Strips) {
        let (pixels, held_row, done) = &mut self.stretched[row % 2];
        if *held_row != row || done.union(strips) != *done {
            let source = &vga.memory.bytes()[row * COLUMNS..][..COLUMNS];
            for columns in strips.columns() {
                self.stretcher.stretch(source, &self.changes.colours, columns, pixels);
            }
            (*held_row, *done) = (row, strips);
        }
    }

    fn output_columns(&self, columns: Range<usize>) -> Range<usize> {
        self.stretcher.axis.starts[columns.start]..self.stretcher.axis.starts[columns.end]
    }

    fn clear_bars(&self, buffer: &mut [u32]) {
        let Region { x, y, width, height } = self.picture;
        for (row, line) in
            buffer.chunks_exact_mut(self.size.width).take(self.size.height).enumerate()
        {
            let shown = if (y..y + height).contains(&row) { x..x + width } else { 0..0 };
            line[..shown.start].fill(0);
            line[shown.end..].fill(0);
        }
    }

    fn list_damage(&mut self) {
        for band in (0..ROWS).step_by(BAND_ROWS) {
            let changed =
                (band..band + BAND_ROWS).filter(|&row| !self.strips_to_draw(row).is_empty());
            let Some((first, last)) = changed.clone().min().zip(changed.clone().max()) else {
                continue;
            };
            let strips =
                changed.fold(Strips::default(), |all, row| all.union(self.strips_to_draw(row)));
            let rows = self.vertical.starts[first]..self.vertical.starts[last + 1];
            for columns in strips.columns() {
                let span = self.output_columns(columns);
                let (x, y) = (self.picture.x + span.start, self.picture.y + rows.start);
                self.add_damage(Region { x, y, width: span.len(), height: rows.len() });
            }
        }
    }

    /// Joins a region to the one above it where they line up, since each costs the host a request.
    fn add_damage(&mut self, new: Region) {
        let adjoins =
            |old: &&mut Region| (old.x, old.width, old.y + old.height) == (new.x, new.width, new.y);
        match self.damage.iter_mut().find(adjoins) {
            Some(above) => above.height += new.height,
            None if new.width > 0 && new.height > 0 => self.damage.push(new),
            None => {}
        }
    }
}

fn fit(size: Size, pixels: PixelShape) -> Region {
    let (across, down) = match pixels {
        PixelShape::Tall => (4, 3),
        PixelShape::Square => (16, 10),
    };
    let width = ((size.height * across + down / 2) / down).min(size.width);
    let height = ((size.width * down + across / 2) / across).min(size.height);
    Region { x: (size.width - width) / 2, y: (size.height - height) / 2, width, height }
}

/// The brightness of an output row under a beam that draws every VGA row twice. The gaps fade
/// away in windows too low to show 400 lines without moiré.
fn beam(y: usize, height: usize) -> u16 {
    let lines = 2.0 * ROWS as f64;
    let visibility = ((height as f64 / lines - 1.5) * 2.0).clamp(0.0, 1.0);
    let gap = (PI * (y as f64 + 0.25) * lines / height as f64).cos().powi(2);
    (f64::from(WHOLE) * (1.0 - SCAN_LINE_DEPTH * visibility * gap)).round() as u16
}
