//! Scan-out: from video memory, through the DAC (the VGA's table of 256 colours), to a window's
//! worth of 0x00RRGGBB pixels.
//!
//! The picture is centred and as large as fits. A pixel's inside is flat, and only the one output
//! pixel on each of its borders is blended, so pixels are both sharp and even at any size. Only
//! what changed since the last call is redrawn: `changes` finds it, each such source row is
//! stretched to the window's width once, and every output row is mixed from two of those.
//!
//! A *strip* is 16 pixels of a source row, the unit in which changes are tracked. *Damage* is the
//! part of the window that was redrawn.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod axis;
mod changes;
mod rows;
mod shades;

use std::f64::consts::PI;

use crate::vga::{HEIGHT, Point, Vga, WIDTH};
use crate::{Monitor, PixelShape};
use axis::{Axis, WHOLE};
use changes::{Changes, Strips};
use rows::{RowWeights, Stretcher};
use shades::{Group, LANES};

const COLUMNS: usize = WIDTH as usize;
const ROWS: usize = HEIGHT as usize;
/// How much darker the middle of the gap between two scan lines is. It is a matter of taste.
const SCAN_LINE_DEPTH: f64 = 0.24;
/// Scan lines are invisible with so few output rows to each, since they would make moiré.
const ROWS_PER_HIDDEN_SCAN_LINE: f64 = 1.5;
/// With so many they have their full depth.
const ROWS_PER_FULL_SCAN_LINE: f64 = 2.0;
/// Where in an output row the beam is sampled. With two rows to a line, their middles would be
/// equally bright, and show no lines at all.
const BEAM_SAMPLE_OFFSET: f64 = 0.25;
/// Damage is reported for bands of this many rows, which bounds the number of regions.
const BAND_ROWS: usize = 20;
/// Room for every band to be as ragged as it can be, so that an update allocates nothing.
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

/// A source row at the picture's full width.
#[derive(Clone)]
struct StretchedRow {
    groups: Vec<Group>,
    /// Which source row this is.
    row: usize,
    /// The parts of it that have been stretched in this update.
    done: Strips,
}

/// Keeps a buffer of one size showing the VGA's picture.
#[derive(Clone)]
pub struct ScanOut {
    size: Size,
    picture: Region,
    stretcher: Stretcher,
    vertical: Axis,
    /// For each output row, the weights of its source row and of the next.
    row_weights: Vec<RowWeights>,
    /// The latest even and odd source rows. An output row never needs more than two neighbours.
    stretched: [StretchedRow; 2],
    changes: Changes,
    /// Whether the next update must redraw everything.
    stale: bool,
    /// What the latest update redrew.
    damage: Vec<Region>,
}

impl ScanOut {
    /// Prepares for a window of `size`.
    pub fn new(size: Size, monitor: Monitor) -> Self {
        let picture = fit(size, monitor.pixels);
        let vertical = Axis::new(ROWS, picture.height);
        let weights = |(y, tap): (usize, &axis::Tap)| {
            let light = if monitor.scan_lines { beam(y, picture.height) } else { WHOLE };
            let lower = tap.next_weight * light / WHOLE;
            RowWeights { upper: light - lower, lower }
        };
        let groups = vec![[0; LANES]; picture.width.div_ceil(LANES)];
        let blank_row = StretchedRow { groups, row: 0, done: Strips::NONE };
        Self {
            size,
            picture,
            stretcher: Stretcher::new(picture.width),
            row_weights: vertical.taps.iter().enumerate().map(weights).collect(),
            vertical,
            stretched: [blank_row.clone(), blank_row],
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
            let from_start = at - start as f32;
            (from_start * pixels as f32 / length.max(1) as f32).floor() as i32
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
        self.changes.update(vga, everything);
        for stretched in &mut self.stretched {
            stretched.done = Strips::NONE;
        }
        for row in 0..ROWS {
            self.draw_row(vga, row, buffer);
        }
        if everything {
            self.clear_bars(buffer);
            let Size { width, height } = self.size;
            self.damage.push(Region { x: 0, y: 0, width, height });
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

    /// Redraws what has changed in the output rows of one source row.
    fn draw_row(&mut self, vga: &Vga, row: usize, buffer: &mut [u32]) {
        let strips = self.strips_to_draw(row);
        if strips.is_empty() {
            return;
        }
        self.stretch(vga, row, strips);
        if self.vertical.seams[row] != 0 {
            // Stretching also what the next row will want for itself saves doing it twice.
            self.stretch(vga, row + 1, strips.union(self.strips_to_draw(row + 1)));
        }
        let upper = self.stretched[row % 2].groups.as_flattened();
        let lower = self.stretched[(row + 1) % 2].groups.as_flattened();
        for columns in strips.columns() {
            let span = self.stretcher.axis.outputs(columns);
            let upper = &upper[span.clone()];
            let lower = &lower[span.clone()];
            for y in self.vertical.outputs(row..row + 1) {
                let line_start = (self.picture.y + y) * self.size.width + self.picture.x;
                let target = &mut buffer[line_start..][span.clone()];
                self.stretcher.mix(target, upper, lower, self.row_weights[y]);
            }
        }
    }

    /// Makes sure that these `strips` of a source row are among the stretched rows.
    fn stretch(&mut self, vga: &Vga, row: usize, strips: Strips) {
        let held = &mut self.stretched[row % 2];
        if held.row == row && held.done.contains(strips) {
            return;
        }
        let source = &vga.memory.bytes()[row * COLUMNS..][..COLUMNS];
        for columns in strips.columns() {
            self.stretcher.stretch(source, &self.changes.colours, columns, &mut held.groups);
        }
        held.row = row;
        held.done = strips;
    }

    /// Blackens all of the window that the picture leaves.
    fn clear_bars(&self, buffer: &mut [u32]) {
        let Region { x, y, width, height } = self.picture;
        let lines = buffer.chunks_exact_mut(self.size.width).take(self.size.height);
        for (row, line) in lines.enumerate() {
            if (y..y + height).contains(&row) {
                line[..x].fill(0);
                line[x + width..].fill(0);
            } else {
                line.fill(0);
            }
        }
    }

    /// Lists a region for each run of strips that was redrawn anywhere in a band.
    fn list_damage(&mut self) {
        for band_top in (0..ROWS).step_by(BAND_ROWS) {
            let band = band_top..band_top + BAND_ROWS;
            let was_redrawn = |row: &usize| !self.strips_to_draw(*row).is_empty();
            let Some(first) = band.clone().find(was_redrawn) else { continue };
            let last = band.rev().find(was_redrawn).unwrap_or(first);
            let mut strips = Strips::NONE;
            for row in first..=last {
                strips = strips.union(self.strips_to_draw(row));
            }
            let rows = self.vertical.outputs(first..last + 1);
            for columns in strips.columns() {
                let span = self.stretcher.axis.outputs(columns);
                self.add_damage(Region {
                    x: self.picture.x + span.start,
                    y: self.picture.y + rows.start,
                    width: span.len(),
                    height: rows.len(),
                });
            }
        }
    }

    /// Joins a region to the one above it where they line up, since each costs the host a request.
    fn add_damage(&mut self, new: Region) {
        if new.width == 0 || new.height == 0 {
            return;
        }
        for old in &mut self.damage {
            let has_same_columns = old.x == new.x && old.width == new.width;
            if has_same_columns && old.y + old.height == new.y {
                old.height += new.height;
                return;
            }
        }
        self.damage.push(new);
    }
}

/// The largest picture of the right shape, in the middle of a window.
fn fit(size: Size, pixels: PixelShape) -> Region {
    let shape = match pixels {
        PixelShape::Tall => Size { width: 4, height: 3 },
        PixelShape::Square => Size { width: 16, height: 10 },
    };
    let width = divide_rounding(size.height * shape.width, shape.height).min(size.width);
    let height = divide_rounding(size.width * shape.height, shape.width).min(size.height);
    Region { x: (size.width - width) / 2, y: (size.height - height) / 2, width, height }
}

/// Divides, to the nearest whole number.
fn divide_rounding(dividend: usize, divisor: usize) -> usize {
    (dividend + divisor / 2) / divisor
}

/// The brightness of output row `y`, out of [`WHOLE`], under a beam that draws every VGA row twice.
fn beam(y: usize, height: usize) -> u16 {
    let lines = 2.0 * ROWS as f64;
    let rows_per_line = height as f64 / lines;
    // This runs from 0, where scan lines are hidden, to 1, where they have their full depth.
    let visibility = (rows_per_line - ROWS_PER_HIDDEN_SCAN_LINE)
        / (ROWS_PER_FULL_SCAN_LINE - ROWS_PER_HIDDEN_SCAN_LINE);
    // This is 1 between two lines, and 0 along the middle of one.
    let gap = (PI * (y as f64 + BEAM_SAMPLE_OFFSET) * lines / height as f64).cos().powi(2);
    let darkness = SCAN_LINE_DEPTH * visibility.clamp(0.0, 1.0) * gap;
    (f64::from(WHOLE) * (1.0 - darkness)).round() as u16
}
