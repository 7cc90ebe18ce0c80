//! Fitting text to a width in pixels, by breaking it into lines or by cutting it short.

use std::fmt::{self, Display, Write};

use retrace_hal::vga::{Canvas, Point, Rect};

use super::{Pen, for_each_char};

const ELLIPSIS: char = '…';

impl Pen {
    /// `text`, cut short with an ellipsis if it is wider than `width`. This allocates nothing.
    pub fn fitted(self, text: impl Display, width: i32) -> impl Display {
        fmt::from_fn(move |formatter| {
            if self.measure(&text) <= width {
                return write!(formatter, "{text}");
            }
            let mut used = self.advance(ELLIPSIS);
            let mut written = Ok(());
            for_each_char(&text, |character| {
                used = used.saturating_add(self.advance(character));
                if used <= width && written.is_ok() {
                    written = formatter.write_char(character);
                }
            });
            written?;
            formatter.write_char(ELLIPSIS)
        })
    }

    /// The lines of `text`, broken at spaces and line ends so that each fits `width`. A word that
    /// is wider than a line is split. This allocates nothing.
    pub fn wrap(self, text: &str, width: i32) -> impl Iterator<Item = &str> {
        let mut rest = text.trim_start_matches(' ');
        std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let (line, after) = self.break_line(rest, width);
            rest = after;
            Some(line)
        })
    }

    /// Draws `text` wrapped within `area`, and returns where a further line would start. If there
    /// is not room for it all, the last line ends with an ellipsis.
    pub fn paragraph(self, canvas: &mut Canvas, area: Rect, text: &str) -> Point {
        let mut at = area.origin();
        let mut lines = self.wrap(text, area.width).peekable();
        while let Some(line) = lines.next() {
            // There is no room for both this line and another.
            let is_last_row = at.y + 2 * self.line_height() > area.bottom();
            if is_last_row && lines.peek().is_some() {
                self.left(canvas, at, self.fitted(format_args!("{line}{ELLIPSIS}"), area.width));
                return at.offset(0, self.line_height());
            }
            self.left(canvas, at, line);
            at.y += self.line_height();
        }
        at
    }

    /// The first line of `text`, and what follows it.
    fn break_line(self, text: &str, width: i32) -> (&str, &str) {
        let mut used = 0;
        let mut last_space = None;
        for (index, character) in text.char_indices() {
            if character == '\n' {
                return (&text[..index], &text[index + 1..]);
            }
            used += self.advance(character);
            if character == ' ' {
                last_space = Some(index);
            } else if used > width && index > 0 {
                let (line, rest) = text.split_at(last_space.unwrap_or(index));
                return (line.trim_end_matches(' '), rest.trim_start_matches(' '));
            }
        }
        (text.trim_end_matches(' '), "")
    }
}
