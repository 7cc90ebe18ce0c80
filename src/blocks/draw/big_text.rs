//! Large outlined capitals, for the words that are called out in play.

use std::fmt::{self, Display, Write};

use retrace_hal::vga::{Canvas, Font, Point, Rect};

use crate::settings::ramps::{ACCENT, BLACK, Ramp};

/// A capital of the BIOS's font is this many dots high.
const DOTS_HIGH: i32 = 7;
const DOTS_ACROSS: i32 = 8;
const SPACE_DOTS: i32 = 3;
/// Brightnesses along the ramp, at the top of a letter and at its foot.
const TOP_BRIGHTNESS: f32 = 1.0;
const FOOT_BRIGHTNESS: f32 = 0.5;

#[derive(Clone, Copy)]
pub struct BigText {
    /// The pixels across and down that one dot of the font becomes.
    pub dot: Point,
    pub ramp: Ramp,
}

impl BigText {
    pub const GOLD: Self = Self { dot: Point::new(2, 2), ramp: ACCENT };

    pub const fn height(self) -> i32 {
        DOTS_HIGH * self.dot.y
    }

    /// The width of `text` in pixels.
    pub fn measure(self, text: impl Display) -> i32 {
        for_each_dot(&text, |_| {}) * self.dot.x
    }

    /// Draws with the middle of the top edge at `at`.
    pub fn centred(self, canvas: &mut Canvas, at: Point, text: impl Display) {
        // The first pass only measures, the second draws the outlines and the third the faces.
        let width = self.measure(&text);
        let corner = at.offset(-width / 2, 0);
        let area = |dot: Point| {
            let place = corner.offset(dot.x * self.dot.x, dot.y * self.dot.y);
            Rect::new(place.x, place.y, self.dot.x, self.dot.y)
        };
        for_each_dot(&text, |dot| {
            let outline = area(dot).inset(-1);
            // One more row makes a shadow.
            canvas.fill(Rect { height: outline.height + 1, ..outline }, BLACK);
        });
        for_each_dot(&text, |dot| {
            canvas.paint(area(dot), |pixel, _| {
                let down = (pixel.y - corner.y) as f32 / self.height() as f32;
                self.ramp
                    .dithered(TOP_BRIGHTNESS - (TOP_BRIGHTNESS - FOOT_BRIGHTNESS) * down, pixel)
            });
        });
    }
}

/// Visits the dots of `text`, set as closely as its letters allow. Returns its width in dots.
fn for_each_dot(text: &impl Display, visit: impl FnMut(Point)) -> i32 {
    let mut setter = Setter { x: 0, visit };
    // The setter cannot fail.
    let _ = write!(setter, "{text}");
    // There is no gap after the last letter.
    setter.x - 1
}

struct Setter<F> {
    /// Where the next letter starts.
    x: i32,
    visit: F,
}

impl<F: FnMut(Point)> Setter<F> {
    fn set(&mut self, character: char) {
        let Some(rows) = Font::bios().glyph(character) else { return };
        // A row is a byte with a bit for each dot, so this has a bit for each column that is used.
        let inked_columns = rows.iter().fold(0, |columns, row| columns | row);
        if inked_columns == 0 {
            self.x += SPACE_DOTS;
            return;
        }
        let first = inked_columns.leading_zeros() as i32;
        let end = DOTS_ACROSS - inked_columns.trailing_zeros() as i32;
        for (y, row) in (0..).zip(rows) {
            for column in first..end {
                // The highest bit is on the left.
                if (row << column).leading_zeros() == 0 {
                    (self.visit)(Point::new(self.x + column - first, y));
                }
            }
        }
        self.x += end - first + 1;
    }
}

impl<F: FnMut(Point)> Write for Setter<F> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        for character in piece.chars() {
            self.set(character);
        }
        Ok(())
    }
}
