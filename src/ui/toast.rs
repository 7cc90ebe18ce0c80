//! A notice that lies over the foot of any screen for a few seconds, clear of falling pieces.

use retrace_hal::vga::{Canvas, HEIGHT, Rect, WIDTH};

use super::{panel, text};
use crate::settings::Notices;

const COLUMNS: usize = 58;
const BASE_FRAMES: usize = 70;
const FRAMES_PER_CHARACTER: usize = 4;
/// A notice of more than four lines stays no longer than one of four.
const MOST_CHARACTERS_TIMED: usize = 4 * COLUMNS;
const LINE_HEIGHT: i32 = 9;
const TOP_MARGIN: i32 = 3;
const BOTTOM_MARGIN: i32 = 2;

#[derive(Default)]
pub struct Toast {
    lines: Vec<String>,
    frames_left: usize,
}

impl Toast {
    pub fn update(&mut self, notices: &Notices) {
        self.frames_left = self.frames_left.saturating_sub(1);
        // A short notice gives way at once, and one that needs reading keeps the next waiting.
        if (self.frames_left == 0 || self.lines.len() == 1)
            && let Some(notice) = notices.take()
        {
            self.lines = text::wrap(&text::drawable(&notice), COLUMNS);
            self.frames_left =
                BASE_FRAMES + FRAMES_PER_CHARACTER * notice.len().min(MOST_CHARACTERS_TIMED);
        }
    }

    pub fn is_showing(&self) -> bool {
        self.frames_left > 0
    }

    pub fn text(&self) -> Option<String> {
        if self.frames_left > 0 { Some(self.lines.join(" ")) } else { None }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.frames_left > 0 {
            let height = TOP_MARGIN + LINE_HEIGHT * self.lines.len() as i32 + BOTTOM_MARGIN;
            let area = Rect::new(0, HEIGHT - height, WIDTH, height);
            panel::raised(canvas, area);
            for (row, line) in (0..).zip(&self.lines) {
                text::SMALL.bright().centred(
                    canvas,
                    area.origin().offset(WIDTH / 2, TOP_MARGIN + LINE_HEIGHT * row),
                    line,
                );
            }
        }
    }
}
